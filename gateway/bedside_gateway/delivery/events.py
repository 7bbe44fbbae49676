"""The events that a turn can raise. They carry ids, categories and scores, and nobody's words."""

from collections.abc import Sequence

from bedside.events.v1 import events_pb2
from bedside_database import now
from bedside_events.urgency import is_urgent
from bedside_gateway.identifiers import derive
from bedside_gateway.records import Event, Incoming, Screening
from bedside_serving import tracing
from bedside_serving.logs import request_id

_AUTHORS = {
    "patient": events_pb2.AUTHOR_PATIENT,
    "caregiver": events_pb2.AUTHOR_CAREGIVER,
    "application": events_pb2.AUTHOR_APPLICATION,
}
_MOST_SIGNALS = 64


def flagged(incoming: Incoming, screening: Screening) -> tuple[Event, ...]:
    """One event if anything was flagged. Finding more in the same message makes another."""
    if not screening.categories:
        return ()
    imminent = screening.verdict.imminent
    message = _about(incoming, events_pb2.KIND_FLAGGED, (*screening.categories, str(imminent)))
    message.categories.extend(screening.categories)
    message.imminent = imminent
    message.release = screening.release
    message.degraded = screening.degraded
    for signal in screening.signals[:_MOST_SIGNALS]:
        message.signals.add(channel=signal.channel, category=signal.category, score=signal.score)
    return (packed(message),)


def unscreened(incoming: Incoming) -> Event:
    return packed(_about(incoming, events_pb2.KIND_UNSCREENED))


def unanswered(incoming: Incoming) -> Event:
    return packed(_about(incoming, events_pb2.KIND_UNANSWERED))


def person_requested(incoming: Incoming, *, protective: bool = False) -> Event:
    message = _about(incoming, events_pb2.KIND_PERSON_REQUESTED)
    message.protective = protective
    return packed(message)


def packed(message: events_pb2.Event) -> Event:
    with tracing.span("raise event", "producer"):
        message.traceparent = tracing.current()
    return Event(
        id=message.id,
        patient_id=message.patient_id,
        payload=message.SerializeToString(),
        urgent=is_urgent(message),
        created_at=now(),
    )


def _about(
    incoming: Incoming, kind: "events_pb2.Kind.ValueType", findings: Sequence[str] = ()
) -> events_pb2.Event:
    conversation = incoming.conversation
    message = events_pb2.Event(
        id=derive(incoming.id, events_pb2.Kind.Name(kind), *findings),
        kind=kind,
        patient_id=conversation.patient_id,
        conversation_id=conversation.id,
        message_id=incoming.id,
        author=_AUTHORS[conversation.relation],
        author_id=conversation.writer_id,
        synthetic_run=(incoming.synthetic_run or "synthetic") if conversation.synthetic else "",
        request_id=request_id.get(),
    )
    message.occurred_at.FromDatetime(incoming.received_at)
    return message
