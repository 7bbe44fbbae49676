"""What is due for one patient now, and when to look again. It waits for nothing."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bedside_gateway.patients.follow_ups import FollowUp
from bedside_gateway.patients.plans import CheckIn, Outcome, Plan
from bedside_gateway.patients.register import Patient
from bedside_packs.care_plan import CARING, CarePlan, Timing

_DAY = timedelta(days=1)
_STALE_AFTER_DAYS = 7
_WHILE_HELD = timedelta(minutes=10)


@dataclass(frozen=True, kw_only=True)
class Standing:
    patient: Patient
    plan: Plan
    last: CheckIn | None = None
    follow_up: FollowUp | None = None
    has_chat: bool = True
    """False for a patient whom only another application has spoken for."""
    held: bool = False
    """A crisis is open, a nurse has taken over, or the patient is in the middle of something."""


@dataclass(frozen=True, kw_only=True)
class Agenda:
    close: Outcome | None = None
    """The end of the last check-in."""
    send: str | None = None
    """A protocol."""
    remind: bool = False
    caring: bool = False
    next_at: datetime | None = None


def agenda(standing: Standing, care: CarePlan, at: datetime, zone: ZoneInfo) -> Agenda:
    last, follow_up, timing = standing.last, standing.follow_up, care.timing
    waiting = last if last and last.outcome is None else None
    # One that a nurse has sent since the plan was stopped runs its course.
    by_hand = waiting and standing.plan.changed_at and waiting.sent_at > standing.plan.changed_at
    if standing.patient.status != "active" or (standing.plan.stopped_by and not by_hand):
        return Agenda(close="withdrawn" if waiting else None)

    today = at.astimezone(zone).date()
    check_ins, caring_days = _days(standing, care, zone)
    day = _latest(check_ins, today, since=last.day if last else None)
    send = check_ins[day] if day else None
    caring = bool(follow_up and _latest(caring_days, today, since=follow_up.caring_on))
    reminder = _reminder(standing, timing, zone)
    remind = not send and reminder is not None and reminder <= at
    opens = _civil(at, timing, zone)
    may_write = opens <= at and not standing.held

    deadline = _deadline(standing, waiting, reminder, timing) if waiting else None
    over = deadline is not None and (deadline <= at or bool(send and may_write))
    close = _outcome(waiting, follow_up) if waiting and over else None
    if close and not (waiting and waiting.put_off_at and follow_up):
        reminder, remind = None, False

    times = [None if close else deadline, None if remind or send else reminder]
    if (send or remind or caring) and not may_write:
        times.append(max(opens, at + _WHILE_HELD * standing.held))
    if max([*check_ins, *caring_days], default=today) > today:
        # Every day, so that a plan that an editor has changed is followed from the next.
        times.append(_opening(today + _DAY, timing, zone))
    return Agenda(
        close=close,
        send=send if may_write else None,
        remind=remind and may_write,
        caring=caring and may_write,
        next_at=min(filter(None, times), default=None),
    )


def _days(
    standing: Standing, care: CarePlan, zone: ZoneInfo
) -> tuple[dict[date, str], dict[date, str]]:
    """The days of check-ins, with their protocols, and those of caring messages."""
    patient, follow_up = standing.patient, standing.follow_up if standing.has_chat else None
    starts = {
        "discharge": standing.plan.first_day(patient),
        "follow_up": follow_up.renewed_at.astimezone(zone).date() if follow_up else None,
    }
    check_ins: dict[date, str] = {}
    caring: dict[date, str] = {}
    for row in () if standing.plan.stopped_by else reversed(care.rows):
        if (start := starts[row.after]) and row.fits(patient.treatment_phase, patient.restricted):
            days = (start + number * _DAY for number in row.numbers)
            (caring if row.send == CARING else check_ins).update(dict.fromkeys(days, row.send))
    return check_ins, caring


def _latest(days: dict[date, str], today: date, *, since: date | None) -> date | None:
    """Only the latest is made up for after an outage, and not one that is long past."""
    recent = (today - number * _DAY for number in range(_STALE_AFTER_DAYS))
    return next((day for day in recent if day in days and (since is None or day > since)), None)


def _reminder(standing: Standing, timing: Timing, zone: ZoneInfo) -> datetime | None:
    """One for each check-in, and one more each time that it is put off."""
    last = standing.last
    if last is None or last.outcome not in (None, "missed"):
        return None
    if last.put_off_at and last.put_off_at > (last.reminded_at or last.sent_at):
        due = _civil(last.put_off_at + timedelta(hours=timing.later_hours), timing, zone)
        # Under follow-up it counts as missed in its usual time, and is still asked as promised.
        return due if last.outcome is None or standing.follow_up else None
    if last.outcome or last.reminded_at or (last.caregiver_at and not standing.follow_up):
        return None
    return _civil(last.sent_at + timedelta(hours=timing.reminder_hours), timing, zone)


def _deadline(
    standing: Standing, waiting: CheckIn, reminder: datetime | None, timing: Timing
) -> datetime:
    usual = waiting.sent_at + timedelta(hours=timing.missed_hours)
    if follow_up := standing.follow_up:
        since = max(waiting.sent_at, follow_up.started_at)
        return since + timedelta(hours=timing.missed_hours_under_follow_up)
    # One who was asked again gets time to answer.
    asked = reminder or waiting.reminded_at
    return max(usual, asked + timedelta(hours=timing.reminder_hours)) if asked else usual


def _outcome(waiting: CheckIn, follow_up: FollowUp | None) -> Outcome:
    """Under follow-up, only the patient's own answers count, and only all of them."""
    if follow_up:
        return "missed"
    return "by_caregiver" if waiting.caregiver_at else "partly" if waiting.answered_at else "missed"


def _opening(day: date, timing: Timing, zone: ZoneInfo) -> datetime:
    return datetime.combine(day, time(timing.from_hour), zone)


def _civil(at: datetime, timing: Timing, zone: ZoneInfo) -> datetime:
    """That moment, or the next at which Bedside may write."""
    local = at.astimezone(zone)
    day = local.date() + _DAY * (local.hour >= timing.until_hour)
    return max(at, _opening(day, timing, zone))
