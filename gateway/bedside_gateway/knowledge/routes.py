"""Upload a workbook, watch its build, try it, activate it and roll it back."""

import secrets
from collections.abc import Awaitable, Callable
from typing import Annotated, Any

import grpc
from fastapi import APIRouter, Path, Query, Request, Response
from google.protobuf.message import Message

from bedside.builder.v1 import builder_pb2 as pb
from bedside.builder.v1.builder_pb2_grpc import BuilderServiceStub
from bedside_gateway.api.errors import Problem
from bedside_gateway.identity.callers import Operator, Permission
from bedside_gateway.identity.guards import CurrentAudit, require
from bedside_gateway.knowledge import shapes
from bedside_gateway.releases import CurrentReleases
from bedside_gateway.services.connections import CurrentServices, Services
from bedside_gateway.services.messages import call, plain
from bedside_releases.release import ID_PATTERN
from bedside_serving.channels import LONGEST_CALL_SECONDS

MAX_UPLOAD_BYTES = 16 * 1024 * 1024
_QUICK_SECONDS = 30
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_FILE_BODY = {
    "required": True,
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
}

router = APIRouter(prefix="/v1/knowledge", tags=["knowledge"])
Editor = Annotated[Operator, require(Permission.KNOWLEDGE)]
Id = Annotated[str, Path(pattern=f"^{ID_PATTERN}$")]


class WorkbookResponse(Response):
    media_type = _XLSX


@router.post("/builds", status_code=202, openapi_extra={"requestBody": _FILE_BODY})
async def upload_knowledge(
    request: Request,
    editor: Editor,
    audit: CurrentAudit,
    services: CurrentServices,
    filename: Annotated[str, Query(max_length=255)] = "upload",
    columns: Annotated[
        list[str] | None, Query(alias="map", max_length=50, description="FIELD=HEADING")
    ] = None,
) -> shapes.Receipt:
    """The body is an XLSX, CSV, TSV or JSON Lines file of up to 16 MiB, with all the items.

    A file with errors gives 422, with every one of them under `problems`.
    """
    pairs = [column.partition("=") for column in columns or ()]
    if not all(field and heading for field, _, heading in pairs):
        raise Problem(422, "map: write FIELD=HEADING")
    upload = pb.PublishRequest(
        build=secrets.token_hex(8),
        file_name=filename,
        content=await _content(request),
        columns={field: heading for field, _, heading in pairs},
        by=editor.name,
    )
    receipt = await _call(_builder(services).Publish, upload)
    if "build" not in receipt:
        detail = "the file has errors, and nothing was imported"
        raise Problem(422, detail, problems=receipt["problems"])
    await audit.record(editor, "release.publish", subject=upload.build)
    return shapes.Receipt(**receipt)


@router.get("/builds/{build_id}")
async def read_build(build_id: Id, editor: Editor, services: CurrentServices) -> shapes.Build:
    found = await _call(
        _builder(services).GetBuild, pb.GetBuildRequest(id=build_id), _QUICK_SECONDS
    )
    return shapes.Build(**found["build"])


@router.get("/releases")
async def list_releases(
    editor: Editor, releases: CurrentReleases, services: CurrentServices
) -> shapes.Releases:
    found = await _call(_builder(services).ListReleases, pb.ListReleasesRequest(), _QUICK_SECONDS)
    return shapes.Releases(**found, serving=releases.current.id)


@router.get("/releases/{release_id}")
async def inspect_release(
    release_id: Id, editor: Editor, services: CurrentServices
) -> shapes.Inspection:
    """Its differences from the active release, and how it does on the check cases."""
    request = pb.InspectRequest(release=release_id)
    return shapes.Inspection(**await _call(_builder(services).Inspect, request))


@router.post("/releases/{release_id}/try")
async def try_release(
    release_id: Id, trial: shapes.Trial, editor: Editor, services: CurrentServices
) -> shapes.TrialResult:
    """Nothing is stored, and no alert is raised."""
    request = pb.RehearseRequest(release=release_id, text=trial.text)
    return shapes.TrialResult(**await _call(_builder(services).Rehearse, request))


@router.post("/releases/{release_id}/activate")
async def activate_release(
    release_id: Id,
    editor: Editor,
    audit: CurrentAudit,
    services: CurrentServices,
    order: shapes.ActivationOrder | None = None,
) -> shapes.Activation:
    """409 if it screens worse than the active release, is corrupt, or is for another encoder."""
    order = order or shapes.ActivationOrder()
    if order.approve and editor.kind != "staff":
        raise Problem(403, "only a person can approve content")
    request = pb.ActivateRequest(
        release=release_id, by=editor.name, approve=order.approve, replacing=order.replacing or ""
    )
    try:
        done = await _call(_builder(services).Activate, request)
    except grpc.aio.AioRpcError as error:
        if error.code() is grpc.StatusCode.FAILED_PRECONDITION:
            await audit.record(editor, "release.refuse", subject=release_id)
        raise
    if order.approve:
        await audit.record(editor, "release.approve", subject=release_id)
    await audit.record(editor, "release.activate", subject=release_id)
    return shapes.Activation(**done["activation"])


@router.post("/rollback")
async def roll_back(
    editor: Editor,
    audit: CurrentAudit,
    releases: CurrentReleases,
    services: CurrentServices,
    order: shapes.RollbackOrder | None = None,
) -> shapes.Activation:
    replacing = (order and order.replacing) or (
        await list_releases(editor, releases, services)
    ).active
    request = pb.RollbackRequest(by=editor.name, replacing=replacing)
    activation = (await _call(_builder(services).Rollback, request))["activation"]
    await audit.record(editor, "release.rollback", subject=activation["release"])
    return shapes.Activation(**activation)


@router.get("/releases/{release_id}/workbook", response_class=WorkbookResponse)
async def export_release(
    release_id: Id, editor: Editor, audit: CurrentAudit, services: CurrentServices
) -> Response:
    workbook = await _workbook(services, release_id)
    await audit.record(editor, "release.export", subject=release_id)
    return workbook


@router.get("/template", response_class=WorkbookResponse)
async def download_template(editor: Editor, services: CurrentServices) -> Response:
    return await _workbook(services, "")


def _builder(services: Services) -> Any:
    return BuilderServiceStub(services.builder)


async def _call(
    method: Callable[..., Awaitable[Message]],
    request: Message,
    seconds: float = LONGEST_CALL_SECONDS,
) -> dict[str, Any]:
    return plain(await call(method, request, seconds))


async def _content(request: Request) -> bytes:
    if request.headers.get("content-type", "").startswith("multipart/"):
        raise Problem(415, "send the file itself as the body, not a form")
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > MAX_UPLOAD_BYTES:
            raise Problem(413, "a file may have 16 MiB; use `bedside pack import` for a larger one")
    return bytes(content)


async def _workbook(services: Services, release_id: str) -> Response:
    reply = await call(
        _builder(services).Export, pb.ExportRequest(release=release_id), LONGEST_CALL_SECONDS
    )
    disposition = f'attachment; filename="knowledge-{release_id or "template"}.xlsx"'
    return WorkbookResponse(reply.workbook, headers={"Content-Disposition": disposition})
