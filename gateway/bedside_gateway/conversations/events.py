"""The events that a turn can raise. They carry ids, categories and scores, and nobody's words."""

from collections.abc import Iterable, Sequence

from bedside.events.v1 import events_pb2
from bedside_database import now
from bedside_events.urgency import UNANSWERED_QUESTION, is_urgent
from bedside_gateway.conversations.decision import Cause
from bedside_gateway.conversations.records import Event, Incoming, Progress
from bedside_gateway.identifiers import derive
from bedside_serving import tracing
from bedside_serving.logs import request_id

_AUTHORS = {
    "patient": events_pb2.AUTHOR_PATIENT,
    "caregiver": events_pb2.AUTHOR_CAREGIVER,
    "application": events_pb2.AUTHOR_APPLICATION,
}
_KINDS = {
    "unscreened": events_pb2.KIND_UNSCREENED,
    "unanswered": events_pb2.KIND_UNANSWERED,
    "nurse": events_pb2.KIND_PERSON_REQUESTED,
    "to_nurse": events_pb2.KIND_PERSON_REQUESTED,
}
_CATEGORIES = {"question_passed_over": UNANSWERED_QUESTION, "repeated_check": "repeated_check"}
_MOST_SIGNALS = 64


def raised_by(progress: Progress, causes: Iterable[Cause]) -> tuple[Event, ...]:
    """The same cause in the same message always has the same id, so a repeat does no harm."""
    return tuple(packed(_event(progress, cause)) for cause in causes)


def is_about_safety(event: Event) -> bool:
    message = events_pb2.Event.FromString(event.payload)
    return event.urgent or bool(message.categories)


def _event(progress: Progress, cause: Cause) -> events_pb2.Event:
    incoming, screening = progress.incoming, progress.screening
    if cause == "nurse_in_crisis":
        # An id of its own, or alerts would drop it as a repeat of a less urgent request.
        message = _about(incoming, events_pb2.KIND_PERSON_REQUESTED, ("protective",))
        message.protective = True
        return message
    if cause in _CATEGORIES:
        message = _about(incoming, events_pb2.KIND_FLAGGED, (cause,))
        message.categories.append(_CATEGORIES[cause])
        return message
    if cause != "flagged":
        message = _about(incoming, _KINDS[cause])
        message.to_nurse = cause == "to_nurse"
        return message
    assert screening
    imminent = screening.verdict.imminent
    message = _about(incoming, events_pb2.KIND_FLAGGED, (*screening.categories, str(imminent)))
    message.categories.extend(screening.categories)
    message.imminent = imminent
    message.release = screening.release
    message.degraded = screening.degraded
    for signal in screening.signals[:_MOST_SIGNALS]:
        message.signals.add(channel=signal.channel, category=signal.category, score=signal.score)
    return message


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
        ward=incoming.ward,
        author=_AUTHORS[conversation.relation],
        author_id=conversation.writer_id,
        synthetic_run=(incoming.synthetic_run or "synthetic") if conversation.synthetic else "",
        request_id=request_id.get(),
    )
    message.occurred_at.FromDatetime(incoming.received_at)
    return message
