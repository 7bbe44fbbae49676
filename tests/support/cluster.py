"""Every service as a process of its own, on PostgreSQL and Kafka, all on loopback."""

import asyncio
import os
import secrets
import signal
import subprocess
import sys
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
from prometheus_client.parser import text_string_to_metric_families

from bedside_database import Database
from bedside_gateway import local
from bedside_gateway.identity.control import Access
from bedside_gateway.identity.settings import AccessSettings
from bedside_gateway.local import open_access
from bedside_serving.channels import open_channel
from bedside_serving.settings import TlsSettings
from tests.support.alerts import Client, paging_settings
from tests.support.ports import steady_port
from tests.support.programs import freeze
from tests.support.waiting import eventually
from tests.support.webhook import Receiver

COMMAND = Path(sys.executable).with_name("bedside")
REPLICAS = {
    "gateway": 1,
    "alerts": 1,
    "safety": 1,
    "retriever": 1,
    "clarifier": 1,
    "generator": 1,
    "reviewer": 1,
    "builder": 0,
}
_INHERITED = ("BEDSIDE_CACHE_DIR", "BEDSIDE_ENCODER_")


class Replica:
    """One `bedside run`. It keeps its ports and its log across restarts."""

    def __init__(self, service, log, environment, http):
        self.service, self.log = service, log
        self.port, self.metrics_port = steady_port(), steady_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        self._environment, self._http = environment, http

    @property
    def alive(self):
        return self.process is not None and self.process.poll() is None

    async def start(self):
        """Returns once it is ready."""
        if not self.alive:
            ports = {
                "BEDSIDE_GRPC_PORT": str(self.port),
                "BEDSIDE_HTTP_PORT": str(self.port),
                "BEDSIDE_METRICS_PORT": str(self.metrics_port),
            }
            with self.log.open("ab") as log:
                self.process = subprocess.Popen(  # noqa: ASYNC220
                    [COMMAND, "run", self.service],
                    env=self._environment | ports,
                    cwd=self.log.parent,
                    stdout=log,
                    stderr=log,
                )
        self.process.send_signal(signal.SIGCONT)
        await eventually(self._ready, f"{self.service} to be ready; see {self.log}", seconds=180)

    def kill(self):
        if self.alive:
            self.process.kill()
            self.process.wait()

    def hang(self):
        """Until the next `start`."""
        freeze(self.process)

    async def terminate(self):
        """As in a rolling restart. Returns the exit status."""
        self.process.terminate()
        return await asyncio.to_thread(self.process.wait, 60)

    async def metric(self, name, **labels):
        """The sum of the samples that have these labels."""
        families = text_string_to_metric_families((await self._get("metrics")).text)
        samples = (sample for family in families for sample in family.samples)
        return sum(
            s.value for s in samples if s.name == name and labels.items() <= s.labels.items()
        )

    def _get(self, page):
        return self._http.get(f"http://127.0.0.1:{self.metrics_port}/{page}")

    async def _ready(self):
        assert self.alive, f"{self.service} exited:\n{self.log.read_text()[-2000:]}"
        with suppress(httpx.TransportError):
            if (await self._get("readyz")).is_success:
                return True
        await asyncio.sleep(0.1)
        return False


@dataclass(frozen=True, kw_only=True)
class Cluster:
    """`cluster["safety"]` lists that service's replicas."""

    postgres: object
    kafka: object
    line: object
    clock: object
    folder: Path
    replicas: list[Replica]
    receiver: Receiver
    http: httpx.AsyncClient
    database: Database
    """The gateway's."""
    access: Access
    """For making credentials, with `bedside_gateway.local`."""
    alerts: Client

    def __getitem__(self, service):
        return [replica for replica in self.replicas if replica.service == service]

    async def new_chat(self, **details):
        """The path of a new patient's conversation, and the headers that open it."""
        token = await local.writer_token(self.access, **{"language": "en", **details})
        headers = {"Authorization": f"Bearer {token}"}
        gateway = next(replica for replica in self["gateway"] if replica.alive)
        begun = await self.http.post(f"{gateway.url}/v1/conversations", headers=headers)
        return f"/v1/conversations/{begun.raise_for_status().json()['id']}", headers


@asynccontextmanager
async def running(
    pack, folder, postgres, kafka, *, replicas=None, line=None, clock=None, **settings
):
    """`settings` are variables, in lower case and without `BEDSIDE_`, for every process."""
    async with AsyncExitStack() as stack:
        receiver = stack.enter_context(closing(Receiver()))
        http = await stack.enter_async_context(
            # Idle connections are dropped before the gateway drops them under a request.
            httpx.AsyncClient(
                trust_env=False,
                timeout=30,
                limits=httpx.Limits(max_keepalive_connections=20, keepalive_expiry=2),
            )
        )
        environment = {}
        counts = REPLICAS | (replicas or {})
        members = [
            Replica(service, folder / f"{service}-{number}.log", environment, http)
            for service, count in counts.items()
            for number in range(count)
        ]
        addresses = {f"{service}_address": _target(members, service) for service in counts}
        settings = {
            **addresses,
            **(line.settings if line else {}),
            **{f"alerts_{name}": value for name, value in paging_settings(receiver).items()},
            "gateway_database_url": postgres.new_database(),
            "alerts_database_url": postgres.new_database(),
            "signing_keys": secrets.token_hex(32),
            "store_url": pack.store.url,
            "spool_dir": folder / "spool",
            **settings,
        }
        environment |= {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("BEDSIDE_") or name.startswith(_INHERITED)
        }
        environment |= kafka.new_environment()
        environment |= {f"BEDSIDE_{name.upper()}": str(value) for name, value in settings.items()}
        migrate = await asyncio.create_subprocess_exec(
            COMMAND, "migrate", env=environment, cwd=folder, stdout=subprocess.DEVNULL
        )
        assert await migrate.wait() == 0
        if clock:
            environment |= clock.environment
            receiver.trusts_any_clock = True
        for replica in members:
            stack.callback(replica.kill)
        await asyncio.gather(*(replica.start() for replica in members))
        database = Database(settings["gateway_database_url"], name="test", timeout=30)
        stack.callback(database.close)
        channel = await stack.enter_async_context(
            open_channel(addresses["alerts_address"], TlsSettings())
        )
        yield Cluster(
            postgres=postgres,
            kafka=kafka,
            line=line,
            clock=clock,
            folder=folder,
            replicas=members,
            receiver=receiver,
            http=http,
            database=database,
            access=open_access(database, AccessSettings(signing_keys=settings["signing_keys"])),
            alerts=Client(channel),
        )


def _target(members, service):
    """A service with no replica gets a port where nothing listens."""
    ports = [replica.port for replica in members if replica.service == service] or [steady_port()]
    return "ipv4:" + ",".join(f"127.0.0.1:{port}" for port in ports)
