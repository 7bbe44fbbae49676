import asyncio
import gc
import threading
from contextlib import closing
from pathlib import Path

import pytest
from kafka.errors import KafkaError

from bedside.events.v1.events_pb2 import Event
from bedside_events import publisher as module
from bedside_events.clients import open_consumer, open_producer
from bedside_events.settings import KafkaSettings
from tests.support.alerts import IDEATION, event
from tests.support.broker import publishing
from tests.support.programs import free_port
from tests.support.waiting import eventually, wait_until

pytestmark = pytest.mark.kafka


def nowhere():
    """Unpinned, the client's constructor blocks and then raises."""
    return KafkaSettings(servers=f"127.0.0.1:{free_port()}", request_timeout_seconds=1)


@pytest.fixture
def unhurried_kafka(kafka):
    return kafka.new_settings(request_timeout_seconds=60)


async def test_events_are_keyed_by_patient_and_keep_their_order(unhurried_kafka):
    events, records = [event(IDEATION) for _ in range(20)], []
    async with publishing(unhurried_kafka) as publisher:
        taken = await asyncio.gather(*(publisher.publish([e, e], timeout=120) for e in events))
    assert taken == [{e.id} for e in events]
    with closing(open_consumer(unhurried_kafka)) as consumer:
        while len(records) < len(events):
            (more,) = wait_until(lambda: consumer.poll(1000), "the events").values()
            records += more
    assert {record.key for record in records} == {b"p1"}
    assert [Event.FromString(record.value) for record in records] == events


def test_producer_waits_for_every_replica(unhurried_kafka):
    with closing(open_producer(unhurried_kafka)) as producer:
        assert producer.config["acks"] == -1


@pytest.mark.parametrize("fault", ["stop", "hang"])
async def test_event_is_not_reported_taken_until_kafka_is_back(kafka, kafka_settings, fault):
    crisis = event(IDEATION)
    async with publishing(kafka_settings) as publisher:
        await eventually(lambda: publisher.publish([event(IDEATION)], timeout=5), "a connection")
        getattr(kafka, fault)()
        assert await publisher.publish([crisis], timeout=0.2) == set()
        kafka.start()
        await eventually(lambda: publisher.publish([crisis], timeout=5), "recovery")


async def test_outage_leaks_no_thread_and_no_descriptor(caplog):
    # Captured records would keep the exceptions alive, and those their sockets.
    caplog.set_level("CRITICAL", "kafka")

    def held():
        gc.collect()
        return threading.active_count(), len(list(Path("/dev/fd").iterdir()))

    async with publishing(nowhere()) as publisher:
        assert await publisher.publish([event(IDEATION)], timeout=120) == set()
        before = held()
        assert await publisher.publish([event(IDEATION)], timeout=120) == set()
        with pytest.raises(KafkaError):
            open_consumer(nowhere())
        after = held()
        assert (after[0] <= before[0], after[1] <= before[1]) == (True, True), (before, after)


async def test_events_past_the_bound_are_left_with_the_caller(unhurried_kafka, monkeypatch):
    monkeypatch.setattr(module, "MAX_IN_FLIGHT", 3)
    async with publishing(unhurried_kafka) as publisher:
        assert len(await publisher.publish([event(IDEATION) for _ in range(5)], timeout=120)) == 3
