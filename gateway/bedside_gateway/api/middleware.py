"""Around every request: an id, a limit on the body, metrics, and a last catch for errors."""

import asyncio
import logging
import re
import secrets
import time
from collections.abc import Callable

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bedside_gateway import metrics
from bedside_gateway.api.errors import Problem, as_problem
from bedside_gateway.media import MOST_BYTES
from bedside_serving import tracing
from bedside_serving.logs import REQUEST_ID_HEADER, request_id

MAX_BODY_BYTES = 1024 * 1024
MAX_UPLOAD_BYTES = 64 * 1024 * 1024
_UPLOADS = "/v1/knowledge"
_STALL_SECONDS = 30
_REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
_UNTRACED = {"/healthz", "/readyz", "/metrics"}
_DEFAULT_HEADERS = {
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
}

_log = logging.getLogger(__name__)


class Envelope:
    def __init__(self, app: ASGIApp, *, too_large: Callable[[str, int], Problem]) -> None:
        self._app = app
        self._too_large = too_large

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        if not tracing.enabled() or scope["path"] in _UNTRACED:
            await self._serve(scope, receive, send)
            return None
        parent = Headers(scope=scope).get(tracing.HEADER, "")
        with tracing.span("request", "server", parent=parent) as span:
            method, route, status = await self._serve(scope, receive, send)
            if span:
                facts: dict[str, str | int | bool] = {
                    "http.request.method": method,
                    "http.route": route,
                    "http.response.status_code": status,
                }
                span.describe(facts, name=f"{method} {route}", failed=status >= 500)
        return None

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> tuple[str, str, int]:
        """Returns the method, route and status as the metrics have them."""
        given = Headers(scope=scope).get(REQUEST_ID_HEADER, "")
        token = request_id.set(given if _REQUEST_ID.fullmatch(given) else secrets.token_hex(8))
        started, status = time.perf_counter(), 0

        async def stamped(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                headers = MutableHeaders(scope=message)
                headers[REQUEST_ID_HEADER] = request_id.get()
                for name, value in _DEFAULT_HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        try:
            await self._app(scope, self._limited(scope["path"], receive), stamped)
        except Exception as error:
            _log.exception("request failed")
            if not status:
                await as_problem(error).response()(scope, receive, stamped)
        finally:
            # The template, never the path, which may hold a secret link.
            route = getattr(scope.get("route"), "path", "unmatched")
            method = scope["method"] if scope["method"] in _METHODS else "other"
            metrics.HTTP_REQUESTS.labels(method, route, status).inc()
            metrics.HTTP_SECONDS.labels(method, route).observe(time.perf_counter() - started)
            _log.debug("request served", extra={"method": method, "route": route, "status": status})
            request_id.reset(token)
        return method, route, status

    def _limited(self, path: str, receive: Receive) -> Receive:
        limit = MAX_UPLOAD_BYTES if path.startswith(_UPLOADS) else MAX_BODY_BYTES
        limit = MOST_BYTES if path.endswith("/media") else limit
        size, whole = 0, False

        async def limited() -> Message:
            nonlocal size, whole
            if whole:
                return await receive()
            try:
                async with asyncio.timeout(_STALL_SECONDS):
                    message = await receive()
            except TimeoutError:
                raise Problem(408, "the body stopped arriving") from None
            size += len(message.get("body", b""))
            whole = not message.get("more_body")
            if size > limit:
                raise self._too_large(path, limit)
            return message

        return limited
