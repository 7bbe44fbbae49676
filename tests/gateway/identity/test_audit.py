from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import delete, exc, text, update

from bedside_database import Database, sqlite_url
from bedside_gateway.identity.audit import SYSTEM, Audit
from bedside_gateway.identity.tables import audit
from bedside_gateway.schema import SCHEMA


async def test_the_database_refuses_to_change_or_remove_an_entry(database_url):
    SCHEMA.upgrade(database_url)
    database = Database(database_url, name="test")
    await Audit(database).record(SYSTEM, "first")
    changes = [update(audit).values(action="other"), delete(audit)]
    if database.dialect == "postgresql":
        changes.append(text("TRUNCATE audit"))
    for change in changes:
        with pytest.raises(exc.DBAPIError, match="append-only"):
            await database.write(lambda connection, change=change: connection.execute(change))
    assert [entry.action for entry in await Audit(database).entries()] == ["first"]
    database.close()


async def test_a_repeated_look_is_recorded_once_a_minute(tmp_path, monkeypatch):
    SCHEMA.upgrade(url := sqlite_url(tmp_path / "gateway.db"))
    database = Database(url, name="test")
    trail, start = Audit(database), datetime(2026, 1, 1, tzinfo=UTC)
    for second, subject in ((0, "a"), (1, "b"), (30, "a"), (61, "a")):
        at = start + timedelta(seconds=second)
        monkeypatch.setattr("bedside_gateway.identity.audit.now", lambda at=at: at)
        await trail.record_look(SYSTEM, "alert.read", subject=subject)
    assert [entry.subject for entry in await trail.entries()] == ["a", "b", "a"]
    database.close()


async def test_an_entry_that_cannot_be_stored_goes_to_the_log_without_a_reference(tmp_path, caplog):
    database = Database(sqlite_url(tmp_path / "missing" / "gateway.db"), name="test")
    await Audit(database).record(SYSTEM, "alert.read", subject="a1", patient_id="reference:MRN-1")
    (entry,) = [record.audit for record in caplog.records if hasattr(record, "audit")]
    assert (entry["action"], entry["subject"], entry["patient_id"]) == ("alert.read", "a1", None)
    database.close()
