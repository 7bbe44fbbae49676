"""The running gateway, and the services as it reaches them."""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import grpc
import httpx
from grpc_health.v1 import health_pb2, health_pb2_grpc

from bedside.alerts.v1 import alerts_pb2, alerts_pb2_grpc
from bedside.releases.v1 import releases_pb2, releases_pb2_grpc
from bedside.safety.v1 import safety_pb2, safety_pb2_grpc
from bedside_doctor.findings import Finding, fail, ok, warn
from bedside_doctor.paging import outcomes, proofs
from bedside_gateway.settings import GatewaySettings
from bedside_packs.checks import read_checks
from bedside_packs.pack import STARTER, Pack
from bedside_releases.release import ReleaseError
from bedside_releases.store import open_store
from bedside_serving.channels import open_channel
from bedside_serving.settings import ServingSettings, TlsSettings

_CALL_SECONDS = 10
_PAGE_SECONDS = 30
_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def gateway(port: int | None, *, alone: bool) -> Iterator[Finding]:
    settings, host = GatewaySettings.load(), ServingSettings.load().host
    port = port or settings.staff_port or settings.http_port
    url = httpx.URL(scheme="http", host=_LOOPBACK.get(host, host), port=port)
    try:
        status = httpx.get(url.join("/statusz"), timeout=_CALL_SECONDS, trust_env=False).json()
        broken = [part for part, works in status["parts"].items() if not works]
    except httpx.ConnectError:
        yield (warn if alone else fail)(f"nothing runs at {url}", "Start it, or give its --port.")
        return
    except (httpx.HTTPError, ValueError, KeyError, TypeError):
        yield fail(f"{url} does not answer as a gateway", "Give the staff port as --port.")
        return
    if broken:
        yield fail(f"runs without: {', '.join(broken)}", "See the lines above, and its log.")
    else:
        yield ok(f"serves release {status['release']} at {url}")


def service(name: str, data: Path, *, alone: bool, page: bool) -> Iterator[Finding]:
    settings = GatewaySettings.load()
    variable = settings.variable(f"{name}_address")
    if not (address := getattr(settings, f"{name}_address")):
        if not alone:
            yield fail("has no address", f"Set {variable}.")
        return
    active = _active(data)

    async def ask() -> list[Finding]:
        async with open_channel(address, TlsSettings.load()) as channel:
            health: Any = health_pb2_grpc.HealthStub(channel)
            answer = await health.Check(health_pb2.HealthCheckRequest(), timeout=_CALL_SECONDS)
            if answer.status != health_pb2.HealthCheckResponse.SERVING:
                return [fail("runs, but is not ready", f"Run there: bedside doctor {name}")]
            if name == "safety":
                return await _screens(channel, active)
            if name == "alerts":
                return await _pages(channel, page=page)
            return await _holds(channel, "" if name == "builder" else active)

    try:
        yield from asyncio.run(ask())
    except grpc.aio.AioRpcError as error:
        yield fail(
            f"{error.code().name}: {error.details()}",
            f"Check that it runs and is ready, and then {variable} and both certificates.",
        )


def _active(data: Path) -> str:
    try:
        return open_store(data).active() or ""
    except ReleaseError:  # The store has a check of its own.
        return ""


async def _holds(channel: grpc.aio.Channel, release: str) -> list[Finding]:
    if not release:
        return [ok("ready")]
    request = releases_pb2.PrepareRequest(release=release)
    await releases_pb2_grpc.ReleaseServiceStub(channel).Prepare(request, timeout=_CALL_SECONDS)
    return [ok(f"holds release {release}")]


async def _screens(channel: grpc.aio.Channel, active: str) -> list[Finding]:
    """Straight to the service, so that it raises no alert."""
    cases = read_checks(Pack(STARTER), "base")
    crisis = next(text for file in cases for text in file.flag.get("suicidal_ideation", ()))
    request = safety_pb2.ScreenRequest(text=crisis)
    answer = await safety_pb2_grpc.SafetyServiceStub(channel).Screen(request, timeout=_CALL_SECONDS)
    there = "Run there: bedside doctor safety"
    if not answer.verdict.suicidal_ideation:
        return [fail("did not flag a test crisis", "Run: bedside pack rollback")]
    if answer.verdict.failures:
        return [fail(f"screens with failures: {', '.join(answer.verdict.failures)}", there)]
    if active and answer.release != active:
        return [warn(f"screens with {answer.release}, not the active release", there)]
    return [ok("flags a test crisis")]


async def _pages(channel: grpc.aio.Channel, *, page: bool) -> list[Finding]:
    alerts = alerts_pb2_grpc.AlertsServiceStub(channel)
    found: list[Finding] = []
    if page:
        sent = await alerts.SendTestPage(alerts_pb2.SendTestPageRequest(), timeout=_PAGE_SECONDS)
        found += outcomes({result.contact: result.problem for result in sent.results})
    try:
        listed = await alerts.ListNotices(alerts_pb2.ListNoticesRequest(), timeout=_CALL_SECONDS)
        people = await alerts.ListContacts(alerts_pb2.ListContactsRequest(), timeout=_CALL_SECONDS)
    except grpc.aio.AioRpcError:
        return [*found, fail("cannot read its queue", "Run there: bedside doctor alerts")]
    found += proofs((it.name, it.HasField("proven_at"), it.doubt) for it in people.contacts)
    notices = [
        warn(f"{notice.kind}: {notice.detail}", "docs/alerts.md says what to do about each notice.")
        for notice in listed.notices
    ]
    return [ok("reads its queue"), *found, *notices]
