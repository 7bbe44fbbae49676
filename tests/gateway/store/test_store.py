"""Every test here runs on SQLite and on PostgreSQL."""

import asyncio
from dataclasses import replace
from datetime import timedelta
from functools import partial
from itertools import permutations

import pytest
from sqlalchemy import delete, func, select, update

from bedside_database import Database, now
from bedside_gateway.access import tables as access_tables  # noqa: F401
from bedside_gateway.records import Status
from bedside_gateway.store import outbox, tables, transcripts, turns
from tests.support.records import answer, crisis, held, incoming


def no_labels(state, choices):
    return ""


class Store:
    def __init__(self, database):
        self.database = database

    async def apply(self, entry):
        return await self.database.write(partial(turns.apply, entry=entry, labels=no_labels))

    async def standing(self, message):
        return await self.database.write(partial(turns.standing, incoming=message))

    async def texts(self, conversation="c"):
        page = partial(transcripts.page, conversation_id=conversation, after=0, most=100)
        return [message.text for message in await self.database.read(page)]

    async def count(self, table):
        return await self.database.read(lambda c: c.scalar(select(func.count()).select_from(table)))


@pytest.fixture
def store(database_url):
    tables.SCHEMA.upgrade(database_url)
    database = Database(database_url, name="test", timeout=60)
    yield Store(database)
    database.close()


def test_the_migrations_give_the_declared_tables(store, database_url):
    assert tables.SCHEMA.differences(database_url, tables.metadata) == []


async def test_steps_in_any_order_and_repeated_leave_one_crisis_reply_and_one_event(store):
    orders = list(permutations([held, crisis, partial(answer, version=0)]))
    for number, order in enumerate(orders):
        message = incoming(f"m{number}", conversation=f"c{number}")
        for step in order * 2:
            await store.apply(step(message))
        texts, standing = await store.texts(f"c{number}"), await store.standing(message)
        assert (texts[0], texts[-1], len(set(texts))) == ("some words", "crisis", len(texts))
        assert standing.status is Status.DONE
        assert standing.screening.verdict.crisis and standing.state.support
    assert await store.count(tables.outbox) == len(orders)


async def test_a_turn_and_its_event_are_stored_together_or_not_at_all(store):
    entry = crisis(incoming("one"))
    broken = replace(entry, events=(replace(entry.events[0], patient_id=None),))
    with pytest.raises(Exception, match=r"(?i)not.null"):
        await store.apply(broken)
    assert await store.count(tables.messages) == await store.count(tables.outbox) == 0


async def test_of_answers_worked_out_from_one_state_only_one_is_stored(store):
    entries = [answer(incoming(str(number)), version=0) for number in range(6)]
    assert sorted(await asyncio.gather(*map(store.apply, entries))) == [False] * 5 + [True]


async def test_two_texts_accepted_under_one_key_are_both_kept(store):
    for text in ("first", "second", "second"):
        await store.apply(crisis(incoming("same", text)))
    assert await store.texts() == ["first", "crisis", "second", "crisis"]


async def test_due_turns_and_events_go_to_one_claimant_each(store):
    for number in range(6):
        await store.apply(held(incoming(f"held{number}")))
        await store.apply(crisis(incoming(f"flagged{number}")))
    write = store.database.write
    assert await write(partial(outbox.claim, most=10)) == []
    await write(lambda c: c.execute(update(tables.outbox).values(due_at=now())).close())
    until = now() + timedelta(hours=1)
    for claim in (partial(turns.claim, status=Status.UNSCREENED, until=until), outbox.claim):
        batches = await asyncio.gather(*(write(partial(claim, most=2)) for _ in range(4)))
        ids = [each.id for batch in batches for each in batch]
        assert len(ids) == len(set(ids)) == 6


async def test_deleting_a_conversation_leaves_none_of_its_words(store):
    message = incoming("one")
    await store.apply(crisis(message))
    await store.database.write(lambda c: c.execute(delete(tables.conversations)).close())
    assert await store.count(tables.messages) == await store.count(tables.turns) == 0
    assert await store.standing(message) is None
