"""Client channels that spread calls over replicas.

Each call names its own deadline. A default one in the service config would fail every call once
the wall clock had been set back by more than its length.
"""

import json
from typing import Any

import grpc

from bedside_serving import tracing
from bedside_serving.logs import REQUEST_ID_HEADER, request_id
from bedside_serving.settings import TlsSettings

LONGEST_CALL_SECONDS = 300
_MAX_REPLY_BYTES = 64 * 1024 * 1024
_CONFIG = {
    "loadBalancingConfig": [{"round_robin": {}}],
    "methodConfig": [
        {
            "name": [{}],
            # Every Bedside call is safe to repeat: it changes nothing, or carries its own id.
            "retryPolicy": {
                "maxAttempts": 3,
                "initialBackoff": "0.02s",
                "maxBackoff": "0.1s",
                "backoffMultiplier": 2,
                # A stopping server cancels the calls that it has received but not yet begun.
                "retryableStatusCodes": ["UNAVAILABLE", "CANCELLED"],
            },
        }
    ],
}
_OPTIONS = [
    ("grpc.service_config", json.dumps(_CONFIG)),
    ("grpc.max_receive_message_length", _MAX_REPLY_BYTES),
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.dns_min_time_between_resolutions_ms", 1000),
    ("grpc.keepalive_time_ms", 10_000),
    ("grpc.keepalive_timeout_ms", 5000),
    # This, and not the one above, decides when a frozen replica is dropped. By default, a minute.
    ("grpc.http2.ping_timeout_ms", 5000),
    # Patients' text must not follow an HTTP proxy variable out of the hospital.
    ("grpc.enable_http_proxy", 0),
]


class _Traced(grpc.aio.UnaryUnaryClientInterceptor):
    """A call outside any trace, such as a poll, starts none."""

    async def intercept_unary_unary(
        self, continuation: Any, client_call_details: Any, request: Any
    ) -> Any:
        details = client_call_details
        if not tracing.current():
            return await continuation(details, request)
        with tracing.span(details.method.decode().lstrip("/"), "client") as span:
            metadata = grpc.aio.Metadata(
                *(details.metadata or ()), (tracing.HEADER, tracing.current())
            )
            call = await continuation(details._replace(metadata=metadata), request)
            if span:
                span.describe_call((await call.code()).name)
            return call


def open_channel(target: str, tls: TlsSettings) -> grpc.aio.Channel:
    """`target` is any gRPC target: `host:port`, `dns:///name:port` or `ipv4:a:port,b:port`."""
    traced: list[Any] | None = [_Traced()] if tracing.enabled() else None
    if pem := tls.pem():
        ca, certificate, key = pem
        credentials = grpc.ssl_channel_credentials(ca, key, certificate)
        return grpc.aio.secure_channel(target, credentials, _OPTIONS, interceptors=traced)
    return grpc.aio.insecure_channel(target, _OPTIONS, interceptors=traced)


def call_metadata() -> tuple[tuple[str, str], ...]:
    """Pass as `metadata=` on every call, so that the service logs the same request id."""
    current = request_id.get()
    return ((REQUEST_ID_HEADER, current),) if current else ()
