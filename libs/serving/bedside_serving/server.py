"""The gRPC server of every service: health, reflection, limits and graceful shutdown."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from bedside.releases.v1 import releases_pb2, releases_pb2_grpc
from bedside_serving.background import stop_signal, supervised
from bedside_serving.errors import BedsideError
from bedside_serving.interceptor import Observer
from bedside_serving.probes import probes
from bedside_serving.service import Service
from bedside_serving.settings import ServingSettings

_log = logging.getLogger(__name__)
_HEALTH_SECONDS = 0.25
# After this a service that is not ready listens anyway, so that callers learn why.
_WARM_UP_SECONDS = 30


class _Releases(releases_pb2_grpc.ReleaseServiceServicer):
    def __init__(self, prepare: Callable[[str], Awaitable[object]]) -> None:
        self._prepare = prepare

    async def Prepare(
        self, request: releases_pb2.PrepareRequest, context: Any
    ) -> releases_pb2.PrepareResponse:
        await self._prepare(request.release)
        return releases_pb2.PrepareResponse()


@asynccontextmanager
async def serving(service: Service, settings: ServingSettings) -> AsyncIterator[str]:
    """Serve until the block ends, then let calls in progress finish. Yields `host:port`."""
    async with _open(service), _listening(service, settings) as address:
        yield address


async def run(service: Service, settings: ServingSettings) -> None:
    """Serve one service with its probes until SIGTERM or SIGINT."""
    stopping = asyncio.create_task(stop_signal())
    address = ""

    def ready() -> bool:
        return bool(address) and service.ready() and not stopping.done()

    async with (
        probes(host=settings.host, port=settings.metrics_port, ready=ready),
        _open(service),
    ):
        # An open port draws its share of the calls at once, which a ready replica could serve.
        opens_by = time.monotonic() + _WARM_UP_SECONDS
        while not (service.ready() or stopping.done()) and time.monotonic() < opens_by:
            await asyncio.wait([stopping], timeout=0.02)
        if stopping.done():
            return
        async with _listening(service, settings) as address:
            _log.info("serving", extra={"service": service.name, "address": address})
            await stopping
            await asyncio.sleep(settings.drain_seconds)


@asynccontextmanager
async def _open(service: Service) -> AsyncIterator[None]:
    try:
        async with supervised(service.background):
            yield
    finally:
        if service.close:
            await service.close()


@asynccontextmanager
async def _listening(service: Service, settings: ServingSettings) -> AsyncIterator[str]:
    server = grpc.aio.server(
        interceptors=[Observer(service)],
        maximum_concurrent_rpcs=settings.max_concurrent_calls,
        options=[
            ("grpc.max_receive_message_length", service.max_message_bytes),
            ("grpc.max_connection_age_ms", int(settings.max_connection_age_seconds * 1000)),
            ("grpc.http2.min_ping_interval_without_data_ms", 5000),
            ("grpc.so_reuseport", 0),
        ],
    )
    service.register(server)
    contracts = [service.contract, health.SERVICE_NAME, reflection.SERVICE_NAME]
    if service.prepare:
        releases_pb2_grpc.add_ReleaseServiceServicer_to_server(_Releases(service.prepare), server)
        contracts.append(releases_pb2.DESCRIPTOR.services_by_name["ReleaseService"].full_name)
    checks = health.aio.HealthServicer()
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    reflection.enable_server_reflection(contracts, server)
    port = _bind(server, settings)
    async with supervised([partial(_report_health, service, checks)]):
        await server.start()
        try:
            yield f"{settings.host}:{port}"
        finally:
            await checks.enter_graceful_shutdown()
            await server.stop(settings.shutdown_grace_seconds)


def _bind(server: grpc.aio.Server, settings: ServingSettings) -> int:
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    address = f"{host}:{settings.grpc_port}"
    try:
        if pem := settings.pem():
            ca, certificate, key = pem
            credentials = grpc.ssl_server_credentials([(key, certificate)], ca, True)
            return server.add_secure_port(address, credentials)
        return server.add_insecure_port(address)
    except RuntimeError:
        raise BedsideError(
            f"cannot listen on {address}; check BEDSIDE_GRPC_PORT and any BEDSIDE_TLS_* files"
        ) from None


async def _report_health(service: Service, checks: Any) -> None:
    statuses = health_pb2.HealthCheckResponse
    reported = None
    while True:
        status = statuses.SERVING if service.ready() else statuses.NOT_SERVING
        if status != reported:
            await checks.set("", status)
            await checks.set(service.contract, status)
            reported = status
        await asyncio.sleep(_HEALTH_SECONDS)
