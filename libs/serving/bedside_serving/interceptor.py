"""What happens around every gRPC call: request id, metrics, and errors that leak nothing."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import Any

import grpc
from prometheus_client import Counter, Histogram

from bedside_serving import tracing
from bedside_serving.errors import BedsideError
from bedside_serving.logs import REQUEST_ID_HEADER, request_id

LATENCY_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)
CALLS = Counter("bedside_grpc_calls", "gRPC calls served.", ["service", "method", "code"])
SECONDS = Histogram(
    "bedside_grpc_call_seconds",
    "Time to serve a gRPC call.",
    ["service", "method"],
    buckets=LATENCY_BUCKETS,
)

_log = logging.getLogger(__name__)
_MAX_REQUEST_ID = 64


class Observer(grpc.aio.ServerInterceptor):
    """A `BedsideError` becomes FAILED_PRECONDITION with its message; any other, INTERNAL."""

    def __init__(self, service: str) -> None:
        self._service = service
        self._handlers: dict[str, grpc.RpcMethodHandler[Any, Any]] = {}

    async def intercept_service(
        self,
        continuation: Callable[[grpc.HandlerCallDetails], Awaitable[Any]],
        handler_call_details: grpc.HandlerCallDetails,
    ) -> Any:
        path = handler_call_details.method
        if path not in self._handlers:
            handler = await continuation(handler_call_details)
            if handler is None or handler.unary_unary is None or not path.startswith("/bedside."):
                return handler
            serve = self._observed(handler.unary_unary, path.rsplit("/", 1)[1])
            self._handlers[path] = grpc.unary_unary_rpc_method_handler(
                _traced(serve, path.lstrip("/")) if tracing.enabled() else serve,
                handler.request_deserializer,
                handler.response_serializer,
            )
        return self._handlers[path]

    def _observed(self, serve: Callable[..., Awaitable[Any]], method: str) -> Callable[..., Any]:
        seconds = SECONDS.labels(self._service, method)

        async def call(request: Any, context: grpc.aio.ServicerContext[Any, Any]) -> Any:
            started = time.perf_counter()
            for key, value in context.invocation_metadata() or ():
                if key == REQUEST_ID_HEADER:
                    request_id.set(str(value)[:_MAX_REQUEST_ID])
            code = grpc.StatusCode.OK
            try:
                return await serve(request, context)
            except grpc.aio.AbortError:
                code = context.code()
                raise
            except asyncio.CancelledError:
                code = grpc.StatusCode.CANCELLED
                raise
            except BedsideError as error:
                code = grpc.StatusCode.FAILED_PRECONDITION
                await context.abort(code, str(error))
            except Exception:
                code = grpc.StatusCode.INTERNAL
                _log.exception("call failed", extra={"service": self._service, "method": method})
                await context.abort(code, "internal error; see the service's log")
            finally:
                seconds.observe(time.perf_counter() - started)
                CALLS.labels(self._service, method, code.name).inc()
                _log.debug("call served", extra={"method": method, "code": code.name})

        return call


def _traced(serve: Callable[..., Awaitable[Any]], name: str) -> Callable[..., Any]:
    async def call(request: Any, context: grpc.aio.ServicerContext[Any, Any]) -> Any:
        metadata = context.invocation_metadata() or ()
        parent = next((str(value) for key, value in metadata if key == tracing.HEADER), "")
        with tracing.span(name, "server", parent=parent) as span:
            code = grpc.StatusCode.CANCELLED
            try:
                response = await serve(request, context)
                code = grpc.StatusCode.OK
                return response
            except grpc.aio.AbortError:
                code = context.code()
                raise
            finally:
                if span:
                    span.describe_call(code.name)

    return call
