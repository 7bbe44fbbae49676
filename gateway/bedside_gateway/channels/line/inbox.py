"""Makes each event durable before the webhook answers, and sees that it is dealt with."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, delete, select, update

from bedside_database import Database, DatabaseUnavailable, insert_new, now
from bedside_database.steps import after_each_step_back, bring_forward
from bedside_gateway import metrics
from bedside_gateway.channels.line.events import Event
from bedside_gateway.channels.line.tables import line_events
from bedside_gateway.conversations.spool import Entries
from bedside_gateway.identifiers import derive
from bedside_gateway.identity import addresses
from bedside_gateway.settings import GatewaySettings

Handler = Callable[[Event, bool], Awaitable[bool]]
"""Told whether this is the first try. Returns whether the event is finished with."""

_log = logging.getLogger(__name__)
_EVENT = TypeAdapter(Event)
_STORE_SECONDS = 0.5
_BATCH = 50
_MOST_REMEMBERED = 50_000
_LONGEST_PAUSE = timedelta(minutes=1)
_IDS_KEPT = timedelta(days=30)


class Inbox:
    def __init__(
        self, database: Database, folder: Path, settings: GatewaySettings, handle: Handler
    ) -> None:
        self._database = database
        self._settings = settings
        self._handle = handle
        self.spool = Entries(
            folder,
            Event,
            owner=lambda event: event.id,
            size=metrics.LINE_SPOOLED,
            unreadable=metrics.LINE_UNREADABLE,
        )
        self._seen: OrderedDict[str, bool] = OrderedDict()
        """Whether each has been finished with."""
        self._running: dict[str, asyncio.Task[None]] = {}
        self._writes: set[asyncio.Task[Any]] = set()

    async def take(self, events: Sequence[Event]) -> bool:
        """Within a second and a half. False if some are not durable; they are dealt with anyway."""
        unseen = list({each.id: each for each in events if each.id not in self._seen}.values())
        new, durable = await self._store(unseen) if unseen else [], True
        result = "stored"
        if new is None:
            kept = (self.spool.keep(each, most=self._settings.spool_entries) for each in unseen)
            new, durable = unseen, all(await asyncio.gather(*kept))
            result = "spooled" if durable else "unrecorded"
        metrics.LINE_EVENTS.labels(result).inc(len(new))
        metrics.LINE_EVENTS.labels("repeated").inc(len(events) - len(new))
        for event in new:
            first = event.id not in self._seen
            if durable:
                self._note(event.id, finished=False)
            self._start(event, first=first)
        return durable

    async def keep_time(self) -> None:
        due = line_events.c.due_at
        await after_each_step_back(
            lambda by: self._database.write(lambda c: bring_forward(c, due, by))
        )

    async def keep_going(self) -> None:
        """Takes up what is unfinished, whichever gateway began it."""
        while True:
            await self.spool.scan()
            with suppress(DatabaseUnavailable):
                await self._move_spooled()
                if await self._database.read(_any_due):
                    for event in await self._database.write(self._claim):
                        self._start(event, first=False)
            if not self._database.up:
                for _, event in self.spool.entries():
                    if (
                        event.id not in self._seen
                        and event.received_at < now() - self._settings.lease
                    ):
                        self._note(event.id, finished=False)
                        self._start(event, first=False)
            await asyncio.sleep(self._settings.retry_seconds)

    async def keep_forgetting(self) -> None:
        while True:
            await asyncio.sleep(3600)
            old = delete(line_events).where(
                line_events.c.received_at < now() - _IDS_KEPT, line_events.c.due_at.is_(None)
            )
            with suppress(DatabaseUnavailable):
                await self._database.write(lambda connection: connection.execute(old).close())  # noqa: B023

    async def holds_message_of(self, patient_id: str) -> bool:
        """One that LINE has been told is safe here, and that may not be a turn yet."""
        spooled = [event for _, event in self.spool.entries()]

        def holds(connection: Connection) -> bool:
            due = connection.scalars(
                select(line_events.c.event).where(line_events.c.due_at.is_not(None))
            )
            waiting = (*spooled, *map(_EVENT.validate_python, due))
            users = {
                event.user
                for event in waiting
                if event.kind not in ("follow", "unfollow", "unsend")
            }
            found = filter(None, (addresses.find(connection, user) for user in users))
            return any(each.writer.patient_id == patient_id for each in found)

        return await self._database.read(holds)

    async def finish(self) -> None:
        """What is cut short stays due."""
        if tasks := [*self._running.values(), *self._writes]:
            await asyncio.wait(tasks, timeout=self._settings.line_seconds)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self.spool.close()

    async def _store(self, events: Sequence[Event]) -> list[Event] | None:
        """Those that are new. None if the database cannot take them in time."""
        if not self._database.up:
            return None
        write = asyncio.create_task(self._insert(events))
        self._writes.add(write)
        write.add_done_callback(self._writes.discard)
        await asyncio.wait([write], timeout=_STORE_SECONDS)
        return write.result() if write.done() else None

    async def _insert(self, events: Sequence[Event]) -> list[Event] | None:
        def insert(connection: Connection) -> list[Event]:
            return [each for each in events if insert_new(connection, line_events, self._row(each))]

        try:
            return await self._database.write(insert)
        except DatabaseUnavailable:
            return None
        except Exception:
            _log.exception("LINE's events not stored")
            return None

    def _row(self, event: Event) -> dict[str, Any]:
        return {
            "id": event.id,
            "event": _EVENT.dump_python(event, mode="json"),
            "received_at": event.received_at,
            "due_at": event.received_at + self._settings.lease,
        }

    async def _move_spooled(self) -> None:
        if waiting := self.spool.entries()[:_BATCH] if self._database.up else []:
            if await self._insert([event for _, event in waiting]) is None:
                return
            await self.spool.remove([name for name, _ in waiting])
            for _, event in waiting:
                if event.id in self._seen:
                    self._start(event, first=False)

    def _claim(self, connection: Connection) -> list[Event]:
        due = (
            select(line_events).where(line_events.c.due_at <= now()).order_by(line_events.c.due_at)
        )
        rows = connection.execute(due.limit(_BATCH).with_for_update(skip_locked=True)).all()
        claimed = update(line_events).where(line_events.c.id.in_([row.id for row in rows]))
        connection.execute(claimed.values(due_at=now() + self._settings.lease))
        return sorted((_EVENT.validate_python(row.event) for row in rows), key=lambda it: it.at)

    def _start(self, event: Event, *, first: bool) -> None:
        if event.id not in self._running:
            self._running[event.id] = asyncio.create_task(self._deal_with(event, first))
            self._running[event.id].add_done_callback(lambda _: self._running.pop(event.id))

    async def _deal_with(self, event: Event, first: bool) -> None:
        finished = False
        try:
            finished = self._seen.get(event.id) or await self._handle(event, first)
        except DatabaseUnavailable:
            pass
        except Exception:
            _log.exception("LINE's event not dealt with")
        this = update(line_events).filter_by(id=event.id)
        if finished:
            self._note(event.id, finished=True)
            this = this.values(event=None, due_at=None)
            # Or a gateway that shares the spool would take it up, and reply again.
            if spooled := self.spool.of(event.id):
                await self.spool.remove([name for name, _ in spooled])
        else:
            pause = min((now() - event.received_at) / 2, _LONGEST_PAUSE)
            this = this.where(line_events.c.due_at.is_not(None)).values(due_at=now() + pause)
        if self._database.up:
            with suppress(DatabaseUnavailable):
                await self._database.write(lambda connection: connection.execute(this).close())

    def _note(self, event_id: str, *, finished: bool) -> None:
        self._seen[event_id] = finished or self._seen.get(event_id, False)
        if len(self._seen) > _MOST_REMEMBERED:
            self._seen.popitem(last=False)


def _any_due(connection: Connection) -> bool:
    return (
        connection.scalar(select(line_events.c.id).where(line_events.c.due_at <= now()).limit(1))
        is not None
    )


def note_friend(connection: Connection, user: str) -> None:
    insert_new(connection, line_events, {"id": derive("friend", user), "received_at": now()})


def is_friend(connection: Connection, user: str) -> bool:
    return bool(connection.scalar(select(line_events.c.id).filter_by(id=derive("friend", user))))
