"""Messages that a channel must push, stored with the message, and what became of each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from enum import IntEnum
from typing import Literal

from sqlalchemy import Connection, func, select, update

from bedside_database import insert_new, now
from bedside_gateway.conversations.tables import conversations, deliveries, messages
from bedside_gateway.identity import addresses

State = Literal[
    "waiting", "accepted", "doubtful", "blocked", "quota", "unlinked", "failed", "withdrawn"
]
"""`accepted` is by LINE, which does not say whether it was read. `doubtful` is accepted too,
but for someone to whom LINE may no longer pass it on."""
GRACE = timedelta(seconds=5)
"""How long the gateway that took a message has to reply to it for free."""

_WAITING = deliveries.c.due_at > datetime.fromtimestamp(0, UTC)
_OLDEST = select(func.min(deliveries.c.created_at)).where(_WAITING)
_STILL_NEWS = timedelta(days=7)


class Kind(IntEnum):
    """In the order that they are sent."""

    REPLY = 1
    NURSE = 2
    NOTICE = 3
    AUTOMATIC = 4
    """A check-in or a caring message."""


@dataclass(frozen=True, kw_only=True)
class Delivery:
    message_id: str
    conversation_id: str
    writer_id: str
    patient_id: str
    kind: Kind
    attempts: int
    created_at: datetime


def add(
    connection: Connection, message_id: str, writer_id: str, kind: Kind, *, direct: bool = False
) -> None:
    """A reply goes back the way that its message came. The rest go to whoever is linked."""
    linked = kind is Kind.REPLY or addresses.of_writer(connection, writer_id)
    # A nurse may not know that they have left the channel which they last wrote on.
    if not (linked or (kind is Kind.NURSE and _last_channel(connection, writer_id))):
        return
    row = {"message_id": message_id, "writer_id": writer_id, "kind": int(kind), "state": "waiting"}
    insert_new(
        connection,
        deliveries,
        row | {"attempts": 0, "created_at": now(), "due_at": now() + GRACE * direct},
    )


def claim(connection: Connection, *, until: datetime, most: int) -> list[Delivery]:
    """A nurse's message does not overtake an earlier one that is waiting or being sent."""
    other = deliveries.alias()
    ahead = select(other.c.message_id).where(
        other.c.due_at > now(),
        other.c.writer_id == deliveries.c.writer_id,
        other.c.kind == int(Kind.NURSE),
        deliveries.c.kind == int(Kind.NURSE),
        other.c.created_at < deliveries.c.created_at,
    )
    due = select(deliveries.c.message_id).where(deliveries.c.due_at <= now(), ~ahead.exists())
    due = due.order_by(deliveries.c.kind, deliveries.c.created_at).limit(most)
    if not (ids := connection.scalars(due.with_for_update(skip_locked=True)).all()):
        return []
    claimed = deliveries.c.message_id.in_(ids)
    connection.execute(
        update(deliveries).where(claimed).values(due_at=until, attempts=deliveries.c.attempts + 1)
    )
    columns = deliveries.c["message_id", "writer_id", "kind", "attempts", "created_at"]
    query = select(*columns, messages.c.conversation_id, conversations.c.patient_id)
    query = query.join_from(deliveries, messages).join(conversations).where(claimed)
    rows = connection.execute(query.order_by(deliveries.c.created_at, messages.c.position))
    return [replace(Delivery(**row._asdict()), kind=Kind(row.kind)) for row in rows]


def postpone(connection: Connection, message_id: str, until: datetime) -> None:
    connection.execute(
        update(deliveries).filter_by(message_id=message_id, state="waiting").values(due_at=until)
    )


def settle(connection: Connection, message_id: str, state: State) -> bool:
    """False if there is no such delivery yet, as while its step is in the spool."""
    statement = update(deliveries).filter_by(message_id=message_id)
    return bool(
        connection.execute(statement.values(state=state, due_at=None, settled_at=now())).rowcount
    )


def accepted_from_nurses(
    connection: Connection, writer_id: str, *, since: datetime
) -> Sequence[tuple[str, str]]:
    """The ids of each message and its conversation."""
    query = select(messages.c.id, messages.c.conversation_id).join(deliveries)
    theirs = (deliveries.c.writer_id == writer_id) & (deliveries.c.kind == int(Kind.NURSE))
    query = query.where(theirs, deliveries.c.state == "accepted", deliveries.c.settled_at >= since)
    return [(row.id, row.conversation_id) for row in connection.execute(query)]


def send_unread(connection: Connection, writer_id: str, *, before: datetime) -> None:
    """For one who has just linked or come back: what nurses wrote since they last did."""
    theirs = select(messages).join(conversations).where(conversations.c.writer_id == writer_id)
    wrote = theirs.with_only_columns(func.max(messages.c.created_at)).where(
        messages.c.author == "patient", messages.c.created_at < before
    )
    since = max(filter(None, (connection.scalar(wrote), now() - _STILL_NEWS)))
    unread = theirs.where(messages.c.author == "nurse", messages.c.created_at > since)
    for row in connection.execute(unread.order_by(messages.c.created_at)).all():
        add(connection, row.id, writer_id, Kind.NURSE)
        lost = (
            update(deliveries)
            .filter_by(message_id=row.id)
            .where(deliveries.c.state.not_in(("waiting", "accepted")))
        )
        connection.execute(lost.values(state="waiting", created_at=now(), due_at=now()))


def last_wrote_on_line(connection: Connection, writer_id: str) -> datetime | None:
    query = select(func.max(messages.c.created_at)).join(conversations)
    at: datetime | None = connection.scalar(
        query.where(conversations.c.writer_id == writer_id, messages.c.channel == "line")
    )
    return at


def state_of(connection: Connection, message_id: str) -> State | None:
    state: State | None = connection.scalar(
        select(deliveries.c.state).filter_by(message_id=message_id)
    )
    return state


def waiting_since(connection: Connection) -> datetime | None:
    since: datetime | None = connection.scalar(_OLDEST)
    return since


def _last_channel(connection: Connection, writer_id: str) -> str | None:
    query = (
        select(messages.c.channel).join(conversations).where(conversations.c.writer_id == writer_id)
    )
    query = query.where(messages.c.author == "patient").order_by(messages.c.created_at.desc())
    channel: str | None = connection.scalar(query.limit(1))
    return channel
