"""A conversation as staff see it: the patient's words beside what screening made of them."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, Row, Select, exists, func, select, true

from bedside_database import now
from bedside_gateway.conversations.deliveries import State as Delivery
from bedside_gateway.conversations.records import Message, Screening, Signal, Status
from bedside_gateway.conversations.tables import conversations, deliveries, media, messages, turns
from bedside_gateway.conversations.tallies import Among
from bedside_gateway.conversations.transcripts import message_of
from bedside_gateway.dialogue import read_state
from bedside_gateway.dialogue.trace import Trace
from bedside_gateway.dialogue.with_nurse import nurse_in
from bedside_gateway.identity import addresses
from bedside_gateway.patients.register import names

_SCREENING = TypeAdapter(Screening)
_TRACE = TypeAdapter(Trace)


@dataclass(frozen=True, kw_only=True)
class StaffMessage(Message):
    position: int
    staff_id: str | None
    staff_name: str = ""
    status: Status | None
    categories: tuple[str, ...]
    signals: tuple[Signal, ...]
    """Their spans count code points in `text`."""
    degraded: bool
    missed: str | None
    """The category that staff say screening missed."""
    unanswered: tuple[str, ...]
    """The questions that no item fitted."""
    trace: Trace | None
    """Why Bedside replied as it did. It is on the patient's message, not on the reply."""
    channel: str | None
    media_state: str | None
    """`kept`, or why not. Null for a sticker or a location, and while the file has not come."""
    delivery: Delivery | None
    """For a message to a writer who is on LINE."""


@dataclass(frozen=True, kw_only=True)
class ConversationSummary:
    id: str
    patient_id: str
    writer_id: str
    relation: Literal["patient", "caregiver", "application"]
    writer_name: str
    """A caregiver's name."""
    language: str
    paused: bool
    with_nurse: bool
    """A nurse has written, so the writer's messages come to the queue."""
    safety_question: bool
    """Her last question counts as one about safety, and has had no reply."""
    blocked: bool
    """The writer has blocked the hospital's LINE account."""
    length: int
    created_at: datetime
    updated_at: datetime


@dataclass(frozen=True, kw_only=True)
class StaffTranscript:
    conversation: ConversationSummary
    messages: list[StaffMessage]


def summaries(connection: Connection, **where: str) -> list[ConversationSummary]:
    """The most recently used first. Synthetic conversations are nobody's to read."""
    query = (
        select(conversations)
        .where(~conversations.c.synthetic, *(conversations.c[key] == where[key] for key in where))
        .order_by(conversations.c.updated_at.desc())
    )
    rows = connection.execute(query).all()
    named = names(connection, {row.writer_id for row in rows})
    blocked = {key for key in named if (it := addresses.of_writer(connection, key)) and it.blocked}
    return [
        ConversationSummary(
            id=row.id,
            patient_id=row.patient_id,
            writer_id=row.writer_id,
            relation=row.relation,
            writer_name=named.get(row.writer_id, ""),
            language=row.language,
            paused=row.paused,
            with_nurse=(nurse := nurse_in(read_state(row.state), now().timestamp())) is not None,
            safety_question=bool(nurse and nurse.about and not nurse.reply),
            blocked=row.writer_id in blocked,
            length=row.length,
            created_at=row.created_at,
            updated_at=row.updated_at,
        )
        for row in rows
    ]


def read(
    connection: Connection,
    conversation: ConversationSummary,
    *,
    most: int | None,
    before: int | None = None,
) -> StaffTranscript:
    """The last `most` messages before a position, oldest first."""
    query = (
        select(messages, turns.c.status, turns.c.screening, turns.c.trace)
        .add_columns(media.c.state.label("media_state"), deliveries.c.state.label("delivery"))
        .outerjoin(turns, turns.c.id == messages.c.id)
        .outerjoin(media, media.c.message_id == messages.c.id)
        .outerjoin(deliveries, deliveries.c.message_id == messages.c.id)
        .where(messages.c.conversation_id == conversation.id)
        .order_by(messages.c.position.desc())
        .limit(most)
    )
    if before is not None:
        query = query.where(messages.c.position < before)
    rows = connection.execute(query).all()
    return StaffTranscript(conversation=conversation, messages=[_message(r) for r in rows[::-1]])


def position_of(connection: Connection, conversation_id: str, message_id: str) -> int | None:
    query = select(messages.c.position).filter_by(id=message_id, conversation_id=conversation_id)
    position: int | None = connection.scalar(query)
    return position


def message_ids(conversation_id: str) -> Select[str]:
    return select(messages.c.id).filter_by(conversation_id=conversation_id)


def writers_heard_from() -> Select[str]:
    return select(conversations.c.writer_id).where(
        exists().where(turns.c.conversation_id == conversations.c.id)
    )


def spoken_for() -> Select[str]:
    """The patients whose text another application has sent."""
    return select(conversations.c.patient_id).filter_by(relation="application")


def last_wrote(connection: Connection, patient_id: str) -> dict[str, datetime]:
    """By writer."""
    query = select(conversations.c.writer_id, func.max(turns.c.received_at)).join(turns)
    query = query.where(conversations.c.patient_id == patient_id)
    return {row[0]: row[1] for row in connection.execute(query.group_by(conversations.c.writer_id))}


def texts(connection: Connection, message_ids: Collection[str], among: Among) -> dict[str, str]:
    query = select(messages.c.id, messages.c.text).where(
        messages.c.id.in_(message_ids), ~messages.c.unsent
    )
    query = query.where(_of(messages.c.conversation_id, among))
    return {row.id: row.text for row in connection.execute(query) if row.text}


def is_among(message_id: ColumnElement[str], among: Among) -> ColumnElement[bool]:
    """For another feature's table of messages."""
    theirs = exists().where(messages.c.id == message_id, _of(messages.c.conversation_id, among))
    return true() if among is None else theirs


def _of(conversation_id: ColumnElement[str], among: Among) -> ColumnElement[bool]:
    if among is None:
        return true()
    return conversation_id.in_(
        select(conversations.c.id).where(conversations.c.patient_id.in_(among))
    )


def _message(row: Row[Any]) -> StaffMessage:
    screening = _SCREENING.validate_python(row.screening) if row.screening else None
    return StaffMessage(
        **vars(message_of(row)),
        staff_id=row.staff_id,
        status=Status(row.status) if row.status else None,
        categories=screening.categories if screening else (),
        signals=screening.signals if screening and not row.unsent else (),
        degraded=bool(screening and screening.degraded),
        missed=None,
        unanswered=() if row.unsent else tuple((row.trace or {}).get("gaps", ())),
        trace=_TRACE.validate_python(row.trace) if row.trace else None,
        channel=row.channel,
        media_state=row.media_state,
        delivery=row.delivery,
    )
