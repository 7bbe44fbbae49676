"""Reading the queue, for staff and for the patient."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass, field, fields
from datetime import UTC, datetime

from sqlalchemy import ColumnElement, Connection, case, exists, func, select, true

from bedside_alerts.alerts import Alert, State, TimelineEntry, Unscreened
from bedside_alerts.paging.pages import Concern
from bedside_alerts.store.rows import REAL, SELECT_ALERTS, UnknownAlert, to_alert
from bedside_alerts.store.tables import UNRESOLVED, alerts, deliveries, events, timeline
from bedside_events.urgency import Urgency

_MOST_EVENTS = 1000
_MOST_MESSAGES = 200
# A range, so that the index serves it.
_RETURNING = alerts.c.returns_at > datetime.fromtimestamp(0, UTC)
_VERSION = select(func.count(), func.sum(alerts.c.revision), func.max(alerts.c.updated_at)).where(
    UNRESOLVED, REAL
)
_BEING_CALLED = (
    select(
        alerts.c.patient_id,
        alerts.c.conversation_id,
        alerts.c.urgency,
        alerts.c.ward,
        alerts.c.page_pass,
        alerts.c.unscreened != int(Unscreened.NO),
        alerts.c.pages,
        alerts.c.next_page_at,
        exists().where(deliveries.c.alert_id == alerts.c.id),
    )
    .where(alerts.c.next_page_at.is_not(None), alerts.c.urgency >= int(Urgency.URGENT))
    .order_by(alerts.c.unscreened == int(Unscreened.MERGED), alerts.c.updated_at.desc())
    .limit(500)
)


@dataclass(frozen=True)
class Calling(Concern):
    pages: int
    next_page_at: datetime
    undelivered: bool


@dataclass(frozen=True, kw_only=True)
class Filter:
    states: Collection[int] = ()
    kinds: Collection[int] = ()
    patient_id: str = ""
    patient_ids: Collection[str] = ()
    wards: ColumnElement[bool] = field(default_factory=true)
    changed_since: datetime | None = None
    reason: int = 0
    returning: bool = False
    limit: int = 100
    offset: int = 0


@dataclass(frozen=True)
class Listing:
    alerts: list[Alert]
    total: int
    version: str


@dataclass(frozen=True)
class History:
    alert: Alert
    events: list[bytes]
    timeline: list[TimelineEntry]


@dataclass(frozen=True)
class PatientStatus:
    waiting: bool
    expected_at: datetime | None
    seen_at: dict[str, datetime | None]
    """By message, oldest first."""


def version(connection: Connection, *wards: ColumnElement[bool]) -> str:
    """Derived, because a shared counter would make every writer wait for every other."""
    totals = tuple(connection.execute(_VERSION.where(*wards)).one())
    return hashlib.sha256(repr(totals).encode()).hexdigest()[:16]


def list_alerts(connection: Connection, wanted: Filter) -> Listing:
    # Read first: a version newer than its list would hide the change from whoever polls it.
    current = version(connection, wanted.wards)
    states = alerts.c.state.in_(wanted.states) if wanted.states else UNRESOLVED
    conditions = [REAL, wanted.wards, _RETURNING if wanted.returning else states]
    if wanted.kinds:
        conditions.append(alerts.c.kind.in_(wanted.kinds))
    if wanted.patient_id:
        conditions.append(alerts.c.patient_id == wanted.patient_id)
    if wanted.patient_ids:
        conditions.append(alerts.c.patient_id.in_(wanted.patient_ids))
    if wanted.changed_since:
        conditions.append(alerts.c.updated_at >= wanted.changed_since)
    if wanted.reason:
        conditions.append(alerts.c.reason == wanted.reason)
    urgency = case((alerts.c.state == int(State.RESOLVED), 0), else_=alerts.c.urgency)
    order = (urgency.desc(), alerts.c.resolved_at.desc(), alerts.c.opened_at, alerts.c.id)
    page = SELECT_ALERTS.where(*conditions).order_by(alerts.c.state, *order)
    found = connection.execute(page.limit(wanted.limit).offset(wanted.offset))
    listed = [to_alert(row) for row in found]
    total = connection.scalar(select(func.count()).select_from(alerts).where(*conditions))
    return Listing(listed, total or 0, current)


def history(connection: Connection, alert_id: str) -> History:
    """Raises `UnknownAlert`."""
    row = connection.execute(SELECT_ALERTS.where(REAL, alerts.c.id == alert_id)).first()
    if row is None:
        raise UnknownAlert
    return _history(connection, to_alert(row), _MOST_EVENTS)


def histories(connection: Connection, patient_id: str) -> list[History]:
    theirs = SELECT_ALERTS.where(REAL, alerts.c.patient_id == patient_id)
    found = connection.execute(theirs.order_by(alerts.c.opened_at)).all()
    return [_history(connection, to_alert(row), None) for row in found]


def patient_status(connection: Connection, patient_id: str, conversation_id: str) -> PatientStatus:
    query = (
        select(events.c.message_id, events.c.seen_at, alerts.c.pages, alerts.c.next_page_at)
        .join_from(events, alerts)
        .where(REAL, alerts.c.patient_id == patient_id)
        .order_by(events.c.received_at, events.c.position)
    )
    if conversation_id:
        query = query.where(events.c.conversation_id == conversation_id)
    seen_at: dict[str, datetime | None] = {}
    waits = []
    for row in connection.execute(query):
        earlier = seen_at.get(row.message_id, row.seen_at)
        seen_at[row.message_id] = earlier and row.seen_at and max(earlier, row.seen_at)
        if row.seen_at is None:
            waits.append(row.next_page_at if row.pages == 0 else None)
    seen_at.pop("", None)
    expected = min(filter(None, waits)) if waits and all(waits) else None
    return PatientStatus(bool(waits), expected, dict(list(seen_at.items())[-_MOST_MESSAGES:]))


def ward_of(connection: Connection, patient_id: str) -> str:
    """That of their latest alert, if they have had one."""
    latest = select(alerts.c.ward).filter_by(patient_id=patient_id)
    return connection.scalar(latest.order_by(alerts.c.opened_at.desc()).limit(1)) or ""


def being_called(connection: Connection) -> list[Calling]:
    """The urgent alerts that nobody has acknowledged, the latest first."""
    return [
        Calling(row.patient_id, row.conversation_id, Urgency(row.urgency), *row[3:])
        for row in connection.execute(_BEING_CALLED)
    ]


def _history(connection: Connection, alert: Alert, most: int | None) -> History:
    bodies = select(events.c.body).where(
        events.c.alert_id == alert.id, events.c.position <= alert.event_count
    )
    entries = select(*(timeline.c[each.name] for each in fields(TimelineEntry))).where(
        timeline.c.alert_id == alert.id
    )
    bodies = bodies.order_by(events.c.position.desc()).limit(most)
    entries = entries.order_by(timeline.c.id.desc()).limit(most and 2 * most)
    return History(
        alert,
        list(connection.scalars(bodies))[::-1],
        [TimelineEntry(**row._asdict()) for row in connection.execute(entries)][::-1],
    )
