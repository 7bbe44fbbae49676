"""Whatever the outages, a silent patient's check-ins keep to the plan."""

import random
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bedside_gateway.check_ins.agenda import Standing, agenda
from bedside_gateway.patients.plans import CheckIn, Plan
from bedside_gateway.patients.register import Patient
from bedside_packs.care_plan import read_care_plan

# The clocks go forward in New York in the second week.
DISCHARGED = date(2027, 3, 4)


def lived(care, zone, outage):
    """Each check-in with when it was sent, and each reminder. Only `next_at` wakes the gateway."""
    standing = Standing(patient=Patient(reference="1", discharge_date=DISCHARGED), plan=Plan())
    at, sent, reminded = datetime(2027, 3, 4, tzinfo=UTC), [], []
    while at:
        due, last = agenda(standing, care, at, zone), standing.last
        if due.close:
            last = replace(last, outcome=due.close)
        if due.send:
            assert last is None or last.outcome
            last = CheckIn(
                id=str(at),
                patient_id="",
                protocol=due.send,
                day=at.astimezone(zone).date(),
                sent_at=at,
            )
            sent.append(at.astimezone(zone))
        if due.remind:
            last = replace(last, reminded_at=at)
            reminded.append((last.id, at.astimezone(zone)))
        standing = replace(standing, last=last)
        next_at = agenda(standing, care, at, zone).next_at
        assert next_at is None or next_at > at
        at = next_at and next_at.astimezone(UTC) + outage()
    assert standing.last.outcome == "missed"
    return sent, reminded


def test_the_default_plan_is_often_at_first_then_twice_weekly_then_weekly(starter):
    sent, reminded = lived(read_care_plan(starter), ZoneInfo("America/New_York"), timedelta)
    weeks = [
        sum(((at.date() - DISCHARGED).days - 1) // 7 == week for at in sent) for week in range(27)
    ]
    assert weeks == [5, *[2] * 5, *[1] * 20, 0]
    assert {at.hour for at in sent} == {10} and len(reminded) == len(sent)


@pytest.mark.parametrize("seed", range(6))
def test_outages_cause_no_message_at_night_no_burst_and_no_second_reminder(starter, seed):
    luck = random.Random(seed)
    zone = ZoneInfo(luck.choice(["Asia/Taipei", "America/New_York", "Pacific/Auckland"]))
    sent, reminded = lived(
        read_care_plan(starter),
        zone,
        lambda: timedelta(hours=luck.choice([0, 0, 0, luck.uniform(0, 90)])),
    )
    assert len({at.date() for at in sent}) == len(sent) > 20
    assert len(dict(reminded)) == len(reminded)
    assert all(10 <= at.hour < 20 for at in (*sent, *dict(reminded).values()))
