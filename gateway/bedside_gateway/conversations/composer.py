"""Composes each step of a turn: its status, its reply and its events. Nothing here waits."""

from dataclasses import asdict, replace
from datetime import datetime, timedelta

from bedside_database import now
from bedside_gateway.conversations import events
from bedside_gateway.conversations.decision import decide
from bedside_gateway.conversations.memories import ConversationMemory
from bedside_gateway.conversations.records import (
    DialogueResult,
    Incoming,
    Posting,
    Progress,
    Screening,
    Status,
)
from bedside_gateway.conversations.screening import MAX_MESSAGE_CHARACTERS, with_disclosure
from bedside_gateway.conversations.turn_store import StoredTurn
from bedside_gateway.dialogue import (
    Notice,
    Outcome,
    Phrasebook,
    Reply,
    State,
    Utterance,
    Verdict,
    asks_for_nurse,
    crisis_reply,
    disclosed_in,
    notice_reply,
    to_json,
    with_receipt,
)
from bedside_gateway.releases import Releases
from bedside_gateway.services.duty import Roster

_LONGEST_BACKOFF = timedelta(minutes=5)


class Composer:
    """A reply is worded as recorded, since a stored one is. See `unrecorded` for the other case."""

    def __init__(self, releases: Releases, roster: Roster, *, retry_seconds: float) -> None:
        self._releases = releases
        self._roster = roster
        self._retry = timedelta(seconds=retry_seconds)

    @property
    def _book(self) -> Phrasebook:
        return self._releases.current.book

    def notice(
        self,
        name: Notice,
        incoming: Incoming,
        memory: ConversationMemory,
        verdict: Verdict | None = None,
    ) -> Reply:
        return notice_reply(
            self._book, name, memory.patient, incoming.text, memory.state, verdict=verdict
        )

    def with_typed_disclosure(
        self, incoming: Incoming, screening: Screening, memory: ConversationMemory
    ) -> Screening:
        return with_disclosure(screening, disclosed_in(self._book, memory.state, incoming.text))

    def flagged(
        self, incoming: Incoming, screening: Screening, memory: ConversationMemory
    ) -> Progress:
        reply = crisis_reply(
            self._book,
            screening.verdict,
            memory.patient,
            incoming.text,
            state=memory.state,
            seed=incoming.id,
        )
        progress = replace(
            self.rescreened(incoming, screening), referrals=self._asked(incoming, memory)
        )
        return self._complete(progress, memory.state, reply)

    def waiting(
        self, incoming: Incoming, screening: Screening, memory: ConversationMemory, *, say_so: bool
    ) -> Progress:
        """Left for any gateway to take up. What is already known to need a nurse does not wait."""
        progress = Progress(
            incoming=incoming,
            status=Status.UNSCREENED if screening.incomplete else Status.UNANSWERED,
            due_at=now(),
            screening=screening,
            referrals=self._asked(incoming, memory),
        )
        reply = self.notice("holding", incoming, memory, screening.verdict) if say_so else None
        return self._complete(progress, memory.state, reply, "holding")

    def handed_over(
        self, incoming: Incoming, status: Status, memory: ConversationMemory
    ) -> Progress:
        progress = Progress(incoming=incoming, status=status, due_at=now(), handed_over=True)
        reply = self.notice("handed_over", incoming, memory)
        return self._complete(progress, memory.state, reply, "handed over")

    def answered(
        self, incoming: Incoming, screening: Screening, stored: StoredTurn, outcome: Outcome
    ) -> Progress:
        referrals = [asdict(each) for each in outcome.referrals]
        result = DialogueResult(
            version=stored.version,
            state=to_json(outcome.state),
            trace=to_json(outcome.trace) | {"referrals": referrals, "gaps": outcome.gaps},
            release=outcome.trace.release or self._releases.current.id,
        )
        progress = replace(
            self.rescreened(incoming, with_disclosure(screening, outcome.disclosed)),
            answered=result,
            referrals=tuple(each.reason for each in outcome.referrals),
        )
        return self._complete(progress, stored.state, outcome.reply, "answer")

    def not_answered(
        self,
        name: Notice,
        incoming: Incoming,
        screening: Screening,
        stored: StoredTurn,
        memory: ConversationMemory,
    ) -> Progress:
        """The last word on a message that is too long, or that a nurse will answer in person."""
        unchanged = DialogueResult(
            version=stored.version,
            state=to_json(stored.state),
            trace={},
            release=self._releases.current.id,
        )
        referrals = (*self._asked(incoming, memory), *["paused"] * stored.paused)
        progress = replace(
            self.rescreened(incoming, screening), answered=unchanged, referrals=referrals
        )
        reply = self.notice(name, incoming, memory, screening.verdict)
        return self._complete(progress, stored.state, reply, "answer")

    def rescreened(self, incoming: Incoming, screening: Screening) -> Progress:
        status = screening.after_reply
        due_at = self.backoff(incoming) if status is Status.RESCREEN else None
        return Progress(incoming=incoming, status=status, due_at=due_at, screening=screening)

    def unrecorded(self, progress: Progress, reply: Reply) -> Reply:
        """The step's reply, with its receipt replaced by the advice to phone."""
        bare = replace(reply, parts=reply.parts[:-1]) if progress.events else reply
        return with_receipt(self._book, bare, recorded=False)

    def backoff(self, incoming: Incoming) -> datetime:
        """The longer a message has failed, the longer until the next try."""
        age = now() - incoming.received_at
        return now() + min(max(age / 2, self._retry), _LONGEST_BACKOFF)

    def _asked(self, incoming: Incoming, memory: ConversationMemory) -> tuple[str, ...]:
        said = Utterance(text=incoming.text[:MAX_MESSAGE_CHARACTERS], choices=incoming.choices)
        asks = asks_for_nurse(self._book, memory.state or State(), said)
        return ("nurse_requested",) if asks else ()

    def _complete(
        self, progress: Progress, state: State | None, reply: Reply | None, purpose: str = ""
    ) -> Progress:
        """Add the events, and the reply with its receipt. Each new finding may have a reply."""
        raised = events.raised_by(progress, decide(progress, state or State()).causes)
        if reply is None:
            return replace(progress, events=raised)
        if raised:
            duty = self._roster.duty()
            paged_now = any(event.urgent for event in raised)
            expected = duty.next_shift if duty and not paged_now else None
            reply = with_receipt(self._book, reply, recorded=True, expected=expected)
        posting = Posting.to(progress.incoming, purpose or raised[0].id, reply)
        return replace(progress, events=raised, posting=posting)
