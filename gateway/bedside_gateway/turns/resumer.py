"""Takes up the messages that could not be finished when they arrived, on whichever gateway."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial

from bedside_database import Database, DatabaseUnavailable, now
from bedside_gateway import metrics
from bedside_gateway.records import Entry, Incoming, Screening, Status
from bedside_gateway.settings import GatewaySettings
from bedside_gateway.store import turns
from bedside_gateway.store.turns import Standing
from bedside_gateway.turns.pipeline import Pipeline
from bedside_gateway.turns.recent import Memory, Recent
from bedside_gateway.turns.recorder import Recorder
from bedside_gateway.turns.responder import Responder
from bedside_gateway.turns.screening import Screener
from bedside_gateway.turns.steps import Steps
from bedside_serving.background import Job

_BATCH = 16
_HAND_OVER_BATCH = 100
_MOST_REMEMBERED = 500
_GIVE_UP_AFTER = timedelta(hours=6)

Work = Callable[[Incoming, Standing, Memory], Awaitable[bool]]
"""Returns whether it got anywhere."""


class Resumer:
    """Each kind of waiting has a job of its own, so that a hung service delays only its own."""

    def __init__(
        self,
        *,
        database: Database,
        screener: Screener,
        responder: Responder,
        recorder: Recorder,
        steps: Steps,
        recent: Recent,
        pipeline: Pipeline,
        settings: GatewaySettings,
    ) -> None:
        self._database = database
        self._screener = screener
        self._responder = responder
        self._recorder = recorder
        self._steps = steps
        self._recent = recent
        self._pipeline = pipeline
        self._retry_seconds = settings.retry_seconds
        self._screening_backlog = False
        self._lease = timedelta(seconds=2 * settings.screen_seconds)
        self._patience = timedelta(seconds=settings.hand_over_seconds)
        self._last_seen_unscreened: list[Incoming] = []
        rounds = (
            recorder.replay,
            self._hand_over_stored,
            self._hand_over_spooled,
            self._take_stock,
        )
        self.background: list[Job] = [
            partial(self._work_off, Status.UNSCREENED, self._screen),
            partial(self._work_off, Status.UNANSWERED, self._answer),
            partial(self._work_off, Status.RESCREEN, self._rescreen),
            *(partial(self._repeat, job) for job in (*rounds, self._screen_spooled)),
        ]

    async def _repeat(self, job: Callable[[], Awaitable[None]]) -> None:
        while True:
            with suppress(DatabaseUnavailable):
                await job()
            await asyncio.sleep(self._retry_seconds)

    async def _work_off(self, status: Status, work: Work) -> None:
        """While a service is down, try one message a round, not the whole backlog."""
        most = 1
        while True:
            # A held message may be a crisis, and answers would take the CPU that screens it.
            while status is Status.UNANSWERED and self._screening_backlog:  # noqa: ASYNC110
                await asyncio.sleep(self._retry_seconds)
            done: list[bool] = []
            with suppress(DatabaseUnavailable):
                claim = partial(turns.claim, status=status, until=now() + self._lease, most=most)
                due = await self._database.write(claim)
                if status is Status.UNSCREENED:
                    self._screening_backlog = len(due) == _BATCH
                done = await asyncio.gather(*(self._resume(turn, status, work) for turn in due))
            most = _BATCH if any(done) or not done else 1
            if not any(done):
                await asyncio.sleep(self._retry_seconds)

    async def _resume(self, incoming: Incoming, status: Status, work: Work) -> bool:
        if await self._pipeline.still_running(incoming.id, after=self._retry_seconds):
            return True
        memory = self._recent.of(incoming.conversation)
        with suppress(DatabaseUnavailable):
            enrolled = await self._recent.enrolment(memory)
            standing = await self._recorder.standing(incoming)
            if standing is None or standing.status is not status:
                return True
            memory.see(standing)
            return enrolled and await work(incoming, standing, memory)
        return False

    async def _screen(self, incoming: Incoming, standing: Standing | None, memory: Memory) -> bool:
        context = memory.context(incoming, standing.earlier if standing else ())
        screening = await self._screener.message(incoming, context, memory.patient)
        if screening.verdict.crisis:
            await self._flag_late(incoming, screening, memory)
        elif standing or not screening.incomplete:
            await self._recorder.keep(self._steps.waiting(incoming, screening))
        return screening.verdict.crisis or not screening.incomplete

    async def _answer(self, incoming: Incoming, standing: Standing, memory: Memory) -> bool:
        assert standing.screening
        if await self._responder.answer(incoming, standing.screening, standing, memory):
            return True
        # By then it has long been with a person.
        status = Status.DONE if _too_old(incoming) else Status.UNANSWERED
        due_at = self._steps.backoff(incoming) if status.pending else None
        await self._recorder.keep(Entry(incoming=incoming, status=status, due_at=due_at))
        return False

    async def _rescreen(self, incoming: Incoming, standing: Standing, memory: Memory) -> bool:
        assert standing.screening
        context = memory.context(incoming, standing.earlier)
        screening = await self._screener.message(incoming, context, memory.patient, spare_only=True)
        if _finds_more(screening, standing.screening):
            await self._flag_late(incoming, screening, memory)
            return True
        entry = self._steps.rescreened(incoming, screening)
        if screening.degraded and _too_old(incoming):
            metrics.RESCREENS_ABANDONED.inc()
            entry = replace(entry, status=Status.DONE, due_at=None)
        await self._recorder.keep(replace(entry, screening=None) if screening.incomplete else entry)
        return not screening.degraded

    async def _flag_late(self, incoming: Incoming, screening: Screening, memory: Memory) -> None:
        entry = self._steps.flagged(incoming, screening, memory)
        memory.protect(entry)
        await self._recorder.keep(entry)
        metrics.LATE_FLAGS.inc()

    async def _hand_over_stored(self) -> None:
        while True:
            query = partial(turns.overdue, before=now() - self._patience, most=_HAND_OVER_BATCH)
            overdue = await self._database.read(query)
            for incoming, status in overdue:
                # The spool knows more than the row until it has been replayed.
                if not self._recorder.spool.durable(incoming.id, incoming.conversation.id):
                    await self._hand_over(incoming, status)
            if len(overdue) < _HAND_OVER_BATCH or len(self._recorder.spool):
                return

    async def _hand_over(self, incoming: Incoming, status: Status) -> None:
        memory = self._recent.of(incoming.conversation)
        await self._recorder.keep(self._steps.handed_over(incoming, status, memory))
        metrics.HANDED_OVER.labels(status).inc()

    async def _screen_spooled(self) -> None:
        """With the database down, pending messages are worked from the spool."""
        if self._recorder.storing:
            return
        waiting = [turn for turn, status, _ in self._spooled() if status is Status.UNSCREENED]
        for start in range(0, len(waiting), _BATCH):
            batch = waiting[start : start + _BATCH]
            screenings = (
                self._screen(turn, None, self._recent.of(turn.conversation)) for turn in batch
            )
            if not any(await asyncio.gather(*screenings)):
                return

    async def _hand_over_spooled(self) -> None:
        if self._recorder.storing:
            return
        for incoming, status, handed_over in list(self._spooled()):
            if not handed_over and incoming.received_at <= now() - self._patience:
                await self._hand_over(incoming, status)

    def _spooled(self) -> Iterator[tuple[Incoming, Status, bool]]:
        """The pending turns known without the database, and whether each was handed over."""
        by_turn = {
            incoming.id: [Entry(incoming=incoming, status=Status.UNSCREENED)]
            for incoming in self._last_seen_unscreened
        }
        for _, entry in self._recorder.spool.entries():
            by_turn.setdefault(entry.incoming.id, []).append(entry)
        for entries in by_turn.values():
            status = max((entry.status for entry in entries), key=lambda status: status.rank)
            if status.pending:
                yield entries[0].incoming, status, any(entry.handed_over for entry in entries)

    async def _take_stock(self) -> None:
        self._recent.expire()
        backlog = await self._database.read(turns.backlog)
        # Kept in memory, so that losing the database next does not strand them.
        self._last_seen_unscreened = (
            await self._database.read(partial(turns.unscreened, most=_MOST_REMEMBERED))
            if Status.UNSCREENED in backlog
            else []
        )
        for status in (Status.UNSCREENED, Status.UNANSWERED, Status.RESCREEN):
            count, since = backlog.get(status, (0, now()))
            metrics.WAITING.labels(status).set(count)
            metrics.WAITING_SECONDS.labels(status).set((now() - since).total_seconds())


def _too_old(incoming: Incoming) -> bool:
    return now() - incoming.received_at > _GIVE_UP_AFTER


def _finds_more(new: Screening, old: Screening) -> bool:
    known = {*old.categories, *(["contact_today"] if old.verdict.emergency else [])}
    return not known.issuperset(new.categories) or new.verdict.imminent > old.verdict.imminent
