"""Calling a service, and its protobuf messages as HTTP models."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message
from pydantic import BaseModel, BeforeValidator, ConfigDict

from bedside_serving.channels import call_metadata

_CALL_SECONDS = 5
_Response = TypeVar("_Response")


class FromService(BaseModel):
    """Protobuf leaves an unset field out, whereas our responses always have it, as null."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


async def call(
    method: Callable[..., Awaitable[_Response]], request: Message, timeout: float = _CALL_SECONDS
) -> _Response:
    return await method(request, timeout=timeout, metadata=call_metadata())


def plain(message: Message) -> dict[str, Any]:
    return MessageToDict(
        message, always_print_fields_with_no_presence=True, preserving_proto_field_name=True
    )


def named(prefix: str) -> BeforeValidator:
    """Reads `STATE_OPEN` as `open`, and an unset value, or a newer service's number, as None."""

    def word(value: object) -> str | None:
        known = isinstance(value, str) and not value.endswith("UNSPECIFIED")
        return str(value).removeprefix(prefix).lower() if known else None

    return BeforeValidator(word)
