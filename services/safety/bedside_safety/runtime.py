"""What the requests on one event loop share: encoder threads, a reader, the language model."""

import asyncio
import math
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar
from weakref import WeakValueDictionary

from bedside_encoder import Encoder, EncoderSettings
from bedside_safety.batching import Batcher
from bedside_safety.fair_queue import QueueLimits
from bedside_safety.settings import SafetySettings

if TYPE_CHECKING:
    from bedside_llm.model import LanguageModel

_Result = TypeVar("_Result")
_INLINE_CHARACTERS = 300
_BACKLOG = 4
_SPARE_MESSAGES = 4
_REMOTE_REQUESTS = 8
_LARGE_BATCH = 4000


class Runtime:
    """Unless it is `serving`, nobody waits for one verdict: nothing is refused or timed out."""

    def __init__(
        self, settings: SafetySettings, model: "LanguageModel | None", *, serving: bool
    ) -> None:
        self.settings = settings
        self.model = model
        self.batchers: dict[str, Batcher] = {}
        self._serving = serving
        # Threads share one interpreter, so a second would only take more of the loop's time.
        self._reader = ThreadPoolExecutor(1, "reader")
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def encoder_seconds(self, flagged: bool) -> float:
        if not self._serving:
            return math.inf
        settings = self.settings
        return settings.safety_flagged_seconds if flagged else settings.safety_encoder_seconds

    @property
    def backlog(self) -> bool:
        batchers = list(self.batchers.values())
        return any(it.waiting("short", spare=False) >= _BACKLOG for it in batchers)

    def batcher(self, encoder: Encoder) -> Batcher:
        if encoder.identity not in self.batchers:
            self.batchers[encoder.identity] = self._new_batcher(encoder)
        return self.batchers[encoder.identity]

    async def compute(self, work: Callable[[], _Result], text: str, writer: str) -> _Result:
        """Off the event loop if the text is long. Then writers take turns, and none is refused."""
        if len(text) <= _INLINE_CHARACTERS or not self._serving:
            return work()
        async with self._turns.setdefault(writer, asyncio.Lock()):
            return await asyncio.get_running_loop().run_in_executor(self._reader, work)

    async def aclose(self) -> None:
        self._reader.shutdown(wait=False, cancel_futures=True)
        await asyncio.gather(*(batcher.aclose() for batcher in self.batchers.values()))
        if self.model:
            await self.model.close()

    def _new_batcher(self, encoder: Encoder) -> Batcher:
        if not self._serving:
            most = sys.maxsize
            limits = QueueLimits(most, 0, short=most, batch=_LARGE_BATCH, slice=most)
            return Batcher(encoder, limits, threads=1, metered=False)
        remote = encoder.identity.startswith("remote:")
        threads = _REMOTE_REQUESTS if remote else EncoderSettings.load().local_threads()
        limits = QueueLimits(
            self.settings.safety_queue_short * threads,
            self.settings.safety_queue_long_characters * threads,
            _SPARE_MESSAGES * threads,
        )
        if remote:  # An endpoint charges by the round trip, not by the token.
            limits = replace(limits, batch=_LARGE_BATCH, slice=_LARGE_BATCH)
        return Batcher(encoder, limits, threads=threads)
