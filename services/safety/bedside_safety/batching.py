"""Shares an encoder among requests: short messages in batches, long ones a slice at a time."""

import asyncio
import logging
import threading
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np

from bedside_encoder import Encoder, EncoderError, Vectors
from bedside_safety import metrics
from bedside_text import is_han

_log = logging.getLogger(__name__)
_JOIN_SECONDS = 2


class QueueFull(Exception):
    """The queue is full."""


@dataclass(frozen=True)
class BatchLimits:
    """Sizes are rough counts of tokens."""

    threads: int
    short_messages: int
    long_characters: int
    short: int = 64
    """A message up to this size takes the short lane."""
    batch: int = 128
    slice: int = 32
    """What a short message may find ahead of it, unless a single part is larger."""
    metered: bool = True


@dataclass(eq=False)
class _Job:
    texts: deque[str]
    size: int
    future: asyncio.Future[Vectors]
    done: list[Vectors] = field(default_factory=list)
    busy: bool = False


def _size(text: str) -> int:
    return 2 + (len(text) * 3 // 4 if is_han(text[:1]) else len(text) // 4)


class Batcher:
    """Never waits to fill a batch: one forms from whatever arrived during the last."""

    def __init__(self, encoder: Encoder, limits: BatchLimits) -> None:
        self._encoder = encoder
        self._limits = limits
        self._short: deque[_Job] = deque()
        self._long: list[_Job] = []
        self._changed = threading.Condition()
        self._closed = False
        self._batches_since_slice = 0
        # Daemons, so that a hung one cannot block exit.
        self._threads = [
            threading.Thread(target=self._work, name="encoder", daemon=True)
            for _ in range(limits.threads)
        ]
        for thread in self._threads:
            thread.start()

    def waiting(self, lane: str) -> int:
        return len(self._short if lane == "short" else self._long)

    async def aclose(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        # A thread that is still inside CTranslate2 when Python exits aborts the process.
        await asyncio.gather(*(asyncio.to_thread(it.join, _JOIN_SECONDS) for it in self._threads))

    async def encode(self, texts: Sequence[str], *, timeout: float) -> Vectors:
        """Raises `QueueFull`, `TimeoutError` or `EncoderError`. Abandoned work is dropped."""
        job = _Job(deque(texts), sum(map(_size, texts)), asyncio.get_running_loop().create_future())
        lane = self._short if job.size <= self._limits.short else self._long
        with self._changed:
            if self._is_full(job):
                metrics.SHED.labels("short" if lane is self._short else "long").inc()
                raise QueueFull
            lane.append(job)
            self._changed.notify()
        try:
            async with asyncio.timeout(timeout):
                return await job.future
        except BaseException:
            with self._changed, suppress(ValueError):
                lane.remove(job)
            raise

    def _is_full(self, job: _Job) -> bool:
        if job.size <= self._limits.short:
            return len(self._short) >= self._limits.short_messages
        waiting = sum(len(text) for other in self._long for text in other.texts)
        return waiting >= self._limits.long_characters

    def _work(self) -> None:
        while taken := self._take():
            texts = [text for _, some in taken for text in some]
            if self._limits.metered:
                metrics.BATCH.observe(len(texts))
            results: list[tuple[_Job, Vectors | None]] = []
            try:
                vectors = self._encoder.encode(texts)
                for job, some in taken:
                    job.done.append(vectors[: len(some)])
                    vectors = vectors[len(some) :]
                    if not job.texts:
                        results.append((job, np.concatenate(job.done)))
            except Exception:
                _log.exception("the encoder failed")
                results = [(job, None) for job, _ in taken]
            with self._changed:
                for job, _ in taken:
                    job.busy = False
            if results:
                # The loop has gone if the process is stopping.
                with suppress(RuntimeError):
                    taken[0][0].future.get_loop().call_soon_threadsafe(_deliver, results)

    def _take(self) -> list[tuple[_Job, list[str]]]:
        with self._changed:
            while not self._closed:
                free = [job for job in self._long if not job.busy]
                # Short messages go first, but a flood of them must not starve a long one.
                if free and (not self._short or self._batches_since_slice >= 2):
                    self._batches_since_slice = 0
                    return [self._slice(min(free, key=lambda job: job.size))]
                if self._short:
                    self._batches_since_slice += 1
                    return self._batch()
                self._changed.wait()
            return []

    def _batch(self) -> list[tuple[_Job, list[str]]]:
        taken = []
        room = self._limits.batch
        while self._short and room > 0:
            job = self._short.popleft()
            taken.append((job, list(job.texts)))
            job.texts.clear()
            room -= job.size
        if self._short or self._long:
            self._changed.notify()
        return taken

    def _slice(self, job: _Job) -> tuple[_Job, list[str]]:
        texts = [job.texts.popleft()]
        size = _size(texts[0])
        while job.texts and size + _size(job.texts[0]) <= self._limits.slice:
            texts.append(job.texts.popleft())
            size += _size(texts[-1])
        job.size -= size
        job.busy = True
        if not job.texts:
            self._long.remove(job)
        return job, texts


def _deliver(results: Sequence[tuple[_Job, Vectors | None]]) -> None:
    for job, vectors in results:
        if job.future.done():
            continue
        if vectors is None:
            job.future.set_exception(EncoderError("the encoder failed"))
        else:
            job.future.set_result(vectors)
