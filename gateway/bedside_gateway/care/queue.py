"""The care team's queue, and one alert with all that it is about."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from bedside.alerts.v1 import alerts_pb2
from bedside_database import DatabaseUnavailable
from bedside_gateway.api.errors import Problem
from bedside_gateway.api.fields import Limit, Line, Offset, in_each_language
from bedside_gateway.api.parts import CurrentDatabase, Stopping
from bedside_gateway.api.refusals import unauthenticated
from bedside_gateway.care import story
from bedside_gateway.care.closures import IDEATION, act_reported_at
from bedside_gateway.conversations import history
from bedside_gateway.conversations.history import StaffTranscript
from bedside_gateway.identifiers import BY_REFERENCE
from bedside_gateway.identity import passes
from bedside_gateway.identity.callers import Operator
from bedside_gateway.identity.guards import CurrentAccess, CurrentAudit, Nurse
from bedside_gateway.patients import follow_ups
from bedside_gateway.patients.follow_ups import FollowUp
from bedside_gateway.patients.reach import CurrentReach, Reach
from bedside_gateway.patients.register import CurrentPatients, Patient, Patients, Person
from bedside_gateway.releases import CurrentReleases
from bedside_gateway.services.alerts import MOST_LISTED, Alert, AlertRecord, Kind, State, stub
from bedside_gateway.services.connections import CurrentServices, Services
from bedside_gateway.services.messages import call, plain

_POLL_SECONDS = 0.5
_LOOK_UP_SECONDS = 1.0
_CONVERSATIONS_SHOWN = 10
_MESSAGES_SHOWN = 200

router = APIRouter(prefix="/v1/alerts", tags=["queue"])


class QueuedAlert(Alert):
    patient_reference: str | None = Field(description="Null while the database is down.")
    patient_name: str


class Queue(BaseModel):
    alerts: list[QueuedAlert]
    total: int
    version: str


class QueueVersion(BaseModel):
    version: str


class DutyReminder(BaseModel):
    text: dict[str, str] = Field(description="By language.")
    due_at: datetime | None = Field(description="Set if a message seems to report an act.")


class AlertDetail(AlertRecord):
    patient: Patient | None
    people: list[Person]
    transcripts: list[StaffTranscript]
    complete: bool = Field(description="False if the patient and transcripts could not be read.")
    page_pass: str = Field(
        "", description="Given if the alert is in your ward and the patient is not."
    )
    follow_up: FollowUp | None = None
    duty_to_report: DutyReminder | None = Field(
        None, description="For ideation, where the region has one."
    )


@router.get("")
async def list_alerts(
    nurse: Nurse,
    audit: CurrentAudit,
    patients: CurrentPatients,
    reach: CurrentReach,
    services: CurrentServices,
    state: Annotated[list[State] | None, Query()] = None,
    kind: Annotated[list[Kind] | None, Query()] = None,
    patient_id: Line = "",
    search: Annotated[Line, Query(description="Part of a reference or a name.")] = "",
    limit: Limit = 100,
    offset: Offset = 0,
) -> Queue:
    """By default the unresolved alerts: unacknowledged first, then by urgency and age."""
    named: list[str] = []
    if search:
        within = reach.patient_ids(nurse)
        found = await patients.search(within, text=search, limit=MOST_LISTED - 1, offset=0)
        # An application's alert may have nothing but its reference.
        named = [BY_REFERENCE + search[:100], *(patient.id for patient in found)]
    request = alerts_pb2.ListAlertsRequest(
        states=[alerts_pb2.State.Value(f"STATE_{each.upper()}") for each in state or ()],
        kinds=[alerts_pb2.AlertKind.Value(f"ALERT_KIND_{each.upper()}") for each in kind or ()],
        patient_id=patient_id,
        patient_ids=named,
        wards=nurse.wards,
        limit=limit,
        offset=offset,
    )
    listed = await call(stub(services).ListAlerts, request)
    await audit.record_look(nurse, "queue.read", patient_id=patient_id or None)
    alerts = await queued(patients, listed.alerts)
    return Queue(alerts=alerts, total=listed.total, version=listed.version)


@router.get("/changes")
async def wait_for_change(
    nurse: Nurse,
    access: CurrentAccess,
    services: CurrentServices,
    stopping: Stopping,
    version: Line = "",
    wait: Annotated[float, Query(ge=0, le=20)] = 15,
) -> QueueVersion:
    """Answers as soon as the queue differs from `version`, or after `wait` seconds.

    Call it in a loop and list the alerts when the version moves. An error, or silence for longer
    than `wait`, means that the queue on screen can no longer be trusted.
    """
    loop = asyncio.get_running_loop()
    until = loop.time() + wait
    ask = stub(services).GetQueueVersion
    while True:
        current = (await call(ask, alerts_pb2.GetQueueVersionRequest(wards=nurse.wards))).version
        if access.sessions.is_revoked(nurse.session_id):
            raise unauthenticated("the session has ended")
        if current != version or loop.time() >= until or stopping.is_set():
            return QueueVersion(version=current)
        await asyncio.sleep(_POLL_SECONDS)


@router.get("/{alert_id}")
async def read_alert(
    alert_id: Line,
    nurse: Nurse,
    access: CurrentAccess,
    audit: CurrentAudit,
    database: CurrentDatabase,
    patients: CurrentPatients,
    reach: CurrentReach,
    releases: CurrentReleases,
    services: CurrentServices,
) -> AlertDetail:
    """The alert with its patient, and the last 200 messages of its latest 10 conversations."""
    record = await reachable(services, reach, nurse, alert_id)
    patient_id = record.alert.patient_id
    await audit.record_look(nurse, "alert.read", subject=alert_id, patient_id=patient_id)
    ids = dict.fromkeys(event.conversation_id for event in reversed(record.events))

    def read(connection: Connection) -> list[StaffTranscript]:
        theirs = {each.id: each for each in history.summaries(connection, patient_id=patient_id)}
        shown = [theirs[each] for each in ids if each in theirs][:_CONVERSATIONS_SHOWN]
        return [story.transcript(connection, each, most=_MESSAGES_SHOWN) for each in shown]

    book = releases.current.book

    def duty(told_at: datetime | None) -> DutyReminder | None:
        if not (book.duty_to_report and IDEATION in record.alert.categories):
            return None
        due_at = told_at and told_at + timedelta(hours=book.duty_to_report.hours)
        return DutyReminder(text=in_each_language(book.duty_to_report.text), due_at=due_at)

    try:
        patient = await patients.get(patient_id)
        # With the database down, an alert goes to the ward that the session last knew of.
        astray = patient and not reach.cares_for(nurse, patient_id, patient.ward)
        return AlertDetail(
            **await database.read(lambda c: story.with_names(c, record)),
            patient=patient,
            page_pass=passes.issue(access.signer, patient_id) if astray else "",
            people=await patients.people(patient_id),
            transcripts=await database.read(read),
            follow_up=await database.read(lambda c: follow_ups.current(c, patient_id)),
            duty_to_report=duty(
                await database.read(lambda c: act_reported_at(c, book, record.events))
            ),
            complete=True,
        )
    except DatabaseUnavailable:
        return AlertDetail(
            **plain(record),
            patient=None,
            people=[],
            transcripts=[],
            duty_to_report=duty(None),
            complete=False,
        )


async def reachable(
    services: Services, reach: Reach, nurse: Operator, alert_id: str
) -> alerts_pb2.AlertRecord:
    """Raises 404 for another ward's, unless she was paged. Needs no database of the gateway's."""
    record = (await call(stub(services).GetAlert, alerts_pb2.GetAlertRequest(id=alert_id))).record
    if not reach.cares_for(nurse, record.alert.patient_id, record.alert.ward):
        raise Problem(404, "there is no such alert")
    return record


async def queued(patients: Patients, alerts: Sequence[alerts_pb2.Alert]) -> list[QueuedAlert]:
    ids = {alert.patient_id for alert in alerts}
    named = {
        key: (key.removeprefix(BY_REFERENCE), "") for key in ids if key.startswith(BY_REFERENCE)
    }
    with suppress(DatabaseUnavailable):
        found = await patients.among(ids, timeout=_LOOK_UP_SECONDS)
        named |= {patient.id: (patient.reference, patient.name) for patient in found.values()}
    return [
        QueuedAlert(**plain(alert), patient_reference=reference, patient_name=name)
        for alert in alerts
        for reference, name in [named.get(alert.patient_id, (None, ""))]
    ]
