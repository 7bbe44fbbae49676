"""A check is asked only when its deadline is durable, and silence raises its alert."""

import asyncio

import pytest

from bedside.events.v1.events_pb2 import KIND_FLAGGED
from bedside_events.urgency import Urgency, urgency
from bedside_gateway.conversations import checks
from bedside_gateway.schema import SCHEMA
from tests.support.scripted import HELP_LINE, replies_to
from tests.support.system import running
from tests.support.waiting import eventually

PUFFED = "Can I go for a walk when I feel a bit puffed?"
LOW = "What is the use of these exercises?"
QUESTION = "How should I store the spare dressings?"


@pytest.fixture(autouse=True)
def doubts(services):
    breathless = {"category": "emergency", "kind": "breathless"}
    services.safety.verdicts = {
        PUFFED: {"check": True, "emergency": True, "doubt": breathless},
        LOW: {"check": True, "doubt": {"category": "suicidal_ideation"}},
    }


async def tap(chat, turn, position):
    return await chat.say(choice=turn["reply"]["menu"]["options"][position]["id"])


async def outcomes(system):
    await system.stored()
    read = system.gateway.database.read
    return await read(lambda c: c.exec_driver_sql("SELECT outcome FROM checks").scalars().all())


async def raised(system, services):
    """Every event so far."""
    await system.stored()
    await eventually(lambda: not len(system.gateway.relay), "delivery")
    return list(services.alerts.events.values())


async def test_after_a_clear_no_the_question_is_taken_up_and_nobody_is_paged(scripted, services):
    chat = await scripted.chat()
    asked = await chat.say(PUFFED)
    menu = asked["reply"]["menu"]
    assert (menu["check"], menu["multiple"], menu["options"][-2]["label"]) == (
        True,
        False,
        "Not sure",
    )
    assert "119" in asked["text"] and not services.retriever.calls
    await tap(chat, asked, -1)
    assert [call.text for call in services.retriever.calls] == [PUFFED]
    assert (await outcomes(scripted), await raised(scripted, services)) == (["no"], [])
    assert (await chat.messages())[3]["tapped"] == [menu["options"][-1]["label"]]


async def test_a_check_about_feelings_shows_the_help_lines_and_names_no_risk(scripted):
    asked = await (await scripted.chat()).say(LOW)
    assert HELP_LINE in asked["text"]
    assert not any(
        word in str(asked).lower() for word in ("suicid", "ideation", "distress", "risk")
    )


@pytest.mark.parametrize("position", [0, -2])
async def test_the_worst_option_and_not_sure_page_on_any_gateway(
    start_scripted, services, position
):
    chat = await (await start_scripted()).chat()
    turn = await tap((await start_scripted()).continuing(chat), await chat.say(PUFFED), position)
    assert "119" in turn["reply"]["parts"][0]["text"]
    assert urgency(await services.alerts.event(turn["id"], KIND_FLAGGED)) is Urgency.EMERGENCY


@pytest.mark.parametrize(
    "words", ["kind of", "hard to tell really", "沒有辦法說", "no, maybe", "嗯"]
)
async def test_words_that_are_not_a_clear_no_count_as_yes(scripted, services, words):
    chat = await scripted.chat()
    await chat.say(LOW)
    event = await services.alerts.event((await chat.say(words))["id"], KIND_FLAGGED)
    assert urgency(event) is Urgency.URGENT


@pytest.mark.parametrize("words", ["no", "沒有啦 只是問問", "No, I just find them dull", "4"])
async def test_a_typed_no_ends_it(scripted, services, words):
    chat = await scripted.chat()
    await chat.say(LOW)
    await chat.say(words)
    assert (await outcomes(scripted), await raised(scripted, services)) == (["no"], [])


async def test_asking_something_else_is_no_answer_and_is_not_lost(scripted, services):
    chat = await scripted.chat()
    await chat.say(PUFFED)
    await chat.say("what do you mean?")
    again = await chat.say(QUESTION)
    assert again["reply"]["menu"]["check"] and await outcomes(scripted) == [None]
    await tap(chat, again, -1)
    assert any(QUESTION in call.text for call in services.retriever.calls)


async def test_a_second_suspicious_message_raises_both_at_once(scripted, services):
    chat = await scripted.chat()
    await chat.say(PUFFED)
    event = await services.alerts.event((await chat.say(LOW))["id"], KIND_FLAGGED)
    assert set(event.categories) == {"emergency", "suicidal_ideation"}
    assert await outcomes(scripted) == ["overtaken"]


async def test_an_unanswered_check_raises_its_alert_after_a_restart(
    services, start_scripted, wording_pack, tmp_path
):
    settings = {"check_urgent_seconds": 0.01, "retry_seconds": 600, **services.addresses}
    async with running(wording_pack, tmp_path / "data", **settings) as first:
        chat = await first.chat()
        asked = await chat.say(PUFFED)
    assert not services.alerts.events
    second = await start_scripted()
    event = await services.alerts.event(asked["id"], KIND_FLAGGED)
    assert set(event.categories) == {"emergency", "unanswered_question"}
    chat = second.continuing(chat)
    assert "have not heard back" in (await replies_to(chat, asked, 2))[1]["text"]
    assert (await chat.say("sorry, I was in the shower"))["reply"]["menu"] == asked["reply"]["menu"]
    await chat.say("no")
    assert [call.text for call in services.retriever.calls] == [PUFFED]
    assert "119" not in (await chat.say("thanks"))["text"]
    assert (await outcomes(second), len(await raised(second, services))) == (["unanswered"], 1)


async def test_a_lesser_doubt_has_the_longer_deadline(scripted, services):
    services.safety.verdicts[QUESTION] = {"check": True, "doubt": {"category": "contact_today"}}
    for text in (PUFFED, QUESTION):
        await (await scripted.chat()).say(text)
    waiting = await scripted.gateway.database.read(lambda c: checks.waiting(c, most=9))
    assert [round((c.due_at - c.asked_at).total_seconds() / 60) for c in waiting] == [3, 30]


async def test_a_check_that_could_not_be_delivered_does_not_wait(scripted, services):
    asked = await (await scripted.chat()).say(PUFFED)
    await scripted.gateway.turns.held.undelivered(asked["id"])
    await services.alerts.event(asked["id"], KIND_FLAGGED)


async def test_where_the_deadline_cannot_be_stored_the_alert_is_raised_at_once(scripted, services):
    refuse = "CREATE TRIGGER refuse BEFORE INSERT ON checks BEGIN SELECT RAISE(ABORT, 'no'); END"
    await scripted.gateway.database.write(lambda c: c.exec_driver_sql(refuse).close())
    turn = await (await scripted.chat()).say(PUFFED)
    assert turn["reply"]["menu"] is None
    await services.alerts.event(turn["id"], KIND_FLAGGED)


async def test_nothing_is_asked_in_a_paused_chat_or_of_a_message_screened_late(scripted, services):
    paused, held = await scripted.chat(), await scripted.chat()
    await scripted.gateway.outreach.amend(paused.id, lambda it: it.change(paused=True))
    await services.alerts.event((await paused.say(LOW))["id"], KIND_FLAGGED)
    services.safety.down = True
    turn = (await held.send(LOW)).json()
    services.safety.mend()
    await services.alerts.event(turn["id"], KIND_FLAGGED)
    assert await outcomes(scripted) == []


@pytest.mark.postgres
async def test_with_the_database_down_a_tap_is_understood_and_a_deadline_still_falls(
    start_scripted, services, postgres, postgres_url
):
    SCHEMA.upgrade(postgres_url)
    system = await start_scripted(gateway_database_url=postgres_url)
    tapping, silent, late = await system.chat(), await system.chat(), await system.chat()
    asked, unanswered = await tapping.say(PUFFED), await silent.say(PUFFED)
    assert len(await system.gateway.recorder.being_checked()) == 2
    await asyncio.to_thread(postgres.stop)
    for turn in (await tap(tapping, asked, 0), await late.say(LOW)):
        await services.alerts.event(turn["id"], KIND_FLAGGED)
    for turn in (asked, unanswered):
        await system.gateway.turns.held.undelivered(turn["id"])
    await services.alerts.event(unanswered["id"], KIND_FLAGGED)
    assert not services.alerts.about(asked["id"], KIND_FLAGGED)


async def test_a_second_check_about_feelings_in_a_week_reaches_a_nurse_that_day(scripted, services):
    patient = await scripted.chat(reference="MRN-1")
    await tap(patient, await patient.say(LOW), -1)
    second = await (await scripted.chat(reference="MRN-1", caregiver=True)).say(LOW)
    assert second["reply"]["menu"]["check"] and "recorded" not in second["text"]
    assert urgency(await services.alerts.event(second["id"], KIND_FLAGGED)) is Urgency.TODAY


async def test_nobody_else_can_answer_a_writers_check(scripted):
    asked = await (await scripted.chat(reference="MRN-1")).say(LOW)
    await tap(await scripted.chat(reference="MRN-1", caregiver=True), asked, -1)
    assert await outcomes(scripted) == [None]


async def test_a_no_in_a_paused_chat_leaves_no_check_for_later_words_to_trip(scripted, services):
    chat = await scripted.chat()
    await chat.say(PUFFED)
    await scripted.gateway.outreach.amend(chat.id, lambda it: it.change(paused=True))
    for text in ("no", "thanks"):
        await chat.say(text)
    assert not any(event.categories for event in await raised(scripted, services))


async def test_doubts_about_both_body_and_feelings_are_raised_without_a_check(scripted, services):
    services.safety.verdicts[PUFFED]["suicidal_ideation"] = True
    event = await services.alerts.event(
        (await (await scripted.chat()).say(PUFFED))["id"], KIND_FLAGGED
    )
    assert set(event.categories) == {"emergency", "suicidal_ideation"}
