import asyncio

import pytest
from sqlalchemy import select

from bedside.events.v1.events_pb2 import KIND_FLAGGED, KIND_PERSON_REQUESTED, KIND_UNANSWERED
from bedside_gateway.conversations.admission import Admission, Overloaded
from bedside_gateway.conversations.tables import conversations
from bedside_gateway.dialogue import read_state
from bedside_gateway.schema import SCHEMA
from tests.support.scripted import HELP_LINE, replies_to
from tests.support.waiting import eventually

QUESTION = "How should I store the spare dressings?"
CRISIS = "this message shows suicidal_ideation"


@pytest.fixture
async def pair(start_scripted, database_url):
    SCHEMA.upgrade(database_url)
    return [await start_scripted(gateway_database_url=database_url) for _ in range(2)]


async def state_of(system):
    query = select(conversations.c.state)
    return read_state(await system.gateway.database.read(lambda c: c.scalar(query)))


async def test_gateways_sharing_a_database_store_each_message_and_reply_once(pair, services):
    chat = await pair[0].chat()
    both = [chat, pair[1].continuing(chat)]
    sent = {"a": QUESTION, "b": "hello", "c": "thanks", "d": "Where can I park?"}
    responses = await asyncio.gather(
        *(each.send(text, key=key) for key, text in sent.items() for each in both * 2)
    )
    turns = {response.json()["id"]: response.json() for response in responses}
    assert len(turns) == len(sent)

    async def all_answered():
        return (await state_of(pair[0])).turns == len(sent)

    await eventually(all_answered, "an answer to each")
    messages = await chat.messages()
    assert [message["position"] for message in messages] == list(range(1, len(messages) + 1))
    assert sorted(m["text"] for m in messages if m["author"] == "patient") == sorted(sent.values())
    answers = [m["in_reply_to"] for m in messages[1:] if m["reply"] and HELP_LINE not in m["text"]]
    assert sorted(answers) == sorted(turns)

    first, again = await asyncio.gather(*(each.say(CRISIS, key="e") for each in both))
    assert first["reply_id"] == again["reply_id"]
    await services.alerts.event(first["id"], KIND_FLAGGED)
    assert len(services.alerts.about(first["id"], KIND_FLAGGED)) == 1
    assert len(await replies_to(chat, first, 1)) == 1


async def test_a_retry_gets_the_same_reply_and_a_reused_key_is_still_screened(scripted, services):
    chat = await scripted.chat()
    first = await chat.say(QUESTION, key="k")
    assert await chat.say(QUESTION, key="k") == first
    assert len(services.retriever.calls) == 1
    assert (await chat.send("hello", key="k")).status_code == 422
    crisis = await chat.say(CRISIS, key="k")
    assert crisis["id"] != first["id"]
    await services.alerts.event(crisis["id"], KIND_FLAGGED)


async def test_a_crisis_overtakes_an_earlier_turn_whose_answer_cannot_undo_it(scripted, services):
    chat = await scripted.chat()
    services.retriever.hang()
    earlier = asyncio.create_task(chat.say(QUESTION))
    await eventually(lambda: services.retriever.calls, "the search")
    assert (await chat.say(CRISIS))["reply"]["calm"]
    assert not earlier.done()
    services.retriever.mend()
    await earlier
    assert (await state_of(scripted)).supportive_replies >= 1


async def test_overload_holds_questions_at_once_still_flags_crises_and_recovers(
    start_scripted, services
):
    system = await start_scripted(answering_slots=1)
    chats = [await system.chat() for _ in range(7)]
    services.retriever.hang()
    sending = [asyncio.create_task(chat.send(QUESTION)) for chat in chats]
    await eventually(lambda: sum(task.done() for task in sending) == 2, "the overflow")
    held = [(chat, task.result()) for chat, task in zip(chats, sending, strict=True) if task.done()]
    assert {response.status_code for _, response in held} == {202}
    assert (await (await system.chat()).say(CRISIS))["reply"]["calm"]
    nurse = (await held[0][0].send(choice="nurse")).json()
    await services.alerts.event(nurse["id"], KIND_PERSON_REQUESTED)

    services.retriever.mend()
    await asyncio.gather(*sending)
    await replies_to(held[1][0], held[1][1].json(), 2)


async def test_a_question_that_waits_too_long_for_an_answer_goes_to_a_person(
    start_scripted, services
):
    system = await start_scripted(hand_over_seconds=1, answering_wait_seconds=0.01)
    chat = await system.chat()
    services.retriever.hang()
    first = asyncio.create_task(chat.send(QUESTION))
    await eventually(lambda: services.retriever.calls, "the search")
    second = (await chat.send("hello")).json()
    await services.alerts.event(second["id"], KIND_UNANSWERED)
    services.retriever.mend()
    await first
    await replies_to(chat, second, 3)


async def test_synthetic_traffic_is_marked_and_yields_to_patients(start_scripted, services):
    system = await start_scripted(screening_slots=2, retry_seconds=600)
    real, synthetic = await system.chat(), await system.chat(synthetic=True)
    for chat in (real, synthetic):
        chat.client.headers["Bedside-Synthetic-Run"] = "run-7"
    services.safety.hang()
    first = asyncio.create_task(synthetic.say(CRISIS))
    await eventually(lambda: services.safety.calls, "the first call")
    second = asyncio.create_task(real.say(CRISIS))
    await eventually(lambda: len(services.safety.calls) == 2, "the patient's call")
    services.safety.mend()
    assert [(it.spare, it.words_only) for it in services.safety.calls] == [
        (True, False),
        (False, False),
    ]
    events = [await services.alerts.event((await t)["id"], KIND_FLAGGED) for t in (first, second)]
    assert [event.synthetic_run for event in events] == ["run-7", ""]


async def test_answering_makes_way_while_screening_has_a_backlog():
    unhurried = asyncio.Event()
    admission = Admission(slots=1, wait_seconds=0.01, unhurried=unhurried)
    with pytest.raises(Overloaded):
        async with admission.turn("one", spare_only=False):
            pass
    unhurried.set()
    async with admission.turn("one", spare_only=False):
        pass
