"""For administrators: application keys, the audit, the pager and the alerts service's notices."""

from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from bedside.alerts.v1 import alerts_pb2
from bedside_gateway.access.audit import AuditEntry
from bedside_gateway.access.callers import Operator, Permission
from bedside_gateway.access.guards import CurrentAccess, require
from bedside_gateway.access.keys import ApplicationKey
from bedside_gateway.access.refusals import not_found
from bedside_gateway.context import CurrentContext
from bedside_gateway.staff.alerts import call, plain, stub
from bedside_gateway.staff.fields import Admin, Body, Id, Limit, Line, Name, Offset

_TEST_PAGE_SECONDS = 20

router = APIRouter(prefix="/v1", tags=["administration"])
OnCall = Annotated[Operator, require(Permission.CARE, Permission.ADMINISTER)]


class NewKey(Body):
    name: Name
    scopes: list[Permission] = Field(max_length=20)


class IssuedKey(BaseModel):
    key: ApplicationKey
    secret: str = Field(description="Shown this once.")


class PageResult(BaseModel):
    contact: str
    delivered: bool
    problem: str


class Notice(BaseModel):
    id: str
    kind: str
    detail: str
    count: int
    first_at: datetime
    last_at: datetime


class Arrival(BaseModel):
    event_id: str
    message_id: str
    occurred_at: datetime | None
    received_at: datetime
    paged: bool


class SyntheticRun(BaseModel):
    events: int
    arrivals: list[Arrival]


@router.get("/keys")
async def list_keys(admin: Admin, access: CurrentAccess) -> list[ApplicationKey]:
    return await access.keys.all()


@router.post("/keys", status_code=201)
async def create_key(body: NewKey, admin: Admin, access: CurrentAccess) -> IssuedKey:
    key, secret = await access.keys.create(body.name, body.scopes)
    await access.audit.record(admin, "key.create", subject=key.id)
    return IssuedKey(key=key, secret=secret)


@router.delete("/keys/{key_id}", status_code=204)
async def revoke_key(key_id: Id, admin: Admin, access: CurrentAccess) -> None:
    if not await access.keys.revoke(key_id):
        raise not_found("key")
    await access.audit.record(admin, "key.revoke", subject=key_id)


@router.get("/audit")
async def read_audit(
    admin: Admin,
    access: CurrentAccess,
    patient_id: Id | None = None,
    actor_id: Id | None = None,
    action: Id | None = None,
    before: Annotated[int | None, Query(ge=1, lt=2**63)] = None,
    limit: Limit = 100,
) -> list[AuditEntry]:
    """Newest first. For the next page, pass the last entry's id as `before`."""
    entries = await access.audit.entries(
        limit=limit, before=before, patient_id=patient_id, actor_id=actor_id, action=action
    )
    await access.audit.record(admin, "audit.read")
    return entries


@router.post("/test-page")
async def send_test_page(operator: OnCall, context: CurrentContext) -> list[PageResult]:
    """Page every contact once, marked as a test. Empty when no contact is configured."""
    await context.access.audit.record(operator, "pager.test")
    request = alerts_pb2.SendTestPageRequest()
    response = await call(stub(context.channels).SendTestPage, request, _TEST_PAGE_SECONDS)
    return [PageResult(**plain(result)) for result in response.results]


@router.get("/notices")
async def list_notices(operator: OnCall, context: CurrentContext) -> list[Notice]:
    """Failed pages, dead letters and alerts that nobody acknowledged."""
    response = await call(stub(context.channels).ListNotices, alerts_pb2.ListNoticesRequest())
    return [Notice(**plain(notice)) for notice in response.notices]


@router.delete("/notices/{notice_id}", status_code=204)
async def dismiss_notice(notice_id: Line, admin: Admin, context: CurrentContext) -> None:
    await call(stub(context.channels).DismissNotice, alerts_pb2.DismissNoticeRequest(id=notice_id))
    await context.access.audit.record(admin, "notice.dismiss", subject=notice_id)


@router.get("/synthetic-runs/{run}")
async def read_synthetic_run(
    run: Line,
    operator: Annotated[Operator, require(Permission.SYNTHETIC, Permission.ADMINISTER)],
    context: CurrentContext,
    offset: Offset = 0,
) -> SyntheticRun:
    """Which events of a load test, or of the canary, have reached the alerts service."""
    request = alerts_pb2.GetSyntheticRunRequest(run=run, offset=offset)
    return SyntheticRun(**plain(await call(stub(context.channels).GetSyntheticRun, request)))
