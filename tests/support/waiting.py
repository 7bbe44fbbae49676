"""Wait for something that another process or task is expected to bring about."""

import asyncio
import inspect
import time

_PAUSE = 0.02
# Only a failing test waits this long.
_PATIENCE = 180


def wait_until(condition, what, seconds=_PATIENCE):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {seconds} s for {what}"
        time.sleep(_PAUSE)
    return value


async def eventually(condition, what, seconds=_PATIENCE):
    """The same on an event loop; `condition` may be asynchronous."""
    deadline = time.monotonic() + seconds
    while True:
        value = condition()
        if value := await value if inspect.isawaitable(value) else value:
            return value
        assert time.monotonic() < deadline, f"waited {seconds} s for {what}"
        await asyncio.sleep(_PAUSE)
