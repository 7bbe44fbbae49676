"""Finds the messages that could not be finished when they arrived, on whichever gateway."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from datetime import timedelta
from functools import partial

from sqlalchemy import Connection

from bedside_database import Database, DatabaseUnavailable, now
from bedside_database.steps import after_each_step_back, bring_forward
from bedside_gateway import metrics
from bedside_gateway.conversations import tables, turn_store
from bedside_gateway.conversations.memories import ConversationMemory
from bedside_gateway.conversations.records import Incoming, Progress, Status
from bedside_gateway.conversations.turn import Turns
from bedside_gateway.conversations.turn_store import StoredTurn
from bedside_serving.background import Job

_BATCH = 16
_LATE_ANSWERS = 4
_HAND_OVER_BATCH = 100
_MOST_REMEMBERED = 500
_MOST_WARNED = 5000
_MENDING_SECONDS = 30

Work = Callable[[Incoming, StoredTurn, ConversationMemory], Awaitable[bool]]
"""Returns whether it got anywhere."""


class Resumer:
    """Each kind of waiting has a job of its own, so that a hung service delays only its own."""

    def __init__(self, database: Database, turns: Turns) -> None:
        self._database = database
        self._turns, self._held = turns, turns.held
        self._recorder, self._memories = turns.recorder, turns.memories
        self._retry_seconds = turns.settings.retry_seconds
        self._lease = turns.settings.lease
        self._patience = timedelta(seconds=turns.settings.hand_over_seconds)
        self._screening_backlog = False
        self._last_seen_unscreened: list[Incoming] = []
        self._round = timedelta(seconds=self._retry_seconds)
        self._warned_until = now() - self._patience - self._round
        rounds = (
            self._recorder.replay,
            self._hand_over_stored,
            self._hand_over_spooled,
            self._warn,
            self._take_stock,
            self._chase_checks,
        )
        self.background: list[Job] = [
            partial(self._work_off, Status.UNSCREENED, turns.held.screen_late),
            partial(self._work_off, Status.UNANSWERED, turns.held.answer_late),
            partial(self._work_off, Status.RESCREEN, turns.held.screen_again),
            partial(after_each_step_back, self._bring_forward),
            *(partial(self._repeat, job) for job in (*rounds, self._screen_spooled)),
        ]

    async def _repeat(self, job: Callable[[], Awaitable[None]]) -> None:
        while True:
            with suppress(DatabaseUnavailable):
                await job()
            await asyncio.sleep(self._retry_seconds)

    async def _work_off(self, status: Status, work: Work) -> None:
        """While a service is down, try one message a round, not the whole backlog."""
        # Late answers leave most of the slots to those who are writing now.
        batch, most = _LATE_ANSWERS if status is Status.UNANSWERED else _BATCH, 1
        while True:
            while status is not Status.UNSCREENED and self._more_pressing:  # noqa: ASYNC110
                await asyncio.sleep(self._retry_seconds)
            done: list[bool] = []
            with suppress(DatabaseUnavailable):
                claim = partial(
                    turn_store.claim, status=status, until=now() + self._lease, most=most
                )
                due = await self._database.write(claim)
                if status is Status.UNSCREENED:
                    self._screening_backlog = len(due) == _BATCH
                done = await asyncio.gather(*(self._resume(turn, status, work) for turn in due))
            most = batch if any(done) or not done else 1
            if not any(done):
                await asyncio.sleep(self._retry_seconds)

    @property
    def _more_pressing(self) -> bool:
        """A held or spooled message may be a crisis, and other work would take its CPU."""
        return self._screening_backlog or self._recorder.replaying >= _BATCH

    async def _resume(self, incoming: Incoming, status: Status, work: Work) -> bool:
        if await self._turns.still_running(incoming.id, after=self._retry_seconds):
            return True
        memory = self._memories.of(incoming.conversation)
        with suppress(DatabaseUnavailable):
            enrolled = await self._memories.enrolment(memory)
            stored = await self._recorder.stored(incoming)
            if stored is None or stored.status is not status:
                return True
            memory.see(stored)
            return enrolled and await work(incoming, stored, memory)
        return False

    async def _hand_over_stored(self) -> None:
        most, spooled = _HAND_OVER_BATCH, self._recorder.spool.durable
        tried: set[str] = set()
        while True:
            query = partial(turn_store.overdue, patience=self._patience, most=most)
            overdue = await self._database.read(query)
            # The spool knows more than the row until it has been replayed.
            ready = [it for it in overdue if it[0].id not in tried and not spooled(it[0])]
            tried.update(incoming.id for incoming, _ in ready)
            await self._held.hand_over(ready)
            if len(overdue) < most:
                return
            most = _HAND_OVER_BATCH + len(overdue) - len(ready)

    async def _screen_spooled(self) -> None:
        """With the database down, pending messages are worked from the spool."""
        if self._recorder.storing:
            return
        known = self._spooled(self._last_seen_unscreened)
        waiting = [turn for turn, status, _ in known if status is Status.UNSCREENED]
        for start in range(0, len(waiting), _BATCH):
            batch = waiting[start : start + _BATCH]
            screenings = (
                self._held.screen_late(turn, None, self._memories.of(turn.conversation))
                for turn in batch
            )
            if not any(await asyncio.gather(*screenings)):
                return

    async def _hand_over_spooled(self) -> None:
        if self._recorder.storing:
            return
        await self._held.hand_over(
            [
                (incoming, status)
                for incoming, status, handed_over in self._spooled(self._last_seen_unscreened)
                if not handed_over and abs(now() - incoming.received_at) >= self._patience
            ]
        )

    async def _warn(self) -> None:
        """A flood puts hand-overs behind other writes, and what may be a crisis cannot wait."""
        since, until = self._warned_until, now() - self._patience - self._round
        # The spool first: an entry leaves it only once its row can be read.
        late = [
            incoming
            for incoming, status, handed_over in self._spooled()
            if status is Status.UNSCREENED
            and not handed_over
            and since < incoming.received_at <= until
        ]
        query = partial(turn_store.unscreened, most=_MOST_WARNED, between=(since, until))
        stored = await self._database.read(query)
        self._warned_until = until
        for incoming in (*late, *(it for it in stored if not self._recorder.spool.durable(it))):
            self._held.warn_of(incoming)
            await asyncio.sleep(0)

    def _spooled(
        self, unscreened: Sequence[Incoming] = ()
    ) -> Iterator[tuple[Incoming, Status, bool]]:
        """Those pending among the spool's turns and these, and whether each was handed over."""
        by_turn = {
            incoming.id: [Progress(incoming=incoming, status=Status.UNSCREENED)]
            for incoming in unscreened
        }
        for _, entry in self._recorder.spool.entries():
            by_turn.setdefault(entry.incoming.id, []).append(entry)
        for entries in by_turn.values():
            status = max((entry.status for entry in entries), key=lambda status: status.rank)
            if status.pending:
                yield entries[0].incoming, status, any(entry.handed_over for entry in entries)

    async def _chase_checks(self) -> None:
        for incoming, check in await self._recorder.being_checked():
            if check.due_at and check.due_at <= now():
                await self._held.check_lapsed(incoming, check)

    async def _bring_forward(self, by: timedelta) -> None:
        def work(connection: Connection) -> None:
            for table in (tables.turns, tables.checks, tables.outbox, tables.deliveries):
                bring_forward(connection, table.c.due_at, by)

        await self._database.write(work, timeout=_MENDING_SECONDS)

    async def _take_stock(self) -> None:
        self._memories.expire()
        backlog = await self._database.read(turn_store.backlog)
        # Kept in memory, so that losing the database next does not strand them.
        self._last_seen_unscreened = (
            await self._database.read(partial(turn_store.unscreened, most=_MOST_REMEMBERED))
            if Status.UNSCREENED in backlog
            else []
        )
        for status in (Status.UNSCREENED, Status.UNANSWERED, Status.RESCREEN):
            count, since = backlog.get(status, (0, now()))
            metrics.WAITING.labels(status).set(count)
            metrics.WAITING_SECONDS.labels(status).set((now() - since).total_seconds())
