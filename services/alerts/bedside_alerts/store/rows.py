"""Alerts to and from their rows."""

import zlib
from collections.abc import Collection, Iterable
from dataclasses import fields
from datetime import datetime
from enum import IntEnum
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, bindparam, func, select, true

from bedside_alerts.alerts import Alert, Reason, State, TimelineEntry, Unscreened
from bedside_alerts.events import Kind
from bedside_alerts.ladder import Ladder
from bedside_alerts.store.tables import alerts, timeline
from bedside_events.urgency import DEFAULT_WARD, Urgency
from bedside_serving.errors import BedsideError

REAL = alerts.c.synthetic_run == ""
SELECT_ALERTS = select(*(alerts.c[field.name] for field in fields(Alert)))

_THIS = alerts.c.id == bindparam("this")
_LOCK_ALERT = SELECT_ALERTS.where(_THIS).with_for_update(key_share=True)
_UPDATE = alerts.update().where(_THIS).values(revision=alerts.c.revision + 1)
_PATIENT_LOCKS = zlib.crc32(b"alerts") >> 1


class UnknownAlert(BedsideError):
    def __init__(self) -> None:
        super().__init__("there is no such alert")


def in_wards(wards: Collection[str], ladder: Ladder) -> ColumnElement[bool]:
    """None means all. The default ward also has those of a ward that is no longer configured."""
    named = alerts.c.ward.in_(wards) if wards else true()
    return named | alerts.c.ward.not_in([*ladder.wards]) if DEFAULT_WARD in wards else named


def to_alert(row: Row[*tuple[Any, ...]]) -> Alert:
    typed: dict[str, Any] = {
        "kind": Kind(row.kind),
        "state": State(row.state),
        "urgency": Urgency(row.urgency),
        "unscreened": Unscreened(row.unscreened),
        "categories": tuple(row.categories),
        "reason": row.reason and Reason(row.reason),
    }
    return Alert(**row._asdict() | typed)


def lock_patient(connection: Connection, patient_id: str) -> None:
    """Replicas take turns on one patient. SQLite has a single writer as it is."""
    if connection.dialect.name == "postgresql":
        key = zlib.crc32(patient_id.encode()) >> 1
        connection.execute(select(func.pg_advisory_xact_lock(_PATIENT_LOCKS, key)))


def lock_alert(connection: Connection, alert_id: str) -> Alert | None:
    """Lock an alert before its deliveries, always, or two transactions may wait on each other."""
    row = connection.execute(_LOCK_ALERT, {"this": alert_id}).first()
    return to_alert(row) if row else None


def insert_alert(connection: Connection, alert: Alert) -> None:
    connection.execute(alerts.insert(), _values(alert) | {"id": alert.id, "revision": 1})


def update_alert(connection: Connection, alert: Alert) -> None:
    connection.execute(_UPDATE, _values(alert) | {"this": alert.id})


def touch_alert(connection: Connection, alert_id: str, now: datetime, **values: object) -> None:
    connection.execute(_UPDATE, {"this": alert_id, "updated_at": now, **values})


def add_entries(connection: Connection, alert_id: str, entries: Iterable[TimelineEntry]) -> None:
    if rows := [vars(entry) | {"alert_id": alert_id} for entry in entries]:
        connection.execute(timeline.insert(), rows)


def _values(alert: Alert) -> dict[str, Any]:
    values = vars(alert).items()
    return {k: int(v) if isinstance(v, IntEnum) else v for k, v in values if k != "id"}
