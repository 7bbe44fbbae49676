"""What each result of a turn stores, says and raises. Nothing here waits."""

from dataclasses import asdict, replace
from datetime import datetime, timedelta

from bedside_database import now
from bedside_gateway.delivery import events
from bedside_gateway.dialogue import (
    Notice,
    Outcome,
    Reply,
    Verdict,
    crisis_reply,
    disclosed_in,
    notice_reply,
    to_json,
    with_receipt,
)
from bedside_gateway.duty import Roster
from bedside_gateway.records import (
    Answered,
    Entry,
    Event,
    Incoming,
    Posting,
    Screening,
    Status,
)
from bedside_gateway.releases import Releases
from bedside_gateway.store.turns import Standing
from bedside_gateway.turns.recent import Memory
from bedside_gateway.turns.screening import with_disclosure

_ASKS_FOR_A_NURSE = "nurse"
_LONGEST_BACKOFF = timedelta(minutes=5)


class Steps:
    """A reply is worded as recorded, since a stored one is. See `unrecorded` for the other case."""

    def __init__(self, releases: Releases, roster: Roster, *, retry_seconds: float) -> None:
        self._releases = releases
        self._roster = roster
        self._retry = timedelta(seconds=retry_seconds)

    def notice(
        self, name: Notice, incoming: Incoming, memory: Memory, verdict: Verdict | None = None
    ) -> Reply:
        book = self._releases.current.book
        return notice_reply(
            book, name, memory.patient, incoming.text, memory.state, verdict=verdict
        )

    def with_typed_disclosure(
        self, incoming: Incoming, screening: Screening, memory: Memory
    ) -> Screening:
        book = self._releases.current.book
        return with_disclosure(screening, disclosed_in(book, memory.state, incoming.text))

    def flagged(self, incoming: Incoming, screening: Screening, memory: Memory) -> Entry:
        reply = crisis_reply(
            self._releases.current.book,
            screening.verdict,
            memory.patient,
            incoming.text,
            state=memory.state,
            seed=incoming.id,
        )
        raised = events.flagged(incoming, screening)
        return Entry(
            incoming=incoming,
            status=screening.after_reply,
            due_at=self._rescreen_at(incoming, screening),
            screening=screening,
            posting=self._posting(incoming, raised[0].id, reply, raised),
            events=raised,
        )

    def waiting(self, incoming: Incoming, screening: Screening) -> Entry:
        """Left for any gateway to take up. What is already known to need a nurse does not wait."""
        raised = events.flagged(incoming, screening)
        if _ASKS_FOR_A_NURSE in incoming.choices:
            raised += (events.person_requested(incoming),)
        return Entry(
            incoming=incoming,
            status=Status.UNSCREENED if screening.incomplete else Status.UNANSWERED,
            due_at=now(),
            screening=screening,
            events=raised,
        )

    def holding(self, incoming: Incoming, screening: Screening, memory: Memory) -> Entry:
        entry = self.waiting(incoming, screening)
        reply = self.notice("holding", incoming, memory, screening.verdict)
        return replace(entry, posting=self._posting(incoming, "holding", reply, entry.events))

    def handed_over(self, incoming: Incoming, status: Status, memory: Memory) -> Entry:
        unscreened = status is Status.UNSCREENED
        raised = (events.unscreened(incoming) if unscreened else events.unanswered(incoming),)
        reply = self.notice("handed_over", incoming, memory)
        return Entry(
            incoming=incoming,
            status=status,
            due_at=now(),
            posting=self._posting(incoming, "handed over", reply, raised),
            events=raised,
            handed_over=True,
        )

    def answered(
        self,
        incoming: Incoming,
        screening: Screening,
        standing: Standing,
        outcome: Outcome,
        release: str,
    ) -> Entry:
        screening = with_disclosure(screening, outcome.disclosed)
        reasons = {referral.reason for referral in outcome.referrals}
        referred = [events.unanswered(incoming)] if reasons - {"nurse_requested"} else []
        if "nurse_requested" in reasons:
            protective = standing.state.support is not None
            referred.append(events.person_requested(incoming, protective=protective))
        answered = Answered(
            version=standing.version,
            state=to_json(outcome.state),
            trace=to_json(outcome.trace)
            | {"referrals": [asdict(each) for each in outcome.referrals], "gaps": outcome.gaps},
            release=outcome.trace.release or release,
        )
        return self._settled(incoming, screening, outcome.reply, answered, *referred)

    def not_answered(
        self,
        name: Notice,
        incoming: Incoming,
        screening: Screening,
        standing: Standing,
        memory: Memory,
    ) -> Entry:
        """The last word on a message that is too long, or that a nurse will answer in person."""
        reply = self.notice(name, incoming, memory, screening.verdict)
        referred = [events.person_requested(incoming)] if standing.paused else []
        unchanged = Answered(
            version=standing.version,
            state=to_json(standing.state),
            trace={},
            release=self._releases.current.id,
        )
        return self._settled(incoming, screening, reply, unchanged, *referred)

    def rescreened(self, incoming: Incoming, screening: Screening) -> Entry:
        due_at = self._rescreen_at(incoming, screening)
        return Entry(
            incoming=incoming, status=screening.after_reply, due_at=due_at, screening=screening
        )

    def unrecorded(self, entry: Entry, reply: Reply) -> Reply:
        """The entry's reply, with its receipt replaced by the advice to phone."""
        bare = replace(reply, parts=reply.parts[:-1]) if entry.events else reply
        return with_receipt(self._releases.current.book, bare, recorded=False)

    def backoff(self, incoming: Incoming) -> datetime:
        """The longer a message has failed, the longer until the next try."""
        age = now() - incoming.received_at
        return now() + min(max(age / 2, self._retry), _LONGEST_BACKOFF)

    def _rescreen_at(self, incoming: Incoming, screening: Screening) -> datetime | None:
        return self.backoff(incoming) if screening.after_reply is Status.RESCREEN else None

    def _settled(
        self,
        incoming: Incoming,
        screening: Screening,
        reply: Reply,
        answered: Answered,
        *referred: Event,
    ) -> Entry:
        raised = (*events.flagged(incoming, screening), *referred)
        return Entry(
            incoming=incoming,
            status=screening.after_reply,
            due_at=self._rescreen_at(incoming, screening),
            screening=screening,
            posting=self._posting(incoming, "answer", reply, raised),
            events=raised,
            answered=answered,
        )

    def _posting(
        self, incoming: Incoming, purpose: str, reply: Reply, raised: tuple[Event, ...]
    ) -> Posting:
        if raised:
            duty = self._roster.duty()
            paged_now = any(event.urgent for event in raised)
            expected = duty.next_shift if duty and not paged_now else None
            reply = with_receipt(
                self._releases.current.book, reply, recorded=True, expected=expected
            )
        return Posting.to(incoming, purpose, reply)
