"""Threads for calls that can hang, such as those to a database, a disk or a broker."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, TypeVar

Result = TypeVar("Result")


class Busy(Exception):
    """The queue is full."""


class Threads:
    """Unlike the standard executor, its queue is bounded and a hung call cannot block exit."""

    def __init__(self, name: str, *, count: int, queue: int) -> None:
        self._queue: SimpleQueue[tuple[Future[Any], Callable[[], Any]] | None] = SimpleQueue()
        self._most_queued = queue
        self._name, self._most, self._count = name, count, 0
        self._idle = threading.Semaphore(0)
        self._last: Callable[[], object] | None = None

    async def run(self, call: Callable[[], Result], *, timeout: float) -> Result:
        """Raises `Busy` or `TimeoutError`. A call that has not begun by then never does."""
        if self._queue.qsize() >= self._most_queued:
            raise Busy
        future: Future[Result] = Future()
        self._queue.put((future, call))
        if not self._idle.acquire(blocking=False) and self._count < self._most:
            self._count += 1
            threading.Thread(target=self._work, name=self._name, daemon=True).start()
        async with asyncio.timeout(timeout):
            return await asyncio.wrap_future(future)

    def close(self, last: Callable[[], object] | None = None) -> None:
        """Does not wait. Each thread calls `last` as it ends, to release what a late call holds."""
        self._last, self._most = last, 0
        for _ in range(self._count):
            self._queue.put(None)

    def _work(self) -> None:
        while job := self._queue.get():
            future, call = job
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(call())
                except Exception as error:
                    future.set_exception(error)
            self._idle.release()
        if self._last:
            self._last()
