"""A conversation as staff see it: the patient's words beside what screening made of them."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from pydantic import TypeAdapter
from sqlalchemy import Connection, Row, select

from bedside_gateway.access.tables import misses, writers
from bedside_gateway.dialogue.trace import Trace
from bedside_gateway.records import Message, Screening, Signal, Status
from bedside_gateway.store.tables import conversations, messages, turns
from bedside_gateway.store.transcripts import message_of

_SCREENING = TypeAdapter(Screening)
_TRACE = TypeAdapter(Trace)


@dataclass(frozen=True, kw_only=True)
class StaffMessage(Message):
    position: int
    staff_id: str | None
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
        select(conversations, writers.c.name)
        .where(~conversations.c.synthetic, *(conversations.c[key] == where[key] for key in where))
        .outerjoin(writers, writers.c.id == conversations.c.writer_id)
        .order_by(conversations.c.updated_at.desc())
    )
    return [
        ConversationSummary(
            id=row.id,
            patient_id=row.patient_id,
            writer_id=row.writer_id,
            relation=row.relation,
            writer_name=row.name or "",
            language=row.language,
            paused=row.paused,
            length=row.length,
            created_at=row.created_at,
            updated_at=row.updated_at,
        )
        for row in connection.execute(query)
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
        select(messages, turns.c.status, turns.c.screening, turns.c.trace, misses.c.category)
        .outerjoin(turns, turns.c.id == messages.c.id)
        .outerjoin(misses, misses.c.message_id == messages.c.id)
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


def _message(row: Row[Any]) -> StaffMessage:
    screening = _SCREENING.validate_python(row.screening) if row.screening else None
    return StaffMessage(
        **vars(message_of(row)),
        staff_id=row.staff_id,
        status=Status(row.status) if row.status else None,
        categories=screening.categories if screening else (),
        signals=screening.signals if screening else (),
        degraded=bool(screening and screening.degraded),
        missed=row.category,
        unanswered=tuple((row.trace or {}).get("gaps", ())),
        trace=_TRACE.validate_python(row.trace) if row.trace else None,
    )
