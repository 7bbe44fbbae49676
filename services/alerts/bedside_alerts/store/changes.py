"""Acting on alerts. A change, its timeline entries and its pages commit together."""

from collections.abc import Callable
from datetime import datetime

from sqlalchemy import Connection

from bedside_alerts import alerts as life
from bedside_alerts.alerts import Alert, Change, State, TimelineEntry
from bedside_alerts.ladder import Ladder
from bedside_alerts.paging.pages import alert_page
from bedside_alerts.store import deliveries, rows
from bedside_alerts.store.notices import raise_notice
from bedside_alerts.store.tables import alerts, events


def save(connection: Connection, change: Change, ladder: Ladder, *, new: bool = False) -> None:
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
            names = [c.name for c in ladder.recipients(alert.urgency, alert.pages - 1, now)]
        deliveries.enqueue(connection, alert_page(alert, change.page, now), names, alert=alert)
        if not names and alert.pages == 1:
            entries += (TimelineEntry(now, "page_failed", "no contact is configured"),)
    rows.add_entries(connection, alert.id, entries)


def act(
    connection: Connection, alert_id: str, action: Callable[[Alert], Change], ladder: Ladder
) -> Alert:
    """Apply what a member of staff did. Raises `UnknownAlert`, or what `action` raises."""
    before = rows.lock_alert(connection, alert_id)
    if before is None or before.synthetic_run:
        raise rows.UnknownAlert
    change = action(before)
    alert = change.alert
    if alert != before:
        save(connection, change, ladder)
        newly_seen = events.c.position.between(before.seen_events + 1, alert.seen_events)
        statement = events.update().where(events.c.alert_id == alert.id, newly_seen)
        connection.execute(statement.values(seen_at=alert.updated_at))
    return alert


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
    for change in changes:
        save(connection, change, ladder)
    for alert in (change.alert for change in changes if change.page == "escalated"):
        if alert.urgency.round_the_clock and alert.pages == ladder.top_step(alert.urgency) + 2:
            detail = f"everyone on the ladder was paged and nobody acknowledged alert {alert.id}"
            raise_notice(
                connection, ladder.contacts, now, kind="nobody_acknowledged", detail=detail
            )
    return changes
