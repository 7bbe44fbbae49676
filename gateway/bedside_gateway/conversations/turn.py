"""A turn's life, from top to bottom: store the message, screen it, then reply.

`_take` is a message that has just arrived. One that it has to hold comes back through `resumer`,
to the methods below it. What a step changes, and whom it tells, is for `decision` alone.
"""

import asyncio
import logging
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import partial
from typing import Annotated, Any, Literal, TypeVar

from bedside_database import DatabaseUnavailable, now
from bedside_events.urgency import CANARY_RUN
from bedside_gateway import metrics
from bedside_gateway.answering import Answerer
from bedside_gateway.api.parts import provided
from bedside_gateway.conversations.admission import Admission, Overloaded
from bedside_gateway.conversations.backlogs import Backlogs
from bedside_gateway.conversations.checks import CheckRecord
from bedside_gateway.conversations.composer import Composer
from bedside_gateway.conversations.memories import ConversationMemory, Memories
from bedside_gateway.conversations.recorder import Durability, Recorder
from bedside_gateway.conversations.records import (
    MAX_MESSAGE_CHARACTERS,
    Incoming,
    Posting,
    Progress,
    Screening,
    Status,
)
from bedside_gateway.conversations.screening import SafetyClient
from bedside_gateway.conversations.turn_store import StoredTurn
from bedside_gateway.dialogue import Concern, Notice, Reply
from bedside_gateway.identity.limits import Limits
from bedside_gateway.releases import Releases
from bedside_gateway.settings import GatewaySettings

Reason = Literal["too_long", "rate_limited", "key_reused"]

_log = logging.getLogger(__name__)
_Value = TypeVar("_Value")
_ATTEMPTS = 3
_GIVE_UP_AFTER = timedelta(hours=6)


@dataclass(frozen=True, kw_only=True)
class Result:
    """What the patient is told at once."""

    turn_id: str
    posting: Posting
    pending: bool = False
    recorded: bool = True


@dataclass(frozen=True, kw_only=True)
class Refusal:
    """The message was not stored. It was screened, unless the writer's budget for that is spent
    or it is synthetic and the database is swamped."""

    reason: Reason
    reply: Reply
    retry_after: float = 0


class _KeyReused(Exception):
    """The message's id already stands for a different one."""


@dataclass(kw_only=True)
class Turns:
    safety: SafetyClient
    answerer: Answerer
    admission: Admission
    backlogs: Backlogs
    composer: Composer
    recorder: Recorder
    memories: Memories
    releases: Releases
    limits: Limits
    settings: GatewaySettings
    _tasks: set[asyncio.Task[Any]] = field(default_factory=set)
    _running: dict[str, tuple[Incoming, asyncio.Task[Result | Refusal]]] = field(
        default_factory=dict
    )

    async def receive(self, incoming: Incoming, *, can_speak: bool | None) -> Result | Refusal:
        """The turn runs to its end even if the caller goes away. A repeat joins it."""
        memory = self.memories.of(incoming.conversation, can_speak=can_speak)
        if incoming.id not in self._running:
            task = self._start(self._take(incoming, memory))
            self._running[incoming.id] = (incoming, task)
            task.add_done_callback(lambda _: self._running.pop(incoming.id))
        first, task = self._running[incoming.id]
        with suppress(_KeyReused):
            if first.says(incoming.text, incoming.choices):
                return await asyncio.shield(task)
        return await asyncio.shield(
            self._start(self._take(incoming.renamed(), memory, reused=True))
        )

    async def _take(
        self, incoming: Incoming, memory: ConversationMemory, *, reused: bool = False
    ) -> Result | Refusal:
        # 1. Past a limit, only a text that is known to be harmless is turned away.
        screened, synthetic = None, incoming.conversation.synthetic
        canary = incoming.synthetic_run == CANARY_RUN
        swamped = not canary and self.backlogs.swamped(synthetic=synthetic)
        if swamped and synthetic:
            _count("refusal", incoming)
            reply = self.composer.notice("rate_limited", incoming, memory)
            return Refusal(reason="rate_limited", reply=reply, retry_after=1)
        refusal = self._refusal(incoming, memory, reused=reused)
        if refusal and not (screened := await self._worrying(incoming, memory)):
            _count("refusal", incoming)
            return refusal

        # 2. Store it as pending. A repeat gets the reply that it had.
        for spooled in reversed(self.recorder.spool.durable(incoming)):
            clash = not spooled.incoming.says(incoming.text, incoming.choices)
            if repeat := _repeat(incoming, spooled.status, spooled.posting, clash=clash):
                return repeat
        memory.hear(incoming)
        if swamped and not screened:
            # Only a crisis or a check may join the queue for the database. The rest is spooled.
            screened = await self.safety.message(incoming, memory.context(incoming), memory.patient)
            screened = replace(screened, degraded=True)  # To be screened again, with the record.
            screening = self.composer.read(incoming, screened, memory)
            if not (screening.confirmed().verdict.crisis or memory.patient.being_checked):
                return await self._hold(incoming, screening, memory, "database", wait=0)
        accepting = self._start(self._accept(incoming))
        enrolling = self._start(self.memories.enrolment(memory))
        patience = self.settings.store_wait_seconds
        await asyncio.wait([accepting, enrolling], timeout=patience)

        # 3. Screen it. A slow store must not delay that, yet an answer needs a screening with all
        # that the store knows. So this runs a second time if the store was late.
        screened_with = None
        while True:
            in_time = accepting.done() and enrolling.done()
            if stored := accepting.result() if accepting.done() else None:
                memory.see(stored)
                if repeat := _repeat(incoming, stored.status, stored.latest, clash=stored.clash):
                    return repeat
            if memory.ward is not None:
                incoming = replace(incoming, ward=memory.ward)
            context = memory.context(incoming, stored.earlier if stored else ())
            known = (context, memory.patient)
            if screened is None or screened_with not in (None, known):
                screened = await self.safety.message(incoming, context, memory.patient)
            screened_with = known
            screening = self.composer.read(incoming, screened, memory)
            wait = patience if accepting.done() else 0

            # 4. A crisis gets its reply now, and what could not be screened is held.
            if screening.verdict.crisis:
                _count("crisis", incoming)
                return await self._flag(incoming, screening, memory, wait=wait)
            if screening.incomplete:
                return await self._hold(incoming, screening, memory, "screening", wait=wait)
            if in_time:
                break
            await asyncio.wait([accepting, enrolling])

        # 5. Answer it, or ask the check that screening wants. Failing that, hold it.
        if stored is None or not enrolling.result():
            return await self._hold(incoming, screening, memory, "database", wait=patience)
        if result := await self._answer(incoming, screening, stored, memory):
            _count("answer", incoming)
            return result
        return await self._hold(incoming, screening, memory, "answering", wait=patience)

    async def _accept(self, incoming: Incoming) -> StoredTurn | None:
        with self.backlogs.storing(synthetic=incoming.conversation.synthetic):
            return await self.recorder.accept(incoming, due_at=now() + self.settings.lease)

    def _refusal(
        self, incoming: Incoming, memory: ConversationMemory, *, reused: bool
    ) -> Refusal | None:
        notice = partial(self.composer.notice, incoming=incoming, memory=memory)
        if reused:
            return Refusal(reason="key_reused", reply=notice("holding"))
        if len(incoming.text) > MAX_MESSAGE_CHARACTERS:
            return Refusal(reason="too_long", reply=notice("too_long"))
        limit = self.limits.synthetic if incoming.conversation.synthetic else self.limits.messages
        if wait := limit.take(incoming.conversation.writer_id):
            return Refusal(reason="rate_limited", reply=notice("rate_limited"), retry_after=wait)
        return None

    async def _worrying(self, incoming: Incoming, memory: ConversationMemory) -> Screening | None:
        """The screening of a refused message, unless it is harmless or the budget is spent."""
        if self.limits.refused.take(incoming.conversation.writer_id):
            return None
        looking = self._start(self.recorder.earlier(incoming))
        enrolling = self._start(self.memories.enrolment(memory))
        await asyncio.wait([looking, enrolling], timeout=self.settings.store_wait_seconds)
        context = memory.context(incoming, looking.result() if looking.done() else ())
        screening = await self.safety.message(incoming, context, memory.patient)
        if (
            self.composer.read(incoming, screening, memory).confirmed().categories
            or screening.degraded
        ):
            return screening
        memory.hear(incoming)
        return None

    async def _flag(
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

    async def _hold(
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
            _count("crisis", incoming)
            return await self._flag(incoming, screening, memory, wait=wait)
        progress = self.composer.waiting(incoming, screening, memory, say_so=True)
        memory.worry(progress.concerns)
        _count("holding", incoming)
        metrics.HELD.labels(cause).inc()
        return self._result(progress, await self.recorder.keep(progress, wait=wait))

    async def _answer(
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

    # A held message goes on from here. Each of these returns whether it got anywhere.

    async def screen_late(
        self, incoming: Incoming, stored: StoredTurn | None, memory: ConversationMemory
    ) -> bool:
        context = memory.context(incoming, stored.earlier if stored else ())
        screening = await self.safety.message(incoming, context, memory.patient)
        # The writer may have gone by now, so a check might never be seen.
        screening = self.composer.read(incoming, screening, memory).confirmed()
        if screening.verdict.crisis:
            metrics.LATE_FLAGS.inc()
            await self._flag(incoming, screening, memory)
        elif stored or not screening.incomplete:
            await self.recorder.keep(
                self.composer.waiting(incoming, screening, memory, say_so=False)
            )
        return screening.verdict.crisis or not screening.incomplete

    async def answer_late(
        self, incoming: Incoming, stored: StoredTurn, memory: ConversationMemory
    ) -> bool:
        assert stored.screening
        if await self._answer(incoming, stored.screening, stored, memory):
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
            await self._flag(incoming, screening, memory)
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

    async def still_running(self, turn_id: str, *, after: float) -> bool:
        if turn_id in self._running:
            return bool((await asyncio.wait([self._running[turn_id][1]], timeout=after))[1])
        return False

    async def finish(self) -> None:
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _start(self, work: Coroutine[Any, Any, _Value]) -> asyncio.Task[_Value]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


def _repeat(
    incoming: Incoming, status: Status, posting: Posting | None, *, clash: bool
) -> Result | None:
    if clash:
        raise _KeyReused
    if status.pending or not posting:
        return None
    _count("repeat", incoming)
    return Result(turn_id=incoming.id, posting=posting)


def _too_old(incoming: Incoming) -> bool:
    return now() - incoming.received_at > _GIVE_UP_AFTER


def _count(result: str, incoming: Incoming) -> None:
    metrics.TURNS.labels(result, str(incoming.conversation.synthetic).lower()).inc()


CurrentTurns = Annotated[Turns, provided(Turns)]
