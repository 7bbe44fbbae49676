"""When Bedside asks, and when it must not."""

import asyncio
import itertools
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from sqlalchemy import text

from bedside_database import DatabaseUnavailable
from bedside_gateway.check_ins.sending import Sending
from bedside_gateway.schema import SCHEMA
from tests.support.care import WELL, day, moment
from tests.support.waiting import eventually
from tests.support.ward import BLEEDING, body
from tests.support.webhook import SECRET


async def test_one_is_sent_at_a_civil_hour_reminded_once_and_then_missed(discharged):
    care = discharged
    for hour, minute, asked in ((9, 59, 0), (10, 0, 1), (13, 50, 1), (14, 5, 2), (19, 0, 2)):
        await care.at(1, hour, minute)
        assert len(await care.asked()) == asked
    assert await care.reasons() == []
    await care.at(2, 8, 30)
    assert (await care.outcomes(), await care.reasons(), await care.alerts()) == (
        ["missed"],
        ["missed_check_ins"],
        [],
    )
    await care.at(2, 10)
    await care.asked()
    await care.tap(*WELL)
    await care.at(2, 15)
    assert (len(await care.asked()), await care.reasons()) == (3, [])


async def test_after_an_outage_only_the_latest_is_sent_and_not_at_night(discharged):
    await discharged.at(7, 23)
    assert await discharged.asked() == []
    await discharged.at(8, 10)
    assert len(await discharged.asked()) == 1
    await discharged.at(9, 10)
    assert await discharged.outcomes() == ["missed"]


async def test_no_plan_starts_without_a_discharge_date_or_a_nurse(care):
    await care.at(1, 11)
    assert await care.started() == []
    plan = body(await care.nurse.patch(f"{care.path}/plan", json={"running": True}))
    assert plan["started_on"] == str(day(1))
    await care.at(2, 11)
    assert len(await care.asked()) == 1


async def test_later_asks_again_where_it_had_got_to_and_never_at_night(discharged):
    care = discharged
    await care.at(3, 10)
    await care.asked()
    await care.tap(WELL[0], "Later")
    await care.at(3, 12, 5)
    assert len(await care.asked()) == 2 and "wound" in care.reply["menu"]["prompt"]
    await care.at(3, 19)
    await care.say("later")
    for when, asked in (((3, 21, 30), 2), ((4, 9), 2), ((4, 10), 3)):
        await care.at(*when)
        assert (len(await care.asked()), await care.outcomes()) == (asked, [None])


async def test_stop_holds_until_the_patient_starts_them_again(discharged):
    care = discharged
    await care.at(1, 10)
    await care.asked()
    await care.tap("Stop check-ins")
    stopped = care.reply
    await care.at(3, 11)
    assert (len(await care.asked()), await care.outcomes()) == (1, ["withdrawn"])
    assert (await care.reasons(), await care.alerts()) == (["stopped_check_ins"], [])
    care.reply = stopped
    await care.tap("Start check-ins again")
    await care.at(5, 10)
    assert (len(await care.asked()), await care.reasons()) == (2, [])


@pytest.mark.parametrize("status", ["admitted", "deceased"])
async def test_one_who_is_not_active_is_sent_nothing_and_is_still_screened(
    start_care, receiver, status
):
    receiver.statuses["nudge"] = 500
    hook = {"nudge_webhook": receiver.url("nudge"), "webhook_secret": SECRET}
    care = await start_care(discharged=True, alerts=hook)
    await care.at(1, 10)
    tried = await eventually(lambda: receiver.attempts, "the first try at a nudge")
    assert (tried[0]["type"], tried[0]["from"]) == ("nudge", "bedside")
    body(await care.nurse.patch(care.path, json={"status": status}))
    assert (await care.nurse.post(f"{care.path}/check-ins")).status_code == 409
    with closing(sqlite3.connect(care.ward.data / "alerts.db")) as queue:
        assert queue.execute("SELECT count(*) FROM alert_deliveries").fetchone() == (0,)
    for number in (1, 2, 3):
        await care.at(number, 15)
    assert (len(await care.started()), await care.outcomes(), await care.reasons()) == (
        1,
        ["withdrawn"],
        [],
    )
    await care.say(BLEEDING)
    assert (await care.alerts())[0]["urgency"] == "emergency"


async def test_nothing_is_asked_during_an_emergency(discharged):
    await discharged.at(1, 9)
    await discharged.say(BLEEDING)
    await discharged.at(1, 11)
    assert await discharged.asked() == []
    await discharged.resolve()
    await discharged.at(1, 12)
    assert len(await discharged.asked()) == 1


async def test_the_plan_follows_the_phase_and_the_restrictions(start_care):
    care = await start_care(discharged=True, details={"restrictions": {"tracheostomy": "yes"}})
    await care.at(1, 10)
    body(await care.nurse.patch(care.path, json={"treatment_phase": "chemoradiation"}))
    await care.at(2, 10)
    sent = [each["protocol"] for each in (await care.read("care"))["check_ins"]]
    assert sent == ["check_in_treatment", "check_in_tracheostomy"]


async def test_a_nurses_repeated_request_sends_one(care):
    path, key = f"{care.path}/check-ins", {"Idempotency-Key": "once"}
    first, second = [body(await care.nurse.post(path, headers=key), 201) for _ in range(2)]
    assert first == second and len(await care.asked()) == 1


async def test_each_is_sent_once_by_three_gateways_though_one_dies_midway(
    database_url, start_care, start_quick_ward, monkeypatch
):
    SCHEMA.upgrade(database_url)
    care = await start_care(gateway_database_url=database_url)
    others = [
        await start_quick_ward(
            gateway_database_url=database_url, alerts={"time_zone": "Asia/Taipei"}
        )
        for _ in range(2)
    ]
    for _ in range(30):
        await care.ward.enrol(by=care.nurse, discharge_date=str(day(0)))
    send, deaths = Sending.send, iter(range(5))

    def dying(self, *arguments):
        sent = send(self, *arguments)
        if next(deaths, None) is not None:
            raise DatabaseUnavailable("killed before the commit")
        return sent

    monkeypatch.setattr(Sending, "send", dying)
    read = care.ward.gateway.database.read
    minutes = itertools.count()

    async def all_sent():
        # A minute on, the dead gateway's claim has run out.
        care.move_to(moment(1, 10) + timedelta(minutes=next(minutes)))
        rounds = (each.gateway.scheduler.round() for each in (care.ward, *others))
        await asyncio.gather(*rounds, return_exceptions=True)
        return (
            await read(lambda c: c.exec_driver_sql("SELECT count(*) FROM check_ins").scalar()) >= 30
        )

    await eventually(all_sent, "thirty check-ins")
    await all_sent()
    counts = "SELECT count(*), count(DISTINCT conversation_id) FROM messages WHERE text LIKE :asks"
    assert tuple(await read(lambda c: c.execute(text(counts), {"asks": "%had pain%"}).one())) == (
        30,
        30,
    )
    assert next(deaths, None) is None
