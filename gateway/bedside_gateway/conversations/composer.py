"""Composes each step of a turn: its status, its reply and its events. Nothing here waits."""

from dataclasses import asdict, replace
from datetime import datetime, timedelta

from bedside_database import now
from bedside_events.urgency import CANARY_RUN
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
from bedside_gateway.conversations.turn_store import StoredTurn
from bedside_gateway.dialogue import (
    Concern,
    Notice,
    Outcome,
    Phrasebook,
    Reply,
    Settled,
    State,
    Verdict,
    asks_for_nurse,
    crisis_reply,
    notice_reply,
    read,
    to_json,
    with_nurse,
    with_receipt,
)
from bedside_gateway.dialogue.facts import UNSCREENABLE
from bedside_gateway.patients.concerns import ConcernRecord
from bedside_gateway.releases import Releases
from bedside_gateway.services.wards import Wards
from bedside_gateway.settings import GatewaySettings

_LONGEST_BACKOFF = timedelta(minutes=5)


class Composer:
    """A reply is worded as recorded, since a stored one is. See `unrecorded` for the other case."""

    def __init__(self, releases: Releases, wards: Wards, settings: GatewaySettings) -> None:
        self._releases = releases
        self._wards = wards
        self._settings = settings
        self._retry = timedelta(seconds=settings.retry_seconds)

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

    def read(
        self, incoming: Incoming, screening: Screening, memory: ConversationMemory
    ) -> Screening:
        state, said = memory.state or State(), incoming.utterance
        return screening.read_as(
            read(self._book, state, memory.patient, said, screening.verdict)[0]
        )

    def lapsed(
        self,
        incoming: Incoming,
        stored: Screening | None,
        suspected: Concern,
        memory: ConversationMemory,
    ) -> Progress:
        """The alert that a check was asked in place of. The writer may only have stepped away."""
        settled = Settled(incoming.id, "unanswered")
        verdict = replace(Verdict.of(suspected), unanswered_question=True, settled=settled)
        screening = stored.read_as(verdict) if stored else Screening(verdict=verdict)
        reply = self.notice("check.lapsed", incoming, memory)
        return self._complete(self.rescreened(incoming, screening), memory.state, reply)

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
            self.rescreened(incoming, screening.read_as(outcome.verdict)),
            answered=result,
            referrals=tuple(each.reason for each in outcome.referrals),
            check_due=self._deadline(doubt) if (doubt := outcome.verdict.doubt) else None,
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

    def _deadline(self, doubt: Concern) -> datetime:
        urgent = doubt.category in ("emergency", "suicidal_ideation")
        seconds = self._settings.check_urgent_seconds if urgent else self._settings.check_seconds
        return now() + timedelta(seconds=seconds)

    def _concerns(self, progress: Progress) -> tuple[ConcernRecord, ...]:
        """The canary has none: each of its messages must be flagged on its own merits."""
        incoming, screening = progress.incoming, progress.screening
        found = (
            screening.verdict.concerns if screening and incoming.synthetic_run != CANARY_RUN else ()
        )
        return tuple(
            ConcernRecord(
                message_id=incoming.id,
                patient_id=incoming.conversation.patient_id,
                writer_id=incoming.conversation.writer_id,
                category=each.category,
                kind=each.kind,
                opened_at=incoming.received_at,
                until=incoming.received_at
                + timedelta(
                    hours=24 if each.kind == UNSCREENABLE else self._book.protocol(each).lasts_hours
                ),
            )
            for each in found
        )

    def _asked(self, incoming: Incoming, memory: ConversationMemory) -> tuple[str, ...]:
        state, said = memory.state or State(), incoming.utterance
        asks = asks_for_nurse(self._book, state, said)
        return (*["nurse_requested"] * asks, *["to_nurse"] * with_nurse.is_for_nurse(state, said))

    def _complete(
        self, progress: Progress, state: State | None, reply: Reply | None, purpose: str = ""
    ) -> Progress:
        """Add the events and concerns, and the reply with its receipt."""
        raised = events.raised_by(progress, decide(progress, state or State()).causes)
        progress = replace(progress, concerns=self._concerns(progress))
        if reply is None:
            return replace(progress, events=raised)
        # A receipt for a repeated check would tell of the first, which another may have been asked.
        if len(raised) > progress.referrals.count("repeated_check"):
            duty = self._wards.duty(progress.incoming.ward)
            paged_now = any(event.urgent for event in raised)
            expected = duty.next_shift if duty and not paged_now else None
            to_nurse = any(action.id == "bedside" for action in reply.actions)
            reply = with_receipt(
                self._book, reply, recorded=True, expected=expected, to_nurse=to_nurse
            )
        posting = Posting.to(progress.incoming, purpose or raised[0].id, reply)
        return replace(progress, events=raised, posting=posting)
