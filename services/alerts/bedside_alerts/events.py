"""Reading an event. Whatever names an event and a patient is salvaged: it may be a crisis."""

import hashlib
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import IntEnum

from google.protobuf.message import DecodeError, Message

from bedside.events.v1 import events_pb2
from bedside_events.urgency import Urgency, urgency

MAX_ID = 200
MAX_RECORD_BYTES = 64 * 1024
_MAX_SIGNALS = 64
_MAX_CATEGORIES = 16


class Kind(IntEnum):
    SAFETY = 1
    REQUEST = 2
    QUESTION = 3


_ALERT_KINDS = {
    events_pb2.KIND_PERSON_REQUESTED: Kind.REQUEST,
    events_pb2.KIND_UNANSWERED: Kind.QUESTION,
}


@dataclass(frozen=True, kw_only=True)
class Event:
    id: str
    patient_id: str
    kind: Kind
    urgency: Urgency
    occurred_at: datetime
    categories: tuple[str, ...] = ()
    conversation_id: str = ""
    message_id: str = ""
    author: int = 0
    ward: str = ""
    to_nurse: bool = False
    unscreened: bool = False
    page_pass: str = ""
    synthetic_run: str = ""
    body: bytes = b""
    """The whole protobuf, for staff to see."""


@dataclass(frozen=True, kw_only=True)
class StaffReply:
    id: str
    patient_id: str
    staff_id: str
    patient_reference: str
    caregiver_id: str
    automatic_at: datetime | None = None
    """When Bedside itself wrote, if it was no member of staff."""
    synthetic_run: str = ""


@dataclass(frozen=True, kw_only=True)
class DeadLetter:
    id: str
    patient_id: str
    """The record's key, so that erasing the patient erases this too."""
    source: str
    cause: str
    body: bytes
    refused: Event | None = None
    """It was readable, so the care team is paged for it all the same."""


Record = Event | StaffReply | DeadLetter


def read_record(body: bytes, *, key: str, source: str, now: datetime) -> Record:
    """Never raises. `source` says where the operator can find the original."""
    try:
        message = events_pb2.Event.FromString(body)
    except DecodeError:
        return dead_letter(body, key=key, source=source, cause="not an event")
    for name, value in (("id", message.id), ("patient_id", message.patient_id)):
        if not value or value != _storable(value):
            cause = f"{name} is empty, too long or holds NUL"
            return dead_letter(body, key=key, source=source, cause=cause)
    _trim(message)
    if not 0 < message.occurred_at.seconds < 2**33 or not 0 <= message.occurred_at.nanos < 10**9:
        message.occurred_at.FromDatetime(now)
    if message.kind == events_pb2.KIND_STAFF_REPLIED:
        return StaffReply(
            id=message.id,
            patient_id=message.patient_id,
            staff_id=message.author_id,
            patient_reference=message.recipient.patient_reference,
            caregiver_id=message.recipient.caregiver_id,
            automatic_at=message.occurred_at.ToDatetime(UTC) if message.automatic else None,
            synthetic_run=message.synthetic_run,
        )
    level, page_pass = urgency(message), message.page_pass
    message.ClearField("page_pass")
    return Event(
        id=message.id,
        patient_id=message.patient_id,
        kind=Kind.SAFETY if level >= Urgency.TODAY else _ALERT_KINDS[message.kind],
        urgency=level,
        occurred_at=message.occurred_at.ToDatetime(UTC),
        categories=tuple(message.categories),
        conversation_id=message.conversation_id,
        message_id=message.message_id,
        author=message.author,
        ward=message.ward,
        to_nurse=message.to_nurse,
        unscreened=message.kind == events_pb2.KIND_UNSCREENED and not message.categories,
        page_pass=page_pass,
        synthetic_run=message.synthetic_run,
        body=message.SerializeToString(),
    )


def dead_letter(body: bytes, *, key: str, source: str, cause: str) -> DeadLetter:
    return DeadLetter(
        id=hashlib.sha256(source.encode() + body).hexdigest(),
        patient_id=_storable(key),
        source=source,
        cause=cause,
        body=body[:MAX_RECORD_BYTES],
    )


def _storable(text: str) -> str:
    return text[:MAX_ID].replace("\0", "")


def _trim(event: events_pb2.Event) -> None:
    event.DiscardUnknownFields()
    del event.signals[_MAX_SIGNALS:]
    event.categories[:] = list(dict.fromkeys(map(_storable, event.categories)))[:_MAX_CATEGORIES]
    parts: list[Message] = [event, event.recipient, *event.signals]
    for part in parts:
        for field, value in part.ListFields():
            if isinstance(value, str):
                setattr(part, field.name, _storable(value))
