"""A message that has just arrived: store, screen, then reply."""

import asyncio
from collections.abc import Coroutine
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Literal, TypeVar

from bedside_database import now
from bedside_gateway import metrics
from bedside_gateway.access.limits import Limits
from bedside_gateway.dialogue import Reply
from bedside_gateway.records import Incoming, Screening
from bedside_gateway.settings import GatewaySettings
from bedside_gateway.store.turns import Standing
from bedside_gateway.turns.recent import Memory, Recent
from bedside_gateway.turns.recorder import Recorder
from bedside_gateway.turns.responder import Responder, Result
from bedside_gateway.turns.screening import MAX_MESSAGE_CHARACTERS, Screener
from bedside_gateway.turns.steps import Steps

Reason = Literal["too_long", "rate_limited", "key_reused"]
_Value = TypeVar("_Value")


@dataclass(frozen=True, kw_only=True)
class Refusal:
    """The message was not stored. It was screened, unless the writer's budget for that is spent."""

    reason: Reason
    reply: Reply
    retry_after: float = 0


class Pipeline:
    def __init__(
        self,
        *,
        screener: Screener,
        responder: Responder,
        recorder: Recorder,
        steps: Steps,
        recent: Recent,
        limits: Limits,
        settings: GatewaySettings,
    ) -> None:
        self._screener = screener
        self._responder = responder
        self._recorder = recorder
        self._steps = steps
        self._recent = recent
        self._limits = limits
        self._wait = settings.store_wait_seconds
        self._lease = timedelta(seconds=2 * settings.screen_seconds)
        self._tasks: set[asyncio.Task[Any]] = set()
        self._running: dict[str, tuple[Incoming, asyncio.Task[Result | Refusal]]] = {}

    async def receive(self, incoming: Incoming, memory: Memory) -> Result | Refusal:
        """The turn runs to its end even if the caller goes away. A repeat joins it."""
        if incoming.id not in self._running:
            task = self._start(self._admit(incoming, memory))
            self._running[incoming.id] = (incoming, task)
            task.add_done_callback(lambda _: self._running.pop(incoming.id))
        first, task = self._running[incoming.id]
        if not first.says(incoming.text, incoming.choices):
            task = self._start(self._refuse("key_reused", incoming, memory))
        return await asyncio.shield(task)

    async def still_running(self, turn_id: str, *, after: float) -> bool:
        if turn_id in self._running:
            return bool((await asyncio.wait([self._running[turn_id][1]], timeout=after))[1])
        return False

    async def finish(self) -> None:
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _admit(self, incoming: Incoming, memory: Memory) -> Result | Refusal:
        if len(incoming.text) > MAX_MESSAGE_CHARACTERS:
            return await self._refuse("too_long", incoming, memory)
        conversation = incoming.conversation
        limit = self._limits.synthetic if conversation.synthetic else self._limits.messages
        if wait := limit.take(conversation.writer_id):
            return await self._refuse("rate_limited", incoming, memory, retry_after=wait)
        return await self._take(incoming, memory)

    async def _refuse(
        self, reason: Reason, incoming: Incoming, memory: Memory, *, retry_after: float = 0
    ) -> Result | Refusal:
        """Only a text that is known to be harmless is turned away; any other is taken after all."""
        if not self._limits.refused.take(incoming.conversation.writer_id):
            if reason == "key_reused":
                incoming = incoming.renamed()
            looking = self._start(self._recorder.earlier(incoming))
            enrolling = self._start(self._recent.enrolment(memory))
            await asyncio.wait([looking, enrolling], timeout=self._wait)
            context = memory.context(incoming, looking.result() if looking.done() else ())
            screening = await self._screener.message(incoming, context, memory.patient)
            disclosed = self._steps.with_typed_disclosure(incoming, screening, memory)
            if disclosed.categories or screening.degraded:
                return await self._take(incoming, memory, screening)
            memory.hear(incoming)
        _count("refusal", incoming)
        notice = self._steps.notice(
            "holding" if reason == "key_reused" else reason, incoming, memory
        )
        return Refusal(reason=reason, reply=notice, retry_after=retry_after)

    async def _take(
        self, incoming: Incoming, memory: Memory, screened: Screening | None = None
    ) -> Result | Refusal:
        if earlier := await self._from_spool(incoming, memory):
            return earlier
        memory.hear(incoming)
        accepting = self._start(self._recorder.accept(incoming, due_at=now() + self._lease))
        enrolling = self._start(self._recent.enrolment(memory))
        await asyncio.wait([accepting, enrolling], timeout=self._wait)
        # A slow store must not delay screening, yet an answer needs a screening with all that the
        # store knows. So this runs a second time if the store was late.
        screened_with = None
        while True:
            in_time = accepting.done() and enrolling.done()
            standing = accepting.result() if accepting.done() else None
            if standing and (earlier := await self._from_store(incoming, standing, memory)):
                return earlier
            context = memory.context(incoming, standing.earlier if standing else ())
            known = (context, memory.patient.treatment_phase)
            if screened is None or screened_with not in (None, known):
                screened = await self._screener.message(incoming, context, memory.patient)
            screened_with = known
            screening = self._steps.with_typed_disclosure(incoming, screened, memory)
            wait = self._wait if accepting.done() else 0
            if screening.verdict.crisis:
                return await self._crisis(incoming, screening, memory, wait=wait)
            if screening.incomplete:
                return await self._hold(incoming, screening, memory, "screening", wait=wait)
            if in_time:
                break
            await asyncio.wait([accepting, enrolling])
        if standing is None or not enrolling.result():
            return await self._hold(incoming, screening, memory, "database", wait=self._wait)
        if result := await self._responder.answer(incoming, screening, standing, memory):
            _count("answer", incoming)
            return result
        return await self._hold(incoming, screening, memory, "answering", wait=self._wait)

    async def _from_spool(self, incoming: Incoming, memory: Memory) -> Result | Refusal | None:
        """What a repeat of this key gets, if the spool has settled it."""
        for entry in reversed(self._recorder.spool.durable(incoming.id, incoming.conversation.id)):
            if not entry.incoming.says(incoming.text, incoming.choices):
                return await self._refuse("key_reused", incoming, memory)
            if entry.posting and not entry.status.pending:
                _count("repeat", incoming)
                return Result(turn_id=incoming.id, posting=entry.posting)
        return None

    async def _from_store(
        self, incoming: Incoming, standing: Standing, memory: Memory
    ) -> Result | Refusal | None:
        memory.see(standing)
        if standing.clash:
            return await self._refuse("key_reused", incoming, memory)
        if standing.latest and not standing.status.pending:
            _count("repeat", incoming)
            return Result(turn_id=incoming.id, posting=standing.latest)
        return None

    async def _crisis(
        self, incoming: Incoming, screening: Screening, memory: Memory, *, wait: float
    ) -> Result:
        entry = self._steps.flagged(incoming, screening, memory)
        memory.protect(entry)
        kept = await self._recorder.keep(entry, wait=wait)
        _count("crisis", incoming)
        return self._responder.result(entry, kept)

    async def _hold(
        self, incoming: Incoming, screening: Screening, memory: Memory, cause: str, *, wait: float
    ) -> Result:
        entry = self._steps.holding(incoming, screening, memory)
        kept = await self._recorder.keep(entry, wait=wait)
        _count("holding", incoming)
        metrics.HELD.labels(cause).inc()
        return self._responder.result(entry, kept)

    def _start(self, work: Coroutine[Any, Any, _Value]) -> asyncio.Task[_Value]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


def _count(result: str, incoming: Incoming) -> None:
    metrics.TURNS.labels(result, str(incoming.conversation.synthetic).lower()).inc()
