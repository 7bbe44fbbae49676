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
from bedside_serving.service import Service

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
    """A `BedsideError` is answered with its message and its code; any other, with INTERNAL."""

    def __init__(self, service: Service) -> None:
        self._service = service.name
        self._codes = service.codes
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
            self._handlers[path] = grpc.unary_unary_rpc_method_handler(
                self._observed(handler.unary_unary, path.lstrip("/")),
                handler.request_deserializer,
                handler.response_serializer,
            )
        return self._handlers[path]

    def _observed(self, serve: Callable[..., Awaitable[Any]], name: str) -> Callable[..., Any]:
        method = name.rpartition("/")[2]
        labels = {"service": self._service, "method": method}
        seconds = SECONDS.labels(**labels)

        async def call(request: Any, context: grpc.aio.ServicerContext[Any, Any]) -> Any:
            started = time.perf_counter()
            headers = {key: str(value) for key, value in context.invocation_metadata() or ()}
            if REQUEST_ID_HEADER in headers:
                request_id.set(headers[REQUEST_ID_HEADER][:_MAX_REQUEST_ID])
            code = grpc.StatusCode.OK
            with tracing.span(name, "server", parent=headers.get(tracing.HEADER, "")) as span:
                try:
                    return await serve(request, context)
                except grpc.aio.AbortError:
                    code = context.code()
                    raise
                except asyncio.CancelledError:
                    code = grpc.StatusCode.CANCELLED
                    raise
                except BedsideError as error:
                    code = self._codes.get(type(error), grpc.StatusCode.FAILED_PRECONDITION)
                    await context.abort(code, str(error))
                except Exception:
                    code = grpc.StatusCode.INTERNAL
                    _log.exception("call failed", extra=labels)
                    await context.abort(code, "internal error; see the service's log")
                finally:
                    seconds.observe(time.perf_counter() - started)
                    CALLS.labels(self._service, method, code.name).inc()
                    _log.debug("call served", extra={"method": method, "code": code.name})
                    if span:
                        span.describe_call(code.name)

        return call
