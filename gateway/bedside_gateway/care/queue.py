"""The care team's queue, and what a nurse does with an alert."""

import asyncio
from contextlib import suppress
from datetime import UTC
from typing import Annotated

import grpc
from fastapi import APIRouter, Query
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from bedside.alerts.v1 import alerts_pb2
from bedside.events.v1 import events_pb2
from bedside_database import DatabaseUnavailable
from bedside_gateway.api.fields import Body, Limit, Line, Note, Offset
from bedside_gateway.api.parts import CurrentDatabase, Stopping
from bedside_gateway.care import story
from bedside_gateway.conversations import history
from bedside_gateway.conversations.history import StaffTranscript
from bedside_gateway.conversations.outreach import CurrentOutreach, Outreach
from bedside_gateway.identifiers import BY_REFERENCE
from bedside_gateway.identity.guards import CurrentAudit, Nurse
from bedside_gateway.patients import concern_store
from bedside_gateway.patients.register import CurrentPatients, Patient, Person
from bedside_gateway.services.alerts import Alert, AlertRecord, Kind, Reason, State, stub
from bedside_gateway.services.connections import CurrentServices, Services
from bedside_gateway.services.messages import call, plain

_POLL_SECONDS = 0.5
_LOOK_UP_SECONDS = 1.0
_CONVERSATIONS_SHOWN = 10
_MESSAGES_SHOWN = 200

router = APIRouter(prefix="/v1/alerts", tags=["queue"])


class QueuedAlert(Alert):
    patient_reference: str | None = Field(description="Null while the database is down.")


class Queue(BaseModel):
    alerts: list[QueuedAlert]
    total: int
    version: str


class QueueVersion(BaseModel):
    version: str


class AlertDetail(AlertRecord):
    patient: Patient | None
    people: list[Person]
    transcripts: list[StaffTranscript]
    complete: bool = Field(description="False if the patient and transcripts could not be read.")


class Acknowledgement(Body):
    seen_events: int = Field(ge=1, le=10**9, description="The `event_count` that was shown.")


class Resolution(Acknowledgement):
    reason: Reason
    note: Note = ""


@router.get("")
async def list_alerts(
    nurse: Nurse,
    audit: CurrentAudit,
    patients: CurrentPatients,
    services: CurrentServices,
    state: Annotated[list[State] | None, Query()] = None,
    kind: Annotated[list[Kind] | None, Query()] = None,
    patient_id: Line = "",
    limit: Limit = 100,
    offset: Offset = 0,
) -> Queue:
    """By default the unresolved alerts, the most urgent first and then the oldest."""
    request = alerts_pb2.ListAlertsRequest(
        states=[alerts_pb2.State.Value(f"STATE_{each.upper()}") for each in state or ()],
        kinds=[alerts_pb2.AlertKind.Value(f"ALERT_KIND_{each.upper()}") for each in kind or ()],
        patient_id=patient_id,
        limit=limit,
        offset=offset,
    )
    listed = await call(stub(services).ListAlerts, request)
    ids = {alert.patient_id for alert in listed.alerts}
    references = {
        key: key.removeprefix(BY_REFERENCE) for key in ids if key.startswith(BY_REFERENCE)
    }
    with suppress(DatabaseUnavailable):
        found = await patients.among(ids, timeout=_LOOK_UP_SECONDS)
        references |= {patient.id: patient.reference for patient in found.values()}
    await audit.record_look(nurse, "queue.read", patient_id=patient_id or None)
    alerts = [
        QueuedAlert(**plain(alert), patient_reference=references.get(alert.patient_id))
        for alert in listed.alerts
    ]
    return Queue(alerts=alerts, total=listed.total, version=listed.version)


@router.get("/changes")
async def wait_for_change(
    nurse: Nurse,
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
        current = (await call(ask, alerts_pb2.GetQueueVersionRequest())).version
        if current != version or loop.time() >= until or stopping.is_set():
            return QueueVersion(version=current)
        await asyncio.sleep(_POLL_SECONDS)


@router.get("/{alert_id}")
async def read_alert(
    alert_id: Line,
    nurse: Nurse,
    audit: CurrentAudit,
    database: CurrentDatabase,
    patients: CurrentPatients,
    services: CurrentServices,
) -> AlertDetail:
    """The alert with its patient, and the last 200 messages of its latest 10 conversations."""
    record = await _record(services, alert_id)
    patient_id = record.alert.patient_id
    await audit.record_look(nurse, "alert.read", subject=alert_id, patient_id=patient_id)
    ids = dict.fromkeys(event.conversation_id for event in reversed(record.events))

    def read(connection: Connection) -> list[StaffTranscript]:
        theirs = {each.id: each for each in history.summaries(connection, patient_id=patient_id)}
        shown = [theirs[each] for each in ids if each in theirs][:_CONVERSATIONS_SHOWN]
        return [story.transcript(connection, each, most=_MESSAGES_SHOWN) for each in shown]

    try:
        return AlertDetail(
            **plain(record),
            patient=await patients.get(patient_id),
            people=await patients.people(patient_id),
            transcripts=await database.read(read),
            complete=True,
        )
    except DatabaseUnavailable:
        return AlertDetail(**plain(record), patient=None, people=[], transcripts=[], complete=False)


@router.post("/{alert_id}/acknowledge")
async def acknowledge(
    alert_id: Line,
    body: Acknowledgement,
    nurse: Nurse,
    audit: CurrentAudit,
    outreach: CurrentOutreach,
    services: CurrentServices,
) -> Alert:
    """Stops the escalation and tells the patient. With later events, the alert stays open."""
    request = alerts_pb2.AcknowledgeRequest(
        id=alert_id, actor=nurse.name, seen_events=body.seen_events
    )
    alert = (await call(stub(services).Acknowledge, request)).alert
    await audit.record(nurse, "alert.acknowledge", subject=alert_id, patient_id=alert.patient_id)
    await _tell_seen(outreach, services, alert)
    return Alert(**plain(alert))


@router.post("/{alert_id}/resolve")
async def resolve(
    alert_id: Line,
    body: Resolution,
    nurse: Nurse,
    audit: CurrentAudit,
    database: CurrentDatabase,
    outreach: CurrentOutreach,
    services: CurrentServices,
) -> Alert:
    """409 if an event arrived unseen, or a colleague has resolved it differently."""
    request = alerts_pb2.ResolveRequest(
        id=alert_id,
        actor=nurse.name,
        seen_events=body.seen_events,
        reason=alerts_pb2.Reason.Value(f"REASON_{body.reason.upper()}"),
        note=body.note,
    )
    alert = (await call(stub(services).Resolve, request)).alert
    await audit.record(nurse, "alert.resolve", subject=alert_id, patient_id=alert.patient_id)
    if alert.kind == alerts_pb2.ALERT_KIND_SAFETY:
        at = alert.resolved_at.ToDatetime(UTC)
        # If this fails they end at their time, and Bedside is only the more careful until then.
        with suppress(DatabaseUnavailable):
            await database.write(lambda c: concern_store.resolve(c, alert.patient_id, at=at))
    await _tell_seen(outreach, services, alert)
    return Alert(**plain(alert))


async def _record(services: Services, alert_id: str) -> alerts_pb2.AlertRecord:
    request = alerts_pb2.GetAlertRequest(id=alert_id)
    return (await call(stub(services).GetAlert, request)).record


async def _tell_seen(outreach: Outreach, services: Services, alert: alerts_pb2.Alert) -> None:
    """Only once nothing in the alert is unseen, and once for each message that raised it."""
    if alert.state == alerts_pb2.STATE_OPEN:
        return
    # The nurse's action stands even if the patient cannot be told of it.
    with suppress(DatabaseUnavailable, grpc.aio.AioRpcError):
        record = await _record(services, alert.id)
        if record.alert.event_count != alert.event_count:
            return
        latest = {e.conversation_id: e.id for e in record.events if _by_writer(e)}
        for conversation_id, event_id in latest.items():
            await outreach.note_seen(conversation_id, key=event_id)


def _by_writer(event: events_pb2.Event) -> bool:
    return event.author in (events_pb2.AUTHOR_PATIENT, events_pb2.AUTHOR_CAREGIVER)
