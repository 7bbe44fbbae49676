"""The three replies to a screened message: for a crisis, an answer, or that it is being held."""

import logging
from dataclasses import dataclass, replace

from bedside_database import DatabaseUnavailable
from bedside_gateway import metrics
from bedside_gateway.answering import Answerer
from bedside_gateway.conversations.admission import Admission, Overloaded
from bedside_gateway.conversations.composer import Composer
from bedside_gateway.conversations.memories import ConversationMemory
from bedside_gateway.conversations.recorder import Durability, Recorder
from bedside_gateway.conversations.records import (
    MAX_MESSAGE_CHARACTERS,
    Incoming,
    Posting,
    Progress,
    Screening,
)
from bedside_gateway.conversations.turn_store import StoredTurn
from bedside_gateway.dialogue import Notice
from bedside_gateway.releases import Releases

_log = logging.getLogger(__name__)
_ATTEMPTS = 3


@dataclass(frozen=True, kw_only=True)
class Result:
    """What the patient is told at once."""

    turn_id: str
    posting: Posting
    pending: bool = False
    recorded: bool = True


@dataclass(frozen=True, kw_only=True)
class Replier:
    answerer: Answerer
    admission: Admission
    composer: Composer
    recorder: Recorder
    releases: Releases

    async def flag(
        self,
        incoming: Incoming,
        screening: Screening,
        memory: ConversationMemory,
        *,
        wait: float | None = None,
    ) -> Result:
        progress = self.composer.flagged(incoming, screening, memory)
        memory.follow(progress)
        return self._result(progress, await self.recorder.keep(progress, wait=wait))

    async def hold(
        self,
        incoming: Incoming,
        screening: Screening,
        memory: ConversationMemory,
        cause: str,
        *,
        wait: float,
    ) -> Result:
        screening = screening.confirmed()
        if screening.verdict.crisis:
            count("crisis", incoming)
            return await self.flag(incoming, screening, memory, wait=wait)
        progress = self.composer.waiting(incoming, screening, memory, say_so=True)
        memory.worry(progress.concerns)
        count("holding", incoming)
        metrics.HELD.labels(cause).inc()
        return self._result(progress, await self.recorder.keep(progress, wait=wait))

    async def answer(
        self,
        incoming: Incoming,
        screening: Screening,
        stored: StoredTurn,
        memory: ConversationMemory,
    ) -> Result | None:
        """None if it cannot be answered now. An answer counts only if nothing overtook it."""
        conversation = incoming.conversation
        # A check costs next to nothing, and one that cannot be asked becomes a page.
        pressing = screening.verdict.doubt is not None and not conversation.synthetic
        try:
            async with self.admission.turn(
                conversation.id, spare_only=conversation.synthetic, pressing=pressing
            ):
                stale = (
                    await self.recorder.catch_up(conversation) or memory.version > stored.version
                )
                for attempt in range(_ATTEMPTS):
                    if attempt or stale:
                        if (fresh := await self.recorder.stored(incoming)) is None:
                            return None
                        memory.see(stored := fresh)
                    if stored.latest and not stored.status.pending:
                        return Result(turn_id=incoming.id, posting=stored.latest)
                    progress = await self._reply(incoming, screening, stored, memory)
                    kept = await self.recorder.keep(progress)
                    if progress.check_due and kept is Durability.NOWHERE:
                        return None
                    if kept is not Durability.OVERTAKEN:
                        memory.follow(progress)
                        return self._result(progress, kept)
        except (Overloaded, DatabaseUnavailable):
            pass
        except Exception:
            # The patient gets the holding reply and then a person, which beats an error page.
            _log.exception("message not answered")
        return None

    async def _reply(
        self,
        incoming: Incoming,
        screening: Screening,
        stored: StoredTurn,
        memory: ConversationMemory,
    ) -> Progress:
        too_long = len(incoming.text) > MAX_MESSAGE_CHARACTERS
        if too_long or stored.paused:
            screening = self.composer.read(incoming, screening, memory).confirmed()
            if screening.verdict.crisis:
                return self.composer.flagged(incoming, screening, memory)
            notice: Notice = "too_long" if too_long else "paused"
            return self.composer.not_answered(notice, incoming, screening, stored, memory)
        current = self.releases.current
        outcome = await self.answerer.answer(
            stored.state,
            incoming.utterance,
            patient=memory.patient,
            verdict=screening.verdict,
            book=current.book,
            release=current.id,
            synthetic=incoming.conversation.synthetic,
        )
        return self.composer.answered(incoming, screening, stored, outcome)

    def _result(self, progress: Progress, kept: Durability) -> Result:
        assert progress.posting
        posting, recorded, pending = (
            progress.posting,
            kept is Durability.DURABLY,
            progress.status.pending,
        )
        if not recorded and (progress.events or pending):
            posting = replace(posting, reply=self.composer.unrecorded(progress, posting.reply))
        return Result(
            turn_id=progress.incoming.id, posting=posting, pending=pending, recorded=recorded
        )


def count(result: str, incoming: Incoming) -> None:
    metrics.TURNS.labels(result, str(incoming.conversation.synthetic).lower()).inc()
