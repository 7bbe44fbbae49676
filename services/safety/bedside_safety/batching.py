"""An encoder's threads, which work off its queue and hand the vectors back to the event loop."""

import asyncio
import logging
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np

from bedside_encoder import Encoder, EncoderError, Vectors
from bedside_safety import metrics
from bedside_safety.fair_queue import FairQueue, Job, QueueLimits, Share, Slice

_log = logging.getLogger(__name__)
_JOIN_SECONDS = 2


class QueueFull(Exception):
    """The queue is full."""


@dataclass(eq=False)
class _Call:
    future: asyncio.Future[Vectors]
    missing: int
    done: dict[int, Vectors] = field(default_factory=dict)


class Batcher:
    """Never waits to fill a batch: one forms from whatever arrived during the last."""

    def __init__(
        self, encoder: Encoder, limits: QueueLimits, *, threads: int, metered: bool = True
    ) -> None:
        self._encoder = encoder
        self._limits = limits
        self._metered = metered
        self._queue: FairQueue[_Call] = FairQueue(limits)
        self._changed = threading.Condition()
        self._closed = False
        # Daemons, so that a hung one cannot block exit.
        self._threads = [
            threading.Thread(target=self._work, name="encoder", daemon=True) for _ in range(threads)
        ]
        for thread in self._threads:
            thread.start()

    def waiting(self, lane: str, *, spare: bool = True) -> int:
        with self._changed:
            return self._queue.waiting(long=lane == "long", spare=spare)

    async def aclose(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        # A thread that is still inside CTranslate2 when Python exits aborts the process.
        await asyncio.gather(*(asyncio.to_thread(it.join, _JOIN_SECONDS) for it in self._threads))

    async def encode(
        self, texts: Sequence[str], *, timeout: float, share: Share | None = None
    ) -> Vectors:
        """Raises `QueueFull`, `TimeoutError` or `EncoderError`. Abandoned work is dropped."""
        call = _Call(asyncio.get_running_loop().create_future(), len(texts))
        job = Job(call, texts, share or Share(), self._limits)
        with self._changed:
            if not self._queue.add(job):
                metrics.SHED.labels("long" if job.long else "short").inc()
                raise QueueFull
            self._changed.notify(len(job.slices))
        try:
            async with asyncio.timeout(timeout):
                return await call.future
        except BaseException:
            with self._changed:
                self._queue.drop(job)
            raise

    def _work(self) -> None:
        while taken := self._take():
            texts = [text for part in taken for text in part.texts]
            if self._metered:
                metrics.BATCH.observe(len(texts))
            vectors = None
            try:
                vectors = self._encoder.encode(texts)
            except Exception:
                _log.exception("the encoder failed")
            # The loop has gone if the process is stopping.
            with suppress(RuntimeError):
                taken[0].job.owner.future.get_loop().call_soon_threadsafe(_deliver, taken, vectors)

    def _take(self) -> list[Slice[_Call]]:
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self._queue)
            return [] if self._closed else self._queue.take()


def _deliver(taken: Sequence[Slice[_Call]], vectors: Vectors | None) -> None:
    end = 0
    for part in taken:
        call, start, end = part.job.owner, end, end + len(part.texts)
        if call.future.done():
            continue
        if vectors is None:
            call.future.set_exception(EncoderError("the encoder failed"))
            continue
        call.done[part.first] = vectors[start:end]
        call.missing -= len(part.texts)
        if not call.missing:
            call.future.set_result(np.concatenate([call.done[at] for at in sorted(call.done)]))
