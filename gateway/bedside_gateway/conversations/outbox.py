"""Events that are stored with their turn and deleted once delivered."""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, func, select, update

from bedside_database import insert_new, now
from bedside_gateway.conversations.records import Event
from bedside_gateway.conversations.tables import outbox

LEASE = timedelta(seconds=5)
"""How long the gateway that wrote or claimed an event has it to itself."""
# Built once, since an idle gateway runs them every second.
_DUE = (
    select(outbox)
    .where(outbox.c.due_at <= bindparam("now"))
    .order_by(outbox.c.urgent.desc(), outbox.c.due_at)
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True)
)
_BACKLOG = select(func.count(), func.min(outbox.c.created_at))


def add(connection: Connection, events: Iterable[Event]) -> None:
    for event in events:
        insert_new(connection, outbox, vars(event) | {"due_at": now() + LEASE})


def claim(connection: Connection, *, most: int) -> list[Event]:
    """Urgent events first."""
    events = [_event(row) for row in connection.execute(_DUE, {"now": now(), "most": most})]
    if events:
        claimed = outbox.c.id.in_([event.id for event in events])
        connection.execute(update(outbox).where(claimed).values(due_at=now() + LEASE))
    return events


def remove(connection: Connection, ids: Collection[str]) -> None:
    connection.execute(delete(outbox).where(outbox.c.id.in_(ids)))


def backlog(connection: Connection) -> tuple[int, datetime | None]:
    """How many events wait, and since when."""
    count, oldest = connection.execute(_BACKLOG).one()
    return count, oldest


def of(connection: Connection, patient_id: str) -> list[Event]:
    return [
        _event(row) for row in connection.execute(select(outbox).filter_by(patient_id=patient_id))
    ]


def _event(row: Row[Any]) -> Event:
    return Event(**{name: value for name, value in row._mapping.items() if name != "due_at"})
