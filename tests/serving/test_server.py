import asyncio
import json
import logging
from contextlib import asynccontextmanager

import grpc
import httpx
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection_pb2, reflection_pb2_grpc
from prometheus_client import REGISTRY

from bedside.releases.v1.releases_pb2 import PrepareRequest
from bedside.releases.v1.releases_pb2_grpc import ReleaseServiceStub
from bedside_serving.channels import call_metadata, open_channel
from bedside_serving.cpus import usable_cpus
from bedside_serving.errors import BedsideError
from bedside_serving.logs import JsonFormatter, request_id
from bedside_serving.probes import probes
from bedside_serving.server import serving
from bedside_serving.service import Service
from bedside_serving.settings import ServingSettings

SETTINGS = ServingSettings(grpc_port=0)


def service(prepare=None, ready=lambda: True):
    return Service(
        name="probe",
        contract="bedside.probe",
        register=lambda server: None,
        ready=ready,
        prepare=prepare,
        max_message_bytes=1000,
    )


@asynccontextmanager
async def connected(served):
    async with serving(served, SETTINGS) as address, open_channel(address, SETTINGS) as channel:
        yield channel


def call(channel, release="a"):
    request = PrepareRequest(release=release)
    return ReleaseServiceStub(channel).Prepare(request, timeout=30, metadata=call_metadata())


async def refusal(prepare, release="a"):
    async with connected(service(prepare)) as channel:
        with pytest.raises(grpc.aio.AioRpcError) as caught:
            await call(channel, release)
    return caught.value


async def test_health_follows_readiness():
    state = {"ready": False}
    async with connected(service(ready=lambda: state["ready"])) as channel:
        request = health_pb2.HealthCheckRequest(service="bedside.probe")
        watch = health_pb2_grpc.HealthStub(channel).Watch(request, timeout=30)
        assert (await watch.read()).status == health_pb2.HealthCheckResponse.NOT_SERVING
        state["ready"] = True
        assert (await watch.read()).status == health_pb2.HealthCheckResponse.SERVING
        watch.cancel()


async def test_reflection_lists_the_contract():
    async with connected(service()) as channel:
        asked = iter([reflection_pb2.ServerReflectionRequest(list_services="")])
        stub = reflection_pb2_grpc.ServerReflectionStub(channel)
        (reply,) = [reply async for reply in stub.ServerReflectionInfo(asked, timeout=30)]
    assert "bedside.probe" in [entry.name for entry in reply.list_services_response.service]


async def test_the_request_id_crosses_the_call_and_the_call_is_counted():
    seen = []

    async def prepare(_):
        seen.append(request_id.get())

    labels = {"service": "probe", "method": "Prepare", "code": "OK"}
    before = REGISTRY.get_sample_value("bedside_grpc_calls_total", labels) or 0
    async with connected(service(prepare)) as channel:
        request_id.set("request-1")
        await call(channel)
    assert seen == ["request-1"]
    assert REGISTRY.get_sample_value("bedside_grpc_calls_total", labels) == before + 1


async def test_a_crash_quotes_its_input_to_neither_caller_nor_log(caplog):
    async def prepare(text):
        raise ValueError(text)

    error = await refusal(prepare, "private words")
    (record,) = [record for record in caplog.records if record.levelno == logging.ERROR]
    line = JsonFormatter().format(record)
    assert error.code() == grpc.StatusCode.INTERNAL
    assert json.loads(line)["error"] == "ValueError"
    assert "private words" not in line + error.details()


async def test_a_known_error_reaches_the_caller():
    async def prepare(_):
        raise BedsideError("no such release")

    error = await refusal(prepare)
    assert error.code() == grpc.StatusCode.FAILED_PRECONDITION
    assert error.details() == "no such release"


async def test_an_oversized_request_is_refused():
    error = await refusal(lambda _: asyncio.sleep(0), "a" * 2000)
    assert error.code() == grpc.StatusCode.RESOURCE_EXHAUSTED


async def test_a_call_in_progress_outlives_shutdown():
    started = asyncio.Event()

    async def prepare(_):
        started.set()
        await asyncio.sleep(0.2)

    async with serving(service(prepare), SETTINGS) as address:
        channel = open_channel(address, SETTINGS)
        pending = call(channel)
        await started.wait()
    assert await pending.code() == grpc.StatusCode.OK
    await channel.close()


async def test_probes_tell_alive_from_ready():
    async with (
        probes(host="127.0.0.1", port=0, ready=lambda: False) as port,
        httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", timeout=120) as client,
    ):
        pages = [await client.get(path) for path in ("/healthz", "/readyz", "/metrics", "/x")]
    assert [page.status_code for page in pages] == [200, 503, 200, 404]
    assert "bedside_grpc_calls" in pages[2].text


def test_a_wrong_setting_is_named(monkeypatch):
    monkeypatch.setenv("BEDSIDE_GRPC_PORT", "many")
    with pytest.raises(BedsideError, match="BEDSIDE_GRPC_PORT"):
        ServingSettings.load()


def test_threads_respect_the_containers_limit(tmp_path):
    (tmp_path / "cpu.max").write_text("50000 100000\n")
    assert usable_cpus(tmp_path) == 1
