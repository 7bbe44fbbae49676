import asyncio
from datetime import timedelta

import pytest

from bedside.events.v1.events_pb2 import KIND_FLAGGED, KIND_PERSON_REQUESTED, Event
from bedside_events.clients import open_consumer
from bedside_events.settings import KafkaSettings
from bedside_gateway.conversations import outbox
from tests.support.programs import free_port
from tests.support.system import running
from tests.support.waiting import eventually, wait_until

CRISIS = "this message shows suicidal_ideation"


async def emptied(system):
    async def empty():
        return (await system.gateway.database.read(outbox.backlog))[0] == 0

    await eventually(empty, "an empty outbox")


async def test_an_event_left_by_a_stopped_gateway_is_delivered_by_another(
    services, start_scripted, wording_pack, tmp_path, monkeypatch
):
    monkeypatch.setattr(outbox, "LEASE", timedelta(0))
    monkeypatch.setattr("bedside_gateway.assembly._DRAIN_SECONDS", 0)
    services.alerts.down = True
    async with running(wording_pack, tmp_path / "data", **services.addresses) as first:
        turn = await (await first.chat(caregiver=True)).say(CRISIS)
    services.alerts.mend()
    second = await start_scripted()
    event = await services.alerts.event(turn["id"], KIND_FLAGGED)
    assert event.author == Event(author="AUTHOR_CAREGIVER").author
    assert b"this message" not in event.SerializeToString()
    await emptied(second)


@pytest.mark.kafka
async def test_with_kafka_an_event_goes_to_the_topic_keyed_by_patient(
    start_scripted, services, kafka_settings
):
    system = await start_scripted(kafka=kafka_settings)
    turn = await (await system.chat()).say(CRISIS)
    await emptied(system)

    def consume():
        consumer = open_consumer(kafka_settings)
        try:
            return next(iter(wait_until(lambda: consumer.poll(1000), "a record").values()))[0]
        finally:
            consumer.close()

    record = await asyncio.to_thread(consume)
    event = Event.FromString(record.value)
    assert (event.message_id, event.patient_id) == (turn["id"], record.key.decode())
    assert not services.alerts.calls


async def test_without_a_broker_urgent_events_go_directly_and_ahead_of_the_rest(
    start_scripted, services
):
    closed = KafkaSettings(servers=f"127.0.0.1:{free_port()}", request_timeout_seconds=1)
    system = await start_scripted(kafka=closed, direct_after_seconds=0.3)
    chat = await system.chat()
    request, crisis = await chat.say(choice="nurse"), await chat.say(CRISIS)
    await services.alerts.event(request["id"], KIND_PERSON_REQUESTED)
    assert [e.message_id for e in services.alerts.events.values()] == [crisis["id"], request["id"]]
    await emptied(system)
