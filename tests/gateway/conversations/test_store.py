"""Every test here runs on SQLite and on PostgreSQL."""

import asyncio
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from functools import partial
from itertools import permutations

import pytest
from sqlalchemy import delete, func, insert, select, update

from bedside_database import Database, now
from bedside_gateway import assembly  # noqa: F401 (it brings in every table)
from bedside_gateway.conversations import outbox, tables, transcripts, turn_store
from bedside_gateway.conversations.records import Status
from bedside_gateway.schema import SCHEMA, metadata
from tests.support.records import answer, crisis, held, incoming


def no_labels(state, choices):
    return ""


class Store:
    def __init__(self, database):
        self.database = database

    async def apply(self, progress, **options):
        def work(connection):
            transcript = turn_store.apply(connection, progress, labels=no_labels, **options)
            return bool(transcript and transcript.save())

        return await self.database.write(work)

    async def stored(self, message):
        return await self.database.write(partial(turn_store.stored, incoming=message))

    async def texts(self, conversation="c"):
        page = partial(transcripts.page, conversation_id=conversation, after=0, most=100)
        return [message.text for message in await self.database.read(page)]

    async def count(self, table):
        return await self.database.read(lambda c: c.scalar(select(func.count()).select_from(table)))


@pytest.fixture
def store(database_url):
    SCHEMA.upgrade(database_url)
    database = Database(database_url, name="test", timeout=60)
    yield Store(database)
    database.close()


def test_the_migrations_give_the_declared_tables(store, database_url):
    assert SCHEMA.differences(database_url, metadata) == []


async def test_steps_in_any_order_and_repeated_leave_one_crisis_reply_and_one_event(store):
    orders = list(permutations([held, crisis, partial(answer, version=0)]))
    for number, order in enumerate(orders):
        message = incoming(f"m{number}", conversation=f"c{number}")
        for step in order * 2:
            await store.apply(step(message))
        texts, stored = await store.texts(f"c{number}"), await store.stored(message)
        assert (texts[0], texts[-1], len(set(texts))) == ("some words", "crisis", len(texts))
        assert stored.status is Status.DONE
        assert stored.screening.verdict.crisis and stored.state.support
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
    for claim in (partial(turn_store.claim, status=Status.UNSCREENED, until=until), outbox.claim):
        batches = await asyncio.gather(*(write(partial(claim, most=2)) for _ in range(4)))
        ids = [each.id for batch in batches for each in batch]
        assert len(ids) == len(set(ids)) == 6


async def test_deleting_a_conversation_leaves_none_of_its_words(store):
    message = incoming("one")
    await store.apply(crisis(message))
    await store.database.write(lambda c: c.execute(delete(tables.conversations)).close())
    assert await store.count(tables.messages) == await store.count(tables.turns) == 0
    assert await store.stored(message) is None


async def test_a_spooled_answer_that_was_overtaken_keeps_its_reply_and_its_events(store):
    await store.apply(crisis(incoming("first")))
    message = incoming("second", "other words")
    given = replace(answer(message, version=0), referrals=("nurse_requested",))
    assert not await store.apply(given)
    for _ in range(2):
        assert await store.apply(given, replayed=True)
    assert await store.texts() == ["some words", "crisis", "other words", "answer"]
    assert (await store.stored(message)).state.support
    events = await store.database.read(partial(outbox.of, patient_id="p"))
    assert [event.urgent for event in events] == [True, True]


@pytest.mark.parametrize("support", [{"check": "thoughts"}, {"check": "from a later version"}])
async def test_a_state_that_cannot_be_read_is_logged_and_keeps_its_open_question(
    store, support, caplog
):
    message = incoming("one")
    await store.apply(held(message))
    newer = update(tables.conversations).values(state={"version": 99, "support": support})
    await store.database.write(lambda connection: connection.execute(newer).close())
    assert (await store.stored(message)).state.support.check
    assert "dialogue state unreadable" in caplog.text


async def test_an_upgrade_carries_protective_mode_only_from_a_writers_last_conversation(
    database_url,
):
    SCHEMA.upgrade(database_url, "0002")
    protective = {"support": {"check": "acting", "psychological": True}}
    histories = {"in crisis": [{}, protective], "moved on": [protective, {"support": None}]}
    rows = [
        vars(incoming("", conversation=f"{writer} {n}", writer=writer).conversation)
        | {"state": state, "created_at": now(), "updated_at": now() + timedelta(seconds=n)}
        for writer, states in histories.items()
        for n, state in enumerate(states)
    ]
    with closing(Database(database_url, name="test", timeout=60)) as database:
        await database.write(lambda c: c.execute(insert(tables.conversations), rows).close())
        await asyncio.to_thread(SCHEMA.upgrade, database_url)
        for writer in histories:
            message = incoming(writer, conversation=f"{writer} new", writer=writer)
            await Store(database).apply(held(message))
            state = (await Store(database).stored(message)).state
            assert bool(state.support) == (writer == "in crisis")
