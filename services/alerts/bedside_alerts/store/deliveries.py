"""The queue of pages. Replicas share it by lease, so a page outlives whoever was sending it."""

import uuid
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, bindparam, func, select

from bedside_alerts.alerts import Alert
from bedside_alerts.paging.pages import Page
from bedside_alerts.store.tables import deliveries
from bedside_events.urgency import Urgency

SYNTHETIC_SINK = "synthetic"

_HAS_ROOM = deliveries.c.contact.not_in(bindparam("full", expanding=True)) & (
    deliveries.c.contact.not_in(bindparam("busy", expanding=True))
    | (deliveries.c.priority >= int(Urgency.URGENT))
)
_NEXT_DUE = select(func.min(deliveries.c.due_at)).where(_HAS_ROOM)
_CLAIM = (
    deliveries.update()
    .where(
        deliveries.c.id.in_(
            select(deliveries.c.id)
            .where(deliveries.c.due_at <= bindparam("now"))
            .where(_HAS_ROOM)
            .order_by(deliveries.c.priority.desc(), deliveries.c.due_at)
            .limit(bindparam("most"))
            .with_for_update(skip_locked=True)
        )
    )
    .values(due_at=bindparam("until"), attempts=deliveries.c.attempts + 1)
    .returning(deliveries)
)
_REMOVE = deliveries.delete().where(deliveries.c.id == bindparam("this"))
_WITHDRAW = deliveries.delete().where(deliveries.c.alert_id == bindparam("this"))


@dataclass(frozen=True, kw_only=True)
class Delivery:
    page: Page
    contact: str
    alert_id: str | None
    attempts: int
    """This one included."""


def enqueue(
    connection: Connection,
    page: Page,
    contacts: Iterable[str],
    *,
    alert: Alert | None = None,
    patient_id: str = "",
) -> None:
    priority = 0 if page.type == "synthetic" else alert.urgency if alert else Urgency.ROUTINE
    row = {
        "alert_id": alert.id if alert else None,
        "patient_id": alert.patient_id if alert else patient_id,
        "priority": int(priority),
        "attempts": 0,
        "created_at": page.at,
        "due_at": page.at,
        "type": page.type,
        "text": page.text,
        "path": page.path,
        "facts": dict(page.facts),
    }
    if rows := [row | {"id": uuid.uuid4().hex, "contact": contact} for contact in contacts]:
        connection.execute(deliveries.insert(), rows)


def withdraw(connection: Connection, alert_id: str) -> None:
    connection.execute(_WITHDRAW, {"this": alert_id})


def next_due(
    connection: Connection, busy: Collection[str], full: Collection[str] = ()
) -> datetime | None:
    due: datetime | None = connection.scalar(_NEXT_DUE, {"busy": list(busy), "full": list(full)})
    return due


def claim(
    connection: Connection,
    *,
    now: datetime,
    lease: timedelta,
    most: int,
    busy: Collection[str],
    full: Collection[str] = (),
) -> list[Delivery]:
    """The most urgent pages that are due. A `busy` contact gets urgent ones, a `full` one none."""
    values = {
        "now": now,
        "until": now + lease,
        "most": most,
        "busy": list(busy),
        "full": list(full),
    }
    rows = sorted(connection.execute(_CLAIM, values), key=lambda row: -row.priority)
    return [
        Delivery(
            page=Page(
                id=row.id,
                type=row.type,
                at=row.created_at,
                text=row.text,
                path=row.path,
                facts=row.facts,
            ),
            contact=row.contact,
            alert_id=row.alert_id,
            attempts=row.attempts,
        )
        for row in rows
    ]


def remove(connection: Connection, delivery: Delivery) -> None:
    connection.execute(_REMOVE, {"this": delivery.page.id})


def postpone(connection: Connection, delivery: Delivery, until: datetime) -> bool:
    """False if the page has been withdrawn meanwhile."""
    statement = deliveries.update().where(deliveries.c.id == delivery.page.id).values(due_at=until)
    return connection.execute(statement).rowcount > 0
