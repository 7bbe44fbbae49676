"""Whether new messages are queueing, in which case all other work makes way."""

import asyncio
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

_STORING = 4
"""New messages on their way into the database, unless it has more connections."""
_SWAMPED_SECONDS = 2


class Backlogs:
    """Synthetic traffic makes way for any backlog, but causes none for patients."""

    def __init__(self, *, connections: int, patience: float) -> None:
        self._all = _Queue(max(_STORING, connections), patience)
        self._patients = _Queue(max(_STORING, connections), patience)
        self._in_screening = False
        self.unhurried = asyncio.Event()
        """Clear while patients' messages queue to be stored or screened."""
        self.unhurried.set()

    def swamped(self, *, synthetic: bool) -> bool:
        """Whether one more message would only lengthen a queue for the database that stands."""
        return (self._all if synthetic else self._patients).standing()

    def note_screening(self, *, behind: bool) -> None:
        self._in_screening = behind
        self._update()

    @contextmanager
    def storing(self, *, synthetic: bool) -> Iterator[None]:
        key, queues = object(), [self._all] if synthetic else [self._all, self._patients]
        for queue in queues:
            queue.since[key] = time.monotonic()
        self._update()
        try:
            yield
        finally:
            for queue in queues:
                del queue.since[key]
            self._update()

    def _update(self) -> None:
        if self._in_screening or self._patients.long:
            self.unhurried.clear()
        else:
            self.unhurried.set()


class _Queue:
    def __init__(self, most: int, patience: float) -> None:
        self._most, self._patience = most, patience
        self._standing_until = -math.inf
        self.since: dict[object, float] = {}
        """When each joined it, oldest first."""

    @property
    def long(self) -> bool:
        return len(self.since) >= self._most

    def standing(self) -> bool:
        """A burst is long, but soon gone. Just after it stood, a long queue is not waited out."""
        at = time.monotonic()
        again = at < self._standing_until + _SWAMPED_SECONDS
        if self.long and (again or at - next(iter(self.since.values())) > self._patience):
            self._standing_until = at + _SWAMPED_SECONDS
        return at < self._standing_until
