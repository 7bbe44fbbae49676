"""HTTP for thousands of requests in flight."""

import ssl
from typing import Any

import httpx

from bedside_loadtest.target import DEADLINE_SECONDS


class Connections:
    """One client's pool takes quadratic time in its connections, so each gets a client."""

    def __init__(self) -> None:
        self._tls = ssl.create_default_context()
        self._idle: list[httpx.AsyncClient] = []

    async def request(self, method: str, url: str, **options: Any) -> httpx.Response:
        client = (
            self._idle.pop()
            if self._idle
            else httpx.AsyncClient(verify=self._tls, trust_env=False, timeout=DEADLINE_SECONDS)
        )
        try:
            return await client.request(method, url, **options)
        finally:
            self._idle.append(client)

    async def aclose(self) -> None:
        while self._idle:
            await self._idle.pop().aclose()
