"""A safety service in a process of its own on loopback, and traffic for it."""

import asyncio
import itertools
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

import grpc
import httpx
import numpy as np
from prometheus_client.parser import text_string_to_metric_families

from bedside.safety.v1 import safety_pb2, safety_pb2_grpc
from bedside_loadtest.arrivals import on_schedule, poisson
from bedside_packs.safety import read_examples
from bedside_releases.store import ReleaseStore
from bedside_text import COMMA, STOP, tokenise
from tests.support.programs import free_port

CPUS = sorted(os.sched_getaffinity(0))
DEADLINE_SECONDS = 30


def on_one_core():
    """Whatever is measured runs here, and the traffic comes from the other cores."""
    os.sched_setaffinity(0, CPUS[-1:])


def unique_messages(pack):
    """The built-in single-clause examples, in both languages, each round with a new number."""
    texts = [example.text.rstrip("。.!！?？") for example in read_examples(pack, "base")]
    single = [
        text
        for text in dict.fromkeys(texts)
        if not {COMMA, STOP}.intersection(words := tokenise(text).words)
        and len(words) <= 24
        and (text.isascii() or " " not in text)
    ]
    random.Random(0).shuffle(single)
    return (text + str(number) for number in itertools.count(201) for text in single)


@dataclass
class Tally:
    seconds: list = field(default_factory=list)
    refusals: list = field(default_factory=list)
    elapsed: float = 0

    @property
    def rate(self):
        return len(self.seconds) / self.elapsed

    def percentile(self, which):
        return float(np.percentile(self.seconds or [np.nan], which))


@dataclass
class Service:
    stub: safety_pb2_grpc.SafetyServiceStub
    metrics_url: str
    pid: int

    def metric(self, name):
        page = httpx.get(self.metrics_url, trust_env=False, timeout=DEADLINE_SECONDS).text
        families = text_string_to_metric_families(page)
        return sum(it.value for each in families for it in each.samples if it.name == name)

    def megabytes(self, field="VmRSS"):
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split(f"{field}:")[1].split()[0]) * 1024 / 1e6

    async def screen(self, tally, text, context=(), due=None):
        """An incomplete verdict counts as a refusal. Any other error stops the run."""
        due = due or time.perf_counter()
        request = safety_pb2.ScreenRequest(text=text, context=context, local_only=True)
        try:
            refused = (await self.stub.Screen(request, timeout=DEADLINE_SECONDS)).verdict.incomplete
        except grpc.aio.AioRpcError as error:
            # gRPC itself cancels calls once a thousand are waiting to be read.
            if error.code() not in (grpc.StatusCode.RESOURCE_EXHAUSTED, grpc.StatusCode.CANCELLED):
                raise
            refused = True
        (tally.refusals if refused else tally.seconds).append(time.perf_counter() - due)

    async def closed_loop(self, texts, *, callers, context=()):
        tally, started, texts = Tally(), time.perf_counter(), iter(texts)

        async def caller():
            for text in texts:
                await self.screen(tally, text, context)

        await asyncio.gather(*(caller() for _ in range(callers)))
        tally.elapsed = time.perf_counter() - started
        return tally

    async def open_loop(self, texts, *, rate, seconds):
        tally = Tally()
        tally.elapsed = await on_schedule(
            poisson(rate=rate, seconds=seconds),
            lambda due: self.screen(tally, next(texts), due=due),
        )
        return tally


@asynccontextmanager
async def running(release):
    port, metrics_port = free_port(), free_port()
    with tempfile.TemporaryDirectory() as folder:
        store = ReleaseStore(f"{folder}/store", cache=Path(folder) / "cache")
        store.put(release)
        store.activate(release.id, by="benchmark")
        settings = {
            "BEDSIDE_HOST": "127.0.0.1",
            "BEDSIDE_STORE_URL": store.url,
            "BEDSIDE_GRPC_PORT": str(port),
            "BEDSIDE_METRICS_PORT": str(metrics_port),
            "BEDSIDE_LOG_LEVEL": "WARNING",
        }
        command = [Path(sys.executable).with_name("bedside"), "run", "safety", "--data", folder]
        on_one_core()
        process = subprocess.Popen(command, env=os.environ | settings)  # noqa: ASYNC220
        os.sched_setaffinity(0, CPUS[:-1] or CPUS)
        options = [("grpc.enable_http_proxy", 0), ("grpc.max_reconnect_backoff_ms", 500)]
        try:
            async with grpc.aio.insecure_channel(f"127.0.0.1:{port}", options) as channel:
                stub = safety_pb2_grpc.SafetyServiceStub(channel)
                hello = safety_pb2.ScreenRequest(text="hello", local_only=True)
                async with asyncio.timeout(120):
                    while not (await stub.Screen(hello, wait_for_ready=True, timeout=120)).release:  # noqa: ASYNC110
                        await asyncio.sleep(0.2)
                yield Service(stub, f"http://127.0.0.1:{metrics_port}/metrics", process.pid)
        finally:
            process.terminate()
            process.wait()
            os.sched_setaffinity(0, CPUS)
