"""Work that must keep running for as long as its process does."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable
from contextlib import asynccontextmanager
from typing import Any

_log = logging.getLogger(__name__)
_RESTART_SECONDS = 1.0

Job = Callable[[], Coroutine[Any, Any, None]]


@asynccontextmanager
async def supervised(jobs: Iterable[Job]) -> AsyncIterator[None]:
    """Run each job, again if it raises, and cancel them all on the way out."""
    tasks = [asyncio.create_task(_keep_running(job)) for job in jobs]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _keep_running(job: Job) -> None:
    while True:
        try:
            return await job()
        except Exception:
            _log.exception("background job failed and will restart")
            await asyncio.sleep(_RESTART_SECONDS)


async def stop_signal() -> None:
    """Return on SIGTERM or SIGINT."""
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    await stop.wait()
