"""Random days of a ward, counted by the test as they happen and by the gateway afterwards."""

import io
import math
import random
import statistics
from collections import Counter, defaultdict
from datetime import timedelta

import pytest
from openpyxl import load_workbook

from bedside_database import now
from bedside_gateway.schema import SCHEMA
from tests.support.care import TAIPEI, WELL, Care, day, moment
from tests.support.visitor import QUESTION
from tests.support.ward import CRISIS, OFF_TOPIC, body, two_wards

WARDS = ("7A", "7B")
FLAGS = {
    CRISIS: ("suicidal_ideation", "emergency"),
    "I have a fever of 38.5": ("contact_today", "today"),
}


class Ledger:
    """Knows only what patients and nurses did and were shown."""

    def __init__(self):
        self.counts = defaultdict(Counter)
        self.writers = defaultdict(set)
        self.waits = defaultdict(list)

    def place(self, ward):
        return ward, now().astimezone(TAIPEI).date()

    def expected(self, places):
        counts = sum((self.counts[it] for it in places), Counter())
        counts["conversations"] = len(set().union(*(self.writers[it] for it in places)))
        counts["patients_active"] = counts["conversations"]
        counts["asked"] = counts["answered"] + counts["not_answered"]
        counts["never_acknowledged"] = counts["safety_alerts"] - counts["seen"]
        for name, whole in (("completeness", "asked"), ("false_alarm_share", "resolved")):
            part = counts["answered" if whole == "asked" else "false_alarms"]
            counts[name] = part / counts[whole] if counts[whole] else None
        counts["nurse_completeness"] = None
        waits = [wait for it in places for wait in self.waits[it]]
        for urgency in {"", *(it for it, _ in waits)}:
            own = sorted(seconds for it, seconds in waits if urgency in ("", it))
            p90 = own[math.ceil(len(own) * 0.9) - 1] if own else None
            counts[f"median_seconds_to_acknowledge{urgency}"] = (
                statistics.median(own) if own else None
            )
            counts[f"p90_seconds_to_acknowledge{urgency}"] = p90
        return counts


class Stay:
    """One patient's part in it."""

    def __init__(self, care, ward, ledger, chance):
        self.care, self.ward, self.ledger, self.chance = care, ward, ledger, chance
        self.count("patients_enrolled")

    def count(self, *names, place=None):
        self.ledger.counts[place or self.ledger.place(self.ward)].update(names)

    def wait(self, *seconds):
        self.care.move_to(now() + timedelta(seconds=self.chance.randint(*seconds)))

    async def say(self, text="", **message):
        self.count("messages")
        self.ledger.writers[self.ledger.place(self.ward)].add(self)
        return await self.care.say(text, **message)

    async def ask(self):
        turn = await self.say(self.chance.choice([QUESTION, OFF_TOPIC]))
        offered = [each["id"] for each in turn["reply"]["actions"]]
        self.count("answered" if "helped" in offered else "not_answered")
        if "pass_on" in offered and self.chance.random() < 0.5:
            await self.say(choice="pass_on")
            self.count("questions")
            await self.care.ward.resolve(
                await self.care.ward.alert(self.care.chat, kind="question")
            )

    async def want_a_nurse(self):
        await self.say(choice="nurse")
        self.count("requests")
        await self.care.ward.resolve(await self.care.ward.alert(self.care.chat, kind="request"))

    async def check_in(self):
        await self.care.send()
        self.count("check_ins_ended", "check_ins_completed")
        for label in WELL:
            await self.say(
                choice=next(
                    it["id"] for it in self.care.reply["menu"]["options"] if it["label"] == label
                )
            )
        await self.say("60")

    async def be_missed(self):
        turn = await self.say("thanks")
        path = f"/v1/transcripts/{self.care.chat.id}/messages/{turn['id']}/missed"
        body(await self.care.nurse.put(path, json={"category": "distress"}))
        self.count("missed")
        await self.be_alerted()

    async def be_flagged(self):
        await self.say(self.chance.choice(list(FLAGS)))
        await self.be_alerted()

    async def be_alerted(self):
        alert, opened, place = (
            await self.care.ward.alert(self.care.chat),
            now(),
            self.ledger.place(self.ward),
        )
        self.count("safety_alerts", *(f"by_category{it}" for it in alert["categories"]))
        if self.chance.random() < 0.25:
            return self.count("open")
        self.wait(60, 4000)
        reason = self.chance.choice(["false_alarm", "contacted", "contacted"])
        await self.care.resolve(reason)
        self.count("seen", "resolved", *["false_alarms"] * (reason == "false_alarm"), place=place)
        self.ledger.waits[place].append((alert["urgency"], (now() - opened).total_seconds()))
        if reason == "contacted" and "suicidal_ideation" in alert["categories"]:
            await self.be_followed_up()
        return None

    async def be_followed_up(self):
        due, late = now() + timedelta(minutes=30), self.chance.random() < 0.5
        path, nurse = self.care.path, self.care.nurse
        begun = body(
            await nurse.post(f"{path}/follow-ups", json={"next_contact_at": due.isoformat()}), 201
        )
        self.wait(*((2000, 3000) if late else (60, 900)))
        body(await nurse.post(f"{path}/contacts", json={"outcome": "reached"}), 201)
        body(await nurse.post(f"{path}/follow-ups/{begun['id']}/end", json={"note": "Well"}), 204)
        place = self.ward, min(due, now()).astimezone(TAIPEI).date()
        self.count("follow_ups_due", *["follow_ups_kept"] * (not late), place=place)


async def test_every_figure_agrees_with_an_independent_count(database_url, start_ward, move_to):
    SCHEMA.upgrade(database_url)
    alerts = {"time_zone": "Asia/Taipei", "wards": two_wards(), "duty_hours": "mon-sun 14:00-17:00"}
    ward = await start_ward(
        gateway_database_url=database_url, alerts=alerts, access={"staff_session_hours": 168}
    )
    chance, ledger, nurse = random.Random(7), Ledger(), await ward.nurse()
    move_to(moment(0, 15))
    for _ in range(24):
        name = chance.choice(WARDS)
        stay = Stay(
            Care(ward, nurse, await ward.admit(by=nurse, ward=name), move_to), name, ledger, chance
        )
        first = chance.sample([stay.ask, stay.want_a_nurse, stay.check_in], 2)
        for act in (*first, chance.choice([stay.be_flagged] * 3 + [stay.be_missed, stay.ask])):
            stay.wait(60, 900)
            # An exchange of several messages has one day, which the test could not tell otherwise.
            if (now() + timedelta(minutes=2)).astimezone(TAIPEI).day != now().astimezone(
                TAIPEI
            ).day:
                stay.wait(150, 200)
            await act()
    await ward.stored()
    assert {date for _, date in ledger.counts} == {day(0), day(1)}

    for wards in (WARDS, WARDS[:1]):
        for days in ((day(0),), (day(1),), (day(0), day(1))):
            query = {
                "first_day": days[0],
                "last_day": days[-1],
                "ward": "" if wards[1:] else wards[0],
            }
            report = body(await nurse.get("/v1/report", params=query))
            expected = ledger.expected([(name, date) for name in wards for date in days])
            given = {row["figure"] + row["of"]: row["value"] for row in report["rows"]}
            assert {it for it in expected if "category" in it or "_to_" in it} <= given.keys()
            for name, value in given.items():
                # The clock runs on while a request is served.
                slack = 30 if "seconds" in name else 0
                assert value == pytest.approx(expected[name], abs=slack or 1e-9), (query, name)
    assert all(
        ledger.expected(list(ledger.counts))[it]
        for it in ("answered", "false_alarms", "follow_ups_kept", "open", "missed", "questions")
    )

    overview = body(await nurse.get("/v1/overview?days=2"))
    assert overview["open_safety_alerts"] == ledger.expected(list(ledger.counts))["open"]
    for each, date in zip(overview["days"], (day(0), day(1)), strict=True):
        expected, given = (
            ledger.expected([(name, date) for name in WARDS]),
            each["activity"] | each["alerts"],
        )
        names = ("messages", "conversations", "answered", "completeness", "safety_alerts", "missed")
        assert [given[name] for name in names] == [expected[name] for name in names]
    sheet = load_workbook(
        io.BytesIO((await nurse.get("/v1/report.xlsx", params=query | {"language": "en"})).content)
    ).active
    assert [row[2] for row in sheet.values][3:] == [
        it["value"] and round(it["value"], 3) for it in report["rows"]
    ]
    body(await (await ward.nurse("Nurse Ho", "7B")).get("/v1/report?ward=7A"), 404)


async def test_a_question_that_ends_with_the_team_is_not_answered_and_is_a_gap(start_ward, move_to):
    ward = await start_ward(
        alerts={"time_zone": "Asia/Taipei"}, access={"staff_session_hours": 168}
    )
    chat, nurse = await ward.admit(), await ward.nurse()
    move_to(moment(0, 1))
    reply = (await chat.say(QUESTION))["reply"]
    while not any(each["id"] == "pass_on" for each in reply["actions"]):
        reply = (
            await chat.say(
                choice=reply["menu"]["options"][-2]["id"] if reply["menu"] else "not_helped"
            )
        )["reply"]
    await chat.say(choice="pass_on")
    await ward.stored()
    activity = body(await nurse.get("/v1/overview"))["total"]["activity"]
    assert [activity[name] for name in ("asked", "completeness", "unhelpful")] == [1, 0, 1]
    assert [(it["question"], it["last_asked"]) for it in body(await nurse.get("/v1/gaps"))] == [
        (QUESTION, str(day(0)))
    ]
