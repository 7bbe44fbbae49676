"""What the editor's routes share."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from fastapi import Path
from google.protobuf.message import Message

from bedside.builder.v1.builder_pb2_grpc import BuilderServiceStub
from bedside_gateway.api.errors import Problem
from bedside_gateway.identity.audit import Audit
from bedside_gateway.identity.callers import Operator, Permission
from bedside_gateway.identity.guards import require
from bedside_gateway.knowledge import shapes
from bedside_gateway.services.connections import Services
from bedside_gateway.services.messages import call, plain
from bedside_releases.release import ID_PATTERN
from bedside_serving.channels import LONGEST_CALL_SECONDS

QUICK_SECONDS = 30
Editor = Annotated[Operator, require(Permission.KNOWLEDGE)]
Id = Annotated[str, Path(pattern=f"^{ID_PATTERN}$")]


def builder(services: Services) -> Any:
    return BuilderServiceStub(services.builder)


async def ask(
    method: Callable[..., Awaitable[Message]],
    request: Message,
    seconds: float = LONGEST_CALL_SECONDS,
) -> dict[str, Any]:
    return plain(await call(method, request, seconds))


async def started(
    receipt: dict[str, Any], editor: Operator, audit: Audit, refusal: str
) -> shapes.Receipt:
    """Raises 422 if no build began."""
    if "build" not in receipt:
        raise Problem(422, refusal, problems=receipt["problems"])
    await audit.record(editor, "release.publish", subject=receipt["build"]["id"])
    return shapes.Receipt(**receipt)
