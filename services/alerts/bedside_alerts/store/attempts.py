"""What follows from an attempt to deliver a page."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, exists, select

from bedside_alerts.alerts import Alert, State, TimelineEntry
from bedside_alerts.ladder import Ladder
from bedside_alerts.store import deliveries, rows
from bedside_alerts.store.deliveries import Delivery
from bedside_alerts.store.notices import mark, raise_notice
from bedside_alerts.store.tables import timeline
from bedside_events.urgency import CANARY_RUN

# One refusal is a blip. This many, over three seconds, is a contact that cannot be reached.
_ATTEMPTS_BEFORE_ALARM = 3
_LONGEST_PAUSE_SECONDS = 30
# An alert's page never expires: it ends when it arrives, or when someone acknowledges.
_GIVE_UP_AFTER = {
    "nudge": timedelta(days=1),
    "notice": timedelta(days=1),
    "test": timedelta(minutes=10),
}


def pause_after(attempts: int) -> timedelta:
    return timedelta(seconds=min(2 ** min(attempts - 1, 10), _LONGEST_PAUSE_SECONDS))


def trial_mark(contact: str) -> str:
    return f"test page to {contact}"


def delivered(connection: Connection, delivery: Delivery, now: datetime) -> None:
    alert = rows.lock_alert(connection, delivery.alert_id) if delivery.alert_id else None
    deliveries.remove(connection, delivery)
    if delivery.page.type == "test":
        mark(connection, trial_mark(delivery.contact), now)
    elif alert and alert.synthetic_run:
        # No nurse will resolve it, and the next synthetic event should be paged in its turn.
        rows.touch_alert(connection, alert.id, now, state=int(State.RESOLVED), resolved_at=now)
        # A canary that could not be screened also raises an event, which proves nothing.
        if alert.synthetic_run == CANARY_RUN and "suicidal_ideation" in alert.categories:
            mark(connection, CANARY_RUN, now)
    elif alert:
        rows.touch_alert(connection, alert.id, now)
        rows.add_entries(connection, alert.id, [TimelineEntry(now, "paged", delivery.contact)])


def failed(
    connection: Connection, delivery: Delivery, problem: str, ladder: Ladder, now: datetime
) -> None:
    page, contact = delivery.page, delivery.contact
    alert = rows.lock_alert(connection, delivery.alert_id) if delivery.alert_id else None
    if now - page.at > _GIVE_UP_AFTER.get(page.type, timedelta.max):
        deliveries.remove(connection, delivery)
        return
    wanted = deliveries.postpone(connection, delivery, now + pause_after(delivery.attempts))
    if not wanted or delivery.attempts != _ATTEMPTS_BEFORE_ALARM or page.type == "synthetic":
        return
    if alert:
        rows.add_entries(
            connection, alert.id, [TimelineEntry(now, "page_failed", f"{contact}: {problem}")]
        )
        climb = _should_climb(connection, alert, ladder, since=page.at)
        rows.touch_alert(
            connection, alert.id, now, next_page_at=now if climb else alert.next_page_at
        )
    kind = "test_page_failed" if page.type == "test" else "page_failed"
    report_unreachable(connection, ladder, now, kind=kind, contact=contact, problem=problem)


def stalled(connection: Connection, delivery: Delivery, ladder: Ladder, now: datetime) -> None:
    """It may yet arrive, but an urgent page does not wait to find out."""
    alert = rows.lock_alert(connection, delivery.alert_id) if delivery.alert_id else None
    current = alert and alert.next_page_at and delivery.page.facts["step"] == alert.pages - 1
    if alert and current and _should_climb(connection, alert, ladder, since=delivery.page.at):
        rows.touch_alert(connection, alert.id, now, next_page_at=now)


def report_unreachable(
    connection: Connection, ladder: Ladder, now: datetime, *, kind: str, contact: str, problem: str
) -> None:
    detail = f"cannot reach {contact}: {problem}"
    raise_notice(connection, ladder.contacts, now, kind=kind, detail=detail, about=contact)


def _should_climb(connection: Connection, alert: Alert, ladder: Ladder, *, since: datetime) -> bool:
    """There is no use in waiting for an answer to an urgent page that reached nobody."""
    if not alert.urgency.round_the_clock or alert.pages > ladder.of(alert.ward).top_step(
        alert.urgency
    ):
        return False
    reached = exists().where(
        timeline.c.alert_id == alert.id, timeline.c.action == "paged", timeline.c.at >= since
    )
    return not connection.scalar(select(reached))
