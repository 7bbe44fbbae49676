"""Whether paging works: test pages, the alerts service's notices, and synthetic runs."""

from datetime import datetime
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from bedside.alerts.v1 import alerts_pb2
from bedside_gateway.api.errors import Problem
from bedside_gateway.api.fields import Body, Line, Name, Offset
from bedside_gateway.identity.callers import Operator, Permission
from bedside_gateway.identity.guards import Admin, CurrentAudit, require
from bedside_gateway.services.alerts import stub
from bedside_gateway.services.connections import CurrentServices
from bedside_gateway.services.messages import FromService, call, plain

_TEST_PAGE_SECONDS = 20

router = APIRouter(prefix="/v1", tags=["administration"])
OnCall = Annotated[Operator, require(Permission.CARE, Permission.ADMINISTER)]


class PageResult(FromService):
    contact: str
    delivered: bool
    problem: str


class PagerContact(FromService):
    name: str
    proven_at: datetime | None = None
    doubt: str


class Proof(Body):
    proof: Name = Field(description="What follows `#proof=` in a test page's link.")


class Notice(FromService):
    id: str
    kind: str
    detail: str
    count: int
    first_at: datetime
    last_at: datetime


class Arrival(FromService):
    event_id: str
    message_id: str
    occurred_at: datetime | None = None
    received_at: datetime
    paged: bool


class SyntheticRun(FromService):
    events: int
    arrivals: list[Arrival]


@router.post("/test-page")
async def send_test_page(
    operator: OnCall, audit: CurrentAudit, services: CurrentServices
) -> list[PageResult]:
    """Page every contact once, marked as a test. Empty when no contact is configured."""
    await audit.record(operator, "pager.test")
    request = alerts_pb2.SendTestPageRequest(wards=operator.wards)
    response = await call(stub(services).SendTestPage, request, _TEST_PAGE_SECONDS)
    return [PageResult(**plain(result)) for result in response.results]


@router.get("/contacts")
async def list_contacts(operator: OnCall, services: CurrentServices) -> list[PagerContact]:
    """Those who are paged. One is proven once a person has opened its test page's link."""
    request = alerts_pb2.ListContactsRequest(wards=operator.wards)
    response = await call(stub(services).ListContacts, request)
    return [PagerContact(**plain(contact)) for contact in response.contacts]


@router.post("/contacts/proofs")
async def prove_contact(
    body: Proof, operator: OnCall, audit: CurrentAudit, services: CurrentServices
) -> list[str]:
    """The console calls this when such a link is opened. Returns the contacts' names."""
    response = await call(
        stub(services).ProveContact, alerts_pb2.ProveContactRequest(proof=body.proof)
    )
    if not response.names:
        raise Problem(404, "this test page was for a contact that is no longer configured")
    await audit.record(operator, "pager.prove", subject=response.names[0])
    return list(response.names)


@router.get("/notices")
async def list_notices(operator: OnCall, services: CurrentServices) -> list[Notice]:
    """Failed pages, dead letters and alerts that nobody acknowledged."""
    response = await call(stub(services).ListNotices, alerts_pb2.ListNoticesRequest())
    return [Notice(**plain(notice)) for notice in response.notices]


@router.delete("/notices/{notice_id}", status_code=204)
async def dismiss_notice(
    notice_id: Line, admin: Admin, audit: CurrentAudit, services: CurrentServices
) -> None:
    await call(stub(services).DismissNotice, alerts_pb2.DismissNoticeRequest(id=notice_id))
    await audit.record(admin, "notice.dismiss", subject=notice_id)


@router.get("/synthetic-runs/{run}")
async def read_synthetic_run(
    run: Line,
    operator: Annotated[Operator, require(Permission.SYNTHETIC, Permission.ADMINISTER)],
    services: CurrentServices,
    offset: Offset = 0,
) -> SyntheticRun:
    """Which events of a load test, or of the canary, have reached the alerts service."""
    request = alerts_pb2.GetSyntheticRunRequest(run=run, offset=offset)
    return SyntheticRun(**plain(await call(stub(services).GetSyntheticRun, request)))
