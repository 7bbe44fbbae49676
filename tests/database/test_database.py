import asyncio
import threading
from datetime import UTC, datetime, timedelta, timezone

import pytest
from sqlalchemy import Column, Integer, Table, event, insert, select, text

from bedside_database import (
    Database,
    DatabaseUnavailable,
    Schema,
    Timestamp,
    insert_new,
    new_metadata,
)
from bedside_serving.errors import BedsideError
from tests.support.programs import free_port
from tests.support.waiting import eventually

metadata = new_metadata()
notes = Table("notes", metadata, Column("id", Integer, primary_key=True), Column("at", Timestamp))
REVISION = """
import sqlalchemy as sa
from alembic import op
revision, down_revision = {0!r}, {1!r}
def upgrade():
    op.create_table("t{0}", sa.Column("id", sa.Integer))
"""


@pytest.fixture
async def database(database_url):
    opened = Database(database_url, name="test", connections=1, timeout=60)
    await opened.write(metadata.create_all)
    yield opened
    opened.close()


async def test_a_time_comes_back_in_utc_and_a_repeated_row_is_ignored(database):
    at = datetime(2027, 1, 1, 8, tzinfo=timezone(timedelta(hours=8)))
    row = {"id": 1, "at": at}
    assert [await database.write(lambda c: insert_new(c, notes, row)) for _ in "ab"] == [
        True,
        False,
    ]
    found = await database.read(lambda c: c.scalar(select(notes.c.at)))
    assert (found, found.tzinfo) == (at, UTC)


async def test_a_write_that_outlives_its_deadline_is_rolled_back_and_holds_up_no_read(database):
    entered, release = threading.Event(), threading.Event()

    def slow(connection):
        connection.execute(insert(notes), {"id": 1})
        entered.set()
        release.wait(300)

    async def too_slow(work):
        with pytest.raises(DatabaseUnavailable, match="slow"):
            await database.write(work, timeout=0.2)

    while not entered.is_set():
        await too_slow(slow)
    await too_slow(lambda c: c.execute(insert(notes), {"id": 2}))
    assert not database.up
    assert await database.read(lambda c: c.scalar(select(1))) == 1
    release.set()
    assert await database.write(lambda c: c.scalars(select(notes.c.id)).all()) == []


async def test_closing_under_a_running_transaction_still_closes_its_connection(database):
    entered, release, closed = threading.Event(), threading.Event(), threading.Event()

    def slow(connection):
        event.listen(connection.engine, "close", lambda *_: closed.set())
        entered.set()
        release.wait(300)

    writing = asyncio.create_task(database.write(slow))
    await eventually(entered.is_set, "the transaction")
    database.close()
    release.set()
    await writing
    await eventually(closed.is_set, "the connection to close")


@pytest.mark.postgres
async def test_the_first_transaction_after_a_restart_succeeds(postgres, postgres_url):
    database = Database(postgres_url, name="test", timeout=60)
    await database.read(lambda c: c.scalar(select(1)))
    await asyncio.to_thread(postgres.stop)
    await asyncio.to_thread(postgres.start)
    assert await database.read(lambda c: c.scalar(select(1))) == 1
    database.close()


async def test_a_schema_upgrades_once_and_tolerates_a_newer_one(database, database_url, tmp_path):
    folder = tmp_path / "with space 100%"
    folder.mkdir()
    schema = Schema("test", folder)
    (folder / "a.py").write_text(REVISION.format("a", None))
    assert schema.upgrade(database_url) == schema.upgrade(database_url) == "a"
    (folder / "b.py").write_text(REVISION.format("b", "a"))
    assert await database.read(schema.is_behind)
    assert schema.upgrade(database_url) == "b"
    await database.write(
        lambda c: c.execute(text("UPDATE test_schema_version SET version_num = 'c'")).close()
    )
    assert not await database.read(schema.is_behind)
    with pytest.raises(BedsideError, match="newer Bedside"):
        schema.upgrade(database_url)


@pytest.mark.parametrize("url", ["", "mysql://h/d", "sqlite://", "postgresql://u:hush@h:port/d"])
def test_another_kind_of_url_is_refused_without_being_quoted(url):
    with pytest.raises(BedsideError, match="a database URL is") as refusal:
        Database(url, name="test")
    assert "hush" not in str(refusal.value)


def test_an_unreachable_or_damaged_database_is_named_without_its_password(tmp_path):
    (tmp_path / "junk.db").write_text("not a database" * 100)
    closed = f"postgresql://user:hush@127.0.0.1:{free_port()}/name"
    for url in (closed, f"sqlite:///{tmp_path}/junk.db"):
        with pytest.raises(BedsideError, match="cannot use the test database") as refusal:
            Schema("test", tmp_path).upgrade(url)
        assert "hush" not in str(refusal.value)
