"""Events that are stored with their turn and deleted once delivered."""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, func, select, update

from bedside_database import insert_new, now
from bedside_gateway.records import Event
from bedside_gateway.store.tables import outbox

LEASE = timedelta(seconds=5)
"""How long the gateway that wrote or claimed an event has it to itself."""


def add(connection: Connection, events: Iterable[Event]) -> None:
    for event in events:
        insert_new(connection, outbox, vars(event) | {"due_at": now() + LEASE})


def claim(connection: Connection, *, most: int) -> list[Event]:
    """Urgent events first."""
    due = (
        select(outbox)
        .where(outbox.c.due_at <= now())
        .order_by(outbox.c.urgent.desc(), outbox.c.due_at)
        .limit(most)
        .with_for_update(skip_locked=True)
    )
    events = [
        Event(
            id=row.id,
            patient_id=row.patient_id,
            payload=row.payload,
            urgent=row.urgent,
            created_at=row.created_at,
        )
        for row in connection.execute(due)
    ]
    if events:
        claimed = outbox.c.id.in_([event.id for event in events])
        connection.execute(update(outbox).where(claimed).values(due_at=now() + LEASE))
    return events


def remove(connection: Connection, ids: Collection[str]) -> None:
    connection.execute(delete(outbox).where(outbox.c.id.in_(ids)))


def backlog(connection: Connection) -> tuple[int, datetime | None]:
    """How many events wait, and since when."""
    count, oldest = connection.execute(select(func.count(), func.min(outbox.c.created_at))).one()
    return count, oldest
