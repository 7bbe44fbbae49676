"""A request for a nurse in protective mode is urgent, whichever way its turn goes."""

import asyncio

import pytest

from bedside.events.v1.events_pb2 import KIND_FLAGGED, KIND_PERSON_REQUESTED
from bedside_events.urgency import Urgency, urgency
from bedside_gateway.schema import SCHEMA
from tests.support.scripted import replies_to
from tests.support.waiting import eventually

HOPELESS = "this message shows distress"
QUESTION = "How should I store the spare dressings?"
asking = pytest.mark.parametrize(
    "ask", [{"choice": "nurse"}, {"text": "I want to talk to a nurse"}], ids=["tapped", "typed"]
)


async def urgent_request(services, turn):
    def arrived():
        requests = services.alerts.about(turn["id"], KIND_PERSON_REQUESTED)
        return any(urgency(event) is Urgency.URGENT for event in requests)

    await eventually(arrived, "an urgent request")


async def another(chat):
    return chat.at((await chat.client.post("/v1/conversations")).json()["id"])


@pytest.fixture
async def chat(scripted):
    chat = await scripted.chat()
    await chat.say(HOPELESS)
    return chat


@asking
async def test_it_is_urgent_when_answered_at_once(chat, services, ask):
    await urgent_request(services, await chat.say(**ask))


@asking
async def test_it_is_urgent_in_a_paused_chat_where_other_messages_are_not(
    scripted, chat, services, ask
):
    await scripted.gateway.outreach.amend(chat.id, lambda it: it.change(paused=True))
    plain = await chat.say(QUESTION)
    assert urgency(await services.alerts.event(plain["id"], KIND_PERSON_REQUESTED)) is Urgency.SOON
    await urgent_request(services, await chat.say(**ask))


@asking
async def test_it_is_urgent_while_held_under_overload(start_scripted, services, ask):
    system = await start_scripted(answering_slots=1, answering_wait_seconds=0.05)
    chat, busy = await system.chat(), await system.chat()
    await chat.say(HOPELESS)
    services.retriever.hang()
    blocking = asyncio.create_task(busy.send(QUESTION))
    await eventually(lambda: services.retriever.calls, "the search")
    turn = (await chat.send(**ask)).json()
    assert turn["pending"]
    await urgent_request(services, turn)
    services.retriever.mend()
    await blocking
    await replies_to(chat, turn, 2)
    assert len(services.alerts.about(turn["id"], KIND_PERSON_REQUESTED)) == 1


async def test_it_is_urgent_while_screening_is_down(chat, services):
    services.safety.down = True
    await urgent_request(services, (await chat.send("I want to talk to a nurse")).json())


async def test_it_is_urgent_in_the_same_message_as_the_despair(scripted, services):
    await urgent_request(services, await (await scripted.chat()).say(HOPELESS, choice="nurse"))


@pytest.mark.postgres
async def test_it_is_urgent_with_the_database_down_or_else_once_replayed(
    start_scripted, services, postgres, postgres_url, tmp_path
):
    SCHEMA.upgrade(postgres_url)
    knowing = await start_scripted(gateway_database_url=postgres_url)
    unaware = await start_scripted(gateway_database_url=postgres_url, spool_dir=tmp_path / "own")
    chat = await knowing.chat()
    await chat.say(HOPELESS)
    await knowing.stored()
    await asyncio.to_thread(postgres.stop)
    await urgent_request(services, (await (await another(chat)).send(choice="nurse")).json())

    turn = (await unaware.continuing(chat).send(choice="nurse")).json()
    assert urgency(await services.alerts.event(turn["id"], KIND_PERSON_REQUESTED)) is Urgency.SOON
    await asyncio.to_thread(postgres.start)
    await urgent_request(services, turn)


async def test_it_is_urgent_while_the_crisis_is_still_in_the_spool(start_scripted, services):
    chat = await (await start_scripted(store_wait_seconds=1e-9, retry_seconds=600)).chat()
    await chat.say(HOPELESS)
    await urgent_request(services, await chat.say(choice="nurse"))


async def test_outside_protective_mode_it_is_for_soon(scripted, services):
    turn = await (await scripted.chat()).say(choice="nurse")
    assert urgency(await services.alerts.event(turn["id"], KIND_PERSON_REQUESTED)) is Urgency.SOON


async def test_protective_mode_follows_the_writer_to_a_new_conversation_on_another_gateway(
    scripted, start_scripted, chat, services
):
    await scripted.stored()
    later = await another((await start_scripted()).continuing(chat))
    await services.alerts.event((await later.say("yes"))["id"], KIND_FLAGGED)
    await urgent_request(services, await later.say(choice="nurse"))


async def test_leaving_protective_mode_in_one_conversation_leaves_it_in_the_other(chat):
    later = await another(chat)
    assert (await later.say("ok"))["reply"]["calm"]
    await later.say(choice="carry_on")
    assert not (await chat.say("ok"))["reply"]["calm"]


async def test_a_caregiver_is_not_put_in_the_patients_protective_mode(scripted):
    await (await scripted.chat(reference="MRN-1")).say(HOPELESS)
    caregiver = await scripted.chat(reference="MRN-1", caregiver=True)
    assert not (await caregiver.say("ok"))["reply"]["calm"]
