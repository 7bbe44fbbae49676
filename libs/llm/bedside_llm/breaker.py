"""Stop calling a model that keeps failing, so that patients do not wait out its deadline."""

import time
from collections.abc import Callable


class Breaker:
    def __init__(
        self, *, failures: int, seconds: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._limit = failures
        self._seconds = seconds
        self._clock = clock
        self._failures = 0
        self._next_trial = 0.0

    def admits(self) -> bool:
        """While open, one trial is let through each period, whatever became of the last."""
        if self._failures < self._limit:
            return True
        if self._clock() < self._next_trial:
            return False
        self._next_trial = self._clock() + self._seconds
        return True

    def succeeded(self) -> None:
        self._failures = 0

    def failed(self) -> None:
        self._failures += 1
        self._next_trial = self._clock() + self._seconds
