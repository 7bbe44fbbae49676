"""The event loop of a long-running command."""

import asyncio
import gc
import sys
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

_SWITCH_SECONDS = 0.001
_OBJECTS_BETWEEN_COLLECTIONS = 5000


def run_loop(main: Coroutine[Any, Any, None]) -> None:
    """Not uvloop, which accepts one connection a round: under load, new callers wait seconds."""
    # After each query or system call, a thread waits this long for a busy one to let it go on.
    sys.setswitchinterval(_SWITCH_SECONDS)
    # At Python's 700, a gateway in a flood spends a tenth of its time collecting.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    asyncio.run(main)


@contextmanager
def settled() -> Iterator[None]:
    """Enter once started. Otherwise each full collection walks all that was loaded, for 150 ms."""
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()
