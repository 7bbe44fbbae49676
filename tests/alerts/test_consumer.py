import asyncio
from contextlib import closing

import pytest
from confluent_kafka import Producer
from kafka import KafkaConsumer, TopicPartition
from prometheus_client import REGISTRY

from bedside_events.clients import open_producer
from bedside_events.settings import KafkaSettings
from tests.support.alerts import IDEATION, event
from tests.support.programs import free_port
from tests.support.waiting import eventually

pytestmark = pytest.mark.kafka


def send(settings, *records):
    unhurried = settings.model_copy(update={"request_timeout_seconds": 60})
    with closing(open_producer(unhurried)) as producer:
        for each in records:
            body = each if isinstance(each, bytes | None) else each.SerializeToString()
            key = getattr(each, "patient_id", "p1").encode()
            producer.send(settings.topic, body, key).get()


def committed(settings):
    options = {"api_version": (2, 3), "group_id": settings.group, "enable_auto_commit": False}
    with closing(KafkaConsumer(bootstrap_servers=settings.servers, **options)) as reader:
        partitions = (TopicPartition(settings.topic, number) for number in range(4))
        return sum(reader.committed(partition, timeout_ms=60_000) or 0 for partition in partitions)


async def holds(alerts, count):
    async def enough():
        return await alerts.event_count() == count

    await eventually(enough, f"{count} events")


async def commits(settings, count):
    await eventually(
        lambda: asyncio.to_thread(lambda: committed(settings) == count), f"{count} commits"
    )


async def test_backlog_is_read_once_and_what_cannot_be_read_is_set_aside(
    start, kafka_settings, receiver
):
    first = event(IDEATION)
    send(kafka_settings, first, b"\xffnot an event", None, first, event(IDEATION))
    async with start(kafka=kafka_settings) as alerts:
        await commits(kafka_settings, 5)
        assert await alerts.event_count() == 2
        (told,) = await eventually(lambda: receiver.pages(to="operator"), "the notice")
        assert "offset 1" in told["text"]
        assert (await alerts.ListNotices()).notices[0].count == 2


@pytest.mark.postgres
async def test_without_the_store_every_event_is_paged_and_none_committed(
    start_on_postgres, postgres, kafka_settings, receiver
):
    postgres.stop()
    send(kafka_settings, event(IDEATION), event(IDEATION, patient="t", synthetic_run="load"))
    async with start_on_postgres(kafka=kafka_settings):
        await eventually(lambda: receiver.pages(to="urgent"), "the first page")
        send(kafka_settings, event(IDEATION), event("emergency", patient="p2"))
        await eventually(lambda: receiver.pages(patient_id="p2"), "a page for a later event")
        await eventually(
            lambda: REGISTRY.get_sample_value("bedside_alerts_consumer_lag") == 4, "lag"
        )
        await eventually(lambda: receiver.pages(to="operator", kind="store_outage"), "the notice")
    assert [page["patient_id"] for page in receiver.pages(to="urgent")] == ["p1", "p2"]
    assert committed(kafka_settings) == 0
    postgres.start()
    async with start_on_postgres(kafka=kafka_settings) as alerts:
        await holds(alerts, 3)
        await commits(kafka_settings, 4)


async def test_without_a_broker_it_takes_direct_events_and_tells_the_operator(start, receiver):
    quick = {"session_timeout_seconds": 0.25, "request_timeout_seconds": 0.25}
    closed = KafkaSettings(servers=f"127.0.0.1:{free_port()}").model_copy(update=quick)
    async with start(kafka=closed) as alerts:
        await alerts.Submit(events=[event(IDEATION)])
        await eventually(lambda: receiver.pages(to="urgent"), "a page")
        await eventually(lambda: receiver.pages(kind="kafka_unreadable"), "the notice")


async def test_surviving_replica_takes_over_the_partitions(start, kafka_settings):
    def batch():
        return [event(IDEATION, patient=f"p{number}") for number in range(12)]

    send(kafka_settings, *batch())
    async with start(kafka=kafka_settings) as survivor:
        async with start(kafka=kafka_settings):
            await holds(survivor, 12)
        send(kafka_settings, *batch())
        await holds(survivor, 24)


async def test_batches_are_read_however_they_are_compressed(start, kafka_settings):
    """They are written by librdkafka, which has codecs of its own."""
    for codec in ("gzip", "lz4", "snappy", "zstd"):
        producer = Producer(
            {"bootstrap.servers": kafka_settings.servers, "compression.type": codec}
        )
        # What would not shrink is sent as it is.
        padded = event(IDEATION, patient=codec, request_id="a" * 2000)
        producer.produce(kafka_settings.topic, padded.SerializeToString(), codec)
        assert producer.flush(60) == 0
    async with start(kafka=kafka_settings) as alerts:
        await holds(alerts, 4)
