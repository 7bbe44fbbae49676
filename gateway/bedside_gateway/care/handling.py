"""What a nurse does with an alert."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC
from typing import Annotated, Any

import grpc
from fastapi import APIRouter, Depends
from google.protobuf.message import Message
from pydantic import Field

from bedside.alerts.v1 import alerts_pb2
from bedside.events.v1 import events_pb2
from bedside_database import DatabaseUnavailable, now
from bedside_gateway.api.fields import Body, IdempotencyKey, Line, Name, Note, Soon
from bedside_gateway.api.parts import CurrentDatabase
from bedside_gateway.care.closures import CurrentClosures
from bedside_gateway.care.queue import reachable
from bedside_gateway.conversations.outreach import CurrentOutreach, Outreach
from bedside_gateway.identifiers import derive, new_id
from bedside_gateway.identity.guards import CurrentAudit, Nurse
from bedside_gateway.patients import concern_store, observations
from bedside_gateway.patients.reach import CurrentReach
from bedside_gateway.services.alerts import Alert, Reason, stub
from bedside_gateway.services.connections import CurrentServices
from bedside_gateway.services.messages import call, plain

router = APIRouter(prefix="/v1/alerts/{alert_id}", tags=["queue"])


class Acknowledgement(Body):
    seen_events: int = Field(ge=1, le=10**9, description="How many of its events were on screen.")


class Resolution(Acknowledgement):
    reason: Reason
    note: Note = ""
    next_contact_at: Soon | None = Field(
        None, description="For the follow-up that ideation starts. By default, in 24 hours."
    )
    act_reported: bool | None = Field(
        None, description="Whether a suicidal act was reported. By default, read from the messages."
    )


class Taking(Body):
    seen_owner: Line = Field("", description="The `owner` that was shown.")


class HandingOver(Taking):
    to: Name = Field(description="A colleague, or a shift.")
    note: Note = ""


class Reopening(Body):
    note: Note = ""


class Annotation(Body):
    note: Note = Field(min_length=1)


@dataclass
class Handling:
    """One nurse's hold on one alert."""

    alert_id: Line
    nurse: Nurse
    audit: CurrentAudit
    reach: CurrentReach
    services: CurrentServices

    async def record(self) -> alerts_pb2.AlertRecord:
        return await reachable(self.services, self.reach, self.nurse, self.alert_id)

    async def do(
        self,
        action: str,
        method: Callable[..., Awaitable[Any]],
        kind: Callable[..., Message],
        **fields: Any,
    ) -> alerts_pb2.Alert:
        if self.nurse.wards:
            await self.record()
        request = kind(id=self.alert_id, actor=self.nurse.name, **fields)
        alert: alerts_pb2.Alert = (await call(method, request)).alert
        await self.audit.record(
            self.nurse, f"alert.{action}", subject=alert.id, patient_id=alert.patient_id
        )
        return alert

    @property
    def alerts(self) -> Any:
        return stub(self.services)


Hold = Annotated[Handling, Depends()]


@router.post("/acknowledge")
async def acknowledge(
    body: Acknowledgement, hold: Hold, database: CurrentDatabase, outreach: CurrentOutreach
) -> Alert:
    """Stops the escalation and tells the patient. With later events, the alert stays open."""
    alert = await hold.do(
        "acknowledge", hold.alerts.Acknowledge, alerts_pb2.AcknowledgeRequest, **body.model_dump()
    )
    # If this fails, a steady symptom merely alerts once more.
    with suppress(DatabaseUnavailable, grpc.aio.AioRpcError):
        events = (await hold.record()).events
        seen = [
            each.message_id
            for each in events[: len(events) - alert.event_count + alert.seen_events]
        ]
        await database.write(
            lambda c: observations.mark_seen(c, alert.patient_id, seen, at=now(), clear=False)
        )
    await _tell_writers(outreach, hold, alert)
    return Alert(**plain(alert))


@router.post("/resolve")
async def resolve(
    body: Resolution, hold: Hold, closures: CurrentClosures, outreach: CurrentOutreach
) -> Alert:
    """Ends a pause too. 409 if an event arrived unseen, or a colleague resolved it otherwise.

    Ideation starts a follow-up, unless it was a false alarm. An urgent alert that is resolved as
    `unreachable` opens again at its `returns_at`.
    """
    fields = body.model_dump(include={"seen_events", "note"}) | {
        "reason": f"REASON_{body.reason.upper()}"
    }
    alert = await hold.do("resolve", hold.alerts.Resolve, alerts_pb2.ResolveRequest, **fields)
    try:
        await closures.act_on(
            await hold.record(), next_contact_at=body.next_contact_at, act=body.act_reported
        )
    except (DatabaseUnavailable, grpc.aio.AioRpcError):
        # The job makes up for it, but knows nothing of what she chose.
        if body.next_contact_at or body.act_reported:
            raise
    await _tell_writers(outreach, hold, alert)
    return Alert(**plain(alert))


@router.post("/take")
async def take(body: Taking, hold: Hold) -> Alert:
    """Become its owner. 409 if a colleague has since taken it."""
    alert = await hold.do("take", hold.alerts.Take, alerts_pb2.TakeRequest, **body.model_dump())
    return Alert(**plain(alert))


@router.post("/hand-over")
async def hand_over(body: HandingOver, hold: Hold) -> Alert:
    """Its owner stays responsible until somebody takes it."""
    alert = await hold.do(
        "hand_over", hold.alerts.HandOver, alerts_pb2.HandOverRequest, **body.model_dump()
    )
    return Alert(**plain(alert))


@router.post("/notes", status_code=201)
async def annotate(body: Annotation, hold: Hold, key: IdempotencyKey = "") -> Alert:
    """Adds to the timeline, also of a resolved alert. A note cannot be changed."""
    once = derive(hold.nurse.id, key or new_id(), body.note)
    alert = await hold.do(
        "annotate", hold.alerts.Annotate, alerts_pb2.AnnotateRequest, note=body.note, key=once
    )
    return Alert(**plain(alert))


@router.post("/reopen")
async def reopen(body: Reopening, hold: Hold, database: CurrentDatabase) -> Alert:
    """It becomes yours, with its concerns. 409 if the patient has a newer alert of its kind."""
    before = (await hold.record()).alert
    alert = await hold.do("reopen", hold.alerts.Reopen, alerts_pb2.ReopenRequest, note=body.note)
    at = before.resolved_at.ToDatetime(UTC)
    with suppress(DatabaseUnavailable):
        await database.write(lambda c: concern_store.reopen(c, alert.patient_id, resolved_at=at))
    return Alert(**plain(alert))


async def _tell_writers(outreach: Outreach, hold: Handling, alert: alerts_pb2.Alert) -> None:
    """Only once nothing in the alert is unseen, and once for each message that raised it."""
    if alert.state == alerts_pb2.STATE_OPEN:
        return
    # The nurse's action stands even if the patient cannot be told of it.
    with suppress(DatabaseUnavailable, grpc.aio.AioRpcError):
        record = await hold.record()
        if record.alert.event_count != alert.event_count:
            return
        for conversation_id, events in _by_conversation(record.events).items():
            seen = {event.message_id for event in events}
            await outreach.note_seen(conversation_id, key=events[-1].id, message_ids=seen)
            if alert.state == alerts_pb2.STATE_RESOLVED:
                await outreach.note_resolved(conversation_id)


def _by_conversation(events: Iterable[events_pb2.Event]) -> dict[str, list[events_pb2.Event]]:
    found = defaultdict(list)
    for event in events:
        if event.author in (events_pb2.AUTHOR_PATIENT, events_pb2.AUTHOR_CAREGIVER):
            found[event.conversation_id].append(event)
    return found
