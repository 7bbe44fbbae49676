"""What the pack could learn: screening's mistakes, and questions that had no answer.

These are patients' own words, without their identity. A person rewords them before they enter a
pack; nothing here changes one.
"""

import csv
import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Literal

from fastapi import APIRouter, Response
from sqlalchemy import Connection, select

from bedside.alerts.v1 import alerts_pb2
from bedside.events.v1 import events_pb2
from bedside_database import Database, now
from bedside_gateway.api.fields import Days, Limit, Line, Offset
from bedside_gateway.api.parts import CurrentDatabase
from bedside_gateway.care.tables import misses
from bedside_gateway.conversations import history
from bedside_gateway.identity.callers import Operator, Permission
from bedside_gateway.identity.guards import CurrentAudit, require
from bedside_gateway.patients.reach import CurrentReach
from bedside_gateway.services.alerts import every_alert, stub
from bedside_gateway.services.connections import CurrentServices, Services
from bedside_gateway.services.messages import call
from bedside_text import fold

_READ_SECONDS = 30
_FORMULA = re.compile(r"\s*[=+\-@]")
_NOT_A_WORD = re.compile(r"\W+")

router = APIRouter(prefix="/v1", tags=["lessons"])
Learner = Annotated[Operator, require(Permission.CARE, Permission.CANDIDATES)]


class CsvResponse(Response):
    media_type = "text/csv"


@dataclass(frozen=True, kw_only=True)
class Gap:
    question: str
    count: int
    conversations: int
    last_asked: date


@dataclass(frozen=True, kw_only=True)
class CandidateExample:
    text: str
    label: str
    """The category that staff say is right, or `none`."""
    origin: Literal["missed", "false_alarm"]
    flagged_as: tuple[str, ...] = ()


@router.get("/gaps")
async def list_gaps(
    operator: Learner,
    audit: CurrentAudit,
    database: CurrentDatabase,
    reach: CurrentReach,
    days: Days = 30,
    limit: Limit = 100,
    offset: Offset = 0,
    search: Line = "",
) -> list[Gap]:
    """Questions that had no answer, the most frequent first."""
    await audit.record(operator, "gaps.read")
    since = now() - timedelta(days=days)
    among = reach.limit(operator)
    gaps = await database.read(lambda c: _gaps(c, since, among), timeout=_READ_SECONDS)
    return [gap for gap in gaps if fold(search) in fold(gap.question)][offset : offset + limit]


@router.get("/gaps.csv", response_class=CsvResponse)
async def export_gaps(
    operator: Learner,
    audit: CurrentAudit,
    database: CurrentDatabase,
    reach: CurrentReach,
    days: Days = 30,
    limit: Limit = 500,
) -> CsvResponse:
    """The same, with empty columns for an answer and its source, ready to fill in and import."""
    gaps = await list_gaps(operator, audit, database, reach, days, limit)
    rows = ((gap.question, "", "", str(gap.count)) for gap in gaps)
    return _spreadsheet("gaps", ("question", "answer", "source", "times asked"), rows)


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
    return _spreadsheet(
        "candidates", ("message", "label", "reviewed by", "origin", "flagged as"), rows
    )


def _gaps(connection: Connection, since: datetime, among: history.Among) -> list[Gap]:
    askings: dict[str, list[tuple[datetime, str, str]]] = defaultdict(list)
    for asking in history.gaps(connection, since, among):
        askings[_NOT_A_WORD.sub("", fold(asking[1]))].append(asking)
    gaps = [
        Gap(
            question=max(same)[1],
            count=len(same),
            conversations=len({conversation_id for *_, conversation_id in same}),
            last_asked=max(same)[0].date(),
        )
        for same in askings.values()
    ]
    return sorted(
        gaps, key=lambda gap: (gap.conversations, gap.count, gap.last_asked), reverse=True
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


def _spreadsheet(name: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> CsvResponse:
    out = io.StringIO()
    # Quoting every cell keeps a semicolon from starting a new one where it is the separator.
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerow(header)
    writer.writerows([_as_text(cell) for cell in row] for row in rows)
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    # Excel reads UTF-8 only after a byte-order mark.
    return CsvResponse(out.getvalue().encode("utf-8-sig"), headers=headers)


def _as_text(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(unicodedata.normalize("NFKC", cell)) else cell
