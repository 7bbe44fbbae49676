"""The one way in, for Kafka and for direct calls: store it, or page anyway."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace

from sqlalchemy import Connection

from bedside.events.v1 import events_pb2
from bedside_alerts import metrics
from bedside_alerts.events import DeadLetter, Event, Record, dead_letter
from bedside_alerts.ladder import Ladder
from bedside_alerts.paging.unstored import OUTAGE, UnstoredPager
from bedside_alerts.store.notices import raise_notice
from bedside_alerts.store.recording import record
from bedside_database import BatchSize, Database, DatabaseUnavailable, is_outage, now
from bedside_serving import tracing

_log = logging.getLogger(__name__)
_LARGEST_BATCH = 50


def _spans(batch: Sequence[Record]) -> ExitStack:
    """One transaction serves many traces, and each gets a span that covers it."""
    stack = ExitStack()
    for each in batch if tracing.enabled() else ():
        if isinstance(each, Event) and (
            parent := events_pb2.Event.FromString(each.body).traceparent
        ):
            stack.enter_context(tracing.span("store event", "consumer", parent=parent))
    return stack


class Intake:
    def __init__(
        self,
        database: Database,
        ladder: Ladder,
        unstored: UnstoredPager,
        on_stored: Callable[[], None],
    ) -> None:
        self._database = database
        self._ladder = ladder
        self._unstored = unstored
        self._on_stored = on_stored
        self.batch = BatchSize(_LARGEST_BATCH)
        self._failing = False
        self._unconfirmed: dict[str, Record] = {}

    def expect(self, records: Sequence[Record]) -> None:
        """While the store is known to be down, page without waiting to find that out again."""
        if self._failing:
            self._unstored.add(records)

    async def take(self, records: Sequence[Record]) -> None:
        """Returns once all are stored. Otherwise pages, and raises `DatabaseUnavailable`."""
        self.expect(records)
        start = 0
        while batch := records[start : start + self.batch.size]:
            try:
                with self.batch.timed(), _spans(batch):
                    await self._store(batch)
                start += len(batch)
            except asyncio.CancelledError:
                # A caller whose deadline is shorter than the store's has hung up. The transaction
                # may yet commit; `store_unstored` finds out, and pages if it cannot.
                self._unconfirmed |= {each.id: each for each in records[start:]}
                raise
            except Exception as error:
                self._failing = True
                self._unstored.add(records[start:])
                if isinstance(error, DatabaseUnavailable):
                    raise
                _log.exception("the store refuses events")
                raise DatabaseUnavailable(
                    "the alerts database refuses events; run `bedside migrate`"
                ) from None

    async def store_unstored(self) -> None:
        """Their sender may have turned to another replica, which would leave this one paging."""
        unconfirmed, self._unconfirmed = self._unconfirmed, {}
        await self.take([*unconfirmed.values(), *self._unstored.events])

    async def _store(self, batch: Sequence[Record]) -> None:
        try:
            await self._write(batch)
        except Exception as error:
            if is_outage(error):
                raise
            if len(batch) > 1:
                for each in batch:
                    await self._store([each])
            elif isinstance(event := batch[0], Event):
                await self._set_aside(event)
            else:
                raise

    async def _set_aside(self, event: Event) -> None:
        """One event that the store refuses must not hold up those behind it."""
        letter = dead_letter(
            event.body,
            key=event.patient_id,
            source=f"event {event.id}",
            cause="refused by the store",
        )
        await self._write([replace(letter, refused=event)])
        self._unstored.stored([event])
        _log.exception("the store refused an event")

    async def _write(self, batch: Sequence[Record]) -> None:
        after_outage = self._failing

        def write(connection: Connection) -> list[Record]:
            new = record(connection, batch, self._ladder, now())
            if after_outage:
                contacts = self._ladder.contacts
                raise_notice(connection, contacts, now(), kind="store_outage", detail=OUTAGE)
            return new

        new = await self._database.write(write)
        self._failing = False
        self._unstored.stored(batch)
        self._unstored.stand_by_for(new)
        self._on_stored()
        metrics.EVENTS.labels("repeated").inc(len(batch) - len(new))
        for each in new:
            if isinstance(each, DeadLetter):
                metrics.EVENTS.labels("dead_letter").inc()
            else:
                metrics.EVENTS.labels("synthetic" if each.synthetic_run else "stored").inc()
            if isinstance(each, Event) and not each.synthetic_run:
                metrics.EVENT_SECONDS.observe(max(0, (now() - each.occurred_at).total_seconds()))
