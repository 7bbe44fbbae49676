"""Work on a clock. Its state is in the store, so any replica may do it and a restart loses none."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime, time, timedelta
from functools import partial

from sqlalchemy import Connection

from bedside_alerts import metrics
from bedside_alerts.alerts import Change
from bedside_alerts.ladder import Ladder
from bedside_alerts.paging.pages import trial_page
from bedside_alerts.paging.unstored import UnstoredPager
from bedside_alerts.store import changes, deliveries, erasure, figures, queue, returns, tables
from bedside_alerts.store.attempts import trial_mark
from bedside_alerts.store.notices import mark, raise_notice
from bedside_alerts.store.tables import SCHEMA
from bedside_database import BatchSize, Database, DatabaseUnavailable, now
from bedside_database.steps import bring_forward
from bedside_events.urgency import CANARY_RUN, Urgency

_log = logging.getLogger(__name__)
# A test page that is later than this is skipped, so that a restart at night wakes nobody.
_TEST_PAGE_WINDOW = timedelta(hours=2)
_MENDING_SECONDS = 30


async def repeat(seconds: float, work: Callable[[], Awaitable[None]]) -> None:
    while True:
        with suppress(DatabaseUnavailable):
            await work()
        await asyncio.sleep(seconds)


def queue_daily_test(connection: Connection, ladder: Ladder, at: time, now: datetime) -> None:
    zone = ladder.duty.zone
    for days_ago in (0, 1):
        due = datetime.combine(now.astimezone(zone).date() - timedelta(days_ago), at, zone)
        if due <= now < due + _TEST_PAGE_WINDOW and mark(connection, "daily test page", due):
            names = [contact.name for contact in ladder.contacts.people]
            deliveries.enqueue(connection, trial_page(now), names)


class Rounds:
    def __init__(
        self,
        database: Database,
        ladder: Ladder,
        unstored: UnstoredPager,
        on_paged: Callable[[], None],
    ) -> None:
        self._database = database
        self._ladder = ladder
        self._unstored = unstored
        self._on_paged = on_paged
        self._batch = BatchSize(50)
        self._migrated = asyncio.Event()
        self.behind = False
        """The store has answered, and needs migrating."""

    async def await_migration(self) -> None:
        while True:
            try:
                if not self._database.up:
                    await self._database.write(lambda _: None)
                behind = await self._database.read(SCHEMA.is_behind, timeout=10)
            except DatabaseUnavailable:
                self._unstored.take_over()
            else:
                if behind and not self.behind:
                    _log.error("the alerts database is not up to date; run `bedside migrate`")
                self.behind = behind
                if not behind:
                    return self._migrated.set()
            await asyncio.sleep(1)

    async def once_migrated(self, work: Callable[[], Awaitable[None]]) -> None:
        await self._migrated.wait()
        await work()

    async def every(self, seconds: float, work: Callable[[], Awaitable[None]]) -> None:
        await self.once_migrated(partial(repeat, seconds, work))

    async def escalate(self) -> None:
        try:
            while made := await self._page_overdue():
                metrics.ESCALATIONS.inc(sum(change.page == "escalated" for change in made))
                self._on_paged()
            as_of = now()
            self._unstored.stand_by(await self._database.read(queue.being_called), as_of)
        except DatabaseUnavailable:
            self._unstored.take_over()

    async def _page_overdue(self) -> list[Change]:
        with self._batch.timed():
            return await self._database.write(
                lambda c: changes.page_overdue(c, self._ladder, now(), self._batch.size)
            )

    async def bring_back(self) -> None:
        for alert_id, patient_id in await self._database.read(partial(returns.due, now=now())):
            await self._database.write(
                partial(
                    returns.bring_back,
                    alert_id=alert_id,
                    patient_id=patient_id,
                    ladder=self._ladder,
                    now=now(),
                )
            )
            self._on_paged()

    async def bring_forward(self, by: timedelta) -> None:
        """Not a first page that waits for a shift, which begins by the clock as it now is."""

        def work(connection: Connection) -> None:
            alerts = tables.alerts.c
            bring_forward(connection, alerts.next_page_at, by, alerts.pages > 0)
            bring_forward(connection, alerts.returns_at, by)
            bring_forward(connection, tables.deliveries.c.due_at, by)

        await self._database.write(work, timeout=_MENDING_SECONDS)

    async def send_daily_test(self, at: time) -> None:
        await self._database.write(lambda c: queue_daily_test(c, self._ladder, at, now()))

    async def watch_kafka(self, silent_seconds: Callable[[], float], limit: float) -> None:
        """Gateways bypass a Kafka that refuses them, but not one that refuses only us."""
        if silent_seconds() > limit:
            detail = "the alerts service cannot read from Kafka, where events may be waiting"
            await self._database.write(
                lambda c: raise_notice(
                    c, self._ladder.contacts, now(), kind="kafka_unreadable", detail=detail
                )
            )

    async def sweep(self) -> None:
        while True:
            if not await self._database.write(partial(erasure.sweep, now=now())):
                return

    async def measure(self) -> None:
        vitals = await self._database.read(figures.vitals)
        at = now()
        for urgency in Urgency:
            count, since = vitals.unacknowledged.get(urgency, (0, at))
            metrics.UNACKNOWLEDGED.labels(urgency.name.lower()).set(count)
            metrics.UNACKNOWLEDGED_AGE.labels(urgency.name.lower()).set(
                (at - since).total_seconds()
            )
        metrics.PAGE_AGE.set((at - (vitals.oldest_page or at)).total_seconds())
        metrics.NOTICES.set(vitals.notices)
        stamps = {name: when.timestamp() for name, when in vitals.marks.items()}
        metrics.CANARY.set(stamps.get(CANARY_RUN, 0))
        for contact in self._ladder.contacts.people:
            metrics.TEST_PAGE.labels(contact.name).set(stamps.get(trial_mark(contact.name), 0))
