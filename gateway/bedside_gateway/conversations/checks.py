"""Checks and their deadlines. One stays in the patient's record, however it ended."""

from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import Connection, Select, bindparam, select, update

from bedside_database import insert_new, now
from bedside_gateway.conversations.records import Incoming
from bedside_gateway.conversations.tables import checks
from bedside_gateway.dialogue import Concern, Settled

# Built once: every turn runs the first, and an idle gateway the second.
_SINCE = (
    select(checks)
    .where(checks.c.patient_id == bindparam("key"), checks.c.asked_at >= bindparam("since"))
    .order_by(checks.c.asked_at.desc())
)
_WAITING = (
    select(checks)
    .where(checks.c.due_at > datetime.fromtimestamp(0, UTC))
    .order_by(checks.c.due_at)
    .limit(bindparam("most"))
)


@dataclass(frozen=True, kw_only=True)
class CheckRecord:
    message_id: str
    patient_id: str
    conversation_id: str
    writer_id: str
    category: str
    kind: str
    asked_at: datetime
    due_at: datetime | None
    """When it raises its alert. Null once it has an outcome."""
    outcome: str | None = None
    """yes, no, unsure, unanswered, or overtaken by a second worrying message."""


def add(connection: Connection, incoming: Incoming, doubt: Concern, *, due_at: datetime) -> None:
    conversation = incoming.conversation
    record = CheckRecord(
        message_id=incoming.id,
        patient_id=conversation.patient_id,
        conversation_id=conversation.id,
        writer_id=conversation.writer_id,
        category=doubt.category,
        kind=doubt.kind,
        asked_at=now(),
        due_at=due_at,
    )
    insert_new(connection, checks, vars(record))


def settle(connection: Connection, writer_id: str, settled: Settled) -> bool:
    """False if it was settled already. Only the writer who was asked can settle it."""
    statement = update(checks).filter_by(message_id=settled.message, writer_id=writer_id)
    statement = statement.where(checks.c.due_at.is_not(None))
    statement = statement.values(due_at=None, outcome=settled.outcome)
    return bool(connection.execute(statement).rowcount)


def lapsed(connection: Connection, message_id: str) -> bool:
    outcome = connection.scalar(select(checks.c.outcome).filter_by(message_id=message_id))
    return bool(outcome == "unanswered")


def of(
    connection: Connection, patient_id: str, *, since: datetime | None = None
) -> list[CheckRecord]:
    """The latest first."""
    bounds = {"key": patient_id, "since": since or datetime.fromtimestamp(0, UTC)}
    return [CheckRecord(**row._mapping) for row in connection.execute(_SINCE, bounds)]


def waiting_among(connection: Connection, patient_ids: Select[str]) -> list[CheckRecord]:
    query = select(checks).where(checks.c.due_at.is_not(None), checks.c.patient_id.in_(patient_ids))
    return [CheckRecord(**row._mapping) for row in connection.execute(query)]


def waiting(connection: Connection, *, most: int) -> list[CheckRecord]:
    """The soonest due first."""
    return [CheckRecord(**row._mapping) for row in connection.execute(_WAITING, {"most": most})]
