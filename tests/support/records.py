"""Steps of a turn, for tests of the gateway's stores."""

from dataclasses import replace

from bedside_database import now
from bedside_gateway.conversations import events
from bedside_gateway.conversations.records import (
    Conversation,
    DialogueResult,
    Incoming,
    Posting,
    Progress,
    Screening,
    Status,
)
from bedside_gateway.dialogue import Part, Reply, State, Verdict, to_json

CLEAR = Screening(verdict=Verdict())
FLAGGED = Screening(verdict=Verdict(suicidal_ideation=True))


def incoming(name, text="some words", *, conversation="c", writer=None):
    owner = Conversation(
        id=conversation,
        patient_id="p",
        writer_id=writer or conversation,
        relation="patient",
        language="en",
    )
    return Incoming(id=name, conversation=owner, text=text, received_at=now())


def _step(message, purpose, status, screening, **rest):
    posting = Posting.to(message, purpose, Reply(language="en", parts=(Part(text=purpose),)))
    return Progress(incoming=message, status=status, screening=screening, posting=posting, **rest)


def held(message):
    failed = Screening(verdict=Verdict(), incomplete=True, degraded=True)
    return _step(message, "holding", Status.UNSCREENED, failed, due_at=now())


def crisis(message):
    step = _step(message, "crisis", Status.DONE, FLAGGED)
    return replace(step, events=events.raised_by(step, ["flagged"]))


def answer(message, *, version):
    answered = DialogueResult(version=version, state=to_json(State(turns=1)), trace={}, release="")
    return _step(message, "answer", Status.DONE, CLEAR, answered=answered)
