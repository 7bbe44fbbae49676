"""Steps of a turn, for tests of the gateway's stores."""

from bedside_database import now
from bedside_gateway.delivery import events
from bedside_gateway.dialogue import Part, Reply, State, Verdict, to_json
from bedside_gateway.records import (
    Answered,
    Conversation,
    Entry,
    Incoming,
    Posting,
    Screening,
    Status,
)

CLEAR = Screening(verdict=Verdict())
FLAGGED = Screening(verdict=Verdict(suicidal_ideation=True))


def incoming(name, text="some words", *, conversation="c"):
    owner = Conversation(
        id=conversation, patient_id="p", writer_id="w", relation="patient", language="en"
    )
    return Incoming(id=name, conversation=owner, text=text, received_at=now())


def _entry(message, purpose, status, screening, **rest):
    posting = Posting.to(message, purpose, Reply(language="en", parts=(Part(text=purpose),)))
    return Entry(incoming=message, status=status, screening=screening, posting=posting, **rest)


def held(message):
    failed = Screening(verdict=Verdict(), incomplete=True, degraded=True)
    return _entry(message, "holding", Status.UNSCREENED, failed, due_at=now())


def crisis(message):
    return _entry(message, "crisis", Status.DONE, FLAGGED, events=events.flagged(message, FLAGGED))


def answer(message, *, version):
    answered = Answered(version=version, state=to_json(State(turns=1)), trace={}, release="")
    return _entry(message, "answer", Status.DONE, CLEAR, answered=answered)
