"""Upload a workbook, watch its build, try it, activate it and roll it back."""

import secrets
from collections.abc import Awaitable, Callable
from typing import Annotated, Any

import grpc
from fastapi import APIRouter, Path, Query, Request, Response
from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message

from bedside.builder.v1 import builder_pb2 as pb
from bedside.builder.v1.builder_pb2_grpc import BuilderServiceStub
from bedside_gateway.access.callers import Operator, Permission
from bedside_gateway.access.guards import require
from bedside_gateway.context import Context, CurrentContext
from bedside_gateway.errors import Problem
from bedside_gateway.knowledge import shapes
from bedside_releases.release import ID_PATTERN
from bedside_serving.channels import LONGEST_CALL_SECONDS, call_metadata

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
    context: CurrentContext,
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
    receipt = await _call(_builder(context).Publish, upload)
    if "build" not in receipt:
        detail = "the file has errors, and nothing was imported"
        raise Problem(422, detail, problems=receipt["problems"])
    await context.access.audit.record(editor, "release.publish", subject=upload.build)
    return shapes.Receipt(**receipt)


@router.get("/builds/{build_id}")
async def read_build(build_id: Id, editor: Editor, context: CurrentContext) -> shapes.Build:
    found = await _call(_builder(context).GetBuild, pb.GetBuildRequest(id=build_id), _QUICK_SECONDS)
    return shapes.Build(**found["build"])


@router.get("/releases")
async def list_releases(editor: Editor, context: CurrentContext) -> shapes.Releases:
    found = await _call(_builder(context).ListReleases, pb.ListReleasesRequest(), _QUICK_SECONDS)
    return shapes.Releases(**found, serving=context.releases.current.id)


@router.get("/releases/{release_id}")
async def inspect_release(
    release_id: Id, editor: Editor, context: CurrentContext
) -> shapes.Inspection:
    """Its differences from the active release, and how it does on the check cases."""
    request = pb.InspectRequest(release=release_id)
    return shapes.Inspection(**await _call(_builder(context).Inspect, request))


@router.post("/releases/{release_id}/try")
async def try_release(
    release_id: Id, trial: shapes.Trial, editor: Editor, context: CurrentContext
) -> shapes.TrialResult:
    """Nothing is stored, and no alert is raised."""
    request = pb.RehearseRequest(release=release_id, text=trial.text)
    return shapes.TrialResult(**await _call(_builder(context).Rehearse, request))


@router.post("/releases/{release_id}/activate")
async def activate_release(
    release_id: Id,
    editor: Editor,
    context: CurrentContext,
    order: shapes.ActivationOrder | None = None,
) -> shapes.Activation:
    """409 if it screens worse than the active release, is corrupt, or is for another encoder."""
    order = order or shapes.ActivationOrder()
    if order.approve and editor.kind != "staff":
        raise Problem(403, "only a person can approve content")
    request = pb.ActivateRequest(
        release=release_id, by=editor.name, approve=order.approve, replacing=order.replacing or ""
    )
    audit = context.access.audit
    try:
        done = await _call(_builder(context).Activate, request)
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
    editor: Editor, context: CurrentContext, order: shapes.RollbackOrder | None = None
) -> shapes.Activation:
    replacing = (order and order.replacing) or (await list_releases(editor, context)).active
    request = pb.RollbackRequest(by=editor.name, replacing=replacing)
    activation = (await _call(_builder(context).Rollback, request))["activation"]
    await context.access.audit.record(editor, "release.rollback", subject=activation["release"])
    return shapes.Activation(**activation)


@router.get("/releases/{release_id}/workbook", response_class=WorkbookResponse)
async def export_release(release_id: Id, editor: Editor, context: CurrentContext) -> Response:
    workbook = await _workbook(context, release_id)
    await context.access.audit.record(editor, "release.export", subject=release_id)
    return workbook


@router.get("/template", response_class=WorkbookResponse)
async def download_template(editor: Editor, context: CurrentContext) -> Response:
    return await _workbook(context, "")


def _builder(context: Context) -> Any:
    return BuilderServiceStub(context.channels.builder)


async def _call(
    method: Callable[..., Awaitable[Message]],
    request: Message,
    seconds: float = LONGEST_CALL_SECONDS,
) -> dict[str, Any]:
    reply = await method(request, timeout=seconds, metadata=call_metadata())
    return MessageToDict(
        reply, always_print_fields_with_no_presence=True, preserving_proto_field_name=True
    )


async def _content(request: Request) -> bytes:
    if request.headers.get("content-type", "").startswith("multipart/"):
        raise Problem(415, "send the file itself as the body, not a form")
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > MAX_UPLOAD_BYTES:
            raise Problem(413, "a file may have 16 MiB; use `bedside pack import` for a larger one")
    return bytes(content)


async def _workbook(context: Context, release_id: str) -> Response:
    reply = await _builder(context).Export(
        pb.ExportRequest(release=release_id), timeout=LONGEST_CALL_SECONDS, metadata=call_metadata()
    )
    disposition = f'attachment; filename="knowledge-{release_id or "template"}.xlsx"'
    return WorkbookResponse(reply.workbook, headers={"Content-Disposition": disposition})
