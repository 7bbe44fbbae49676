"""Wait for something that another process or task is expected to bring about."""

import asyncio
import inspect
import time

_PAUSE = 0.02


def wait_until(condition, what, seconds=30):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {seconds} s for {what}"
        time.sleep(_PAUSE)
    return value


async def eventually(condition, what, seconds=30):
    """The same on an event loop; `condition` may be asynchronous."""
    deadline = time.monotonic() + seconds
    while True:
        value = condition()
        if value := await value if inspect.isawaitable(value) else value:
            return value
        assert time.monotonic() < deadline, f"waited {seconds} s for {what}"
        await asyncio.sleep(_PAUSE)
