"""The life of an alert, as pure functions from one state to the next."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import IntEnum

from bedside_alerts.events import Event, Kind
from bedside_alerts.ladder import Ladder
from bedside_events.urgency import DEFAULT_WARD, Urgency
from bedside_serving.errors import BedsideError


class State(IntEnum):
    OPEN = 1
    ACKNOWLEDGED = 2
    RESOLVED = 3


class Reason(IntEnum):
    CONTACTED = 1
    REFERRED = 2
    EMERGENCY_SERVICES = 3
    ANSWERED = 4
    FALSE_ALARM = 5
    UNREACHABLE = 6
    OTHER = 7


class Unscreened(IntEnum):
    """How an alert is paged for, if all that is known is that a message could not be screened."""

    NO = 0
    ALONE = 1
    MERGED = 2
    """Another alert's page stands for it."""
    LEADS = 3


class Stale(BedsideError):
    """The alert is no longer as the nurse saw it."""


@dataclass(frozen=True, kw_only=True)
class Alert:
    id: str
    patient_id: str
    kind: Kind
    synthetic_run: str
    state: State
    urgency: Urgency
    categories: tuple[str, ...]
    conversation_id: str
    author: int
    event_count: int
    seen_events: int = 0
    ward: str = DEFAULT_WARD
    page_pass: str = ""
    owner: str = ""
    handed_to: str = ""
    opened_at: datetime
    updated_at: datetime
    pages: int = 0
    """Steps of the ladder taken since it was last opened or raised."""
    next_page_at: datetime | None = None
    first_paged_at: datetime | None = None
    first_acknowledged_at: datetime | None = None
    acknowledged_at: datetime | None = None
    acknowledged_by: str = ""
    resolved_at: datetime | None = None
    resolved_by: str = ""
    reason: Reason | None = None
    note: str = ""
    unreached: bool = False
    """It has been closed as unreachable before."""
    returns_at: datetime | None = None
    unscreened: Unscreened = Unscreened.NO

    @property
    def waiting_until(self) -> datetime | None:
        return self.next_page_at if self.pages == 0 else None


@dataclass(frozen=True)
class TimelineEntry:
    at: datetime
    action: str
    detail: str = ""
    actor: str = ""
    event_id: str = ""
    note: str = ""


@dataclass(frozen=True)
class Change:
    alert: Alert
    entries: tuple[TimelineEntry, ...] = ()
    page: str = ""
    """Why to page now, if at all."""


def opened(alert_id: str, event: Event, ladder: Ladder, now: datetime) -> Change:
    alert = Alert(
        id=alert_id,
        patient_id=event.patient_id,
        kind=event.kind,
        synthetic_run=event.synthetic_run,
        state=State.OPEN,
        urgency=event.urgency,
        categories=tuple(sorted(event.categories)),
        conversation_id=event.conversation_id,
        author=event.author,
        event_count=1,
        ward=ladder.of(event.ward).ward,
        page_pass=event.page_pass if ladder.wards else "",
        unscreened=Unscreened.ALONE if event.unscreened else Unscreened.NO,
        opened_at=now,
        updated_at=now,
    )
    return _call(alert, _about(event, "opened", now), ladder)


def joined(alert: Alert, event: Event, ladder: Ladder, now: datetime) -> Change:
    grown = replace(
        alert,
        urgency=max(alert.urgency, event.urgency),
        categories=tuple(sorted({*alert.categories, *event.categories})),
        conversation_id=event.conversation_id or alert.conversation_id,
        author=event.author,
        event_count=alert.event_count + 1,
        page_pass=(event.page_pass or alert.page_pass) if ladder.wards else "",
        unscreened=alert.unscreened if event.unscreened else Unscreened.NO,
        updated_at=now,
    )
    if alert.state is State.ACKNOWLEDGED:
        return _call(grown, _about(event, "reopened", now), ladder)
    # Bleeding after ideation is news even where both are emergencies.
    another_danger = event.urgency.round_the_clock and grown.categories != alert.categories
    stands_out = alert.unscreened >= Unscreened.MERGED and not event.unscreened
    if event.urgency > alert.urgency or another_danger or stands_out:
        return _call(grown, _about(event, "raised", now), ladder)
    return Change(grown, (_about(event, "joined", now),))


def overdue(alert: Alert, ladder: Ladder, now: datetime) -> Change:
    """Its shift has begun, or nobody acknowledged in time."""
    if alert.pages == 0:
        return Change(_paged(alert, ladder, now), page="opened")
    entry = TimelineEntry(now, "escalated", f"step {alert.pages}")
    return Change(_paged(alert, ladder, now), (entry,), page="escalated")


def acknowledged(alert: Alert, actor: str, seen_events: int, now: datetime) -> Change:
    """Only what the nurse was shown counts as seen. With more, the ladder keeps running."""
    seen = min(seen_events or alert.event_count, alert.event_count)
    # One that has come back is open with nothing new in it.
    if alert.state is not State.OPEN or (seen <= alert.seen_events and seen < alert.event_count):
        return Change(alert)
    alert = _seen(alert, seen, now)
    if seen < alert.event_count:
        detail = f"{seen} of {alert.event_count} events"
        return Change(alert, (TimelineEntry(now, "acknowledged", detail, actor),))
    alert = replace(
        alert,
        state=State.ACKNOWLEDGED,
        acknowledged_at=now,
        acknowledged_by=actor,
        owner=alert.owner or actor,
        next_page_at=None,
    )
    return Change(alert, (TimelineEntry(now, "acknowledged", actor=actor),))


def resolved(
    alert: Alert,
    *,
    actor: str,
    seen_events: int,
    reason: Reason,
    note: str,
    now: datetime,
    back_in: timedelta,
) -> Change:
    """An urgent one returns until someone reaches the patient or says why not. Raises `Stale`."""
    if alert.state is State.RESOLVED:
        if (alert.resolved_by, alert.reason, alert.note) == (actor, reason, note):
            return Change(alert)
        raise Stale("this alert has already been resolved")
    if seen_events != alert.event_count:
        raise Stale("an event arrived since this alert was shown; read it before resolving")
    unexplained = alert.unreached and reason is Reason.OTHER and not note.strip()
    returns = alert.urgency.round_the_clock and (reason is Reason.UNREACHABLE or unexplained)
    alert = replace(
        _seen(alert, seen_events, now),
        unreached=returns,
        returns_at=now + back_in if returns else None,
        state=State.RESOLVED,
        next_page_at=None,
        resolved_at=now,
        resolved_by=actor,
        handed_to="",
        reason=reason,
        note=note,
    )
    return Change(alert, (TimelineEntry(now, "resolved", reason.name.lower(), actor, note=note),))


def taken(alert: Alert, *, actor: str, seen_owner: str, now: datetime) -> Change:
    """It stops no page: only acknowledging says that the messages were read. Raises `Stale`."""
    if (alert.owner, alert.handed_to) == (actor, ""):
        return Change(alert)
    _still_with(alert, seen_owner)
    alert = replace(alert, owner=actor, handed_to="", updated_at=now)
    return Change(alert, (TimelineEntry(now, "taken", actor=actor),))


def handed_over(
    alert: Alert, *, actor: str, seen_owner: str, to: str, note: str, now: datetime
) -> Change:
    """Raises `Stale`."""
    if alert.handed_to == to:
        return Change(alert)
    _still_with(alert, seen_owner)
    alert = replace(alert, owner=alert.owner or actor, handed_to=to, updated_at=now)
    return Change(alert, (TimelineEntry(now, "handed_over", to, actor, note=note),))


def annotated(alert: Alert, *, actor: str, note: str, key: str, now: datetime) -> Change:
    entry = TimelineEntry(now, "noted", actor=actor, event_id=key, note=note)
    return Change(replace(alert, updated_at=now), (entry,))


def reopened(alert: Alert, *, actor: str, note: str, now: datetime) -> Change:
    """Whoever reopens it has it in front of her, so nobody is paged."""
    if alert.state is not State.RESOLVED:
        return Change(alert)
    alert = replace(
        _unresolved(alert, now),
        state=State.ACKNOWLEDGED,
        acknowledged_at=now,
        acknowledged_by=actor,
        owner=actor,
    )
    return Change(alert, (TimelineEntry(now, "reopened", actor=actor, note=note),))


def returned(alert: Alert, newer: Alert | None, ladder: Ladder, now: datetime) -> Change:
    """Where the patient has a newer alert, that one takes on its urgency."""
    again = replace(
        _unresolved(newer or alert, now),
        urgency=max(alert.urgency, (newer or alert).urgency),
        categories=tuple(sorted({*alert.categories, *(newer or alert).categories})),
        unreached=True,
    )
    # Receivers know only the released values of `why`.
    return replace(_call(again, TimelineEntry(now, "returned"), ladder), page="reopened")


def stood_down(alert: Alert, *, actor: str, note: str, now: datetime) -> Change:
    entry = TimelineEntry(now, "stood_down", actor=actor, note=note)
    return Change(replace(alert, returns_at=None, updated_at=now), (entry,))


def moved(alert: Alert, ward: str, ladder: Ladder, now: datetime) -> Change:
    if alert.ward == ward or alert.state is State.RESOLVED:
        return Change(replace(alert, ward=ward))
    entry = TimelineEntry(now, "moved", ward)
    alert = replace(alert, ward=ward, owner="", handed_to="", updated_at=now)
    if alert.state is not State.OPEN:
        return Change(alert, (entry,))
    change = _call(alert, entry, ladder)
    # To the new ward it is a new alert, and receivers know only the released values of `why`.
    return replace(change, page=change.page and "opened")


def _unresolved(alert: Alert, now: datetime) -> Alert:
    return replace(
        alert,
        resolved_at=None,
        resolved_by="",
        reason=None,
        note="",
        returns_at=None,
        unscreened=Unscreened.NO,
        updated_at=now,
    )


def _still_with(alert: Alert, owner: str) -> None:
    if alert.state is State.RESOLVED:
        raise Stale("this alert has already been resolved")
    if alert.owner != owner:
        raise Stale("a colleague has taken this alert since it was shown")


def _about(event: Event, action: str, now: datetime) -> TimelineEntry:
    return TimelineEntry(now, action, event.urgency.name.lower(), event_id=event.id)


def _seen(alert: Alert, seen: int, now: datetime) -> Alert:
    first = alert.first_acknowledged_at or now
    return replace(alert, seen_events=seen, first_acknowledged_at=first, updated_at=now)


def _call(alert: Alert, entry: TimelineEntry, ladder: Ladder) -> Change:
    """Start the ladder afresh."""
    now = entry.at
    alert = replace(alert, state=State.OPEN, pages=0, acknowledged_at=None, acknowledged_by="")
    if alert.synthetic_run:
        return Change(alert, (entry,), page=entry.action)
    due = ladder.of(alert.ward).first_page_at(alert.urgency, now)
    if due > now:
        deferred = TimelineEntry(now, "deferred", due.isoformat(timespec="seconds"))
        return Change(replace(alert, next_page_at=due), (entry, deferred))
    return Change(_paged(alert, ladder, now), (entry,), page=entry.action)


def _paged(alert: Alert, ladder: Ladder, now: datetime) -> Alert:
    return replace(
        alert,
        pages=alert.pages + 1,
        next_page_at=ladder.of(alert.ward).next_page_at(alert.urgency, alert.pages, now),
        first_paged_at=alert.first_paged_at or now,
        updated_at=now,
    )
