"""Answers a screened message, and stores the answer only if the conversation has not moved on."""

import logging
from dataclasses import dataclass

from bedside_database import DatabaseUnavailable
from bedside_gateway.answering import Answerer
from bedside_gateway.dialogue import Utterance, read_state
from bedside_gateway.records import Entry, Incoming, Posting, Screening
from bedside_gateway.releases import Releases
from bedside_gateway.store.turns import Standing
from bedside_gateway.turns.admission import Admission, Overloaded
from bedside_gateway.turns.recent import Memory
from bedside_gateway.turns.recorder import Kept, Recorder
from bedside_gateway.turns.screening import MAX_MESSAGE_CHARACTERS
from bedside_gateway.turns.steps import Steps

_log = logging.getLogger(__name__)
_ATTEMPTS = 3


@dataclass(frozen=True, kw_only=True)
class Result:
    """What the patient is told at once."""

    turn_id: str
    posting: Posting
    pending: bool = False
    recorded: bool = True


class Responder:
    def __init__(
        self,
        answerer: Answerer,
        admission: Admission,
        recorder: Recorder,
        steps: Steps,
        releases: Releases,
    ) -> None:
        self._answerer = answerer
        self._admission = admission
        self._recorder = recorder
        self._steps = steps
        self._releases = releases

    async def answer(
        self, incoming: Incoming, screening: Screening, standing: Standing, memory: Memory
    ) -> Result | None:
        """None if it cannot be answered now. `screening` must be complete and no crisis."""
        conversation = incoming.conversation
        try:
            async with self._admission.turn(conversation.id, spare_only=conversation.synthetic):
                return await self._answer(incoming, screening, standing, memory)
        except (Overloaded, DatabaseUnavailable):
            return None
        except Exception:
            # The patient gets the holding reply and then a person, which beats an error page.
            _log.exception("message not answered")
            return None

    def result(self, entry: Entry, kept: Kept) -> Result:
        assert entry.posting
        posting, recorded = entry.posting, kept is Kept.DURABLY
        if not recorded and (entry.events or entry.status.pending):
            posting = Posting(id=posting.id, reply=self._steps.unrecorded(entry, posting.reply))
        return Result(
            turn_id=entry.incoming.id,
            posting=posting,
            pending=entry.status.pending,
            recorded=recorded,
        )

    async def _answer(
        self, incoming: Incoming, screening: Screening, standing: Standing, memory: Memory
    ) -> Result | None:
        for attempt in range(_ATTEMPTS):
            if attempt or memory.version > standing.version:
                if (fresh := await self._recorder.standing(incoming)) is None:
                    return None
                standing = fresh
            if standing.latest and not standing.status.pending:
                return Result(turn_id=incoming.id, posting=standing.latest)
            entry = await self._entry(incoming, screening, standing, memory)
            kept = await self._recorder.keep(entry)
            if kept is not Kept.OVERTAKEN:
                assert entry.answered
                memory.state, memory.version = (
                    read_state(entry.answered.state),
                    standing.version + 1,
                )
                return self.result(entry, kept)
        return None

    async def _entry(
        self, incoming: Incoming, screening: Screening, standing: Standing, memory: Memory
    ) -> Entry:
        if len(incoming.text) > MAX_MESSAGE_CHARACTERS:
            return self._steps.not_answered("too_long", incoming, screening, standing, memory)
        if standing.paused:
            return self._steps.not_answered("paused", incoming, screening, standing, memory)
        current = self._releases.current
        outcome = await self._answerer.answer(
            standing.state,
            Utterance(text=incoming.text, choices=incoming.choices),
            patient=memory.patient,
            verdict=screening.verdict,
            book=current.book,
            release=current.id,
            synthetic=incoming.conversation.synthetic,
        )
        return self._steps.answered(incoming, screening, standing, outcome, current.id)
