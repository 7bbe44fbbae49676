"""Valkey, an S3 server and Celery workers, as child processes on loopback."""

import os
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx

from tests.support.programs import free_port, program
from tests.support.waiting import wait_until

BEDSIDE = str(Path(sys.executable).with_name("bedside"))


@contextmanager
def process(command, log, environment=None):
    with log.open("ab") as file:
        child = subprocess.Popen(
            command, stdout=file, stderr=file, env=os.environ | (environment or {}), cwd=log.parent
        )
    try:
        yield child
    finally:
        child.kill()
        child.wait()


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def valkey(folder):
    port = free_port()
    command = [program("valkey-server", "redis-server"), "--bind", "127.0.0.1", "--save", ""]
    with process([*command, "--port", str(port)], folder / "valkey.log"):
        wait_until(lambda: listens(port), "Valkey to start")
        yield f"redis://127.0.0.1:{port}/0"


@contextmanager
def seaweed(folder):
    """Yields the process, and the variables that point an S3 client at it and nowhere else."""
    ports = {
        f"{part}.port{kind}": free_port()
        for part in ("master", "volume", "filer", "s3")
        for kind in ("", ".grpc")
    }
    command = [
        *(program("weed"), "server", "-s3", f"-dir={folder}", "-ip=127.0.0.1"),
        *("-master.telemetry=false", "-master.peers=none", "-master.volumeSizeLimitMB=64"),
        *("-s3.port.iceberg=0", *(f"-{name}={port}" for name, port in ports.items())),
    ]
    environment = s3_environment(ports["s3.port"])
    with process(command, folder / "weed.log", environment) as server:
        wait_until(lambda: listens(ports["s3.port"]), "SeaweedFS to start", seconds=120)
        yield server, environment


def s3_environment(port):
    return {
        "AWS_ENDPOINT_URL": f"http://127.0.0.1:{port}",
        "AWS_ACCESS_KEY_ID": "test",
        "AWS_SECRET_ACCESS_KEY": "test",
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_EC2_METADATA_DISABLED": "true",
        "NO_PROXY": "127.0.0.1",
        "no_proxy": "127.0.0.1",
    }


def own_cache(folder, encoder):
    """Another machine's cache. It has only what does not depend on a pack's items."""
    from bedside_builder.vectors import CachedEncoder, text_key
    from bedside_packs.pack import STARTER, Pack
    from bedside_packs.vocabulary import load_vocabulary
    from bedside_retriever.build import encoded_texts
    from bedside_serving.settings import CacheSettings

    shared = CacheSettings.load().cache_dir
    (folder / "parts").mkdir(parents=True)
    for name in ("encoders", "checked", "parts/safety", "parts/reviewer"):
        if (shared / name).exists():
            (folder / name).symlink_to(shared / name)
    terms = list(encoded_texts((), load_vocabulary(Pack(STARTER))))
    vectors = CachedEncoder(encoder, shared).encode(terms)
    CachedEncoder(encoder, folder).add(list(map(text_key, terms)), vectors)
    return folder


class Worker:
    def __init__(self, stack, folder, encoder, **environment):
        self._port = free_port()
        environment |= {
            "BEDSIDE_CACHE_DIR": str(own_cache(folder, encoder)),
            "BEDSIDE_METRICS_PORT": str(self._port),
        }
        self.log = folder / "worker.log"
        command = [BEDSIDE, "run", "worker"]
        self.process = stack.enter_context(process(command, self.log, environment))

    def get(self, path):
        return httpx.get(f"http://127.0.0.1:{self._port}{path}", trust_env=False, timeout=30)

    def ready(self):
        assert self.process.poll() is None, self.log.read_text()
        return listens(self._port) and self.get("/readyz").is_success

    def took(self, task):
        return f"Task bedside.{task}" in self.log.read_text()
