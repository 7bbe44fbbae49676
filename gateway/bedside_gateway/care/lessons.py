"""What the pack could learn from screening's mistakes.

These are patients' own words, without their identity. A person rewords them before they enter a
pack; nothing here changes one.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Annotated, Literal

from fastapi import APIRouter
from sqlalchemy import select

from bedside.alerts.v1 import alerts_pb2
from bedside.events.v1 import events_pb2
from bedside_database import Database, now
from bedside_gateway.api.fields import Days, Limit
from bedside_gateway.api.files import CsvResponse
from bedside_gateway.api.parts import CurrentDatabase
from bedside_gateway.care.tables import misses
from bedside_gateway.conversations import history
from bedside_gateway.identity.callers import Operator, Permission
from bedside_gateway.identity.guards import CurrentAudit, require
from bedside_gateway.patients.reach import CurrentReach
from bedside_gateway.services.alerts import every_alert, stub
from bedside_gateway.services.connections import CurrentServices, Services
from bedside_gateway.services.messages import call

router = APIRouter(prefix="/v1", tags=["lessons"])
Learner = Annotated[Operator, require(Permission.CARE, Permission.CANDIDATES)]


@dataclass(frozen=True, kw_only=True)
class CandidateExample:
    text: str
    label: str
    """The category that staff say is right, or `none`."""
    origin: Literal["missed", "false_alarm"]
    flagged_as: tuple[str, ...] = ()


@router.get("/candidates")
async def list_candidates(
    operator: Learner,
    audit: CurrentAudit,
    database: CurrentDatabase,
    reach: CurrentReach,
    services: CurrentServices,
    days: Days = 30,
    limit: Limit = 100,
) -> list[CandidateExample]:
    """Messages marked as missed, then those of alerts resolved as false alarms; `limit` of each."""
    await audit.record(operator, "candidates.read")
    since = now() - timedelta(days=days)
    among = reach.limit(operator)
    theirs = history.is_among(misses.c.message_id, among)
    query = select(misses).where(misses.c.created_at >= since, theirs)
    query = query.order_by(misses.c.created_at.desc()).limit(limit)
    marked = await database.read(lambda connection: connection.execute(query).all())
    texts = await database.read(
        lambda c: history.texts(c, [row.message_id for row in marked], among)
    )
    missed = [
        CandidateExample(text=texts[row.message_id], label=row.category, origin="missed")
        for row in marked
        if row.message_id in texts
    ]
    return missed + await _false_alarms(database, services, since, limit, operator.wards)


@router.get("/candidates.csv", response_class=CsvResponse)
async def export_candidates(
    operator: Learner,
    audit: CurrentAudit,
    database: CurrentDatabase,
    reach: CurrentReach,
    services: CurrentServices,
    days: Days = 30,
    limit: Limit = 500,
) -> CsvResponse:
    """The same as a sheet for the knowledge workbook. A row counts once `reviewed by` is filled."""
    found = await list_candidates(operator, audit, database, reach, services, days, limit)
    rows = ((each.text, each.label, "", each.origin, " ".join(each.flagged_as)) for each in found)
    return CsvResponse.named(
        "candidates", ("message", "label", "reviewed by", "origin", "flagged as"), rows
    )


async def _false_alarms(
    database: Database, services: Services, since: datetime, limit: int, wards: Iterable[str]
) -> list[CandidateExample]:
    alerts = await every_alert(
        services,
        most=limit,
        wards=wards,
        states=[alerts_pb2.STATE_RESOLVED],
        reason=alerts_pb2.REASON_FALSE_ALARM,
    )
    flagged: dict[str, tuple[str, ...]] = {}
    for alert in alerts:
        if alert.resolved_at.ToDatetime(UTC) < since or len(flagged) >= limit:
            break
        request = alerts_pb2.GetAlertRequest(id=alert.id)
        record = (await call(stub(services).GetAlert, request)).record
        flagged |= {
            event.message_id: tuple(event.categories)
            for event in record.events
            if event.kind == events_pb2.KIND_FLAGGED
        }
    texts = await database.read(lambda c: history.texts(c, list(flagged)[:limit], None))
    return [
        CandidateExample(text=text, label="none", origin="false_alarm", flagged_as=flagged[key])
        for key, text in texts.items()
    ]
