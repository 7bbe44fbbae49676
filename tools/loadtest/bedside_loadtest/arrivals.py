"""Open-loop arrivals: the next message is sent when it is due, however the last one fared."""

import asyncio
import random
import time
from collections.abc import Callable, Coroutine, Iterable, Iterator
from typing import Any


def poisson(*, rate: float, seconds: float, seed: int = 1) -> Iterator[float]:
    """Seconds from the start at which each message is due."""
    gaps, due = random.Random(seed), 0.0
    while (due := due + gaps.expovariate(rate)) < seconds:
        yield due


async def on_schedule(
    schedule: Iterable[float], send: Callable[[float], Coroutine[Any, Any, None]]
) -> float:
    """Returns the seconds until the last reply.

    `send` gets the `perf_counter` time at which its message was due. Count latency from that, and
    a queue is not hidden even if it is in this process.
    """
    started = time.perf_counter()
    async with asyncio.TaskGroup() as calls:
        for offset in schedule:
            await asyncio.sleep(started + offset - time.perf_counter())
            calls.create_task(send(started + offset))
    return time.perf_counter() - started
