from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside_alerts.duty import Duty, read_week

TAIPEI, NEW_YORK = ZoneInfo("Asia/Taipei"), ZoneInfo("America/New_York")


def local(text, zone=TAIPEI):
    return datetime.fromisoformat(text).replace(tzinfo=zone)


@pytest.mark.parametrize(
    ("hours", "at", "expected"),
    [
        ("mon-fri 08:00-17:00", "2027-03-01 08:00", "2027-03-01 08:00"),
        ("mon-fri 08:00-17:00", "2027-03-01 17:00", "2027-03-02 08:00"),
        ("Mon-Fri 8:00 - 17:00", "2027-03-05 18:00", "2027-03-08 08:00"),
        ("mon 08:00-12:00; mon 13:30-17:00", "2027-03-01 12:10", "2027-03-01 13:30"),
        ("fri 22:00-06:00", "2027-03-06 05:00", "2027-03-06 05:00"),
        ("sat-mon 09:00-24:00", "2027-03-07 23:59", "2027-03-07 23:59"),
        ("always", "2027-03-07 00:00", "2027-03-07 00:00"),
    ],
)
def test_next_time_on_duty(hours, at, expected):
    assert Duty(TAIPEI, read_week(hours)).next_on_duty(local(at)) == local(expected)


def test_holidays_longer_than_the_horizon_still_give_a_next_shift():
    closed = frozenset(date(2027, 2, 1) + timedelta(days) for days in range(42))
    duty = Duty(TAIPEI, read_week("mon-fri 08:00-17:00"), closed)
    assert [s.start for s in duty.shifts(local("2027-02-01 09:00"))] == [local("2027-03-15 08:00")]


def test_shift_keeps_its_local_hour_when_the_clocks_change():
    duty = Duty(NEW_YORK, read_week("mon-sun 08:00-17:00"))
    assert duty.next_on_duty(local("2027-03-13 18:00", NEW_YORK)).astimezone(UTC).hour == 12
    assert duty.next_on_duty(local("2027-03-12 18:00", NEW_YORK)).astimezone(UTC).hour == 13


@given(st.integers(0, 366 * 24 * 60))
def test_listed_shifts_agree_with_being_on_duty(minutes):
    at = datetime(2027, 1, 1, tzinfo=UTC) + timedelta(minutes=minutes)
    duty = Duty(NEW_YORK, read_week("mon-fri 08:00-17:00, thu-sun 16:00-02:30"))
    shifts = duty.shifts(at)
    assert duty.on_duty(at) == any(shift.start <= at < shift.end for shift in shifts)
    assert all(earlier.end < later.start for earlier, later in pairwise(shifts))
