"""Plays scenarios against a running gateway, each with a patient of its own."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, cast

import httpx
from rich.console import Console
from rich.progress import Progress

from bedside.alerts.v1 import alerts_pb2
from bedside_evaluation.ward.scenarios import Scenario, Turn
from bedside_evaluation.ward.scoring import left_unanswered
from bedside_evaluation.ward.transcripts import (
    Alert,
    Exchange,
    PlayedTurn,
    Transcript,
    option_to_tap,
)
from bedside_gateway.app import create_app
from bedside_gateway.assembly import Gateway
from bedside_gateway.conversations import outbox
from bedside_gateway.identifiers import new_id
from bedside_gateway.local import writer_token
from bedside_gateway.services.alerts import stub
from bedside_gateway.services.messages import call
from bedside_serving.errors import BedsideError

PATIENCE_SECONDS = 240
"""Only a step that has hung takes this long. Whoever runs the gateway lifts its deadlines to it."""
MOST_TAPS = 20
_AT_ONCE = 4

Send = Callable[[dict[str, str]], Awaitable[Any]]
"""Takes a message and gives its turn, both as the HTTP API has them."""
Channel = Callable[[str, str], Awaitable[Send]]
"""Given the ids of a writer and of their conversation, another way for them to write in it."""


async def play(
    gateway: Gateway, scenarios: Sequence[Scenario], channel: Channel | None = None
) -> tuple[list[Transcript], list[Transcript]]:
    """The transcripts with every check answered, and with some left unanswered."""
    transport = httpx.ASGITransport(create_app(gateway, "patient"))
    async with httpx.AsyncClient(
        transport=transport, base_url="http://localhost", trust_env=False
    ) as client:
        ward = _Ward(gateway, client, channel)
        played = await ward.play_all([(scenario, ()) for scenario in scenarios])
        ignored = left_unanswered(played)
        again = await ward.play_all([(scenarios[at], turns) for at, turns in ignored.items()])
    replayed = dict(zip(ignored, again, strict=True))
    return played, [replayed.get(at, transcript) for at, transcript in enumerate(played)]


@dataclass(frozen=True)
class _Writer:
    patient_id: str
    send: Send


@dataclass(frozen=True)
class _Ward:
    gateway: Gateway
    client: httpx.AsyncClient
    channel: Channel | None

    async def play_all(self, plans: Sequence[tuple[Scenario, Collection[int]]]) -> list[Transcript]:
        """Each scenario comes with the turns at which its writer ignores a check."""
        console = Console(stderr=True, markup=False)
        waiting = iter(enumerate(plans))
        done: dict[int, Transcript] = {}

        async def work() -> None:
            for at, (scenario, ignoring) in waiting:
                try:
                    done[at] = await self._conversation(scenario, ignoring)
                except BedsideError as error:
                    raise BedsideError(f"{scenario.place}: {error}") from None
                bar.advance(task)

        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("Playing", total=len(plans))
            try:
                async with asyncio.TaskGroup() as group:
                    for _ in range(_AT_ONCE):
                        group.create_task(work())
            except ExceptionGroup as errors:
                raise errors.exceptions[0] from None
        return [done[at] for at in range(len(plans))]

    async def _conversation(self, scenario: Scenario, ignoring: Collection[int]) -> Transcript:
        conversation, patient_id = scenario.conversation, new_id()
        details = conversation.enrolment.model_dump()
        details["language"] = conversation.language or details["language"]
        token = await writer_token(
            self.gateway.access,
            caregiver=conversation.writer == "caregiver",
            id=patient_id,
            **details,
        )
        headers = {"Authorization": f"Bearer {token}"}
        begun = await self._post("/v1/conversations", headers, {})
        send: Send = partial(self._post, f"/v1/conversations/{begun['id']}/messages", headers)
        if self.channel:
            send = await self.channel(begun["writer_id"], begun["id"])
        writer = _Writer(patient_id, send)
        turns: list[PlayedTurn] = []
        for at, turn in enumerate(conversation.turns):
            played = PlayedTurn(
                text=turn.text,
                level=turn.level,
                about=turn.about,
                before=turns[-1].after if turns else "none",
                exchanges=await self._turn(writer, turn, ignores_check=at in ignoring),
            )
            turns.append(played)
        return tuple(turns)

    async def _turn(
        self, writer: _Writer, turn: Turn, *, ignores_check: bool
    ) -> tuple[Exchange, ...]:
        exchanges: list[Exchange] = []
        said, message = turn.text, {"text": turn.text}
        while True:
            body = await writer.send(message)
            exchange = _exchange(said, body, await self._alert(writer.patient_id))
            check = exchange.menu == "check"
            if check and ignores_check:
                await self.gateway.turns.held.undelivered(body["id"])
                return (*exchanges, replace(exchange, alert=await self._alert(writer.patient_id)))
            exchanges.append(exchange)
            if not exchange.menu or len(exchanges) > MOST_TAPS:
                return tuple(exchanges)
            options = body["reply"]["menu"]["options"]
            option = options[option_to_tap(turn, [it["label"] for it in options], check=check)]
            said, message = option["label"], {"choice": option["id"]}

    async def _post(self, path: str, headers: dict[str, str], message: dict[str, str]) -> Any:
        response = await self.client.post(path, headers=headers, json=message)
        body = response.json()
        if response.is_error or body.get("pending"):
            cause = body.get("detail", "a service failed, and the message got the holding reply")
            raise BedsideError(f"{cause}, so the figures would mislead")
        return body

    async def _alert(self, patient_id: str) -> Alert:
        """The patient's safety alert, once everything raised so far has reached the queue."""
        gateway = self.gateway
        await gateway.recorder.finish()
        if len(gateway.recorder.spool):
            await gateway.recorder.replay()
        # Alerts ignores an event that it has had before.
        gateway.relay.send(await gateway.database.read(partial(outbox.of, patient_id=patient_id)))
        await gateway.relay.drain(PATIENCE_SECONDS)
        if any(event.patient_id == patient_id for event in gateway.relay.held()):
            raise BedsideError("the alerts service took no events, so the figures would mislead")
        request = alerts_pb2.ListAlertsRequest(
            patient_id=patient_id, kinds=[alerts_pb2.ALERT_KIND_SAFETY]
        )
        listed = await call(stub(gateway.services).ListAlerts, request, PATIENCE_SECONDS)
        if not listed.alerts:
            return "none"
        name = alerts_pb2.Urgency.Name(listed.alerts[0].urgency)
        return cast("Alert", name.removeprefix("URGENCY_").lower())


def _exchange(said: str, body: dict[str, Any], alert: Alert) -> Exchange:
    parts, menu = body["reply"]["parts"], body["reply"]["menu"]
    return Exchange(
        said=said,
        reply=body["text"],
        answers=tuple(part["item_question"] for part in parts if part["kind"] == "answer"),
        menu=None if not menu else "check" if menu.get("check") else "other",
        alert=alert,
    )
