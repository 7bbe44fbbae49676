"""Who needs a nurse today, and why. It holds what no open alert would show."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Literal, get_args

import grpc
from fastapi import APIRouter
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from bedside_database import now
from bedside_gateway.api.fields import Limit, Offset, in_each_language
from bedside_gateway.api.parts import CurrentDatabase
from bedside_gateway.conversations import history
from bedside_gateway.dialogue import Phrasebook
from bedside_gateway.identity import addresses
from bedside_gateway.identity.callers import Operator
from bedside_gateway.identity.guards import CurrentAudit, Nurse
from bedside_gateway.identity.sessions import writers_signed_in
from bedside_gateway.patients import follow_ups, observations, plans
from bedside_gateway.patients.observations import Observation
from bedside_gateway.patients.reach import CurrentReach, Reach
from bedside_gateway.patients.register import CurrentPatients
from bedside_gateway.releases import CurrentReleases
from bedside_gateway.services.alerts import every_alert
from bedside_gateway.services.connections import CurrentServices

Why = Literal[
    "unreachable",
    "report_due",
    "follow_up_due",
    "getting_worse",
    "missed_check_ins",
    "stopped_check_ins",
    "blocked_on_line",
    "link_never_opened",
]
"""The most pressing first."""

_AHEAD = timedelta(hours=24)
_MOST_RETURNING = 5000
_SLOW_SECONDS = 30
_FINDINGS = ("severe", "trend", "watch")

router = APIRouter(prefix="/v1", tags=["follow-up"])


class Reason(BaseModel):
    why: Why
    at: datetime = Field(description="When it began, or when it is due.")
    count: int = Field(0, description="Of missed check-ins.")
    alert_id: str | None = None
    observation: Observation | None = None
    measure: dict[str, str] | None = Field(None, description="The observation's, by language.")
    unit: str = ""


class WorklistEntry(BaseModel):
    patient_id: str
    patient_reference: str | None
    patient_name: str
    case_manager: str
    reasons: list[Reason]


class Worklist(BaseModel):
    patients: list[WorklistEntry] = Field(description="The most pressing first.")
    total: int
    as_of: datetime
    complete: bool = Field(description="False if the alerts service could not be asked.")


@router.get("/worklist")
async def read_worklist(
    nurse: Nurse,
    audit: CurrentAudit,
    database: CurrentDatabase,
    patients: CurrentPatients,
    reach: CurrentReach,
    releases: CurrentReleases,
    services: CurrentServices,
    limit: Limit = 100,
    offset: Offset = 0,
) -> Worklist:
    await audit.record_look(nurse, "worklist.read")
    as_of, book = now(), releases.current.book
    found = await database.read(
        lambda c: list(_reasons(c, reach, nurse, book)), timeout=_SLOW_SECONDS
    )
    complete = False
    with suppress(grpc.aio.AioRpcError):
        returning = await every_alert(
            services, most=_MOST_RETURNING, returning=True, wards=nurse.wards
        )
        found += [
            (
                it.patient_id,
                Reason(why="unreachable", at=it.resolved_at.ToDatetime(UTC), alert_id=it.id),
            )
            for it in returning
        ]
        complete = True
    by_patient: defaultdict[str, list[Reason]] = defaultdict(list)
    for patient_id, reason in sorted(found, key=lambda pair: (_rank(pair[1], as_of), pair[1].at)):
        by_patient[patient_id].append(reason)
    ranked = sorted(
        by_patient, key=lambda key: (_rank(by_patient[key][0], as_of), -len(by_patient[key]))
    )
    shown = ranked[offset : offset + limit]
    known = await patients.among(shown)
    entries = [
        WorklistEntry(
            patient_id=key,
            patient_reference=known[key].reference if key in known else None,
            patient_name=known[key].name if key in known else "",
            case_manager=known[key].case_manager if key in known else "",
            reasons=by_patient[key],
        )
        for key in shown
    ]
    return Worklist(patients=entries, total=len(ranked), as_of=as_of, complete=complete)


def _rank(reason: Reason, at: datetime) -> tuple[int, int]:
    """A contact that is not due yet comes after getting worse. More that were missed come first."""
    order = get_args(Why)
    if reason.why == "follow_up_due" and reason.at > at:
        return order.index("getting_worse"), len(_FINDINGS)
    within = _FINDINGS.index(reason.observation.finding) if reason.observation else -reason.count
    return order.index(reason.why), within


def _reasons(
    connection: Connection, reach: Reach, nurse: Operator, book: Phrasebook
) -> Iterator[tuple[str, Reason]]:
    by = now() + _AHEAD
    # A report is owed whatever has become of the patient, and only a nurse ends a follow-up.
    for it in follow_ups.needing_a_nurse(connection, reach.patient_ids(nurse), by=by):
        if it.report_due_at:
            yield it.patient_id, Reason(why="report_due", at=it.report_due_at)
    living = reach.with_status(nurse, "active", "admitted", "transferred")
    for it in follow_ups.needing_a_nurse(connection, living, by=by):
        if it.next_contact_at and it.next_contact_at <= by:
            yield it.patient_id, Reason(why="follow_up_due", at=it.next_contact_at)
    active = reach.with_status(nurse, "active")
    for seen in observations.worsening(connection, active):
        measure = book.measures.get(seen.measure)
        yield (
            seen.patient_id,
            Reason(
                why="getting_worse",
                at=seen.at,
                observation=seen,
                measure=measure and in_each_language(measure.label),
                unit=measure.unit if measure else "",
            ),
        )
    opened = writers_signed_in(), history.writers_heard_from()
    silences: dict[Why, list[plans.Silence]] = {
        "missed_check_ins": plans.missed(connection, active),
        "stopped_check_ins": plans.stopped(connection, active),
        "blocked_on_line": [
            plans.Silence(patient_id, 0, since)
            for patient_id, since in addresses.blocking(connection, active)
            if (plans.plan_of(connection, patient_id).reviewed_at or since) <= since
        ],
        "link_never_opened": plans.never_opened(
            connection, active, *opened, apart_from=history.spoken_for()
        ),
    }
    for why, silent in silences.items():
        yield from ((it.patient_id, Reason(why=why, at=it.since, count=it.count)) for it in silent)
