"""The event loop of a long-running command."""

import asyncio
import gc
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Any


def run_loop(main: Coroutine[Any, Any, None]) -> None:
    try:
        import uvloop
    except ImportError:
        asyncio.run(main)
    else:
        uvloop.run(main)


@contextmanager
def settled() -> Iterator[None]:
    """Enter once started. Otherwise each full collection walks all that was loaded, for 150 ms."""
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()
