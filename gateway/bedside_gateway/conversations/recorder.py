"""Makes each step of a turn durable: in the database, or failing that in the spool."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from enum import Enum
from functools import partial
from typing import Annotated, TypeVar

from bedside_database import BatchSize, Database, DatabaseUnavailable, is_outage
from bedside_gateway import metrics
from bedside_gateway.api.parts import provided
from bedside_gateway.conversations import turn_store
from bedside_gateway.conversations.checks import CheckRecord
from bedside_gateway.conversations.courier import Courier
from bedside_gateway.conversations.records import Conversation, Incoming, Progress
from bedside_gateway.conversations.spool import Spool
from bedside_gateway.conversations.turn_store import EarlierMessage, StoredTurn
from bedside_gateway.dialogue import State, tapped
from bedside_gateway.releases import Releases

_log = logging.getLogger(__name__)
_Item = TypeVar("_Item")
_REPLAY_BATCH = 20
_MOST_CHECKS = 500


class Durability(Enum):
    DURABLY = "durably"
    NOWHERE = "nowhere"
    """Neither store confirmed it. Its events are sent all the same."""
    OVERTAKEN = "overtaken"
    """An answer was dropped, since the conversation moved on while it was worked out."""


class Recorder:
    def __init__(
        self, database: Database, spool: Spool, courier: Courier, releases: Releases
    ) -> None:
        self._database = database
        self._courier = courier
        self._releases = releases
        self._batch = BatchSize(_REPLAY_BATCH)
        self._writes: set[asyncio.Task[bool | None]] = set()
        self._rejected: set[str] = set()
        self._behind = False
        self._being_checked: list[tuple[Incoming, CheckRecord]] = []
        self.spool = spool
        self.replaying = 0
        """How many spool entries the replay under way began with, less those it has rejected."""

    @property
    def storing(self) -> bool:
        """A database can answer and yet take nothing, as when its disk is full."""
        return self._database.up and not self._behind

    @property
    def fault(self) -> str:
        """What a person must mend, if anything. A database that is only down has the spool."""
        if self._database.damage or self.spool.writable:
            return self._database.damage
        if self.storing:
            return "a gateway cannot write to its spool, which it needs when the database is down"
        return "a gateway can store nothing: it screens and pages, but messages are not kept"

    async def accept(self, incoming: Incoming, *, due_at: datetime) -> StoredTurn | None:
        """Store a message as pending. None if the database cannot."""
        if not self._database.up:
            return None
        work = partial(turn_store.accept, incoming=incoming, due_at=due_at, labels=self._labels)
        try:
            return await self._database.write(work)
        except DatabaseUnavailable:
            return None
        except Exception:
            # Whatever is wrong with the store, the message must still be screened.
            _log.exception("message not stored")
            return None

    async def being_checked(self) -> list[tuple[Incoming, CheckRecord]]:
        """With the database down, those last seen there, less what the spool has settled since."""
        with suppress(DatabaseUnavailable):
            self._being_checked = await self._database.read(
                partial(turn_store.being_checked, most=_MOST_CHECKS)
            )
        return [
            (incoming, check)
            for incoming, check in self._being_checked
            if not any(
                step.settled and step.settled.message == incoming.id
                for _, step in self.spool.of(check.writer_id)
            )
        ]

    async def earlier(self, incoming: Incoming) -> tuple[EarlierMessage, ...]:
        if self._database.up:
            with suppress(DatabaseUnavailable):
                return await self._database.read(partial(turn_store.earlier, incoming=incoming))
        return ()

    async def stored(self, incoming: Incoming) -> StoredTurn | None:
        """None if it has been erased. Raises `DatabaseUnavailable`."""
        return await self._database.write(partial(turn_store.stored, incoming=incoming))

    async def keep(self, progress: Progress, *, wait: float | None = None) -> Durability:
        """Waits for the database for `wait` seconds, or else for its usual deadline."""
        if self._database.up and wait != 0:
            write = asyncio.create_task(self._store(progress))
            self._writes.add(write)
            write.add_done_callback(self._writes.discard)
            await asyncio.wait([write], timeout=wait)
            if write.done() and (stored := write.result()) is not None:
                return Durability.DURABLY if stored else Durability.OVERTAKEN
        if progress.check_due:
            return Durability.NOWHERE
        durable = await self.spool.add(progress)
        self.announce(progress)
        if not durable:
            metrics.UNRECORDED.inc()
        return Durability.DURABLY if durable else Durability.NOWHERE

    async def keep_all(self, steps: Sequence[Progress]) -> None:
        """Many to a transaction, for steps that nobody waits for."""
        for batch in self._batches(steps):
            try:
                if self._database.up:
                    with self._batch.timed():
                        await self._write(batch)
                    continue
            except DatabaseUnavailable:
                pass
            except Exception:
                _log.exception("turns not stored together")
            for step in batch:
                await self.keep(step)

    async def replay(self) -> None:
        """Move the spool into the database, oldest first. Raises `DatabaseUnavailable`."""
        for progress in await self.spool.scan():
            self.announce(progress)
        waiting = self.spool.entries()
        self.replaying = sum(name not in self._rejected for name, _ in waiting)
        try:
            await self._replay_all(waiting)
        finally:
            self.replaying = 0
            self._behind = any(name in self.spool for name, _ in waiting)

    async def catch_up(self, conversation: Conversation) -> bool:
        """Replay one writer's steps now, so that an answer knows of a crisis among them."""
        waiting = self.spool.of(conversation.writer_id)
        await self._replay_all(waiting)
        return bool(waiting)

    def announce(self, unstored: Progress) -> None:
        self._courier.announce(
            unstored.incoming.conversation.id, unstored.events, grown=bool(unstored.posting)
        )

    async def finish(self) -> None:
        await asyncio.gather(*self._writes)

    async def _replay_all(self, waiting: Sequence[tuple[str, Progress]]) -> None:
        for batch in self._batches(waiting):
            with self._batch.timed():
                stored = await self._replay(batch)
            if not stored:
                # One entry that the database rejects must not hold back the others.
                for single in batch:
                    await self._replay([single])

    async def _replay(self, batch: Sequence[tuple[str, Progress]]) -> bool:
        try:
            await self._write([step for _, step in batch], replayed=True)
        except Exception as error:
            if is_outage(error):
                raise
            if len(batch) == 1 and (name := batch[0][0]) not in self._rejected:
                self._rejected.add(name)
                _log.exception("spooled entry rejected, and kept", extra={"file": name})
            return False
        await self.spool.remove([name for name, _ in batch])
        return True

    def _batches(self, items: Sequence[_Item]) -> Iterator[Sequence[_Item]]:
        start = 0
        while batch := items[start : start + self._batch.size]:
            start += len(batch)
            yield batch

    async def _write(self, steps: Sequence[Progress], *, replayed: bool = False) -> None:
        # Two gateways that lock writers' conversations in the same order cannot deadlock.
        ordered = sorted(steps, key=lambda step: step.incoming.conversation.writer_id)
        apply = partial(turn_store.apply, labels=self._labels, replayed=replayed)
        await self._courier.write(*(partial(apply, progress=step) for step in ordered))

    async def _store(self, progress: Progress) -> bool | None:
        try:
            return await self._courier.write(
                partial(turn_store.apply, progress=progress, labels=self._labels)
            )
        except DatabaseUnavailable:
            return None
        except Exception:
            _log.exception("turn not stored")
            return None

    def _labels(self, state: State, choices: tuple[str, ...]) -> str:
        return tapped(self._releases.current.book, state, choices)


CurrentRecorder = Annotated[Recorder, provided(Recorder)]
