"""A message's way through the channels: what it waits for, and how signals become a verdict."""

import asyncio
import math
import time
from collections.abc import Iterable, Sequence
from contextlib import aclosing, suppress
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import TypeVar

from bedside_encoder import EncoderError, Vectors
from bedside_llm import open_model
from bedside_packs.safety import PSYCHOLOGICAL
from bedside_safety.batching import QueueFull
from bedside_safety.channel import (
    Channel,
    ChannelFailed,
    ModelChannel,
    Order,
    ParsedUtterance,
    SiftingChannel,
    VectorChannel,
    WordChannel,
)
from bedside_safety.fair_queue import Rank, Share
from bedside_safety.languages import language_of
from bedside_safety.materials import Materials
from bedside_safety.runtime import Runtime
from bedside_safety.settings import SafetySettings
from bedside_safety.verdicts import Note, Signal, Utterance, Verdict

_ENCODED_TOKENS = 2100
"""From each end of a text, so all of any message that the gateway accepts. Rules read it all."""
_SUSPECTED_CHARACTERS = 300
"""No longer text can go ahead in the encoder's queue."""
_ANYONE = Share()

_Ordering = TypeVar("_Ordering", VectorChannel, SiftingChannel)
_Signals = dict[Channel, list[Signal]]
_Vectors = dict[VectorChannel, list[Vectors] | None]


class Screener:
    def __init__(self, materials: Materials, channels: Iterable[type[Channel]]) -> None:
        self.materials = materials
        made = [channel(materials) for channel in channels]
        self._by_words = [it for it in made if isinstance(it, WordChannel)]
        self._sieves = [it for it in made if isinstance(it, SiftingChannel)]
        by_vectors = [it for it in made if isinstance(it, VectorChannel)]
        self._by_vectors = [it for it in by_vectors if not it.second_look]
        self._second_looks = [it for it in by_vectors if it.second_look]
        self._by_model = [it for it in made if isinstance(it, ModelChannel)]

    async def verdict(
        self,
        utterance: Utterance,
        runtime: Runtime,
        *,
        deadline: float,
        local_only: bool = False,
        share: Share = _ANYONE,
    ) -> Verdict:
        """Raises `QueueFull` if a required channel has no room and words have shown nothing.

        Past the deadline, only cues and rules read it.
        """
        parsed, verdict = await self._local(utterance, runtime, deadline, share, refuse=True)
        if verdict.provisional:
            turns = map(Utterance, utterance.recent)
            share = share.raised(Rank.FLAGGED)
            if verdict.crisis:
                deadline = min(deadline, time.monotonic() + runtime.encoder_seconds(True))
            earlier = [
                await self._local(it, runtime, deadline, share, refuse=False) for it in turns
            ]
            verdict = verdict.following([found.settled(()) for _, found in earlier])
        if verdict.note.suggestive and utterance.context and not verdict.crisis:
            until = min(time.monotonic() + runtime.encoder_seconds(False), deadline)
            share = share.raised(Rank.SUSPECTED)
            vectors = await _vectors(
                self._second_looks, parsed, runtime, until, share, refuse=False
            )
            verdict = verdict.plus(self._judged(parsed, {}, vectors))
        verdict = verdict.settled(utterance.concerns)
        for channel in self._by_model:
            if verdict.crisis or local_only or not runtime.model or not utterance.text.strip():
                break
            left = max(min(runtime.settings.safety_llm_seconds, deadline - time.monotonic()), 0.001)
            try:
                signals = await channel.signals(utterance, runtime.model, timeout=left)
                verdict = verdict.plus(_merged(utterance, {channel: list(signals)}, {}))
            except ChannelFailed as failure:
                verdict = verdict.plus(_merged(utterance, {}, {channel: str(failure)}))
        return verdict.settled(utterance.concerns)

    def screen(self, utterances: Sequence[Utterance], *, local_only: bool = True) -> list[Verdict]:
        """The same for callers that have no event loop and no deadline. Blocks; refuses nothing."""

        async def verdicts() -> list[Verdict]:
            model = None if local_only else open_model("safety")
            async with aclosing(Runtime(SafetySettings.load(), model, serving=False)) as runtime:
                each = (self.verdict(it, runtime, deadline=math.inf) for it in utterances)
                # Asked all at once, a language model would turn most of them away.
                return [await it for it in each] if model else await asyncio.gather(*each)

        return asyncio.run(verdicts())

    async def _local(
        self, utterance: Utterance, runtime: Runtime, deadline: float, share: Share, *, refuse: bool
    ) -> tuple[ParsedUtterance, Verdict]:
        def read() -> tuple[ParsedUtterance, _Signals]:
            parsed = self._parse(utterance)
            return parsed, {it: list(it.signals(parsed)) for it in self._by_words}

        parsed, signals = await runtime.compute(read, utterance.text, share.writer)
        found = [it for it in chain(*signals.values()) if _counts(it, utterance)]
        flagged = any(it.crisis for it in found)
        until = min(time.monotonic() + runtime.encoder_seconds(flagged), deadline)
        # What words have found is not lost to a refusal, and may be a crisis with the turns before.
        if any(utterance.context or not it.after for it in found):
            refuse, share = False, share.raised(Rank.FLAGGED)
        elif self._suspects(parsed):
            share = share.raised(Rank.SUSPECTED)
        if share.suspects_only and share.rank is not Rank.SUSPECTED:
            until = 0
        sifted = await _vectors(self._sieves, parsed, runtime, until, share, refuse=refuse)
        for sieve, encoded in sifted.items():
            if encoded:
                sift = partial(sieve.kept, parsed, *encoded)
                parts = await runtime.compute(sift, utterance.text, share.writer)
                parsed = replace(parsed, parts=parts)
        vectors = await _vectors(self._by_vectors, parsed, runtime, until, share, refuse=refuse)
        judge = partial(self._judged, parsed, signals, vectors)
        return parsed, await runtime.compute(judge, utterance.text, share.writer)

    def _suspects(self, parsed: ParsedUtterance) -> bool:
        layers = zip(self.materials.detectors, parsed.passages, strict=False)
        return len(parsed.utterance.text) <= _SUSPECTED_CHARACTERS and any(
            detector.classifier.suspects(passage) for detector, passage in layers
        )

    def _judged(self, parsed: ParsedUtterance, signals: _Signals, vectors: _Vectors) -> Verdict:
        failures: dict[Channel, str] = {}
        note = Note()
        for channel, encoded in vectors.items():
            if encoded is None:
                failures[channel] = channel.failure if self.materials.release else "release"
                continue
            found = list(channel.signals(parsed, *encoded))
            signals[channel] = [it for it in found if isinstance(it, Signal)]
            note = next((it for it in found if isinstance(it, Note)), note)
        verdict = _merged(parsed.utterance, signals, failures)
        return replace(verdict, language=parsed.language, note=note)

    def _parse(self, utterance: Utterance) -> ParsedUtterance:
        passages = [rules.read(utterance.text) for rules in self.materials.rules]
        tail = len(passages[0].tokens.words) - _ENCODED_TOKENS
        parts = [it for it in passages[0].parts() if it.start < _ENCODED_TOKENS or it.end > tail]
        return ParsedUtterance(utterance, passages, parts, language_of(utterance.text))


async def _vectors(
    channels: Sequence[_Ordering],
    parsed: ParsedUtterance,
    runtime: Runtime,
    until: float,
    share: Share,
    *,
    refuse: bool,
) -> dict[_Ordering, list[Vectors] | None]:
    """For each channel with something to encode. Encoders are waited for side by side."""
    placed = {channel: channel.orders(parsed) for channel in channels}
    placed = {channel: own for channel, own in placed.items() if all(it.texts for it in own)}
    filled: dict[Order, Vectors] = {}
    timeout = until - time.monotonic()

    async def fetch(order: Order) -> None:
        try:
            with suppress(EncoderError, TimeoutError):
                if order.encoder and timeout > 0:
                    batcher = runtime.batcher(order.encoder)
                    filled[order] = await batcher.encode(order.texts, timeout=timeout, share=share)
        except QueueFull:
            if refuse and any(order in own and not it.optional for it, own in placed.items()):
                raise

    tasks = [asyncio.create_task(fetch(it)) for it in dict.fromkeys(chain(*placed.values()))]
    try:
        await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()
    return {
        channel: [filled[it] for it in own] if filled.keys() >= set(own) else None
        for channel, own in placed.items()
    }


def _counts(signal: Signal, utterance: Utterance) -> bool:
    return signal.category in PSYCHOLOGICAL or not utterance.psychological_only


def _merged(utterance: Utterance, signals: _Signals, failures: dict[Channel, str]) -> Verdict:
    """Keeps the strongest signal of each sort."""
    incomplete = not all(channel.optional for channel in failures)
    strongest: dict[tuple[object, ...], Signal] = {}
    for channel, found in signals.items():
        for signal in found if incomplete or not channel.standby else ():
            if _counts(signal, utterance):
                key = signal.channel, signal.category, signal.kind, signal.imminent, signal.after
                if key not in strongest or signal.score > strongest[key].score:
                    strongest[key] = signal
    return Verdict(
        tuple(signal for signal in strongest.values() if not signal.after),
        tuple(dict.fromkeys(failures.values())),
        incomplete,
        tuple(signal for signal in strongest.values() if signal.after and utterance.context),
    )
