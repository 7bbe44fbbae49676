"""A turn's life, from top to bottom: store the message, screen it, then reply.

`_take` is a message that has just arrived, and `replier` replies to it. One that has to be held
goes on in `held`. What a step changes, and whom it tells, is for `decision` alone.
"""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated, Any, Literal, TypeVar

from bedside_database import now
from bedside_events.urgency import CANARY_RUN
from bedside_gateway.api.parts import provided
from bedside_gateway.conversations.backlogs import Backlogs
from bedside_gateway.conversations.composer import Composer
from bedside_gateway.conversations.held import HeldTurns
from bedside_gateway.conversations.memories import ConversationMemory, Memories
from bedside_gateway.conversations.recorder import Recorder
from bedside_gateway.conversations.records import (
    MAX_MESSAGE_CHARACTERS,
    Incoming,
    Posting,
    Screening,
    Status,
)
from bedside_gateway.conversations.replier import Replier, Result, count
from bedside_gateway.conversations.screening import SafetyClient
from bedside_gateway.conversations.turn_store import StoredTurn
from bedside_gateway.dialogue import Reply
from bedside_gateway.identity.limits import Limits
from bedside_gateway.releases import Releases
from bedside_gateway.settings import GatewaySettings

Reason = Literal["too_long", "rate_limited", "key_reused"]

_Value = TypeVar("_Value")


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
    replier: Replier
    held: HeldTurns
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
            count("refusal", incoming)
            reply = self.composer.notice("rate_limited", incoming, memory)
            return Refusal(reason="rate_limited", reply=reply, retry_after=1)
        refusal = self._refusal(incoming, memory, reused=reused)
        if refusal and not (screened := await self._worrying(incoming, memory)):
            count("refusal", incoming)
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
                return await self.replier.hold(incoming, screening, memory, "database", wait=0)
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
                count("crisis", incoming)
                return await self.replier.flag(incoming, screening, memory, wait=wait)
            if screening.incomplete:
                return await self.replier.hold(incoming, screening, memory, "screening", wait=wait)
            if in_time:
                break
            await asyncio.wait([accepting, enrolling])

        # 5. Answer it, or ask the check that screening wants. Failing that, hold it.
        if stored is None or not enrolling.result():
            return await self.replier.hold(incoming, screening, memory, "database", wait=patience)
        if result := await self.replier.answer(incoming, screening, stored, memory):
            count("answer", incoming)
            return result
        return await self.replier.hold(incoming, screening, memory, "answering", wait=patience)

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
    count("repeat", incoming)
    return Result(turn_id=incoming.id, posting=posting)


CurrentTurns = Annotated[Turns, provided(Turns)]
