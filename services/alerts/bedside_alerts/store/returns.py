"""Urgent alerts that were closed as unreachable, and what ends their coming back."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from sqlalchemy import Connection, select

from bedside_alerts import alerts as life
from bedside_alerts.alerts import Alert, Change, Reason
from bedside_alerts.events import Kind
from bedside_alerts.ladder import Ladder
from bedside_alerts.paging.pages import AUTOMATIC_NUDGE
from bedside_alerts.store import changes, rows
from bedside_alerts.store.tables import UNRESOLVED, alerts, deliveries, stand_downs

_REACHED = (Reason.CONTACTED, Reason.REFERRED, Reason.EMERGENCY_SERVICES)


def resolve(
    connection: Connection, alert_id: str, action: Callable[[Alert], Change], ladder: Ladder
) -> Alert:
    """As `changes.act`. Whoever reached the patient about this one has done so for the earlier."""
    patient_id = connection.scalar(select(alerts.c.patient_id).filter_by(id=alert_id))
    rows.lock_patient(connection, patient_id or "")
    alert = changes.act(connection, alert_id, action, ladder)
    if alert.kind is Kind.SAFETY and alert.reason in _REACHED and alert.resolved_at:
        stand_down(connection, alert.patient_id, alert.resolved_by, "", ladder, alert.resolved_at)
    return alert


def stand_down(
    connection: Connection, patient_id: str, actor: str, note: str, ladder: Ladder, now: datetime
) -> None:
    rows.lock_patient(connection, patient_id)
    theirs = rows.SELECT_ALERTS.where(
        alerts.c.patient_id == patient_id,
        alerts.c.returns_at.is_not(None),
        alerts.c.resolved_at <= now,
    )
    for row in connection.execute(theirs.with_for_update(key_share=True)).all():
        change = life.stood_down(rows.to_alert(row), actor=actor, note=note, now=now)
        changes.save(connection, change, ladder)


def withdraw_nudges(connection: Connection, patient_id: str, now: datetime) -> None:
    """A nurse's own message is still nudged."""
    rows.lock_patient(connection, patient_id)
    connection.execute(deliveries.delete().filter_by(patient_id=patient_id, text=AUTOMATIC_NUDGE))
    connection.execute(stand_downs.delete().filter_by(patient_id=patient_id))
    connection.execute(stand_downs.insert(), {"patient_id": patient_id, "at": now})


def is_withdrawn(connection: Connection, patient_id: str, written_at: datetime) -> bool:
    since = connection.scalar(select(stand_downs.c.at).filter_by(patient_id=patient_id))
    return bool(since and written_at <= since)


def due(connection: Connection, now: datetime) -> list[tuple[str, str]]:
    """The ids of each alert and its patient."""
    query = select(alerts.c.id, alerts.c.patient_id).where(alerts.c.returns_at <= now).limit(100)
    return [(row.id, row.patient_id) for row in connection.execute(query)]


def bring_back(
    connection: Connection, alert_id: str, patient_id: str, ladder: Ladder, now: datetime
) -> None:
    rows.lock_patient(connection, patient_id)
    alert = rows.lock_alert(connection, alert_id)
    if not (alert and alert.returns_at and alert.returns_at <= now):
        return
    others = rows.SELECT_ALERTS.where(UNRESOLVED, rows.REAL, alerts.c.patient_id == patient_id)
    others = others.where(alerts.c.kind == int(alert.kind)).with_for_update(key_share=True)
    row = connection.execute(others).first()
    if newer := rows.to_alert(row) if row else None:
        rows.update_alert(connection, replace(alert, returns_at=None))
    changes.save(connection, life.returned(alert, newer, ladder, now), ladder)
