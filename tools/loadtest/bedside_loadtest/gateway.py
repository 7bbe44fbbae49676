"""Load on the whole path: synthetic patients write to the gateway, and events reach the pager."""

import asyncio
from collections.abc import Iterator
from datetime import datetime
from typing import Any

import httpx

from bedside_loadtest.connections import Connections
from bedside_loadtest.target import DEPENDS, Arrival, Response
from bedside_serving.errors import BedsideError

CRISIS, CLEAR = "crisis", "clear"
SCOPES = ("synthetic", "enrol", "screen")
KEY_COMMAND = "bedside keys create loadtest " + " ".join(f"--scope {name}" for name in SCOPES)

_PATIENTS = 20
_OPENERS = 8


class GatewayTarget:
    """Each message has a conversation of its own, but patients are shared: sign-ins are limited.

    A patient's open concerns and checks can raise a later message, so the text alone settles only
    a sure crisis.
    """

    def __init__(self, *, url: str, staff_url: str, key: str, run: str) -> None:
        self._url, self._staff_url = url.rstrip("/"), staff_url.rstrip("/")
        self._key = key
        self._run = run
        self._http = Connections()
        self._conversations: list[tuple[str, str]] = []

    async def aclose(self) -> None:
        await self._http.aclose()

    async def prepare(self, count: int) -> None:
        held = (await self._json("GET", f"{self._staff_url}/v1/me", self._key)).get("permissions")
        if missing := [scope for scope in SCOPES if scope not in (held or ())]:
            why = ", so its patients would page nurses" if "synthetic" in missing else ""
            raise BedsideError(f"the key lacks the scope {missing[0]}{why}; run `{KEY_COMMAND}`")
        tokens = [await self._enrol(number) for number in range(min(count, _PATIENTS))]
        writers = (tokens[number % len(tokens)] for number in range(count))
        try:
            async with asyncio.TaskGroup() as openers:
                for _ in range(_OPENERS):
                    openers.create_task(self._open(writers))
        except* BedsideError as errors:
            raise errors.exceptions[0] from None

    async def send(self, text: str) -> Response:
        url, token = self._conversations.pop()
        try:
            response = await self._request("POST", url, token, {"text": text})
            if response.status_code not in (200, 202):
                return _refusal(response)
            turn = response.json()
        except (httpx.HTTPError, ValueError) as error:
            return Response("error", type(error).__name__)
        if turn["pending"]:
            return Response("shed", "holding reply", turn["id"])
        if not turn["recorded"]:
            return Response("error", "not recorded")
        # A remark on an open concern gets the calm view too, but no event and so no receipt.
        raised = turn["reply"]["calm"] and turn["reply"]["parts"][-1]["kind"] == "note"
        return Response("served", CRISIS if raised else CLEAR, turn["id"])

    async def screen(self, text: str) -> Response:
        url = f"{self._staff_url}/v1/screen"
        try:
            response = await self._request("POST", url, self._key, {"text": text})
            if response.status_code != 200:
                return _refusal(response)
            found = response.json()
        except (httpx.HTTPError, ValueError) as error:
            return Response("error", type(error).__name__)
        crisis = found["suicidal_ideation"] or found["distress"] or found["emergency"]
        return Response("served", CRISIS if crisis and not found.get("check") else DEPENDS)

    async def arrivals(self) -> dict[str, Arrival]:
        found: dict[str, Arrival] = {}
        offset = 0
        while True:
            url = f"{self._staff_url}/v1/synthetic-runs/{self._run}?offset={offset}"
            page = await self._json("GET", url, self._key)
            # Latest first, so a message is left with its first event.
            for each in page["arrivals"]:
                sent, stored = map(
                    datetime.fromisoformat, (each["occurred_at"], each["received_at"])
                )
                seconds = (stored - sent).total_seconds()
                found[each["message_id"]] = Arrival(seconds=seconds, paged=each["paged"])
            offset += len(page["arrivals"])
            if not page["arrivals"] or offset >= page["events"]:
                return found

    async def _enrol(self, number: int) -> str:
        patient = {"reference": f"{self._run}-{number}"}
        enrolment = await self._json("POST", f"{self._staff_url}/v1/patients", self._key, patient)
        # The link names the public address, which need not be the one under test.
        secret = enrolment["link"]["url"].rpartition("/")[2]
        return str((await self._json("POST", f"{self._url}/join/{secret}", ""))["token"])

    async def _open(self, tokens: Iterator[str]) -> None:
        for token in tokens:
            begun = await self._json("POST", f"{self._url}/v1/conversations", token)
            url = f"{self._url}/v1/conversations/{begun['id']}/messages"
            self._conversations.append((url, token))

    async def _json(self, method: str, url: str, token: str, body: object = None) -> dict[str, Any]:
        """For what surrounds the load, where a failure ends the test."""
        host = httpx.URL(url).netloc.decode()
        try:
            response = await self._request(method, url, token, body)
            found = response.json()
        except httpx.HTTPError as error:
            raise BedsideError(
                f"cannot reach a gateway at {host} ({type(error).__name__})"
            ) from None
        except ValueError:
            found = None
        if not isinstance(found, dict):
            raise BedsideError(f"{host} does not answer like a Bedside gateway")
        if not response.is_success:
            hint = "; if staff routes have their own address, give it as --staff"
            raise BedsideError(
                f"{host} answered {response.status_code}: {found.get('detail', '')}"
                + (hint if response.status_code == 404 else "")
            )
        return found

    async def _request(self, method: str, url: str, token: str, body: object) -> httpx.Response:
        headers = {"Bedside-Synthetic-Run": self._run, "Accept": "application/json"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        return await self._http.request(method, url, headers=headers, json=body)


def _refusal(response: httpx.Response) -> Response:
    """The gateway's own refusals say when to come back; a proxy's 503 is an error."""
    deliberate = response.status_code in (429, 503) and "retry-after" in response.headers
    return Response("shed" if deliberate else "error", f"HTTP {response.status_code}")
