"""Metrics and health. They hold nothing about any patient, so they need no credentials."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import fields
from typing import Annotated, Any

import grpc
from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse, PlainTextResponse
from grpc_health.v1 import health_pb2, health_pb2_grpc
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bedside.alerts.v1 import alerts_pb2
from bedside_database import Database
from bedside_gateway.api.parts import Stopping, provided
from bedside_gateway.conversations.recorder import CurrentRecorder, Recorder
from bedside_gateway.conversations.relay import Relay
from bedside_gateway.releases import CurrentReleases
from bedside_gateway.services.alerts import stub
from bedside_gateway.services.connections import CurrentServices, Services

probes = APIRouter(include_in_schema=False)
operations = APIRouter(include_in_schema=False)
_log = logging.getLogger(__name__)
_CHECK_SECONDS = 1
_REPORT_SECONDS = 60


def can_accept(recorder: Recorder, stopping: asyncio.Event) -> bool:
    """Stays true with the database or a service down: patients must still get help lines."""
    return not stopping.is_set() and (recorder.storing or recorder.spool.writable)


async def keep_reporting(recorder: Recorder, services: Services, every: float) -> None:
    """A fault in storage goes to the log and to the operator, again each minute while it lasts."""
    before = ""
    while True:
        fault, pause = recorder.fault, every
        if fault and fault == before:
            _log.critical("storage needs a person", extra={"cause": fault})
            pause *= 5
            with suppress(grpc.aio.AioRpcError):
                request = alerts_pb2.ReportStorageFaultRequest(note=fault)
                await stub(services).ReportStorageFault(request, timeout=_REPORT_SECONDS)
                pause = 60 * every
        before = fault
        await asyncio.sleep(pause)


@probes.get("/healthz")
async def alive() -> Response:
    return PlainTextResponse("ok\n")


@probes.get("/readyz")
async def ready(recorder: CurrentRecorder, stopping: Stopping) -> Response:
    if can_accept(recorder, stopping):
        return PlainTextResponse("ok\n")
    return PlainTextResponse("not ready\n", 503)


@operations.get("/statusz")
async def status(
    services: CurrentServices,
    recorder: CurrentRecorder,
    releases: CurrentReleases,
    relay: Annotated[Relay, provided(Relay)],
    database: Annotated[Database, provided(Database)],
) -> Response:
    """Each part that the gateway depends on; 503 unless all of them work."""
    names = [field.name for field in fields(services)]
    serving = await asyncio.gather(*(_serves(getattr(services, name)) for name in names))
    parts = {
        "database": recorder.storing and not database.damage,
        "spool": recorder.spool.writable,
        "events": relay.flowing,
        "release": bool(releases.current.id),
        **dict(zip(names, serving, strict=True)),
    }
    body = {
        "parts": parts,
        "release": releases.current.id,
        "fault": recorder.fault,
        "spooled": len(recorder.spool),
        "undelivered": len(relay),
    }
    return JSONResponse(body, 200 if all(parts.values()) else 503)


@operations.get("/metrics")
async def metrics() -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


async def _serves(channel: grpc.aio.Channel) -> bool:
    health: Any = health_pb2_grpc.HealthStub(channel)
    try:
        response = await health.Check(health_pb2.HealthCheckRequest(), timeout=_CHECK_SECONDS)
    except grpc.aio.AioRpcError:
        return False
    return bool(response.status == health_pb2.HealthCheckResponse.SERVING)
