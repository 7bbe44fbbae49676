"""The later steps of a turn that was held, or that asked a check. `resumer` finds what is due."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta

from bedside_database import DatabaseUnavailable, now
from bedside_gateway import metrics
from bedside_gateway.conversations.checks import CheckRecord
from bedside_gateway.conversations.composer import Composer
from bedside_gateway.conversations.memories import ConversationMemory, Memories
from bedside_gateway.conversations.recorder import Durability, Recorder
from bedside_gateway.conversations.records import (
    Incoming,
    Progress,
    Status,
)
from bedside_gateway.conversations.replier import Replier
from bedside_gateway.conversations.screening import SafetyClient
from bedside_gateway.conversations.turn_store import StoredTurn
from bedside_gateway.dialogue import Concern

_GIVE_UP_AFTER = timedelta(hours=6)


@dataclass(frozen=True, kw_only=True)
class HeldTurns:
    """A step that returns a bool says whether it got anywhere."""

    safety: SafetyClient
    replier: Replier
    composer: Composer
    recorder: Recorder
    memories: Memories

    async def screen_late(
        self, incoming: Incoming, stored: StoredTurn | None, memory: ConversationMemory
    ) -> bool:
        context = memory.context(incoming, stored.earlier if stored else ())
        screening = await self.safety.message(incoming, context, memory.patient)
        # The writer may have gone by now, so a check might never be seen.
        screening = self.composer.read(incoming, screening, memory).confirmed()
        if screening.verdict.crisis:
            metrics.LATE_FLAGS.inc()
            await self.replier.flag(incoming, screening, memory)
        elif stored or not screening.incomplete:
            await self.recorder.keep(
                self.composer.waiting(incoming, screening, memory, say_so=False)
            )
        return screening.verdict.crisis or not screening.incomplete

    async def answer_late(
        self, incoming: Incoming, stored: StoredTurn, memory: ConversationMemory
    ) -> bool:
        assert stored.screening
        if await self.replier.answer(incoming, stored.screening, stored, memory):
            return True
        # By then it has long been with a person.
        status = Status.DONE if _too_old(incoming) else Status.UNANSWERED
        due_at = self.composer.backoff(incoming) if status.pending else None
        await self.recorder.keep(Progress(incoming=incoming, status=status, due_at=due_at))
        return False

    async def screen_again(
        self, incoming: Incoming, stored: StoredTurn, memory: ConversationMemory
    ) -> bool:
        """It had its reply while a screening channel was failing."""
        assert stored.screening
        context = memory.context(incoming, stored.earlier)
        screening = await self.safety.message(incoming, context, memory.patient, spare_only=True)
        if screening.finds_more_than(stored.screening):
            metrics.LATE_FLAGS.inc()
            await self.replier.flag(incoming, screening, memory)
            return True
        progress = self.composer.rescreened(incoming, screening)
        if screening.degraded and _too_old(incoming):
            metrics.RESCREENS_ABANDONED.inc()
            progress = replace(progress, status=Status.DONE, due_at=None)
        await self.recorder.keep(
            replace(progress, screening=None) if screening.incomplete else progress
        )
        return not screening.degraded

    async def check_lapsed(self, incoming: Incoming, check: CheckRecord) -> None:
        memory, stored = self.memories.of(incoming.conversation), None
        if self.recorder.storing:
            with suppress(DatabaseUnavailable):
                stored = await self.recorder.stored(incoming)
        suspected = Concern(check.category, check.kind)
        progress = self.composer.lapsed(
            incoming, stored.screening if stored else None, suspected, memory
        )
        if await self.recorder.keep(progress) is not Durability.OVERTAKEN:
            memory.follow(progress)
            metrics.CHECKS_LAPSED.inc()

    async def undelivered(self, turn_id: str) -> None:
        """For a channel that could not pass this turn's reply on. A check does not wait then."""
        for incoming, check in await self.recorder.being_checked():
            if incoming.id == turn_id:
                await self.check_lapsed(incoming, check)

    async def hand_over(self, overdue: Sequence[tuple[Incoming, Status]]) -> None:
        await self.recorder.keep_all(
            [
                self.composer.handed_over(incoming, status, self.memories.of(incoming.conversation))
                for incoming, status in overdue
            ]
        )
        for _, status in overdue:
            metrics.HANDED_OVER.labels(status).inc()

    def warn_of(self, unscreened: Incoming) -> None:
        """Send a hand-over's event and store nothing. The hand-over repeats it with the same id."""
        memory = self.memories.of(unscreened.conversation)
        step = self.composer.handed_over(unscreened, Status.UNSCREENED, memory)
        self.recorder.announce(replace(step, posting=None))


def _too_old(incoming: Incoming) -> bool:
    return now() - incoming.received_at > _GIVE_UP_AFTER
