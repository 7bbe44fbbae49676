"""One request's way through the channels: what it waits for, and for how long."""

import asyncio
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from bedside_encoder import EncoderError
from bedside_safety.batching import Batcher, Overloaded
from bedside_safety.channels.llm import consult
from bedside_safety.screening import Screener
from bedside_safety.settings import SafetySettings
from bedside_safety.verdicts import Utterance, Verdict

if TYPE_CHECKING:
    from bedside_llm.model import LanguageModel

_Result = TypeVar("_Result")
_INLINE_CHARACTERS = 300
_LONG_TEXTS_IN_HAND = 32


class Triage:
    def __init__(
        self, batcher: Batcher | None, model: "LanguageModel | None", settings: SafetySettings
    ) -> None:
        self._batcher = batcher
        self._model = model
        self._settings = settings
        # Threads share one interpreter, so a second would only take more of the loop's time.
        self._reader = asyncio.Semaphore(1)
        self._long_texts = 0

    async def screen(
        self, screener: Screener, utterance: Utterance, *, deadline: float, local_only: bool
    ) -> Verdict:
        """Raises `Overloaded` if the queue is full and no cue or rule has found a crisis."""
        verdict = await self._local(screener, utterance, deadline)
        if verdict.provisional:
            turns = [Utterance(turn) for turn in utterance.recent]
            earlier = [await self._local(screener, it, deadline, refuse=False) for it in turns]
            verdict = verdict.following(earlier)
        if verdict.crisis or local_only or not self._model or not utterance.text.strip():
            return verdict
        seconds = max(min(self._settings.safety_llm_seconds, deadline - time.monotonic()), 0.001)
        return verdict.plus(await consult(self._model, screener.prompt, utterance, timeout=seconds))

    async def _local(
        self, screener: Screener, utterance: Utterance, deadline: float, *, refuse: bool = True
    ) -> Verdict:
        long = len(utterance.text) > _INLINE_CHARACTERS
        if long and refuse and self._long_texts >= _LONG_TEXTS_IN_HAND:
            raise Overloaded
        reading = await self._run(lambda: screener.read(utterance), long)
        vectors = None
        if self._batcher and screener.encoder and reading.parts:
            early = screener.judge(reading, None)
            most = self._settings.safety_encoder_seconds
            if early.crisis:
                most = self._settings.safety_flagged_seconds
            try:
                vectors = await self._batcher.encode(
                    [part.text for part in reading.parts],
                    timeout=min(most, deadline - time.monotonic()),
                )
            except Overloaded:
                if refuse and not early.crisis:
                    raise
            except (EncoderError, TimeoutError):
                pass  # The verdict says that it is incomplete.
        return await self._run(lambda: screener.judge(reading, vectors), long)

    async def _run(self, work: Callable[[], _Result], long: bool) -> _Result:
        if not long:
            return work()
        self._long_texts += 1
        try:
            async with self._reader:
                return await asyncio.to_thread(work)
        finally:
            self._long_texts -= 1
