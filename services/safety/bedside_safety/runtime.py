"""What the requests on one event loop share: encoder threads, a reader, the language model."""

import asyncio
import math
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from bedside_encoder import Encoder, EncoderSettings
from bedside_safety.batching import Batcher, BatchLimits, QueueFull
from bedside_safety.settings import SafetySettings

if TYPE_CHECKING:
    from bedside_llm.model import LanguageModel

_Result = TypeVar("_Result")
_INLINE_CHARACTERS = 300
_LONG_TEXTS_IN_HAND = 32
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
        self._reader = asyncio.Semaphore(1)
        self._long_texts = 0

    def encoder_seconds(self, flagged: bool) -> float:
        if not self._serving:
            return math.inf
        settings = self.settings
        return settings.safety_flagged_seconds if flagged else settings.safety_encoder_seconds

    def batcher(self, encoder: Encoder) -> Batcher:
        if encoder.identity not in self.batchers:
            self.batchers[encoder.identity] = Batcher(encoder, self._limits(encoder))
        return self.batchers[encoder.identity]

    async def compute(self, work: Callable[[], _Result], text: str, *, refuse: bool) -> _Result:
        """Off the event loop if the text is long. With `refuse`, may raise `QueueFull`."""
        if len(text) <= _INLINE_CHARACTERS or not self._serving:
            return work()
        if refuse and self._long_texts >= _LONG_TEXTS_IN_HAND:
            raise QueueFull
        self._long_texts += 1
        try:
            async with self._reader:
                return await asyncio.to_thread(work)
        finally:
            self._long_texts -= 1

    async def aclose(self) -> None:
        await asyncio.gather(*(batcher.aclose() for batcher in self.batchers.values()))
        if self.model:
            await self.model.close()

    def _limits(self, encoder: Encoder) -> BatchLimits:
        if not self._serving:
            any_size = sys.maxsize
            return BatchLimits(1, any_size, 0, short=any_size, batch=_LARGE_BATCH, metered=False)
        remote = encoder.identity.startswith("remote:")
        threads = _REMOTE_REQUESTS if remote else EncoderSettings.load().local_threads()
        short = self.settings.safety_queue_short * threads
        long = self.settings.safety_queue_long_characters * threads
        if remote:  # An endpoint charges by the round trip, not by the token.
            return BatchLimits(threads, short, long, batch=_LARGE_BATCH, slice=_LARGE_BATCH)
        return BatchLimits(threads, short, long)
