"""More messages than there are slots, before services that answer only when the test says."""

import asyncio

from sqlalchemy import update

from bedside.events.v1.events_pb2 import KIND_FLAGGED
from bedside_database import now
from bedside_gateway.conversations.tables import turns
from tests.support.scripted import HELP_LINE, replies_to
from tests.support.waiting import eventually

CRISIS, QUESTION = "suicidal_ideation", "How do I rinse my mouth?"
SLOTS = 8


async def test_a_flood_is_held_without_waiting_and_every_crisis_in_it_is_raised_afterwards(
    start_scripted, services
):
    system = await start_scripted(screening_slots=SLOTS)
    chats = [await system.chat() for _ in range(4 * SLOTS)]
    services.safety.hang()
    sending = [asyncio.create_task(chat.send(CRISIS)) for chat in chats]
    await eventually(lambda: sum(task.done() for task in sending) == 3 * SLOTS, "the overflow")
    await eventually(lambda: len(services.safety.calls) >= SLOTS, "the slots to fill")
    assert sum(not call.words_only for call in services.safety.calls) == SLOTS
    held = [(chat, task.result()) for chat, task in zip(chats, sending, strict=True) if task.done()]
    assert all(each.status_code == 202 and HELP_LINE in each.json()["text"] for _, each in held)

    services.safety.mend()
    for response in await asyncio.gather(*sending):
        await services.alerts.event(response.json()["id"], KIND_FLAGGED)
    for chat, response in held:
        assert (await replies_to(chat, response.json(), 2))[-1]["reply"]["calm"]
    assert not (await (await system.chat()).say(QUESTION))["pending"]


async def test_no_answer_starts_while_screening_has_a_backlog(start_scripted, services):
    system = await start_scripted(screening_slots=SLOTS, answering_wait_seconds=0.05)
    backlog, screen = asyncio.Event(), services.safety.enter

    async def slow_for_the_backlog(request, context):
        await screen(request, context)
        if request.text == "backlog":
            await backlog.wait()

    services.safety.enter = slow_for_the_backlog
    chats = [await system.chat() for _ in range(SLOTS // 2)]
    waiting = [asyncio.create_task(chat.send("backlog")) for chat in chats]
    await eventually(lambda: len(services.safety.calls) == len(chats), "the backlog")
    asker = await system.chat()
    searches = len(services.retriever.calls)
    question = await asker.send(QUESTION)
    assert (question.status_code, len(services.retriever.calls)) == (202, searches)
    assert (await (await system.chat()).say(CRISIS))["reply"]["calm"]

    backlog.set()
    await asyncio.gather(*waiting)
    await replies_to(asker, question.json(), 2)


async def test_held_messages_are_screened_before_held_questions_are_answered(
    start_scripted, services
):
    services.safety.down = True
    first = await start_scripted(retry_seconds=600)
    chats = [await first.chat() for _ in range(17)]
    held = [(await chat.send(QUESTION)).json() for chat in chats]
    await first.gateway.database.write(lambda c: c.execute(update(turns).values(due_at=now())))
    last, screen = asyncio.Event(), services.safety.enter

    async def slow_for_the_last(request, context):
        await screen(request, context)
        if len(services.safety.calls) == len(chats):
            await last.wait()

    services.safety.enter = slow_for_the_last
    services.safety.calls.clear()
    services.safety.mend()
    searches = len(services.retriever.calls)
    second = await start_scripted(retry_seconds=0.01)
    await eventually(lambda: len(services.safety.calls) == len(chats), "a full batch")
    await asyncio.sleep(1)
    # A gateway tries one message alone before it takes a batch.
    assert len(services.retriever.calls) - searches <= 1

    last.set()
    for chat, turn in zip(chats, held, strict=True):
        await replies_to(second.continuing(chat), turn, 2)
