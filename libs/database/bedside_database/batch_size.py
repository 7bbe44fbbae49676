"""How much to put in one transaction."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from bedside_database.database import DatabaseUnavailable

_QUICK_SECONDS = 0.25


class BatchSize:
    """A fixed batch that a slow database cannot finish in time would be rolled back for ever."""

    def __init__(self, most: int) -> None:
        self._most = most
        self.size = most

    @contextmanager
    def timed(self) -> Iterator[None]:
        """Around the transaction of a batch of at most `size`."""
        began = time.monotonic()
        try:
            yield
        except DatabaseUnavailable:
            self.size = 1
            raise
        seconds = time.monotonic() - began
        if seconds < _QUICK_SECONDS:
            self.size = min(2 * self.size, self._most)
        elif seconds > 4 * _QUICK_SECONDS:
            self.size = max(self.size // 2, 1)
