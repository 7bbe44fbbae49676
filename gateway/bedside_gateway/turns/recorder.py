"""Makes each step of a turn durable: in the database, or failing that in the spool."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from enum import Enum
from functools import partial

from sqlalchemy import Connection

from bedside_database import BatchSize, Database, DatabaseUnavailable
from bedside_gateway import metrics
from bedside_gateway.delivery.relay import Relay
from bedside_gateway.dialogue import State, tapped
from bedside_gateway.live import Live
from bedside_gateway.records import Entry, Incoming
from bedside_gateway.releases import Releases
from bedside_gateway.store import turns
from bedside_gateway.store.turns import Said, Standing
from bedside_gateway.turns.spool import Spool

_log = logging.getLogger(__name__)
_REPLAY_BATCH = 20


class Kept(Enum):
    DURABLY = "durably"
    NOWHERE = "nowhere"
    """Neither store confirmed it. Its events are sent all the same."""
    OVERTAKEN = "overtaken"
    """An answer was dropped, since the conversation moved on while it was worked out."""


class Recorder:
    def __init__(
        self, database: Database, spool: Spool, relay: Relay, live: Live, releases: Releases
    ) -> None:
        self._database = database
        self._relay = relay
        self._live = live
        self._releases = releases
        self._pace = BatchSize(_REPLAY_BATCH)
        self._writes: set[asyncio.Task[bool | None]] = set()
        self._rejected: set[str] = set()
        self._behind = False
        self.spool = spool

    @property
    def storing(self) -> bool:
        """A database can answer and yet take nothing, as when its disk is full."""
        return self._database.up and not self._behind

    async def accept(self, incoming: Incoming, *, due_at: datetime) -> Standing | None:
        """Store a message as pending. None if the database cannot."""
        if not self._database.up:
            return None
        work = partial(turns.accept, incoming=incoming, due_at=due_at, labels=self._labels)
        try:
            return await self._database.write(work)
        except DatabaseUnavailable:
            return None
        except Exception:
            # Whatever is wrong with the store, the message must still be screened.
            _log.exception("message not stored")
            return None

    async def earlier(self, incoming: Incoming) -> tuple[Said, ...]:
        if self._database.up:
            with suppress(DatabaseUnavailable):
                return await self._database.read(partial(turns.earlier, incoming=incoming))
        return ()

    async def standing(self, incoming: Incoming) -> Standing | None:
        """None if it has been erased. Raises `DatabaseUnavailable`."""
        return await self._database.write(partial(turns.standing, incoming=incoming))

    async def keep(self, entry: Entry, *, wait: float | None = None) -> Kept:
        """Waits for the database for `wait` seconds, or else for its usual deadline."""
        stored = None
        if self._database.up and wait != 0:
            write = asyncio.create_task(self._store(entry))
            self._writes.add(write)
            write.add_done_callback(self._writes.discard)
            await asyncio.wait([write], timeout=wait)
            stored = write.result() if write.done() else None
        if stored is False:
            return Kept.OVERTAKEN
        durable = stored or await self.spool.add(entry)
        self._relay.send(entry.events)
        if entry.posting:
            self._live.wake(entry.incoming.conversation.id)
        if not durable:
            metrics.UNRECORDED.inc()
        return Kept.DURABLY if durable else Kept.NOWHERE

    async def replay(self) -> None:
        """Move the spool into the database, oldest first. Raises `DatabaseUnavailable`."""
        for entry in await self.spool.scan():
            self._relay.send(entry.events)
        waiting = self.spool.entries()
        try:
            await self._replay_all(waiting)
        finally:
            self._behind = any(name in self.spool for name, _ in waiting)

    async def forget(self, patient_id: str) -> None:
        spooled = self.spool.entries()
        await self.spool.remove(
            [
                name
                for name, entry in spooled
                if entry.incoming.conversation.patient_id == patient_id
            ]
        )

    async def finish(self) -> None:
        await asyncio.gather(*self._writes)

    async def _replay_all(self, waiting: Sequence[tuple[str, Entry]]) -> None:
        start = 0
        while batch := waiting[start : start + self._pace.size]:
            start += len(batch)
            with self._pace.timed():
                stored = await self._replay(batch)
            if not stored:
                # One entry that the database rejects must not hold back the others.
                for single in batch:
                    await self._replay([single])

    async def _replay(self, batch: Sequence[tuple[str, Entry]]) -> bool:
        def work(connection: Connection) -> None:
            # Two gateways that lock conversations in the same order cannot deadlock.
            for _, entry in sorted(batch, key=lambda named: named[1].incoming.conversation.id):
                turns.apply(connection, entry, labels=self._labels)

        try:
            await self._database.write(work)
        except DatabaseUnavailable:
            raise
        except Exception:
            if len(batch) == 1 and (name := batch[0][0]) not in self._rejected:
                self._rejected.add(name)
                _log.exception("spooled entry rejected, and kept", extra={"file": name})
            return False
        await self.spool.remove([name for name, _ in batch])
        return True

    async def _store(self, entry: Entry) -> bool | None:
        try:
            return await self._database.write(
                partial(turns.apply, entry=entry, labels=self._labels)
            )
        except DatabaseUnavailable:
            return None
        except Exception:
            _log.exception("turn not stored")
            return None

    def _labels(self, state: State, choices: tuple[str, ...]) -> str:
        return tapped(self._releases.current.book, state, choices)
