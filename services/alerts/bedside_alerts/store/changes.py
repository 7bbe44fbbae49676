"""Acting on alerts. A change, its timeline entries and its pages commit together."""

from collections.abc import Callable
from datetime import datetime

from sqlalchemy import Connection, exists, select

from bedside_alerts import alerts as life
from bedside_alerts.alerts import Alert, Change, Stale, State, TimelineEntry
from bedside_alerts.ladder import Ladder
from bedside_alerts.paging.pages import alert_page
from bedside_alerts.store import deliveries, rows
from bedside_alerts.store.merging import merged
from bedside_alerts.store.notices import raise_notice
from bedside_alerts.store.tables import UNRESOLVED, alerts, events, timeline


def save(connection: Connection, change: Change, ladder: Ladder, *, new: bool = False) -> Change:
    """Returns it as it was stored, which may be without a page of its own."""
    change = merged(connection, change, ladder)
    alert, entries = change.alert, change.entries
    now = alert.updated_at
    (rows.insert_alert if new else rows.update_alert)(connection, alert)
    if not new and (change.page or alert.state is not State.OPEN):
        # Otherwise a contact that was down would come back to a page for every step.
        deliveries.withdraw(connection, alert.id)
    if change.page:
        if alert.synthetic_run:
            names = [deliveries.SYNTHETIC_SINK]
        else:
            called = ladder.of(alert.ward).recipients(alert.urgency, alert.pages - 1, now)
            names = [contact.name for contact in called]
        deliveries.enqueue(connection, alert_page(alert, change.page, now), names, alert=alert)
        if not names and alert.pages == 1:
            entries += (TimelineEntry(now, "page_failed", "no contact is configured"),)
    rows.add_entries(connection, alert.id, entries)
    return change


def act(
    connection: Connection, alert_id: str, action: Callable[[Alert], Change], ladder: Ladder
) -> Alert:
    """Apply what a member of staff did. Raises `UnknownAlert`, or what `action` raises."""
    before = rows.lock_alert(connection, alert_id)
    if before is None or before.synthetic_run:
        raise rows.UnknownAlert
    change = action(before)
    alert = change.alert
    if alert != before or change.entries:
        save(connection, change, ladder)
        newly_seen = events.c.position.between(before.seen_events + 1, alert.seen_events)
        statement = events.update().where(events.c.alert_id == alert.id, newly_seen)
        connection.execute(statement.values(seen_at=alert.updated_at))
    return alert


def annotate(
    connection: Connection,
    alert_id: str,
    key: str,
    action: Callable[[Alert], Change],
    ladder: Ladder,
) -> Alert:
    """As `act`, but once for each key."""
    noted = select(exists().where(timeline.c.alert_id == alert_id, timeline.c.event_id == key))

    def once(alert: Alert) -> Change:
        return Change(alert) if key and connection.scalar(noted) else action(alert)

    return act(connection, alert_id, once, ladder)


def reopen(
    connection: Connection, alert_id: str, action: Callable[[Alert], Change], ladder: Ladder
) -> Alert:
    """As `act`, but under the patient's lock, since an event may open another alert meanwhile."""
    patient_id = connection.scalar(select(alerts.c.patient_id).filter_by(id=alert_id))
    rows.lock_patient(connection, patient_id or "")
    others = select(alerts.c.kind).filter_by(patient_id=patient_id)
    others = others.where(UNRESOLVED, rows.REAL, alerts.c.id != alert_id)

    def alone(alert: Alert) -> Change:
        if alert.kind in connection.scalars(others).all():
            raise Stale("this patient has a newer alert of this kind; carry on in that one")
        return action(alert)

    return act(connection, alert_id, alone, ladder)


def move(connection: Connection, patient_id: str, ward: str, ladder: Ladder, now: datetime) -> None:
    rows.lock_patient(connection, patient_id)
    theirs = rows.SELECT_ALERTS.where(rows.REAL, alerts.c.patient_id == patient_id)
    for row in connection.execute(theirs.with_for_update(key_share=True)).all():
        change = life.moved(rows.to_alert(row), ladder.of(ward).ward, ladder, now)
        if change.alert.ward != row.ward:
            save(connection, change, ladder)


def page_overdue(
    connection: Connection, ladder: Ladder, now: datetime, most: int = 50
) -> list[Change]:
    """Take the next step for some of the alerts that no other replica is handling."""
    due = (
        rows.SELECT_ALERTS.where(alerts.c.next_page_at <= now)
        .order_by(alerts.c.urgency.desc(), alerts.c.next_page_at)
        .limit(most)
        .with_for_update(key_share=True, skip_locked=True)
    )
    changes = [life.overdue(rows.to_alert(row), ladder, now) for row in connection.execute(due)]
    changes = [save(connection, change, ladder) for change in changes]
    for alert in (change.alert for change in changes if change.page == "escalated"):
        top = ladder.of(alert.ward).top_step(alert.urgency)
        if alert.urgency.round_the_clock and alert.pages == top + 2:
            detail = f"everyone on the ladder was paged and nobody acknowledged alert {alert.id}"
            raise_notice(
                connection, ladder.contacts, now, kind="nobody_acknowledged", detail=detail
            )
    return changes
