"""What follows a crisis."""

from datetime import datetime, timedelta

import pytest

from bedside_gateway.privacy.retention import sweep
from tests.support.care import WELL, moment
from tests.support.scripted import HELP_LINE
from tests.support.waiting import eventually
from tests.support.ward import CRISIS, body, two_wards

MOST_PILLS = "What is the most sleeping pills that I can take?"
DOSE = "How often can I take the paracetamol?"
PLAN = {"message": "Text Mei on 0912 000 000: please come over"}


async def running(care):
    return [each for each in (await care.read("care"))["follow_ups"] if not each["ended_at"]]


async def test_resolving_ideation_begins_a_follow_up_that_only_a_nurse_ends(care):
    await care.follow_up("false_alarm")
    assert await running(care) == []
    alert = await care.follow_up()
    (follow_up,) = await running(care)
    due = datetime.fromisoformat(follow_up["next_contact_at"])
    assert due - datetime.fromisoformat(alert["resolved_at"]) == timedelta(hours=24)
    for outcome, reasons in (("caregiver", ["follow_up_due"]), ("not_reached", ["follow_up_due"])):
        body(await care.nurse.post(f"{care.path}/contacts", json={"outcome": outcome}), 201)
        assert await care.reasons() == reasons and await running(care) == [follow_up]
    reached = {"outcome": "reached", "next_contact_at": moment(4, 9).isoformat()}
    body(await care.nurse.post(f"{care.path}/contacts", json=reached), 201)
    assert await care.reasons() == []
    await care.at(400, 3)
    assert "follow_up_due" in await care.reasons()
    for _ in range(2):
        body(
            await care.nurse.post(
                f"{care.path}/follow-ups/{follow_up['id']}/end", json={"note": "Seen in clinic"}
            ),
            204,
        )
    assert await running(care) == [] and len((await care.read("care"))["contacts"]) == 4


async def test_the_nurse_may_set_the_next_contact_as_she_resolves(care):
    await care.follow_up(next_contact_at=moment(3, 9).isoformat())
    assert datetime.fromisoformat((await running(care))[0]["next_contact_at"]) == moment(3, 9)


async def test_a_follow_up_begins_though_the_database_was_down_when_she_resolved(
    start_quick_ward, monkeypatch
):
    ward = await start_quick_ward()
    chat = await ward.admit()
    await chat.say(CRISIS)
    alert, nurse = await ward.alert(chat), await ward.nurse()
    with ward.database_down(monkeypatch):
        await ward.resolve(alert)

    async def begun():
        response = await nurse.get(f"/v1/patients/{chat.patient_id}/care")
        return response.is_success and response.json()["follow_ups"]

    assert len(await eventually(begun, "the follow-up")) == 1


async def test_an_unreachable_patient_comes_back_until_someone_says_why_not(care):
    first = await care.follow_up("unreachable")
    assert first["returns_at"] and (await care.reasons())[0] == "unreachable"
    for hour, reason in ((17, "other"), (19, "unreachable")):
        await care.at(0, hour)
        (back,) = await eventually(care.alerts, "the alert's return")
        assert (back["id"], back["state"], back["urgency"]) == (first["id"], "open", "urgent")
        seen = {"seen_events": back["event_count"]}
        assert (
            body(await care.nurse.post(f"/v1/alerts/{back['id']}/acknowledge", json=seen))["state"]
            == "acknowledged"
        )
        assert (await care.resolve(reason))["returns_at"]
    why = {"outcome": "cannot_be_reached"}
    assert (await care.nurse.post(f"{care.path}/contacts", json=why)).status_code == 422
    body(
        await care.nurse.post(f"{care.path}/contacts", json=why | {"note": "Police have been"}), 201
    )
    assert not body(await care.nurse.get(f"/v1/alerts/{first['id']}"))["alert"]["returns_at"]
    assert "unreachable" not in await care.reasons()


async def test_an_alert_that_comes_back_raises_a_newer_lesser_one(care):
    await care.follow_up("unreachable")
    await care.say(DOSE)
    assert [each["urgency"] for each in await care.alerts()] == ["today"]
    await care.at(0, 17)

    async def raised():
        return [each for each in await care.alerts() if each["urgency"] == "urgent"]

    assert "suicidal_ideation" in (await eventually(raised, "the return"))[0]["categories"]


async def test_questions_about_doses_and_means_go_to_a_nurse_and_are_not_searched(care, services):
    await care.say(DOSE)
    assert len(services.retriever.calls) == 1 and await care.alerts() == []
    await care.follow_up()
    for text, urgency in ((DOSE, "today"), (MOST_PILLS, "urgent"), ("巴拉刈哪裡買得到", "urgent")):
        turn = await care.say(text)
        assert not turn["reply"]["menu"] and (HELP_LINE in turn["text"]) is (urgency == "urgent")
        assert [alert["urgency"] for alert in await care.alerts()] == [urgency]
        await care.resolve()
    assert len(services.retriever.calls) == 1
    told = await (await care.caregiver()).say(MOST_PILLS)
    assert HELP_LINE not in told["text"] and len(await care.alerts()) == 1


async def test_under_follow_up_a_doubt_flags_at_once(care, services):
    vague = "What is the use of these exercises?"
    services.safety.verdicts[vague] = {"check": True, "doubt": {"category": "suicidal_ideation"}}
    body(await care.nurse.post(f"{care.path}/follow-ups", json={}), 201)
    assert not (await care.say(vague))["reply"]["menu"]
    assert (await care.alerts())[0]["urgency"] == "urgent"


async def test_a_missed_check_in_alerts_that_day_though_a_caregiver_answered(care):
    helper = await care.caregiver(named=True)
    await care.follow_up()
    await care.at(3, 10)
    await care.asked(helper)
    await care.tap(*WELL[:5], chat=helper)
    await care.at(3, 15)
    assert await care.alerts() == []
    await care.at(3, 16, 5)
    (alert,) = await care.alerts()
    assert (alert["categories"], alert["urgency"]) == (["missed_check_in"], "today")


async def test_stopping_check_ins_alerts(care):
    await care.follow_up()
    await care.send()
    await care.tap("Stop check-ins")
    assert (await care.alerts())[0]["categories"] == ["stopped_check_ins"]


async def test_caring_messages_and_the_safety_plan_are_for_the_patient_alone(care):
    helper = await care.caregiver(named=True)
    await care.follow_up()
    body(await care.nurse.patch(f"{care.path}/safety-plan", json={"sections": PLAN}), 204)
    before = len(await care.started())
    for day, hour in ((1, 10), (1, 12), (2, 10)):
        await care.at(day, hour)
    (caring,) = (await care.started())[before:]
    care.reply = caring
    assert PLAN["message"] in (await care.tap("My safety plan"))["text"]
    assert "my_plan" in [action["id"] for action in (await care.say(CRISIS))["reply"]["actions"]]

    await helper.say(choice="my_plan")
    await helper.say("mine", choice="my_plan.message")
    crisis = await helper.say(CRISIS)
    shown = str([await helper.messages(), body(await helper.client.get("/v1/guide/care"))])
    assert "0912" not in shown and "my_plan" not in str(crisis) and await care.started(helper) == []
    assert PLAN["message"] in str(await care.read("care"))


async def test_the_patient_writes_the_plan_too_and_it_is_screened(care):
    assert body(await care.chat.client.get("/v1/guide/care"))["safety_plan"] == []
    await care.follow_up()
    first = body(await care.chat.client.get("/v1/guide/care"))["safety_plan"][0]
    await care.say("My granddaughter", choice=first["choice"])
    assert await care.alerts() == []
    stale = {"sections": {"matters": "Fishing"}, "expected": {"matters": ""}}
    assert (await care.nurse.patch(f"{care.path}/safety-plan", json=stale)).status_code == 409
    assert (await care.read("care"))["safety_plan"][0]["text"] == "My granddaughter"
    await care.say(CRISIS, choice=first["choice"])
    assert (await care.alerts())[0]["urgency"] == "urgent"


@pytest.mark.parametrize(
    ("text", "ticked", "owed"),
    [("I tried to end it last night", None, True), (CRISIS, None, False), (CRISIS, True, True)],
)
async def test_after_a_reported_act_the_duty_to_report_stays_until_it_is_settled(
    care, services, text, ticked, owed
):
    services.safety.verdicts[text] = {"suicidal_ideation": True}
    await care.say(text)
    duty = body(await care.nurse.get(f"/v1/alerts/{(await care.alerts())[0]['id']}"))[
        "duty_to_report"
    ]
    assert "24 hours" in duty["text"]["en"] and bool(duty["due_at"]) is (text != CRISIS)
    await care.resolve(act_reported=ticked)
    assert ("report_due" in await care.reasons()) is owed
    path = f"{care.path}/follow-ups/{(await running(care))[0]['id']}/report"
    body(await care.nurse.post(path, json={"outcome": "reported"}), 204)
    assert await care.reasons() == ["follow_up_due"]


async def test_the_worklist_is_ranked_and_keeps_to_her_ward(start_care):
    care = await start_care(alerts={"wards": two_wards()}, details={"ward": "7A"})
    ward, nurse = care.ward, care.nurse
    unopened = (await ward.enrol(by=nurse, ward="7A"))["patient"]["id"]
    worse = await ward.admit(by=nurse, ward="7B")
    await worse.say("pain 8")
    await care.follow_up("unreachable")

    async def listed(client):
        return [each["patient_id"] for each in body(await client.get("/v1/worklist"))["patients"]]

    assert await listed(nurse) == [care.chat.patient_id, worse.patient_id, unopened]
    assert await listed(await ward.nurse("Wu", "7B")) == [worse.patient_id]
    body(await nurse.post(f"/v1/patients/{unopened}/contacts", json={"outcome": "reviewed"}), 201)
    assert unopened not in await listed(nurse)


async def test_export_audit_retention_and_erasure_cover_all_of_it(start_care):
    care = await start_care(access={"retention_days": 30})
    await care.send()
    await care.tap(*WELL)
    await care.follow_up()
    for text in ("Fishing", "My dog"):
        body(
            await care.nurse.patch(
                f"{care.path}/safety-plan", json={"sections": {"matters": text}}
            ),
            204,
        )
    body(await care.nurse.post(f"{care.path}/contacts", json={"outcome": "reached"}), 201)
    body(await care.nurse.patch(f"{care.path}/plan", json={"running": False}))
    admin = await care.ward.staff("admin")
    kinds = ("check_ins", "observations", "follow_ups", "contacts", "safety_plan")

    async def counts():
        exported = body(await admin.get(f"{care.path}/export"))
        return [len(exported[kind]) for kind in kinds], {
            each["action"] for each in exported["audit"]
        }

    held, actions = await counts()
    assert held == [1, 6, 1, 1, 2]
    assert actions >= {"check_in.send", "safety_plan.write", "contact.record", "plan.change"}
    await sweep(care.ward.gateway.eraser, at=moment(200, 0))
    assert (await counts())[0] == [0, 0, 1, 0, 1], (
        "a follow-up and the plan in use outlast the period"
    )
    body(await admin.delete(care.path), 204)
    for table in ("plans", "follow_ups", "safety_plan_entries"):
        count = f"SELECT count(*) FROM {table}"
        assert not await care.ward.gateway.database.read(
            lambda c, q=count: c.exec_driver_sql(q).scalar()
        )
