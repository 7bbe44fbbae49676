"""Who may be answered now: one message a conversation, a few at once, and after screening."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary

_QUEUED_FOR_EACH_SLOT = 4
# As shares of the longest wait.
_SLOW, _BRIEF = 0.25, 0.02
_FEWEST_SLOTS = 1
_SLOTS_BACK_EACH_SECOND = 1


class Overloaded(Exception):
    """The message must wait for a quieter moment."""


class Admission:
    """A burst may queue. Once the queue stands, waiting would only delay the holding reply.

    A backlog of new messages halves the slots in use, and they come back one by one. All at
    once, the answers would take the CPU and bring the backlog straight back.
    """

    def __init__(self, *, slots: int, wait_seconds: float, unhurried: asyncio.Event) -> None:
        self._slots = slots
        self._running = 0
        self._freed = asyncio.Event()
        self._cut_to, self._cut_at = slots, time.monotonic()
        self._most_queued = slots * _QUEUED_FOR_EACH_SLOT
        self._wait_seconds = wait_seconds
        self._unhurried = unhurried
        self._queued = 0
        self._standing_until = 0.0
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(
        self, conversation_id: str, *, spare_only: bool, pressing: bool = False
    ) -> AsyncIterator[None]:
        """Raises `Overloaded`, at once if the queue is full. What is `pressing` needs no slot."""
        most = self._most_queued // 2 if spare_only else self._most_queued
        if self._queued >= most and not pressing:
            raise Overloaded
        lock = self._locks.setdefault(conversation_id, asyncio.Lock())
        async with AsyncExitStack() as held:
            self._queued += 1
            try:
                async with asyncio.timeout(self._wait_seconds):
                    await held.enter_async_context(lock)
                    if not pressing:
                        await self._take_slot(held)
            except TimeoutError:
                raise Overloaded from None
            finally:
                self._queued -= 1
            yield

    async def _take_slot(self, held: AsyncExitStack) -> None:
        began = time.monotonic()
        brief = self._wait_seconds * _BRIEF if began < self._standing_until else None
        slow = True
        try:
            async with asyncio.timeout(brief):
                await self._room()
            self._running += 1
            held.callback(self._free)
            slow = time.monotonic() - began > self._wait_seconds * _SLOW
        finally:
            if slow:
                self._standing_until = time.monotonic() + self._wait_seconds

    async def _room(self) -> None:
        while True:
            if not self._unhurried.is_set():
                self._cut_to = max(_FEWEST_SLOTS, min(self._open_slots(), self._running // 2))
                self._cut_at = time.monotonic()
                await self._unhurried.wait()
            elif self._running < self._open_slots():
                return
            else:
                await self._freed.wait()

    def _open_slots(self) -> int:
        back = int((time.monotonic() - self._cut_at) * _SLOTS_BACK_EACH_SECOND)
        return min(self._slots, self._cut_to + back)

    def _free(self) -> None:
        self._running -= 1
        self._freed.set()
        self._freed.clear()
