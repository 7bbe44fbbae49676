"""All that touches OpenTelemetry. Reach it through `tracing`, which imports it only if needed."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version

from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

_HEADER = "traceparent"
_W3C = TraceContextTextMapPropagator()


class Span:
    def __init__(self, span: trace.Span) -> None:
        self._span = span

    def describe(
        self, attributes: dict[str, str | int | bool], *, name: str = "", failed: bool = False
    ) -> None:
        """Give only what could be a metric's label."""
        self._span.set_attributes(attributes)
        if name:
            self._span.update_name(name)
        if failed:
            self._span.set_status(trace.StatusCode.ERROR)

    def describe_call(self, code: str) -> None:
        attributes: dict[str, str | int | bool] = {
            "rpc.system.name": "grpc",
            "rpc.response.status_code": code,
        }
        self.describe(attributes, failed=code != "OK")


class Spans:
    """The provider is never made global, so no library's own instrumentation can write to it."""

    def __init__(self, service: str) -> None:
        name = os.environ.get("OTEL_SERVICE_NAME") or f"bedside-{service}"
        resource = Resource.create({"service.name": name, "service.version": version("bedside")})
        self._provider = TracerProvider(resource=resource, shutdown_on_exit=False)
        self._provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
        self._tracer = self._provider.get_tracer("bedside")

    @contextmanager
    def open(self, name: str, kind: str, parent: str) -> Iterator[Span]:
        with self._tracer.start_as_current_span(
            name,
            context=_W3C.extract({_HEADER: parent}) if parent else None,
            kind=trace.SpanKind[kind.upper()],
            # Either would copy an exception's message, which may quote a patient.
            record_exception=False,
            set_status_on_exception=False,
        ) as span:
            try:
                yield Span(span)
            except Exception as error:
                Span(span).describe({"error.type": type(error).__name__}, failed=True)
                raise

    def current(self) -> str:
        carrier: dict[str, str] = {}
        _W3C.inject(carrier)
        return carrier.get(_HEADER, "")

    def close(self) -> None:
        self._provider.shutdown()
