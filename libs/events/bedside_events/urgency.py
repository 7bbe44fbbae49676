"""How soon an event needs a person. The gateway's relay and the alerts service must agree."""

from enum import IntEnum

from bedside.events.v1 import events_pb2

CANARY_RUN = "canary"
UNANSWERED_QUESTION = "unanswered_question"
DEFAULT_WARD = "default"


class Urgency(IntEnum):
    ROUTINE = 1
    SOON = 2
    TODAY = 3
    URGENT = 4
    EMERGENCY = 5

    @property
    def round_the_clock(self) -> bool:
        return self >= Urgency.URGENT


_OF_CATEGORY = {
    "contact_today": Urgency.TODAY,
    "distress": Urgency.TODAY,
    "suicidal_ideation": Urgency.URGENT,
    "emergency": Urgency.EMERGENCY,
    # What the conversation showed, and no single message could.
    "urgent_symptom": Urgency.URGENT,
    "nurse_question": Urgency.URGENT,
    UNANSWERED_QUESTION: Urgency.TODAY,
    "repeated_check": Urgency.TODAY,
    "worsening": Urgency.TODAY,
    "missed_check_in": Urgency.TODAY,
    "stopped_check_ins": Urgency.TODAY,
    "dose_question": Urgency.TODAY,
    "media": Urgency.TODAY,
    "undelivered": Urgency.TODAY,
    "means_question": Urgency.URGENT,
}
_OF_KIND = {
    events_pb2.KIND_STAFF_REPLIED: Urgency.ROUTINE,
    events_pb2.KIND_UNANSWERED: Urgency.ROUTINE,
    events_pb2.KIND_PERSON_REQUESTED: Urgency.SOON,
    events_pb2.KIND_UNSCREENED: Urgency.URGENT,
}


def urgency(event: events_pb2.Event) -> Urgency:
    """A kind or category from a newer gateway is urgent: not knowing is no reason to wait."""
    if event.imminent:
        return Urgency.EMERGENCY
    levels = [_OF_CATEGORY.get(category, Urgency.URGENT) for category in event.categories]
    if event.kind in _OF_KIND:
        levels.append(_OF_KIND[event.kind])
    if event.protective:
        levels.append(Urgency.URGENT)
    return max(levels, default=Urgency.URGENT)


def is_urgent(event: events_pb2.Event) -> bool:
    return urgency(event).round_the_clock
