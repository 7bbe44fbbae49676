from datetime import timedelta

from sqlalchemy import update

from bedside_database import now
from bedside_gateway.conversations.records import Conversation
from bedside_gateway.conversations.sinks import Direct
from bedside_gateway.conversations.tables import conversations, messages, turns
from bedside_gateway.conversations.transcripts import Transcript
from bedside_gateway.privacy.retention import sweep
from bedside_gateway.schema import SCHEMA
from tests.support.ward import CRISIS, OFF_TOPIC, body


async def test_one_patient_is_exported_whole_and_then_erased_whole(ward_on_each_database):
    ward = ward_on_each_database
    chat, other = await ward.admit("MRN-GONE", contact="LINE gone"), await ward.admit("MRN-KEPT")
    await chat.say(OFF_TOPIC)
    await chat.say(CRISIS)
    await other.say("good morning")
    alert, admin = await ward.alert(chat), await ward.staff("admin")
    path, theirs = f"/v1/patients/{chat.patient_id}", ("MRN-GONE", "LINE gone", OFF_TOPIC, CRISIS)
    export = await admin.get(f"{path}/export")
    assert all(words in export.text for words in (*theirs, alert["id"], "patient.export"))
    assert not any(words in export.text for words in ("MRN-KEPT", "good morning"))

    body(await admin.delete(path), 409)
    await ward.resolve(alert)
    body(await admin.delete(path), 204)
    stored = await ward.everything_stored()
    assert not any(words in stored for words in theirs)
    assert all(words in stored for words in ("MRN-KEPT", "good morning", "patient.erase"))
    body(await chat.client.get("/v1/conversations"), 401)
    body(await (await ward.nurse()).get(f"/v1/alerts/{alert['id']}"), 404)

    replayed = Conversation(
        id=chat.id, patient_id=chat.patient_id, writer_id="w", relation="patient", language="en"
    )
    await ward.gateway.database.write(
        lambda c: Transcript.open(c, replayed).append("late", author="patient", text=OFF_TOPIC)
    )
    await sweep(ward.gateway.eraser, at=now())
    assert OFF_TOPIC not in await ward.everything_stored()


async def test_retention_spares_only_what_a_nurse_has_yet_to_resolve(database_url, start_ward):
    SCHEMA.upgrade(database_url)
    ward = await start_ward(gateway_database_url=database_url, access={"retention_days": 30})
    waiting, done = await ward.admit("MRN-WAITING"), await ward.admit("MRN-DONE")
    await waiting.say(CRISIS)
    await done.say(f"{CRISIS}, truly")
    await ward.alert(waiting)
    resolved = await ward.resolve(await ward.alert(done), "false_alarm")
    await sweep(ward.gateway.eraser, at=now() + timedelta(days=29))
    assert "truly" in await ward.everything_stored()

    await sweep(ward.gateway.eraser, at=now() + timedelta(days=31))
    stored = await ward.everything_stored()
    assert (CRISIS in stored, "truly" in stored, "MRN-DONE" in stored) == (True, False, True)
    body(await (await ward.nurse()).get(f"/v1/alerts/{resolved['id']}"), 404)

    await sweep(ward.gateway.eraser, at=now() + timedelta(days=91))
    stored = await ward.everything_stored()
    assert ("MRN-WAITING" in stored, "MRN-DONE" in stored) == (True, False)


async def test_a_conversation_still_in_use_loses_only_its_old_messages(start_ward):
    ward = await start_ward(access={"retention_days": 30})
    chat, long_ago = await ward.admit(), now() - timedelta(days=40)
    await chat.say("good morning")

    def age(connection):
        connection.execute(update(turns).values(received_at=long_ago))
        for table in (conversations, messages):
            connection.execute(update(table).values(created_at=long_ago))

    await ward.gateway.database.write(age)
    await chat.say("thank you")
    await sweep(ward.gateway.eraser, at=now())
    assert [m["text"] for m in await chat.messages() if m["author"] == "patient"] == ["thank you"]


async def test_without_a_retention_period_nothing_of_a_real_patient_expires(ward):
    await (await ward.admit("MRN-REAL")).say("good morning")
    await ward.admit("MRN-SYNTHETIC", by=await ward.application("synthetic", "enrol"))
    await sweep(ward.gateway.eraser, at=now() + timedelta(days=5000))
    stored = await ward.everything_stored()
    assert [words in stored for words in ("MRN-REAL", "good morning", "MRN-SYN")] == [
        True,
        True,
        False,
    ]


async def test_erasure_waits_for_a_safety_event_that_has_not_reached_alerts(ward, monkeypatch):
    async def nothing_taken(self, events, *, timeout):
        return set()

    chat, admin = await ward.admit(), await ward.staff("admin")
    path = f"/v1/patients/{chat.patient_id}"
    with monkeypatch.context() as outage:
        outage.setattr(Direct, "publish", nothing_taken)
        await chat.say(CRISIS)
        assert "has not reached" in body(await admin.delete(path), 409)["detail"]
        body(await chat.client.get("/v1/conversations"))
    await ward.resolve(await ward.alert(chat))
    body(await admin.delete(path), 204)


async def test_erasure_waits_for_a_message_that_is_not_screened_yet(services, start_ward):
    services.safety.down = True
    ward = await start_ward(safety_address=services.addresses["safety_address"])
    chat = await ward.admit()
    body(await chat.send(CRISIS), 202)
    body(await (await ward.staff("admin")).delete(f"/v1/patients/{chat.patient_id}"), 409)
