"""`/metrics`, `/healthz` and `/readyz` for a process that has no HTTP server of its own."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bedside_serving.errors import BedsideError

_READ_SECONDS = 5


@asynccontextmanager
async def probes(*, host: str, port: int, ready: Callable[[], bool]) -> AsyncIterator[int]:
    """Yields the port. Served from the event loop, so a stuck loop fails its liveness probe."""

    async def respond(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(OSError, EOFError, IndexError, asyncio.LimitOverrunError):
            async with asyncio.timeout(_READ_SECONDS):
                request = await reader.readuntil(b"\r\n\r\n")
                status, kind, body = _page(request.split()[1].partition(b"?")[0], ready)
                head = f"HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nConnection: close\r\n"
                writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
                await writer.drain()

    try:
        server = await asyncio.start_server(respond, host, port)
    except OSError as error:
        raise BedsideError(
            f"cannot listen on {host}:{port} ({error.strerror}); set BEDSIDE_METRICS_PORT"
        ) from None
    async with server:
        yield server.sockets[0].getsockname()[1]


def _page(path: bytes, ready: Callable[[], bool]) -> tuple[str, str, bytes]:
    if path == b"/metrics":
        return "200 OK", CONTENT_TYPE_LATEST, generate_latest()
    if path == b"/readyz" and not ready():
        return "503 Service Unavailable", "text/plain", b"not ready\n"
    if path in (b"/healthz", b"/readyz"):
        return "200 OK", "text/plain", b"ok\n"
    return "404 Not Found", "text/plain", b"not found\n"
