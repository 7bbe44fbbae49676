from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside.events.v1 import events_pb2
from bedside_alerts.events import DeadLetter, Event, Kind, read_record
from bedside_events.urgency import Urgency
from tests.support.alerts import IDEATION, event

NOW = datetime(2027, 3, 1, tzinfo=UTC)


def read(body):
    return read_record(body, key="p1", source="a test", now=NOW)


@pytest.mark.parametrize(
    ("sent", "kind", "urgency"),
    [
        (event("emergency", "distress"), Kind.SAFETY, Urgency.EMERGENCY),
        (event(IDEATION, imminent=True), Kind.SAFETY, Urgency.EMERGENCY),
        (event(IDEATION), Kind.SAFETY, Urgency.URGENT),
        (event(kind="UNSCREENED"), Kind.SAFETY, Urgency.URGENT),
        (event(kind="MISSED"), Kind.SAFETY, Urgency.URGENT),
        (event("a_newer_category"), Kind.SAFETY, Urgency.URGENT),
        (events_pb2.Event(id="e", patient_id="p", kind=99), Kind.SAFETY, Urgency.URGENT),
        (event("contact_today"), Kind.SAFETY, Urgency.TODAY),
        (event(IDEATION, kind="UNANSWERED"), Kind.SAFETY, Urgency.URGENT),
        (event(kind="PERSON_REQUESTED"), Kind.REQUEST, Urgency.SOON),
        (event(kind="UNANSWERED"), Kind.QUESTION, Urgency.ROUTINE),
    ],
)
def test_what_is_not_understood_counts_as_urgent(sent, kind, urgency):
    got = read(sent.SerializeToString())
    assert (got.kind, got.urgency) == (kind, urgency)


def test_event_with_odd_fields_is_salvaged():
    sent = event(IDEATION, conversation_id="c\0" * 900, occurred_at={"seconds": 2**60})
    got = read(sent.SerializeToString() + b"\xfa\x07\x05words")
    assert (got.conversation_id, got.occurred_at) == ("c" * 100, NOW)
    assert b"words" not in got.body


@pytest.mark.parametrize(
    "fields", [{"id": ""}, {"id": "e" * 201}, {"patient": ""}, {"patient": "\0"}]
)
def test_event_that_names_nobody_is_a_dead_letter(fields):
    assert isinstance(read(event(IDEATION, **fields).SerializeToString()), DeadLetter)


@given(st.integers(0, 120), st.binary(max_size=6))
def test_damaged_record_never_raises(at, damage):
    body = event(IDEATION, id="e", message_id="m").SerializeToString()
    assert isinstance(read(body[:at] + damage + body[at + 1 :]), Event | DeadLetter)
