"""With more messages than there is room for."""

import asyncio
import threading
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from types import SimpleNamespace

import pytest

from bedside.events.v1.events_pb2 import KIND_FLAGGED, KIND_UNSCREENED
from bedside_gateway.conversations import turn_store
from bedside_gateway.conversations.admission import Admission, Overloaded
from bedside_gateway.conversations.backlogs import Backlogs
from tests.support.scripted import replies_to
from tests.support.waiting import eventually

QUESTION = "How should I store the spare dressings?"
CRISIS = "this message shows suicidal_ideation"


@asynccontextmanager
async def stuck_on_the_way_in(system, services, monkeypatch, *, synthetic):
    """Four messages wait for the database, and have done for longer than screening waits."""
    chats = [await system.chat(synthetic=synthetic) for _ in range(4)]
    go, accept, before = threading.Event(), turn_store.accept, len(services.safety.calls)
    monkeypatch.setattr(turn_store, "accept", lambda *a, **k: go.wait(60) and accept(*a, **k))
    sending = [asyncio.create_task(chat.send("What about showers?")) for chat in chats]
    try:
        await eventually(lambda: len(services.safety.calls) >= before + 4, "four screenings")
        yield
    finally:
        go.set()
        await asyncio.gather(*sending)


@pytest.mark.parametrize(("synthetic", "slots"), [(False, 2), (True, 4)])
async def test_past_the_slots_a_message_is_still_read_by_cues_and_rules(
    start_scripted, services, synthetic, slots
):
    system = await start_scripted(screening_slots=slots)
    chats = [await system.chat(synthetic=synthetic) for _ in range(3)]
    services.safety.hang()
    sending = [asyncio.create_task(chat.send(QUESTION)) for chat in chats]
    await eventually(lambda: len(services.safety.calls) == 3, "all three to be screened")
    assert sorted(call.words_only for call in services.safety.calls) == [False, False, True]
    assert len({call.writer for call in services.safety.calls}) == 3
    services.safety.mend()
    await asyncio.gather(*sending)


@pytest.mark.parametrize("synthetic", [False, True])
async def test_no_answer_starts_while_patients_messages_wait_to_be_stored(
    start_scripted, services, monkeypatch, synthetic
):
    system = await start_scripted(
        answering_wait_seconds=600 if synthetic else 0.05,
        database_seconds=600,
        screen_seconds=600,
        retry_seconds=600,
    )
    first = await system.chat()
    services.safety.hang()
    asking = asyncio.create_task(first.send(QUESTION))
    await eventually(lambda: services.safety.calls, "the first to be screened")
    async with stuck_on_the_way_in(system, services, monkeypatch, synthetic=synthetic):
        services.safety.mend()
        if synthetic:
            await eventually(lambda: services.retriever.calls, "the first to be answered")
        else:
            assert (await asking).status_code == 202
            assert not services.retriever.calls
    await asking


async def test_past_a_swamped_database_a_crisis_is_paged_and_a_question_is_answered_later(
    start_scripted, services, monkeypatch
):
    system = await start_scripted(database_seconds=600)
    asker, other = await system.chat(), await system.chat()
    async with stuck_on_the_way_in(system, services, monkeypatch, synthetic=False):
        await eventually(lambda: system.gateway.turns.backlogs.swamped(synthetic=False), "a queue")
        held = (await asker.send(QUESTION)).json()
        assert (held["pending"], held["recorded"]) == (True, True)
        crisis = await other.say(CRISIS)
        assert crisis["reply"]["calm"]
        await services.alerts.event(crisis["id"], KIND_FLAGGED)
        # As when the patient's record, which was not read, makes it a flag.
        services.safety.verdicts[QUESTION] = {"emergency": True}
    await replies_to(asker, held, 2)
    await services.alerts.event(held["id"], KIND_FLAGGED)


@pytest.mark.parametrize("spooled", [False, True])
async def test_an_unscreened_message_is_queued_while_its_hand_over_waits_to_be_written(
    start_scripted, services, monkeypatch, spooled
):
    system = await start_scripted(hand_over_seconds=2)
    chat, turns, go = await system.chat(), system.gateway.turns, asyncio.Event()
    write = turns.recorder._write

    async def behind(steps, **how):
        await go.wait()
        await write(steps, **how)

    monkeypatch.setattr(turns.recorder, "_write", behind)
    monkeypatch.setattr(turns.backlogs, "swamped", lambda synthetic: spooled)
    services.safety.down = True
    held = (await chat.send(QUESTION)).json()
    await services.alerts.event(held["id"], KIND_UNSCREENED)
    go.set()
    assert "needs your care team" in str(await replies_to(chat, held, 2))


async def test_synthetic_traffic_that_swamps_the_database_is_refused(
    start_scripted, services, monkeypatch
):
    system = await start_scripted(database_seconds=600)
    chat, backlogs = await system.chat(synthetic=True), system.gateway.turns.backlogs
    async with stuck_on_the_way_in(system, services, monkeypatch, synthetic=True):
        await eventually(lambda: backlogs.swamped(synthetic=True), "a queue")
        response = await chat.send(QUESTION)
        assert (response.status_code, response.headers["retry-after"]) == (429, "1")
        assert not backlogs.swamped(synthetic=False)


def test_a_burst_swamps_nothing_and_a_queue_that_stood_is_forgotten(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: clock.at, at=0)
    monkeypatch.setattr("bedside_gateway.conversations.backlogs.time", clock)
    backlogs = Backlogs(connections=1, patience=0.25)

    def swamped(at, count, lasting):
        with ExitStack() as stack:
            clock.at = at
            for _ in range(count):
                stack.enter_context(backlogs.storing(synthetic=False))
            clock.at += lasting
            return backlogs.swamped(synthetic=False)

    steps = [(0, 50, 0.2), (1, 3, 1), (2, 4, 1), (4, 0, 0), (5.5, 0, 0), (6, 4, 0), (20, 4, 0)]
    assert [swamped(*step) for step in steps] == [False, False, True, True, False, True, False]
    assert backlogs.unhurried.is_set()


async def test_every_message_of_a_backlog_is_handed_over_once(start_scripted, services):
    first = await start_scripted(retry_seconds=600)
    chats = [await first.chat() for _ in range(5)]
    services.safety.down = True
    turns = [(await chat.send(f"{QUESTION} {n}")).json()["id"] for n in range(9) for chat in chats]
    await first.stored()
    await start_scripted(hand_over_seconds=0.01)
    for turn in turns:
        await services.alerts.event(turn, KIND_UNSCREENED)
    told = [it for it in await chats[0].messages() if "needs your care team" in it["text"]]
    assert len(told) == 9


async def test_once_the_queue_for_answers_stands_nobody_is_kept_waiting_in_it(monkeypatch):
    unhurried, waits, timeout = asyncio.Event(), [], asyncio.timeout
    unhurried.set()
    admission = Admission(slots=1, wait_seconds=1000, unhurried=unhurried)

    def noted(seconds):
        waits.append(seconds)
        return timeout(seconds and 0.01)

    monkeypatch.setattr(asyncio, "timeout", noted)
    async with AsyncExitStack() as stack:
        await stack.enter_async_context(admission.turn("first", spare_only=False))
        for name in ("second", "third"):
            with pytest.raises(Overloaded):
                await stack.enter_async_context(admission.turn(name, spare_only=False))
    assert waits == [1000, None, 1000, None, 1000, 20]


async def test_after_a_backlog_in_screening_the_slots_come_back_one_by_one(monkeypatch):
    clock, unhurried = SimpleNamespace(monotonic=lambda: 0), asyncio.Event()
    monkeypatch.setattr("bedside_gateway.conversations.admission.time", clock)
    admission = Admission(slots=8, wait_seconds=0.01, unhurried=unhurried)

    async def admitted():
        async with AsyncExitStack() as stack:
            for count in range(9):
                try:
                    await stack.enter_async_context(admission.turn(str(count), spare_only=False))
                except Overloaded:
                    break
        return count

    assert await admitted() == 0
    unhurried.set()
    for seconds, slots in ((0, 1), (3, 4), (60, 8)):
        clock.monotonic = lambda seconds=seconds: seconds
        assert await admitted() == slots
