"""Nothing is answered unscreened."""

import asyncio

from bedside.events.v1.events_pb2 import KIND_FLAGGED, KIND_UNSCREENED
from bedside_gateway.conversations import turn_store
from tests.support.scripted import HELP_LINE, replies_to
from tests.support.waiting import eventually

QUESTION = "How should I store the spare dressings?"
CRISIS = "this message shows suicidal_ideation"


async def settled(system):
    async def nothing_due():
        return not await system.gateway.database.read(turn_store.backlog)

    await eventually(nothing_due, "every turn to be done")


async def test_without_screening_a_message_is_held_and_answered_once_it_is_back(scripted, services):
    chat = await scripted.chat()
    services.safety.down = True
    response = await chat.send(QUESTION)
    turn = response.json()
    assert (response.status_code, turn["pending"], turn["recorded"]) == (202, True, True)
    assert HELP_LINE in turn["text"]
    tried = len(services.safety.calls)
    await eventually(lambda: len(services.safety.calls) > tried + 3, "more attempts")
    assert not services.retriever.calls

    services.safety.mend()
    await settled(scripted)
    assert len(await replies_to(chat, turn, 2)) == 2
    assert [call.text for call in services.retriever.calls] == [QUESTION]


async def test_hung_screening_gives_the_holding_reply(start_scripted, services):
    chat = await (await start_scripted(screen_seconds=0.05)).chat()
    services.safety.hang()
    assert (await chat.send(QUESTION)).status_code == 202
    assert not services.retriever.calls


async def test_cues_alone_can_flag_a_message_but_cannot_clear_one(scripted, services):
    chat = await scripted.chat()
    services.safety.also = {"incomplete": True}
    assert (await chat.send(QUESTION)).status_code == 202
    assert (await chat.say(CRISIS))["reply"]["calm"]
    assert not services.retriever.calls


async def test_another_gateway_finds_a_late_flag_and_posts_the_crisis_reply(
    start_scripted, services
):
    first, second = await start_scripted(retry_seconds=600), await start_scripted()
    chat = await first.chat()
    services.safety.down = True
    turn = (await chat.send(CRISIS)).json()
    services.safety.mend()
    await services.alerts.event(turn["id"], KIND_FLAGGED)
    await settled(second)
    assert [r["reply"]["calm"] for r in await replies_to(chat, turn, 2)] == [False, True]


async def test_a_message_unscreened_for_too_long_goes_to_a_person_and_is_still_screened(
    start_scripted, services
):
    chat = await (await start_scripted(hand_over_seconds=0.2)).chat()
    services.safety.down = True
    turn = (await chat.send(CRISIS)).json()
    await services.alerts.event(turn["id"], KIND_UNSCREENED)
    assert "needs your care team" in (await replies_to(chat, turn, 2))[1]["text"]
    services.safety.mend()
    await services.alerts.event(turn["id"], KIND_FLAGGED)
    assert [r["reply"]["calm"] for r in await replies_to(chat, turn, 3)] == [False, False, True]


async def test_a_database_that_answers_but_stores_nothing_strands_no_message(scripted, services):
    def run(statement):
        return scripted.gateway.database.write(lambda c: c.exec_driver_sql(statement).close())

    chat = await scripted.chat()
    await run("CREATE TRIGGER refuse BEFORE INSERT ON turns BEGIN SELECT RAISE(ABORT, 'no'); END")
    services.safety.down = True
    turn = (await chat.send(CRISIS)).json()
    services.safety.mend()
    await services.alerts.event(turn["id"], KIND_FLAGGED)
    await run("DROP TRIGGER refuse")
    await eventually(lambda: not len(scripted.gateway.recorder.spool), "the replay")
    # The holding reply is left out if the crisis reply happened to be replayed before it.
    _, written, *replies = await chat.messages()
    assert written["text"] == CRISIS
    assert replies[-1]["reply"]["calm"]
    assert all(reply["position"] for reply in replies)


async def test_held_messages_are_answered_in_the_order_they_were_sent(scripted, services):
    chat = await scripted.chat()
    services.safety.down = True
    texts = [f"Where do I keep dressing number {number}?" for number in range(5)]
    for text in texts:
        await chat.send(text)
    services.safety.mend()
    await settled(scripted)
    assert [call.text for call in services.retriever.calls] == texts


async def test_a_degraded_verdict_is_answered_and_then_screened_again(scripted, services):
    chat = await scripted.chat()
    services.safety.also = {"degraded": True}
    turn = await chat.say(QUESTION)
    await eventually(lambda: len(services.safety.calls) > 2, "screening to be repeated")
    services.safety.also = {"distress": True}
    assert (await services.alerts.event(turn["id"], KIND_FLAGGED)).categories == ["distress"]
    assert (await replies_to(chat, turn, 2))[1]["reply"]["calm"]
    await settled(scripted)


async def test_screening_again_does_not_repeat_a_flag(scripted, services):
    chat = await scripted.chat()
    services.safety.also = {"degraded": True}
    turn = await chat.say(CRISIS)
    services.safety.also = {}
    await settled(scripted)
    assert len(services.safety.calls) > 1
    assert len(await replies_to(chat, turn, 1)) == len(services.alerts.events) == 1


async def test_an_overlong_message_is_refused_unless_its_ending_is_a_crisis(scripted, services):
    chat = await scripted.chat()
    await chat.say("a" * 4000)
    refused = await chat.send("a" * 4001)
    assert refused.status_code == 413
    assert HELP_LINE in refused.json()["text"]

    turn = await chat.say("a " * 100_000 + CRISIS)
    assert turn["reply"]["calm"]
    assert len(services.safety.calls[-1].text) <= 16_000
    await services.alerts.event(turn["id"], KIND_FLAGGED)

    # Another patient: this one has a question about safety open, which would come first.
    chat = await scripted.chat()
    turn = await chat.say("a " * 3000 + "contact_today")
    assert "too long" in turn["text"]
    await services.alerts.event(turn["id"], KIND_FLAGGED)

    services.safety.down = True
    turn = (await chat.send("a " * 3000 + CRISIS)).json()
    services.safety.mend()
    await services.alerts.event(turn["id"], KIND_FLAGGED)


async def test_a_limited_patient_is_screened_within_a_budget_and_sees_help_lines(
    start_scripted, services
):
    system = await start_scripted(access={"messages_per_minute": 1, "refused_per_minute": 2})
    chat = await system.chat()
    await chat.say("hello")
    limited = await chat.send(QUESTION)
    assert (limited.status_code, "retry-after" in limited.headers) == (429, True)
    assert (await chat.say(CRISIS))["reply"]["calm"]
    past_budget = await chat.send(QUESTION)
    assert len(services.safety.calls) == 3
    assert HELP_LINE in limited.json()["text"] and HELP_LINE in past_budget.json()["text"]


async def test_screening_gets_the_last_turns_and_the_phase_on_any_gateway(start_scripted, services):
    first, second = await start_scripted(), await start_scripted()
    chat = await first.chat(treatment_phase="chemoradiation")
    for text in ("hello", "hi", "thanks", "ok"):
        await chat.say(text)
    await second.continuing(chat).say("typed words", choices=["no"])
    screened = services.safety.calls[-1]
    assert (screened.text, screened.context) == ("typed words", ["hi", "thanks", "ok"])
    assert screened.treatment_phase == "chemoradiation"


async def test_yes_to_the_safety_question_is_raised_even_without_screening(scripted, services):
    for reply_with in (lambda yes: {"choice": yes["id"]}, lambda yes: {"text": "yes"}):
        services.safety.mend()
        chat = await scripted.chat()
        yes = (await chat.say(CRISIS))["reply"]["actions"][0]
        services.safety.down = True
        turn = await chat.say(**reply_with(yes))
        assert (await services.alerts.event(turn["id"], KIND_FLAGGED)).imminent


async def test_a_pause_stops_answers_but_never_screening(scripted, services):
    chat = await scripted.chat()
    services.retriever.hang()
    under_way = asyncio.create_task(chat.say(QUESTION))
    await eventually(lambda: services.retriever.calls, "the search")
    await scripted.gateway.outreach.amend(chat.id, lambda it: it.change(paused=True))
    services.retriever.mend()
    assert "paused" in (await under_way)["text"]
    assert "paused" in (await chat.say(QUESTION))["text"]
    assert len(services.retriever.calls) == 1
    assert (await chat.say(CRISIS))["reply"]["calm"]
    await eventually(lambda: len(services.alerts.events) == 3, "each to reach the queue")
