"""Forgetting: one patient, or what has grown old."""

from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, Table, select

from bedside_alerts.store.rows import REAL, lock_patient
from bedside_alerts.store.tables import alerts, dead_letters, deliveries, receipts, stand_downs

BATCH = 500
# Longer than Kafka, an outbox or a spool can be expected to hold an event.
_RECEIPTS_KEPT = timedelta(days=90)
_DEAD_LETTERS_KEPT = timedelta(days=30)
_SYNTHETIC_KEPT = timedelta(days=1)


def erase_patient(connection: Connection, patient_id: str) -> int:
    lock_patient(connection, patient_id)
    erased = [
        connection.execute(table.delete().where(table.c.patient_id == patient_id)).rowcount
        for table in (alerts, deliveries, dead_letters, stand_downs)
    ]
    return erased[0]


def expire(connection: Connection, before: datetime) -> int:
    """Up to `BATCH` alerts, so that no event waits long for the database."""
    over = (alerts.c.resolved_at < before) & alerts.c.returns_at.is_(None)
    return _delete_some(connection, alerts, REAL & over)


def sweep(connection: Connection, now: datetime) -> int:
    """A batch of each thing that is kept for a fixed time. Returns how many rows went."""
    connection.execute(stand_downs.delete().where(stand_downs.c.at < now - _RECEIPTS_KEPT))
    stale = {
        alerts: (alerts.c.synthetic_run > "") & (alerts.c.opened_at < now - _SYNTHETIC_KEPT),
        receipts: receipts.c.at < now - _RECEIPTS_KEPT,
        dead_letters: dead_letters.c.at < now - _DEAD_LETTERS_KEPT,
    }
    return sum(_delete_some(connection, table, old) for table, old in stale.items())


def _delete_some(connection: Connection, table: Table, old: ColumnElement[bool]) -> int:
    some = select(table.c.id).where(old).limit(BATCH).with_for_update(skip_locked=True)
    return connection.execute(table.delete().where(table.c.id.in_(some))).rowcount
