"""A token bucket for each caller, in memory, so that limiting depends on no server."""

import time
from collections import OrderedDict
from collections.abc import Callable

from bedside_gateway.identity.metrics import LIMITED
from bedside_gateway.identity.settings import AccessSettings

_MOST_CALLERS = 50_000


class RateLimit:
    """Allows a minute's worth at once, and refills evenly. For use on the event loop."""

    def __init__(
        self,
        name: str,
        per_minute: int,
        *,
        clock: Callable[[], float] = time.monotonic,
        most_callers: int = _MOST_CALLERS,
    ) -> None:
        self._limited = LIMITED.labels(name)
        self._burst = per_minute
        self._per_second = per_minute / 60
        self._clock = clock
        self._most_callers = most_callers
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def take(self, caller: str) -> float:
        """0.0 if the caller may go on, or else the seconds until they may."""
        now = self._clock()
        tokens, then = self._buckets.pop(caller, (self._burst, now))
        tokens = min(self._burst, tokens + (now - then) * self._per_second)
        allowed = tokens >= 1
        self._buckets[caller] = (tokens - 1 if allowed else tokens, now)
        if len(self._buckets) > self._most_callers:
            self._buckets.popitem(last=False)
        if allowed:
            return 0.0
        self._limited.inc()
        return (1 - tokens) / self._per_second


class Limits:
    def __init__(self, settings: AccessSettings) -> None:
        self.messages = RateLimit("messages", settings.messages_per_minute)
        self.refused = RateLimit("refused", settings.refused_per_minute)
        self.requests = RateLimit("requests", settings.requests_per_minute)
        self.applications = RateLimit("applications", settings.application_requests_per_minute)
        self.synthetic = RateLimit("synthetic", settings.synthetic_requests_per_minute)
        self.sign_ins = RateLimit("sign_ins", settings.sign_ins_per_minute)
