"""Carries events to alerts, through Kafka where there is one, until each has been taken."""

import asyncio
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial

from bedside.events.v1 import events_pb2
from bedside_database import Database, DatabaseUnavailable, now
from bedside_gateway import metrics
from bedside_gateway.conversations import outbox
from bedside_gateway.conversations.records import Event
from bedside_gateway.conversations.sinks import EventSink
from bedside_gateway.settings import GatewaySettings
from bedside_serving.background import Job

_BATCH = 500
_MOST_HELD = 20_000
_PUBLISH_SECONDS = 10
_PATIENCE_WITH_THE_REST = 10


class Relay:
    """Works from memory, so a database that fails just after a commit delays no alert.

    What it holds is also in the outbox or the spool, where any gateway finds it after a crash.
    """

    def __init__(
        self,
        database: Database,
        *,
        direct: EventSink,
        kafka: EventSink | None,
        settings: GatewaySettings,
        issue_pass: Callable[[str], str],
    ) -> None:
        self._issue_pass = issue_pass
        self._database = database
        self._direct = direct
        self._kafka = kafka
        self._settings = settings
        self._urgent: dict[str, Event] = {}
        self._others: dict[str, Event] = {}
        self._delivered: set[str] = set()
        self._arrived = asyncio.Event()
        self.flowing = True
        """Whether the usual path took the last batch."""
        self.background: list[Job] = [self._carry, self._sweep]
        if kafka:
            self.background.append(self._bypass)

    def __len__(self) -> int:
        return len(self._urgent) + len(self._others)

    def send(self, events: Iterable[Event]) -> None:
        """Never waits. What does not fit is picked up from the outbox later."""
        for event in events:
            held = self._urgent if event.urgent else self._others
            if len(held) < _MOST_HELD:
                held.setdefault(event.id, event)
                self._arrived.set()

    async def drain(self, seconds: float) -> None:
        """Before stopping: give what is held a moment to leave."""
        deadline = time.monotonic() + seconds
        while len(self) and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        with suppress(DatabaseUnavailable):
            await self._remove_delivered()

    async def _carry(self) -> None:
        name, path = ("kafka", self._kafka) if self._kafka else ("direct", self._direct)
        while True:
            await self._arrived.wait()
            self._arrived.clear()
            while batch := self.held()[:_BATCH]:
                self.flowing = await self._deliver(name, path, batch)
                if not self.flowing:
                    await asyncio.sleep(self._settings.retry_seconds)

    async def _bypass(self) -> None:
        patience = timedelta(seconds=self._settings.direct_after_seconds)
        while True:
            limits = {True: now() - patience, False: now() - patience * _PATIENCE_WITH_THE_REST}
            if not (self.flowing or self._database.up):
                # The outbox is out of reach: if this gateway died now, nobody could page for these.
                limits[True] = now()
            # One from the future has seen the clock set back.
            late = [it for it in self.held() if not limits[it.urgent] < it.created_at <= now()]
            # Go on past a failure: alerts pages even for what it cannot store.
            for start in range(0, len(late), _BATCH):
                await self._deliver("direct", self._direct, late[start : start + _BATCH])
            await asyncio.sleep(self._settings.retry_seconds)

    async def _sweep(self) -> None:
        while True:
            claimed: list[Event] = []
            stored: tuple[int, datetime | None] = (0, None)
            with suppress(DatabaseUnavailable):
                await self._remove_delivered()
                claimed = await self._database.write(partial(outbox.claim, most=_BATCH))
                self.send(claimed)
                stored = await self._database.read(outbox.backlog)
            self._measure(*stored)
            if len(claimed) < _BATCH:
                await asyncio.sleep(self._settings.retry_seconds)

    async def _deliver(self, name: str, path: EventSink, batch: Sequence[Event]) -> bool:
        messages = [events_pb2.Event.FromString(event.payload) for event in batch]
        for message in messages:
            message.page_pass = self._issue_pass(message.patient_id)
        taken = await path.publish(messages, timeout=_PUBLISH_SECONDS)
        metrics.DELIVERED.labels(name).inc(len(taken))
        self._delivered |= taken
        for event in batch:
            held = self._urgent if event.urgent else self._others
            # What was refused goes to the back, so that it cannot keep the rest from their turn.
            if held.pop(event.id, None) and event.id not in taken:
                held[event.id] = event
        if len(taken) < len(batch):
            metrics.DELIVERY_FAILURES.labels(name).inc()
        return len(taken) == len(batch)

    async def _remove_delivered(self) -> None:
        """If this fails the events are sent again, which alerts ignores."""
        ids, self._delivered = list(self._delivered), set()
        for start in range(0, len(ids), _BATCH):
            await self._database.write(partial(outbox.remove, ids=ids[start : start + _BATCH]))

    def held(self) -> list[Event]:
        return [*self._urgent.values(), *self._others.values()]

    def _measure(self, stored: int, since: datetime | None) -> None:
        oldest = min([since or now(), *(event.created_at for event in self.held())])
        metrics.OUTBOX_EVENTS.set(max(stored, len(self)))
        metrics.OUTBOX_SECONDS.set(max(0, (now() - oldest).total_seconds()))
