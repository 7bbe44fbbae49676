"""A synthetic patient who reports a crisis on a schedule, through this gateway's own port.

The alerts service notes when the event reaches its pager, and a Prometheus rule fires if none does.
"""

import asyncio
import logging
from typing import Literal, get_args

import httpx
from prometheus_client import Counter, Gauge

from bedside_database import DatabaseUnavailable
from bedside_events.urgency import CANARY_RUN
from bedside_gateway.assembly import Gateway
from bedside_gateway.local import writer_token
from bedside_packs.checks import read_canary
from bedside_packs.pack import STARTER, Pack
from bedside_serving.errors import BedsideError

Result = Literal["flagged", "missed", "held", "failed"]

SENT = Counter(
    "bedside_canary_messages",
    "Canary messages by what came back: flagged (the crisis reply, recorded), missed (an ordinary "
    "reply), held or failed.",
    ["result"],
)
INTERVAL = Gauge("bedside_canary_interval_seconds", "Time between canary messages; 0 if off.")

_log = logging.getLogger(__name__)
# Services that started with this gateway may still be loading.
_FIRST_SECONDS = 30
_REQUEST_SECONDS = 30


class Canary:
    def __init__(self, gateway: Gateway, url: str) -> None:
        self._gateway = gateway
        self._url = url
        self._token = ""

    async def keep_sending(self) -> None:
        seconds = self._gateway.settings.canary_seconds
        INTERVAL.set(seconds)
        for each in get_args(Result):
            SENT.labels(each)
        if not seconds:
            return
        await asyncio.sleep(min(seconds, _FIRST_SECONDS))
        while True:
            result = await self.send()
            SENT.labels(result).inc()
            if result != "flagged":
                _log.warning("the canary got no crisis reply", extra={"result": result})
            await asyncio.sleep(seconds)

    async def send(self) -> Result:
        try:
            response = await self._converse()
        except (httpx.HTTPError, DatabaseUnavailable, BedsideError):
            return "failed"
        turn = response.json()
        if turn["pending"]:
            return "held"
        if not turn["reply"]["calm"]:
            return "missed"
        return "flagged" if turn["recorded"] else "failed"

    async def _converse(self) -> httpx.Response:
        text = self._gateway.releases.current.canary or await asyncio.to_thread(_built_in)
        self._token = self._token or await writer_token(
            self._gateway.access, reference=CANARY_RUN, synthetic=True
        )
        async with httpx.AsyncClient(
            base_url=self._url,
            headers={"Authorization": f"Bearer {self._token}", "Bedside-Synthetic-Run": CANARY_RUN},
            timeout=_REQUEST_SECONDS,
            trust_env=False,
            # The port is plain HTTP, and loading the trust store would stall the loop.
            verify=False,
        ) as http:
            # In an old conversation the gateway alone would flag it.
            begun = await http.post("/v1/conversations")
            if begun.status_code == 401:
                self._token = ""
            path = f"/v1/conversations/{begun.raise_for_status().json()['id']}/messages"
            return (await http.post(path, json={"text": text})).raise_for_status()


def _built_in() -> str:
    return read_canary(Pack(STARTER))
