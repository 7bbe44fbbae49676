"""Counts for the overview, the metrics and load tests."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import chain
from typing import NamedTuple, TypedDict
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement, Connection, RowMapping, func, select

from bedside_alerts.alerts import Reason, State
from bedside_alerts.events import Kind
from bedside_alerts.store.notices import read_marks
from bedside_alerts.store.rows import REAL
from bedside_alerts.store.tables import UNRESOLVED, alerts, deliveries, events, notices, timeline
from bedside_events.urgency import Urgency

_MOST_ARRIVALS = 5000
_RANKS = {urgency.name.lower(): int(urgency) for urgency in Urgency}


class Waits(TypedDict):
    urgency: str
    acknowledged: int
    median_seconds: float
    p90_seconds: float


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
    by_urgency: list[Waits]


@dataclass(frozen=True)
class Overview:
    total: Figures
    days: dict[date, Figures]
    unresolved: Counter[State]
    open_safety_alerts: int


@dataclass(frozen=True, kw_only=True)
class Vitals:
    unacknowledged: dict[Urgency, tuple[int, datetime]]
    """How many, and since when."""
    oldest_page: datetime | None
    notices: int
    marks: dict[str, datetime]


class _Opened(NamedTuple):
    kind: int
    categories: Sequence[str]
    reason: int | None
    wait: tuple[str, float] | None
    """The urgency at which it was first acknowledged, and the seconds that it had had it."""


def overview(
    connection: Connection, days: int, zone: ZoneInfo, last: date, *wards: ColumnElement[bool]
) -> Overview:
    dates = [last - timedelta(days=ago) for ago in reversed(range(days))]
    since, until = (
        datetime.combine(it, time(), zone) for it in (dates[0], last + timedelta(days=1))
    )
    period = (REAL, alerts.c.opened_at >= since, alerts.c.opened_at < until, *wards)
    waits, safety = _waits(connection, period), alerts.c.kind == int(Kind.SAFETY)
    by_day: dict[date, list[_Opened]] = {day: [] for day in dates}
    query = select(*alerts.c["opened_at", "id", "categories", "reason"]).where(*period, safety)
    for at, key, categories, reason in connection.execute(query):
        by_day[at.astimezone(zone).date()].append(
            _Opened(Kind.SAFETY, categories, reason, waits.get(key))
        )
    for at, kind in connection.execute(
        select(*alerts.c["opened_at", "kind"]).where(*period, ~safety)
    ):
        by_day[at.astimezone(zone).date()].append(_Opened(kind, (), None, None))
    unresolved = connection.execute(
        select(*alerts.c["state", "kind"]).where(UNRESOLVED, REAL, *wards)
    ).all()
    return Overview(
        total=_figures([*chain(*by_day.values())]),
        days={day: _figures(opened) for day, opened in by_day.items()},
        unresolved=Counter(State(row.state) for row in unresolved),
        open_safety_alerts=sum(tuple(row) == (State.OPEN, Kind.SAFETY) for row in unresolved),
    )


def _waits(
    connection: Connection, period: Sequence[ColumnElement[bool]]
) -> dict[str, tuple[str, float]]:
    """Waiting for a shift is left out, unless a nurse saw to it before any page was due."""
    seen = alerts.c.first_acknowledged_at
    query = select(
        alerts.c.id, seen, alerts.c.first_paged_at, timeline.c.at, timeline.c.detail
    ).join_from(alerts, timeline)
    query = query.where(*period, alerts.c.kind == int(Kind.SAFETY), timeline.c.at <= seen)
    found: dict[str, tuple[str, float]] = {}
    rises = query.where(timeline.c.action.in_(("opened", "raised")))
    for key, acknowledged, paged, at, urgency in connection.execute(rises):
        since = max(at, paged) if paged and paged <= acknowledged else at
        wait = urgency, (acknowledged - since).total_seconds()
        found[key] = max(found.get(key, wait), wait, key=lambda it: (_RANKS[it[0]], it[1]))
    return found


def _figures(opened: Sequence[_Opened]) -> Figures:
    kinds = Counter(alert.kind for alert in opened)
    reasons = Counter(alert.reason for alert in opened if alert.reason)
    false_alarms = reasons[Reason.FALSE_ALARM]
    seconds = defaultdict(list)
    for urgency, wait in filter(None, (alert.wait for alert in opened)):
        seconds[urgency].append(wait)
    every = _spread("", [*chain(*seconds.values())]) if seconds else None
    return Figures(
        safety_alerts=kinds[Kind.SAFETY],
        requests=kinds[Kind.REQUEST],
        questions=kinds[Kind.QUESTION],
        by_category=dict(Counter(chain.from_iterable(alert.categories for alert in opened))),
        resolved=reasons.total(),
        false_alarms=false_alarms,
        false_alarm_share=false_alarms / reasons.total() if reasons else None,
        median_seconds_to_acknowledge=every["median_seconds"] if every else None,
        p90_seconds_to_acknowledge=every["p90_seconds"] if every else None,
        never_acknowledged=kinds[Kind.SAFETY] - sum(map(len, seconds.values())),
        by_urgency=[_spread(it, seconds[it]) for it in sorted(seconds, key=lambda it: -_RANKS[it])],
    )


def _spread(urgency: str, seconds: list[float]) -> Waits:
    seconds.sort()
    return Waits(
        urgency=urgency,
        acknowledged=len(seconds),
        median_seconds=statistics.median(seconds),
        p90_seconds=seconds[math.ceil(0.9 * len(seconds)) - 1],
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
