"""The web's way to send: wake the pages that wait, and each reads on from its own cursor."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from typing import Annotated

from bedside_database import Database, DatabaseUnavailable
from bedside_gateway.api.parts import provided
from bedside_gateway.conversations import transcripts

_MOST_WAITING = 10_000
_MOST_FOR_ONE_CONVERSATION = 8
_IDS_IN_A_QUERY = 500


@dataclass(eq=False)
class _Waiter:
    after: int
    ended: Callable[[], bool]
    woken: asyncio.Event = field(default_factory=asyncio.Event)


class Live:
    """One query a second finds what other gateways wrote, however many pages are open."""

    def __init__(self, database: Database, *, poll_seconds: float) -> None:
        self._database = database
        self._poll_seconds = poll_seconds
        self._waiting: defaultdict[str, list[_Waiter]] = defaultdict(list)
        self.closed = False

    async def wait(
        self, conversation_id: str, *, after: int, seconds: float, ended: Callable[[], bool]
    ) -> None:
        """Return when it may have grown past `after`, the session has ended, or the time is up."""
        if self.closed or len(self._waiting) >= _MOST_WAITING:
            return
        waiter, waiters = _Waiter(after, ended), self._waiting[conversation_id]
        waiters.append(waiter)
        for oldest in waiters[:-_MOST_FOR_ONE_CONVERSATION]:
            oldest.woken.set()
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await waiter.woken.wait()
        finally:
            waiters.remove(waiter)
            if not waiters:
                del self._waiting[conversation_id]

    def deliver(self, conversation_id: str) -> None:
        for waiter in self._waiting.get(conversation_id, ()):
            waiter.woken.set()

    def close(self) -> None:
        """Let every page go, so that none holds up a shutdown."""
        self.closed = True
        for conversation_id in self._waiting:
            self.deliver(conversation_id)

    async def follow(self) -> None:
        while True:
            await asyncio.sleep(self._poll_seconds)
            for waiter in chain.from_iterable(self._waiting.values()):
                if waiter.ended():
                    waiter.woken.set()
            ids = list(self._waiting)
            with suppress(DatabaseUnavailable):
                for start in range(0, len(ids), _IDS_IN_A_QUERY):
                    await self._check(ids[start : start + _IDS_IN_A_QUERY])

    async def _check(self, ids: list[str]) -> None:
        lengths = await self._database.read(partial(transcripts.lengths, conversation_ids=ids))
        for conversation_id, length in lengths.items():
            for waiter in self._waiting.get(conversation_id, ()):
                if length > waiter.after:
                    waiter.woken.set()


CurrentLive = Annotated[Live, provided(Live)]
