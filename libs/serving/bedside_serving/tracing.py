"""Optional OpenTelemetry traces. While they are off, nothing of OpenTelemetry is imported."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TYPE_CHECKING, Literal

from bedside_serving.errors import BedsideError

if TYPE_CHECKING:
    from bedside_serving.spans import Span, Spans

HEADER = "traceparent"
Kind = Literal["server", "client", "producer", "consumer"]

_ENDPOINTS = ("OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")
_NO_SPAN = nullcontext()
_spans: "Spans | None" = None


@contextmanager
def exporting(service: str) -> Iterator[None]:
    """Trace this process if a collector is named. Open channels only inside the block."""
    global _spans
    variable = next((name for name in _ENDPOINTS if os.environ.get(name)), None)
    if variable is None:
        yield
        return
    if not os.environ[variable].startswith(("http://", "https://")):
        raise BedsideError(f"{variable} must be the http:// or https:// address of a collector")
    try:
        from bedside_serving.spans import Spans
    except ImportError:
        raise BedsideError(f"{variable} is set, so install bedside[tracing]") from None
    _spans = spans = Spans(service)
    try:
        yield
    finally:
        _spans = None
        spans.close()


def enabled() -> bool:
    return _spans is not None


def span(name: str, kind: Kind, *, parent: str = "") -> "AbstractContextManager[Span | None]":
    """A child of `parent`, which is a `traceparent`, or else of the current span. None if off."""
    return _spans.open(name, kind, parent) if _spans else _NO_SPAN


def current() -> str:
    """The current span as a `traceparent`; empty if there is none."""
    return _spans.current() if _spans else ""
