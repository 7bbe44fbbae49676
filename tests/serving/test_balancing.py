"""Replicas are processes, each on a loopback address of its own, found through real DNS."""

import asyncio
import os
import subprocess
import sys
from collections import Counter
from contextlib import asynccontextmanager, closing, suppress

import grpc
import httpx
import pytest

from bedside.safety.v1 import safety_pb2, safety_pb2_grpc
from bedside_serving.channels import open_channel
from bedside_serving.settings import TlsSettings
from tests.support.names import Names
from tests.support.ports import own_address, steady_port
from tests.support.programs import ROOT
from tests.support.waiting import eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs all of 127.0.0.0/8")
NAME = "safety.ward.test"


class Replicas:
    def __init__(self, names, http):
        self.names, self._http = names, http
        self.port, self._probes = steady_port(), steady_port()
        self.target = f"dns://{names.authority}/{NAME}.:{self.port}"
        self.processes = {}

    async def start(self, address=None, *, age=0.3, drain=0, listed=True):
        address = address or own_address()
        settings = {
            "BEDSIDE_HOST": address,
            "BEDSIDE_GRPC_PORT": self.port,
            "BEDSIDE_METRICS_PORT": self._probes,
            "BEDSIDE_MAX_CONNECTION_AGE_SECONDS": age,
            "BEDSIDE_DRAIN_SECONDS": drain,
        }
        self.processes[address] = subprocess.Popen(  # noqa: ASYNC220
            [sys.executable, "-m", "tests.support.replica"],
            env=os.environ | {name: str(value) for name, value in settings.items()},
            cwd=ROOT,
        )
        await eventually(lambda: self.ready(address), "a replica to be ready")
        if listed:
            self.names.add(NAME, address)
        return address

    async def ready(self, address):
        with suppress(httpx.TransportError):
            return (await self._http.get(f"http://{address}:{self._probes}/readyz")).is_success

    async def drain(self, address):
        async def leaving():
            return await self.ready(address) is False

        self.processes[address].terminate()
        await eventually(leaving, "the probe to fail")

    async def stop(self, address):
        self.names.remove(NAME, address)
        self.processes[address].terminate()
        assert await asyncio.to_thread(self.processes[address].wait) == 0


@pytest.fixture
async def replicas():
    with closing(Names()) as names:
        async with httpx.AsyncClient(trust_env=False) as http:
            running = Replicas(names, http)
            yield running
        for process in running.processes.values():
            process.kill()
            process.wait()


@asynccontextmanager
async def calling(target):
    """Yields the number of calls that each replica answered, and that each error ended."""
    served, failed, done = Counter(), Counter(), asyncio.Event()

    async def call(stub):
        while not done.is_set():
            try:
                served[(await stub.Screen(safety_pb2.ScreenRequest(), timeout=30)).release] += 1
            except grpc.aio.AioRpcError as error:
                failed[f"{error.code().name}: {error.details()}"] += 1

    async with open_channel(target, TlsSettings()) as channel:
        stub = safety_pb2_grpc.SafetyServiceStub(channel)
        callers = [asyncio.create_task(call(stub)) for _ in range(8)]
        try:
            yield served, failed
        finally:
            done.set()
            await asyncio.gather(*callers)


async def test_calls_spread_over_replicas_and_reach_one_that_was_added_later(replicas):
    await asyncio.gather(replicas.start(), replicas.start())
    async with calling(replicas.target) as (served, failed):
        await eventually(lambda: len(served) == 2, "calls to reach both replicas")
        added = await replicas.start()
        await eventually(lambda: served[added], "a call to reach the new replica")
        served.clear()
        await eventually(
            lambda: len(served) == 3 and min(served.values()) >= 200, "calls to stay on all three"
        )
    assert not failed


async def test_replacing_the_only_replica_fails_no_call_though_dns_lags(replicas):
    old = await replicas.start(drain=600)
    async with calling(replicas.target) as (served, failed):
        await eventually(lambda: served[old], "a first call")
        new = await replicas.start(listed=False)
        await replicas.drain(old)
        served.clear()
        await eventually(lambda: served[old] > 50, "calls to stay on the draining replica")
        replicas.names.add(NAME, new)
        replicas.names.remove(NAME, old)
        await eventually(lambda: served[new] > 50, "calls to reach the new replica")
        replicas.processes[old].kill()
        served.clear()
        await eventually(lambda: served[new] > 50, "calls to outlast the old replica")
    assert not failed


async def test_restarting_listed_replicas_in_turn_fails_no_call(replicas):
    addresses = await asyncio.gather(replicas.start(age=30), replicas.start(age=30))
    target = "ipv4:" + ",".join(f"{address}:{replicas.port}" for address in addresses)
    async with calling(target) as (served, failed):
        await eventually(lambda: len(served) == 2, "calls to reach both replicas")
        for address in addresses:
            await replicas.stop(address)
            await replicas.start(address, age=30)
            del served[address]
            await eventually(lambda: len(served) == 2, "calls to reach the restarted replica")
    assert not failed


async def test_a_draining_replica_says_that_it_is_not_ready_and_still_answers(replicas):
    await replicas.drain(await replicas.start(drain=600))
    async with calling(replicas.target) as (served, failed):
        await eventually(lambda: served or failed, "a call")
    assert not failed
