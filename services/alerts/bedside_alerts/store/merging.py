"""In an overload every unscreened message has its alert, and one page stands for them all.

That page is one alert's, and climbs the ladder until the alert is acknowledged. There is
a new one for the next message, or for those still open an urgent wait later, so none stays silent.
"""

from dataclasses import replace

from sqlalchemy import Connection, func, select

from bedside_alerts.alerts import Change, State, TimelineEntry, Unscreened
from bedside_alerts.ladder import Ladder
from bedside_alerts.store.rows import REAL
from bedside_alerts.store.tables import alerts
from bedside_events.urgency import Urgency

MOST_PAGED_ALONE = 2


def merged(connection: Connection, change: Change, ladder: Ladder) -> Change:
    alert = change.alert
    if not change.page or alert.synthetic_run or alert.unscreened is Unscreened.NO:
        return change
    # An older replica joins a crisis to an alert, and knows nothing of this column.
    if alert.categories or alert.urgency > Urgency.URGENT:
        return replace(change, alert=replace(alert, unscreened=Unscreened.NO))
    if alert.unscreened is Unscreened.LEADS and change.page == "escalated":
        return change
    now, wait = alert.updated_at, ladder.of(alert.ward).urgent_wait
    others = (REAL, alerts.c.ward == alert.ward, alerts.c.id != alert.id)
    is_open = alerts.c.state == int(State.OPEN)
    seen = func.coalesce(alerts.c.acknowledged_at, alerts.c.resolved_at)
    # Whoever acknowledged the page was told nothing of what has come since.
    covers = is_open | seen.between(now - wait, now) if change.page == "escalated" else is_open
    leads = select(seen).where(*others, alerts.c.unscreened == int(Unscreened.LEADS), covers)
    if covered := [(at or now) + wait for at in connection.scalars(leads)]:
        was_merged = alert.unscreened is Unscreened.MERGED
        entries = [it for it in change.entries if it.action != "escalated"]
        entries += [] if was_merged else [TimelineEntry(now, "merged")]
        waiting = replace(alert, unscreened=Unscreened.MERGED, pages=1, next_page_at=max(covered))
        return Change(waiting, tuple(entries))
    alike = alerts.c.unscreened.in_([int(Unscreened.ALONE), int(Unscreened.MERGED)])
    crowd = connection.scalars(
        select(alerts.c.id).where(*others, alike, is_open).limit(MOST_PAGED_ALONE)
    ).all()
    standing = Unscreened.LEADS if len(crowd) == MOST_PAGED_ALONE else Unscreened.ALONE
    if alert.unscreened is not Unscreened.MERGED:
        return replace(change, alert=replace(alert, unscreened=standing))
    entries = [it for it in change.entries if it.action != "escalated"]
    return Change(replace(alert, unscreened=standing, pages=1), tuple(entries), page="opened")
