"""Metrics and health. They hold nothing about any patient, so they need no credentials."""

import asyncio
from dataclasses import fields
from typing import Any

import grpc
from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse, PlainTextResponse
from grpc_health.v1 import health_pb2, health_pb2_grpc
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bedside_gateway.context import CurrentContext

probes = APIRouter(include_in_schema=False)
operations = APIRouter(include_in_schema=False)
_CHECK_SECONDS = 1


@probes.get("/healthz")
async def alive() -> Response:
    return PlainTextResponse("ok\n")


@probes.get("/readyz")
async def ready(context: CurrentContext) -> Response:
    """Whether this gateway can accept a message."""
    if context.ready():
        return PlainTextResponse("ok\n")
    return PlainTextResponse("not ready\n", 503)


@operations.get("/statusz")
async def status(context: CurrentContext) -> Response:
    """Each part that the gateway depends on; 503 unless all of them work."""
    names = [field.name for field in fields(context.channels)]
    serving = await asyncio.gather(*(_serves(getattr(context.channels, name)) for name in names))
    parts = {
        "database": context.recorder.storing,
        "spool": context.recorder.spool.writable,
        "events": context.relay.flowing,
        "release": bool(context.releases.current.id),
        **dict(zip(names, serving, strict=True)),
    }
    body = {
        "parts": parts,
        "release": context.releases.current.id,
        "spooled": len(context.recorder.spool),
        "undelivered": len(context.relay),
    }
    return JSONResponse(body, 200 if all(parts.values()) else 503)


@operations.get("/metrics")
async def metrics() -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


async def _serves(channel: grpc.aio.Channel) -> bool:
    stub: Any = health_pb2_grpc.HealthStub(channel)
    try:
        response = await stub.Check(health_pb2.HealthCheckRequest(), timeout=_CHECK_SECONDS)
    except grpc.aio.AioRpcError:
        return False
    return bool(response.status == health_pb2.HealthCheckResponse.SERVING)
