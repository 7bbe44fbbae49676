"""What the operator must look into, and when things last worked."""

import hashlib
import logging
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, select

from bedside_alerts.contacts import Contacts
from bedside_alerts.paging.pages import notice_page
from bedside_alerts.store import deliveries
from bedside_alerts.store.tables import marks, notices
from bedside_database import insert_new

_log = logging.getLogger(__name__)
TELL_AGAIN = timedelta(hours=1)
_MOST_LISTED = 200


def raise_notice(
    connection: Connection,
    contacts: Contacts,
    now: datetime,
    *,
    kind: str,
    detail: str,
    about: str = "",
) -> None:
    """Repeats about one thing are counted, and reach the operator at most once an hour."""
    notice_id = hashlib.sha256(f"{kind}/{about}".encode()).hexdigest()[:32]
    row = {"id": notice_id, "kind": kind, "detail": detail, "times": 1}
    tell = insert_new(connection, notices, row | {"first_at": now, "last_at": now, "told_at": now})
    if not tell:
        this = notices.update().where(notices.c.id == notice_id)
        connection.execute(this.values(detail=detail, last_at=now, times=notices.c.times + 1))
        stale = this.where(notices.c.told_at <= now - TELL_AGAIN)
        tell = connection.execute(stale.values(told_at=now)).rowcount > 0
    if tell:
        _log.error("notice for the operator", extra={"kind": kind, "detail": detail})
        names = [contact.name for contact in contacts.operator]
        deliveries.enqueue(connection, notice_page(kind, detail, now), names)


def list_notices(connection: Connection) -> Sequence[Row[*tuple[Any, ...]]]:
    latest = select(notices).order_by(notices.c.last_at.desc()).limit(_MOST_LISTED)
    return connection.execute(latest).all()


def dismiss(connection: Connection, notice_id: str) -> None:
    connection.execute(notices.delete().where(notices.c.id == notice_id))


def mark(connection: Connection, name: str, at: datetime) -> bool:
    """Move a mark forward. Of replicas that move it to the same time, one gets True."""
    forward = marks.update().where(marks.c.name == name, marks.c.at < at).values(at=at)
    created = insert_new(connection, marks, {"name": name, "at": at})
    return created or connection.execute(forward).rowcount > 0


def read_marks(connection: Connection) -> dict[str, datetime]:
    return {row.name: row.at for row in connection.execute(select(marks))}
