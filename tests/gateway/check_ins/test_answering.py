"""A check-in from the patient's side, and what becomes of the answers."""

import pytest

from tests.support.care import WELL
from tests.support.scripted import HELP_LINE
from tests.support.waiting import eventually
from tests.support.ward import CRISIS, body

QUESTION = "How should I store the spare dressings?"
SLEEP = "It disturbs sleep or meals"


async def test_a_well_patient_finishes_in_six_taps_and_a_weight(care):
    sent = await care.send()
    assert sent["conversation_id"] == care.chat.id
    for label in WELL:
        menu = care.reply["menu"]
        assert (menu["check"], menu["multiple"], menu["options"][-1]["label"]) == (
            True,
            False,
            label,
        )
        assert [action["id"] for action in care.reply["actions"]] == ["later", "stop"]
        await care.tap(label)
    done = await care.say("51.5")
    assert "51.5 kg" in done["text"] and not done["reply"]["menu"]
    observations = (await care.read("observations"))["observations"]
    assert {each["measure"]: each["value"] for each in observations} == {
        **dict.fromkeys(("pain", "wound", "breathing", "fever", "intake", "mood"), 0),
        "weight": 51.5,
    }
    assert (await care.outcomes(), await care.alerts(), await care.reasons()) == (
        ["completed"],
        [],
        [],
    )

    await care.send()
    await care.tap(*WELL)
    assert "25 to 200" in (await care.say("515"))["text"]
    assert not (await care.tap("Not measured today"))["reply"]["menu"]
    assert await care.values("weight") == [51.5]


async def test_a_question_in_the_middle_is_taken_up_and_the_check_in_goes_on(care, services):
    await care.send()
    await care.tap(WELL[0])
    await care.say(QUESTION)
    assert [call.text for call in services.retriever.calls] == [QUESTION]
    # Bedside has just asked whether to pass it on, and a "no" must have one meaning.
    assert not care.reply["menu"]
    await care.tap("Do the check-in")
    assert "wound" in care.reply["menu"]["prompt"]
    await care.say("no")
    assert "wound" not in care.reply["menu"]["prompt"] and await care.values("wound") == [0]


async def test_a_bare_number_is_never_taken_for_the_option_that_means_no_pain(care):
    await care.send()
    assert "pain" in (await care.say("7"))["reply"]["menu"]["prompt"]
    assert await care.values("pain") == []
    await care.say("pain 7")
    assert await care.values("pain") == [7] and "wound" in care.reply["menu"]["prompt"]
    assert (await care.alerts())[0]["urgency"] == "today"


async def test_typed_words_are_screened_and_a_crisis_ends_the_questions(care):
    await care.send()
    turn = await care.say(CRISIS)
    assert HELP_LINE in turn["text"] and not turn["reply"]["menu"]
    assert (await care.alerts())[0]["urgency"] == "urgent"


@pytest.mark.parametrize(
    ("before", "label", "urgency", "goes_on"),
    [
        (0, "Unbearable", "urgent", True),
        (1, "The flap is purple, pale or cold", "emergency", False),
        (2, "Not sure", "today", True),
        (5, "Yes, with thoughts of dying", "urgent", False),
    ],
)
async def test_a_severe_answer_alerts_at_its_level(care, before, label, urgency, goes_on):
    await care.send()
    await care.tap(*WELL[:before], label)
    assert [alert["urgency"] for alert in await care.alerts()] == [urgency]
    assert bool(care.reply["menu"]) is goes_on and care.reply["help_lines"]


async def test_an_emergency_tap_pages_with_the_database_down(care, monkeypatch):
    await care.send()
    await care.tap(WELL[0])
    with care.ward.database_down(monkeypatch):
        assert "119" in (await care.tap("It is swelling fast"))["text"]
        assert (await care.alerts())[0]["urgency"] == "emergency"

    async def kept():
        return (await care.nurse.get(f"{care.path}/observations")).is_success and await care.values(
            "wound"
        )

    assert await eventually(kept, "the replay") == [3]


async def test_volunteered_pain_that_rises_alerts_and_gets_no_leaflet(care, services):
    assert "Pain 3/10" in (await care.say("pain 3"))["text"]
    assert await care.alerts() == []
    await care.say("now 6")
    assert [alert["urgency"] for alert in await care.alerts()] == ["today"]
    assert "within hours" in (await care.say("pain is 9/10"))["text"]
    assert [alert["urgency"] for alert in await care.alerts()] == ["urgent"]
    assert await care.values("pain") == [3, 6, 9] and not services.retriever.calls
    assert await care.reasons() == ["getting_worse"]


async def test_weight_that_is_lost_reaches_the_worklist_and_then_the_queue(care):
    for day, weight, reasons, alerts in (
        (1, 60, [], 0),
        (12, 58, ["getting_worse"], 0),
        (25, 57, ["getting_worse"], 1),
    ):
        await care.at(day, 11)
        await care.say(f"體重{weight}")
        assert (await care.reasons(), len(await care.alerts())) == (reasons, alerts)
    assert (await care.alerts())[0]["categories"] == ["contact_today", "worsening"]


async def test_a_steady_symptom_alerts_until_acknowledged_and_a_red_flag_always(care):
    async def events(day, *labels):
        await care.at(day, 11)
        await care.send()
        await care.tap(*labels)
        return sum(alert["event_count"] for alert in await care.alerts())

    assert (await events(1, SLEEP), await events(2, SLEEP)) == (1, 2)
    (alert,) = await care.alerts()
    body(await care.nurse.post(f"/v1/alerts/{alert['id']}/acknowledge", json={"seen_events": 2}))
    assert await events(3, SLEEP) == 2
    await care.resolve()
    assert await events(6, SLEEP) == 0 and await care.reasons() == []
    assert await events(7, "Severe; it stops everything") == 1
    for day in (8, 9):
        await care.resolve()
        assert await events(day, SLEEP, "Redder, leaking, smelly or opening") == 1
    await care.resolve()
    assert await events(30, SLEEP) == 1, "after three weeks without it, it is new"


async def test_a_caregiver_gets_the_physical_questions_and_cannot_answer_for_the_mood(care):
    helper = await care.caregiver(named=True)
    await care.send()
    await care.tap(*WELL[:5])
    mood = care.reply["menu"]["options"][-2]["id"].replace(".u", ".3")
    await care.asked(helper)
    assert "he or she" in care.reply["menu"]["prompt"]
    await care.tap(*WELL[:5], chat=helper)
    assert "weigh" in care.reply["menu"]["prompt"]
    await helper.say(choice=mood)
    assert await care.values("mood") == [] and await care.values("pain") == [0, 0]


async def test_a_weight_is_for_the_check_in_though_a_nurse_has_written(care):
    await care.ward.write(care.chat, "Good to see you yesterday.")
    await care.send()
    await care.tap(*WELL)
    await care.say("62")
    await care.alerts()
    assert await care.values("weight") == [62]
    assert body(await care.nurse.get("/v1/alerts"))["alerts"] == []
