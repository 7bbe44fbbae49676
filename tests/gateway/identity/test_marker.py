"""A patient's words go down every path, and must turn up in no log, metric, event or page."""

import asyncio
import logging
from contextlib import closing, contextmanager

import pytest
from kafka import KafkaConsumer, TopicPartition

from bedside.events.v1 import events_pb2
from bedside_gateway.schema import SCHEMA
from bedside_serving.logs import configure_logs
from tests.support.waiting import eventually
from tests.support.ward import CRISIS, OFF_TOPIC, body
from tests.support.webhook import SECRET, Receiver

MARKER = "zqxmarker"


@contextmanager
def debug_logs():
    root = logging.getLogger()
    handlers, level = root.handlers[:], root.level
    configure_logs("DEBUG")
    try:
        yield
    finally:
        root.handlers[:] = handlers
        root.setLevel(level)


def published(settings):
    options = {"api_version": (2, 3), "auto_offset_reset": "earliest"}
    with closing(KafkaConsumer(bootstrap_servers=settings.servers, **options)) as reader:
        numbers = reader.partitions_for_topic(settings.topic)
        partitions = [TopicPartition(settings.topic, number) for number in numbers]
        reader.assign(partitions)
        total, records = sum(reader.end_offsets(partitions).values()), []
        while len(records) < total:
            records += [record for batch in reader.poll(1000).values() for record in batch]
        return records


async def use_every_path(ward, monkeypatch):
    """Returns the chat, and the secrets handed out, which must not leak either."""
    enrolment = await ward.enrol(contact=MARKER)
    chat = await ward.join(enrolment["link"], enrolment["patient"]["id"])
    nurse, portal = await ward.nurse(), await ward.application("screen", "alert", "review")
    for text in (f"When can I brush my teeth, {MARKER}?", MARKER, f"{OFF_TOPIC} {MARKER}"):
        await chat.say(text)
    await chat.say(f"{CRISIS}, {MARKER}", key=MARKER)
    await chat.send(choices=[MARKER])
    body(await chat.send(f"{MARKER} " + " " * 9000 + "."), 413)
    body(await chat.send([MARKER]), 422)
    await chat.client.post(f"{chat.path}/messages", content=f'{{"text": "{MARKER}')
    body(await chat.client.get(f"/{MARKER}?q={MARKER}"), 404)
    alerting = {"text": f"{CRISIS} {MARKER}", "alert": {"patient_reference": "MRN-2"}}
    body(await portal.post("/v1/screen", json=alerting))
    body(await portal.post("/v1/review", json={"message": f"{MARKER}?", "reply": MARKER}))

    alert, path = await ward.alert(chat), f"/v1/transcripts/{chat.id}"
    assert MARKER in (await nurse.get(f"/v1/alerts/{alert['id']}")).text
    body(await nurse.post(f"{path}/check", json={"text": MARKER}))
    body(await nurse.post(f"{path}/replies", json={"text": MARKER}), 201)
    body(await nurse.get("/v1/patients", params={"reference": MARKER}))
    resolution = {"seen_events": alert["event_count"], "reason": "other", "note": MARKER}
    await nurse.post(f"/v1/alerts/{alert['id']}/resolve", json=resolution)

    async def quote_the_input(incoming, *_):
        raise ValueError(incoming.text)

    monkeypatch.setattr(ward.gateway.turns, "receive", quote_the_input)
    assert (await chat.send(MARKER)).status_code >= 500
    monkeypatch.undo()
    return chat, [chat.token, enrolment["link"]["url"][-43:], portal.headers["authorization"][-43:]]


@pytest.mark.kafka
@pytest.mark.postgres
async def test_a_marker_text_is_in_no_log_metric_event_page_or_audit_entry(
    postgres, postgres_url, kafka_settings, start_ward, capfd, monkeypatch
):
    SCHEMA.upgrade(postgres_url)
    with debug_logs(), closing(Receiver()) as hospital:
        paging = {"urgent_contacts": hospital.url("page"), "nudge_webhook": hospital.url("nudge")}
        ward = await start_ward(
            gateway_database_url=postgres_url,
            kafka=kafka_settings,
            alerts=paging | {"webhook_secret": SECRET},
        )
        chat, secrets = await use_every_path(ward, monkeypatch)
        await eventually(lambda: hospital.pages(to="page") and hospital.pages(to="nudge"), "pages")
        audit = await ward.access.audit.entries(limit=None)
        postgres.stop()
        await chat.say(f"{MARKER}, {CRISIS}")
        records = await asyncio.to_thread(published, kafka_settings)

    kinds = {events_pb2.Event.FromString(record.value).kind for record in records}
    assert {events_pb2.KIND_FLAGGED, events_pb2.KIND_STAFF_REPLIED} <= kinds
    # Each is searched for something that it should hold, lest an empty one pass.
    for found, expected in (
        ("".join(capfd.readouterr()), ("call served", "request failed", "database unavailable")),
        ((await ward.client().get("/metrics")).text, ("bedside_grpc_calls", "/join/{secret}")),
        (repr(records), ("suicidal_ideation",)),
        (repr(hospital.attempts), ("/console",)),
        (repr(audit), ("reply.send",)),
    ):
        assert all(words in found for words in expected), expected
        assert MARKER not in found.lower(), expected
        assert not any(secret in found for secret in secrets), expected
