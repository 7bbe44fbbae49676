"""The gateway's HTTP listeners."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass

import uvicorn

from bedside_gateway.app import Surface, create_app
from bedside_gateway.assembly import Gateway
from bedside_gateway.canary import Canary
from bedside_gateway.settings import GatewaySettings
from bedside_serving.background import supervised
from bedside_serving.errors import BedsideError

_BACKLOG = 2048
# Longer than an ingress keeps an idle connection, so that it never sends down a closing one.
_KEEP_ALIVE_SECONDS = 75


@dataclass(frozen=True)
class Sockets:
    """Bound before anything slow starts, so that a port in use is reported at once."""

    patient: socket.socket
    staff: socket.socket | None

    @property
    def patient_url(self) -> str:
        return _url(self.patient)

    @property
    def staff_url(self) -> str:
        return _url(self.staff or self.patient)


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """The process decides when to stop, since it has other things to stop in order."""
        yield


@contextmanager
def bound(host: str, settings: GatewaySettings) -> Iterator[Sockets]:
    with _bind(host, settings.http_port, "--port or BEDSIDE_HTTP_PORT") as patient:
        if settings.staff_port is None:
            yield Sockets(patient, None)
            return
        with _bind(host, settings.staff_port, "BEDSIDE_STAFF_PORT") as staff:
            yield Sockets(patient, staff)


@asynccontextmanager
async def listening(gateway: Gateway, sockets: Sockets, *, grace: float) -> AsyncIterator[None]:
    """Serve until the block ends, then give requests in progress `grace` seconds."""
    async with AsyncExitStack() as stack:
        if sockets.staff:
            await stack.enter_async_context(_serving(gateway, "staff", sockets.staff, grace))
        surface: Surface = "patient" if sockets.staff else "all"
        await stack.enter_async_context(_serving(gateway, surface, sockets.patient, grace))
        stack.callback(gateway.stop_waiting)
        canary = Canary(gateway, sockets.patient_url)
        await stack.enter_async_context(supervised([canary.keep_sending]))
        yield


@asynccontextmanager
async def _serving(
    gateway: Gateway, surface: Surface, listener: socket.socket, grace: float
) -> AsyncIterator[None]:
    config = uvicorn.Config(
        create_app(gateway, surface),
        lifespan="off",
        ws="none",
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        forwarded_allow_ips=gateway.settings.trusted_proxies,
        backlog=_BACKLOG,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=int(grace),
    )
    server = _Server(config)
    task = asyncio.create_task(server.serve([listener]))
    while not server.started and not task.done():  # noqa: ASYNC110
        await asyncio.sleep(0.005)
    try:
        if task.done():
            task.result()
        yield
    finally:
        server.should_exit = True
        await task


def _bind(host: str, port: int, setting: str) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # With the protocol named, asyncio turns Nagle's algorithm off for each connection.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        raise BedsideError(
            f"cannot listen on {host}:{port} ({error.strerror}); choose another with {setting}"
        ) from None
    return listener


def _url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
