"""What a service hands to the server that runs it."""

from collections.abc import Awaitable, Callable, Coroutine, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import grpc

MAX_MESSAGE_BYTES = 4 * 1024 * 1024


@dataclass(frozen=True, kw_only=True)
class Service:
    name: str
    """As in `bedside run`."""
    contract: str
    """The full name of the proto service, for health and reflection."""
    register: Callable[[grpc.aio.Server], None]
    codes: Mapping[type[Exception], grpc.StatusCode] = field(default_factory=dict)
    """The status for each class of `BedsideError` that is not FAILED_PRECONDITION."""
    ready: Callable[[], bool]
    """Whether a call would be served now. Must not block."""
    prepare: Callable[[str], Awaitable[object]] | None = None
    """Loads the named release, for services that read releases."""
    background: Sequence[Callable[[], Coroutine[Any, Any, None]]] = ()
    """Run beside the server, restarted if they raise, and cancelled once it has drained."""
    close: Callable[[], Awaitable[None]] | None = None
    """Releases its connections and threads, once the background jobs have ended."""
    max_message_bytes: int = MAX_MESSAGE_BYTES
