"""When the care team is at work."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

_DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_DAY = f"(?:{'|'.join(_DAYS)})"
_CLOCK = r"(?:[01]?\d|2[0-3]):[0-5]\d"
_HOURS = re.compile(rf"({_DAY})(?:-({_DAY}))?\s+({_CLOCK})\s*-\s*({_CLOCK}|24:00)")
_ONE_DAY = timedelta(days=1)
HORIZON = timedelta(weeks=4)


@dataclass(frozen=True, order=True)
class Hours:
    weekday: int
    start: time
    end: time
    """On the next day, unless it is after the start."""


@dataclass(frozen=True)
class Shift:
    start: datetime
    end: datetime


def read_week(text: str) -> tuple[Hours, ...]:
    """`always`, or such as `mon-fri 08:00-17:00, sat 08:00-12:00`. Raises `ValueError`."""
    text = text.strip().lower()
    week = set()
    for part in re.split("[,;]", "mon-sun 00:00-24:00" if text == "always" else text):
        if not (match := _HOURS.fullmatch(part.strip())):
            raise ValueError("expected `always`, or such as `mon-fri 08:00-17:00, sat 08:00-12:00`")
        first, last = _DAYS.index(match[1]), _DAYS.index(match[2] or match[1])
        for day in range(first, first + (last - first) % 7 + 1):
            week.add(Hours(day % 7, _clock(match[3]), _clock(match[4])))
    return tuple(sorted(week))


def read_days(text: str) -> frozenset[date]:
    """Raises `ValueError`."""
    try:
        return frozenset(map(date.fromisoformat, re.findall(r"[^\s,;]+", text)))
    except ValueError:
        raise ValueError("expected dates such as 2027-01-01, with commas between") from None


def _clock(text: str) -> time:
    hour, minute = map(int, text.split(":"))
    return time(hour % 24, minute)


@dataclass(frozen=True)
class Duty:
    zone: ZoneInfo
    week: tuple[Hours, ...]
    holidays: frozenset[date] = frozenset()
    """No shift starts on these days."""

    def next_on_duty(self, at: datetime) -> datetime:
        """`at` itself during a shift."""
        return max(at, next(self._unmerged(at)).start)

    def on_duty(self, at: datetime) -> bool:
        return self.next_on_duty(at) == at

    def shifts(self, at: datetime) -> list[Shift]:
        """Those within the horizon, and at least one. Shifts that touch are joined."""
        joined: list[Shift] = []
        for shift in self._unmerged(at):
            if joined and shift.start > at + HORIZON:
                break
            if joined and shift.start <= joined[-1].end:
                joined[-1] = Shift(joined[-1].start, max(shift.end, joined[-1].end))
            else:
                joined.append(shift)
        return joined

    def _unmerged(self, at: datetime) -> Iterator[Shift]:
        day = at.astimezone(self.zone).date() - _ONE_DAY
        while True:
            for hours in self.week:
                if hours.weekday == day.weekday() and day not in self.holidays:
                    last_day = day if hours.end > hours.start else day + _ONE_DAY
                    shift = Shift(self._moment(day, hours.start), self._moment(last_day, hours.end))
                    if shift.end > max(at, shift.start):
                        yield shift
            day += _ONE_DAY

    def _moment(self, day: date, clock: time) -> datetime:
        return datetime.combine(day, clock, self.zone).astimezone(UTC)
