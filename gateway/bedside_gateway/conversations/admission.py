"""Who may be answered now: one message a conversation, a few at once, and after screening."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary

_QUEUED_FOR_EACH_SLOT = 4


class Overloaded(Exception):
    """The message must wait for a quieter moment."""


class Admission:
    def __init__(self, *, slots: int, wait_seconds: float, unhurried: asyncio.Event) -> None:
        self._slots = asyncio.Semaphore(slots)
        self._most_queued = slots * _QUEUED_FOR_EACH_SLOT
        self._wait_seconds = wait_seconds
        self._unhurried = unhurried
        self._queued = 0
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, conversation_id: str, *, spare_only: bool) -> AsyncIterator[None]:
        """Raises `Overloaded`, at once if the queue is full."""
        if self._queued >= (self._most_queued // 2 if spare_only else self._most_queued):
            raise Overloaded
        lock = self._locks.setdefault(conversation_id, asyncio.Lock())
        async with AsyncExitStack() as held:
            self._queued += 1
            try:
                async with asyncio.timeout(self._wait_seconds):
                    await held.enter_async_context(lock)
                    await self._unhurried.wait()
                    await held.enter_async_context(self._slots)
            except TimeoutError:
                raise Overloaded from None
            finally:
                self._queued -= 1
            yield
