"""Upload a workbook, watch its build, try it, activate it and roll it back."""

import secrets
from typing import Annotated

import grpc
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse

from bedside.builder.v1 import builder_pb2 as pb
from bedside_gateway.api.errors import Problem
from bedside_gateway.api.fields import Note
from bedside_gateway.api.files import WorkbookResponse
from bedside_gateway.identity.guards import CurrentAudit
from bedside_gateway.knowledge import shapes
from bedside_gateway.knowledge.calls import QUICK_SECONDS, Editor, Id, ask, builder, started
from bedside_gateway.releases import CurrentReleases
from bedside_gateway.services.connections import CurrentServices, Services
from bedside_gateway.services.messages import call
from bedside_serving.channels import LONGEST_CALL_SECONDS
from bedside_text import Language

MAX_UPLOAD_BYTES = 16 * 1024 * 1024
_FILE_BODY = {
    "required": True,
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
}

router = APIRouter(prefix="/v1/knowledge", tags=["knowledge"])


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
    note: Note = "",
    add: bool = False,
) -> shapes.Receipt:
    """The body is an XLSX, CSV, TSV or JSON Lines file of up to 16 MiB.

    A release's workbook is merged with what has changed since. Any other file replaces all the
    items, or with `add` only those that it has. Errors and conflicts give 422, with `problems`.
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
        note=note,
        add=add,
    )
    receipt = await ask(builder(services).Publish, upload)
    return await started(receipt, editor, audit, "the file has errors, and nothing was imported")


@router.post("/releases/{release_id}/merge", status_code=202)
async def merge_release(
    release_id: Id,
    body: shapes.Remark,
    editor: Editor,
    audit: CurrentAudit,
    services: CurrentServices,
) -> shapes.Receipt:
    """For a `stale` release: builds its changes again, over the one that is now in service."""
    request = pb.ReviseRequest(
        build=secrets.token_hex(8), by=editor.name, note=body.note, release=release_id
    )
    done = await ask(builder(services).Revise, request)
    return await started(done["receipt"], editor, audit, "it could not be merged")


@router.get("/releases/{release_id}/sign-off", response_class=HTMLResponse)
async def print_release(
    release_id: Id, editor: Editor, services: CurrentServices, language: Language = "zh-Hant"
) -> HTMLResponse:
    """Its safety wording, protocols and rules, for a clinician to read and sign."""
    printed = await ask(
        builder(services).Print, pb.PrintRequest(release=release_id, language=language)
    )
    policy = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
    return HTMLResponse(printed["html"], headers={"Content-Security-Policy": policy})


@router.get("/builds/{build_id}")
async def read_build(build_id: Id, editor: Editor, services: CurrentServices) -> shapes.Build:
    found = await ask(builder(services).GetBuild, pb.GetBuildRequest(id=build_id), QUICK_SECONDS)
    return shapes.Build(**found["build"])


@router.get("/releases")
async def list_releases(
    editor: Editor, releases: CurrentReleases, services: CurrentServices
) -> shapes.Releases:
    found = await ask(builder(services).ListReleases, pb.ListReleasesRequest(), QUICK_SECONDS)
    return shapes.Releases(**found, serving=releases.current.id)


@router.get("/releases/{release_id}")
async def inspect_release(
    release_id: Id, editor: Editor, services: CurrentServices
) -> shapes.Inspection:
    """Its differences from the active release, and how it does on the check cases."""
    request = pb.InspectRequest(release=release_id)
    return shapes.Inspection(**await ask(builder(services).Inspect, request))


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
        release=release_id,
        by=editor.name,
        approve=order.approve,
        replacing=order.replacing or "",
        confirmed=None if order.confirmed is None else pb.Hazards(names=order.confirmed),
    )
    try:
        done = await ask(builder(services).Activate, request)
    except grpc.aio.AioRpcError as error:
        if error.code() is grpc.StatusCode.FAILED_PRECONDITION:
            await audit.record(editor, "release.refuse", subject=release_id)
        raise
    if order.approve:
        await audit.record(editor, "release.approve", subject=release_id)
    if not done["already"]:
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
    activation = (await ask(builder(services).Rollback, request))["activation"]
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
        builder(services).Export, pb.ExportRequest(release=release_id), LONGEST_CALL_SECONDS
    )
    return WorkbookResponse.named(f"knowledge-{release_id or 'template'}", reply.workbook)
