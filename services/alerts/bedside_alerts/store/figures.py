"""Counts for the overview, the metrics and load tests."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement, Connection, RowMapping, func, select

from bedside_alerts.alerts import Alert, Reason, State
from bedside_alerts.events import Kind
from bedside_alerts.store.notices import read_marks
from bedside_alerts.store.rows import REAL, SELECT_ALERTS, to_alert
from bedside_alerts.store.tables import UNRESOLVED, alerts, deliveries, events, notices
from bedside_events.urgency import Urgency

_MOST_ARRIVALS = 5000


@dataclass(frozen=True, kw_only=True)
class Figures:
    safety_alerts: int
    requests: int
    questions: int
    by_category: dict[str, int]
    resolved: int
    false_alarms: int
    false_alarm_share: float | None
    median_seconds_to_acknowledge: float | None
    p90_seconds_to_acknowledge: float | None
    never_acknowledged: int


@dataclass(frozen=True)
class Overview:
    total: Figures
    days: dict[date, Figures]
    unresolved: Counter[State]


@dataclass(frozen=True, kw_only=True)
class Vitals:
    unacknowledged: dict[Urgency, tuple[int, datetime]]
    """How many, and since when."""
    oldest_page: datetime | None
    notices: int
    marks: dict[str, datetime]


def overview(
    connection: Connection, days: int, zone: ZoneInfo, now: datetime, *wards: ColumnElement[bool]
) -> Overview:
    dates = [now.astimezone(zone).date() - timedelta(days=ago) for ago in reversed(range(days))]
    since = datetime.combine(dates[0], time(), zone)
    found = connection.execute(SELECT_ALERTS.where(REAL, alerts.c.opened_at >= since, *wards))
    opened = [to_alert(row) for row in found]
    by_day = defaultdict(list)
    for alert in opened:
        by_day[alert.opened_at.astimezone(zone).date()].append(alert)
    states = connection.scalars(select(alerts.c.state).where(UNRESOLVED, REAL, *wards))
    daily = {day: _figures(by_day[day]) for day in dates}
    return Overview(_figures(opened), daily, Counter(map(State, states)))


def _figures(opened: Sequence[Alert]) -> Figures:
    kinds = Counter(alert.kind for alert in opened)
    safety = [alert for alert in opened if alert.kind is Kind.SAFETY]
    reasons = Counter(alert.reason for alert in safety if alert.reason)
    false_alarms = reasons[Reason.FALSE_ALARM]
    waits = sorted(
        max(0.0, (seen - (alert.first_paged_at or seen)).total_seconds())
        for alert in safety
        if (seen := alert.first_acknowledged_at)
    )
    return Figures(
        safety_alerts=len(safety),
        requests=kinds[Kind.REQUEST],
        questions=kinds[Kind.QUESTION],
        by_category=dict(Counter(category for alert in safety for category in alert.categories)),
        resolved=reasons.total(),
        false_alarms=false_alarms,
        false_alarm_share=false_alarms / reasons.total() if reasons else None,
        median_seconds_to_acknowledge=statistics.median(waits) if waits else None,
        p90_seconds_to_acknowledge=waits[math.ceil(0.9 * len(waits)) - 1] if waits else None,
        never_acknowledged=len(safety) - len(waits),
    )


def vitals(connection: Connection) -> Vitals:
    unseen = (
        select(alerts.c.urgency, func.count(), func.min(events.c.received_at))
        .join_from(alerts, events)
        .where(UNRESOLVED, REAL, alerts.c.pages > 0, events.c.position == alerts.c.seen_events + 1)
        .group_by(alerts.c.urgency)
    )
    oldest_page = select(func.min(deliveries.c.created_at)).where(deliveries.c.type != "synthetic")
    return Vitals(
        unacknowledged={Urgency(u): (count, at) for u, count, at in connection.execute(unseen)},
        oldest_page=connection.scalar(oldest_page),
        notices=connection.scalar(select(func.count()).select_from(notices)) or 0,
        marks=read_marks(connection),
    )


def synthetic_run(connection: Connection, run: str, offset: int) -> tuple[int, list[RowMapping]]:
    arrivals = (
        select(
            events.c.id.label("event_id"),
            events.c.message_id,
            events.c.occurred_at,
            events.c.received_at,
            alerts.c.resolved_at.is_not(None).label("paged"),
        )
        .join_from(events, alerts)
        .where(alerts.c.synthetic_run == run, ~REAL)
    )
    count = connection.scalar(select(func.count()).select_from(arrivals.subquery()))
    latest = arrivals.order_by(events.c.received_at.desc(), events.c.id)
    found = connection.execute(latest.limit(_MOST_ARRIVALS).offset(offset))
    return count or 0, list(found.mappings())
