"""The database as hospitals run it, and as it fails."""

import asyncio
import sqlite3
import time
from contextlib import closing, suppress
from datetime import timedelta

import pytest
from sqlalchemy import Column, Integer, Table, func, insert, select, text

from bedside_alerts.store.tables import SCHEMA
from bedside_database import Database, DatabaseUnavailable, Timestamp, new_metadata, now, steps
from bedside_serving.background import supervised
from tests.support.postgres import Postgres, pgbouncer
from tests.support.waiting import eventually

metadata = new_metadata()
notes = Table("notes", metadata, Column("id", Integer, primary_key=True), Column("at", Timestamp))


def opened(url):
    return closing(Database(url, name="test", timeout=60))


def add(connection):
    connection.execute(insert(notes))


def count(connection):
    return connection.scalar(select(func.count()).select_from(notes))


async def written(database, work=add):
    with suppress(DatabaseUnavailable):
        await database.write(work)
        return True
    return False


@pytest.mark.postgres
@pytest.mark.parametrize("pool_mode", ["session", "transaction"])
async def test_a_default_pgbouncer_carries_migrations_and_repeated_writes(postgres_url, pool_mode):
    with pgbouncer(postgres_url, pool_mode) as url, opened(url) as database:
        SCHEMA.upgrade(url)
        await database.write(metadata.create_all)
        await asyncio.gather(*(database.write(add) for _ in range(60)))
        assert await database.read(count) == 60

        def limit(connection):
            return connection.scalar(text("SHOW idle_in_transaction_session_timeout"))

        assert (await database.write(limit), await database.read(limit)) == ("30s", "30s")


@pytest.mark.postgres
async def test_a_standby_is_down_for_every_client_until_it_is_promoted():
    with closing(Postgres()) as server:
        server.start()
        url = server.new_database()
        with (
            pgbouncer(url, "transaction") as pooled,
            opened(url) as direct,
            opened(pooled) as bounced,
            opened(f"{url}?target_session_attrs=any") as unchoosy,
        ):
            await direct.write(metadata.create_all)
            server.replicate()
            databases = direct, bounced, unchoosy
            assert [await written(each) for each in databases] == [True] * 3
            server.failover()
            for each in databases:
                assert not await written(each)
                # Neither a read nor a transaction that changes nothing says that it is back.
                with suppress(DatabaseUnavailable):
                    await each.read(count)
                assert not await written(each, count)
                assert not each.up
            server.start()
            for each in databases:
                await eventually(lambda each=each: written(each), "a write")
                assert each.up
            assert await direct.read(count) == 6


async def test_a_file_that_is_no_database_is_down_until_it_is_replaced(tmp_path, monkeypatch):
    monkeypatch.setattr("bedside_database.database._MIGRATE_AGAIN_SECONDS", 0)
    (tmp_path / "a.db").write_bytes(b"not a database" * 100)
    with opened(f"sqlite:///{tmp_path}/a.db") as database:
        database.migrate(SCHEMA)
        assert not await written(database, metadata.create_all)
        assert (database.up, "not a database" in database.damage) == (False, True)
        (tmp_path / "a.db").unlink()
        assert await written(database, metadata.create_all)
        assert (database.up, database.damage) == (True, "")
        assert not await database.read(SCHEMA.is_behind)


async def test_a_corrupt_table_fails_its_own_queries_and_is_remembered(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "a.db")) as raw:
        raw.executescript("CREATE TABLE notes (id, at); CREATE TABLE others (id)")
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 4096)
    with opened(f"sqlite:///{path}") as database:
        assert not await written(database)
        assert await written(database, lambda c: c.execute(text("INSERT INTO others VALUES (1)")))
        assert (database.up, "damaged" in database.damage) == (True, True)


@pytest.mark.parametrize(("step", "moved"), [(-600, 600), (600, 0)])
async def test_what_waits_is_brought_forward_when_the_clock_is_set_back(
    database_url, monkeypatch, step, moved
):
    due, looks, offset = now() + timedelta(hours=1), [], [0]

    class Clock:
        monotonic = time.monotonic

        def time():
            looks.append(None)
            return time.time() + offset[0]

    monkeypatch.setattr(steps, "time", Clock)
    monkeypatch.setattr(steps, "_LOOK_SECONDS", 0.01)
    with opened(database_url) as database:
        await database.write(metadata.create_all)
        await database.write(lambda c: c.execute(insert(notes), {"at": due}).close())

        async def mend(by):
            await database.write(lambda c: steps.bring_forward(c, notes.c.at, by))

        async with supervised([lambda: steps.after_each_step_back(mend)]):
            await eventually(lambda: looks, "a first look at the clock")
            offset[0], seen = step, len(looks)
            await eventually(lambda: len(looks) > seen + 3, "further looks")
        found = await database.read(lambda c: c.scalar(select(notes.c.at)))
    assert (due - found).total_seconds() == pytest.approx(moved, abs=30)
