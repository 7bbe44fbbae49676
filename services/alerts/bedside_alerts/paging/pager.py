"""Sends the stored pages until they arrive."""

import asyncio
import itertools
import logging
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta
from functools import partial

from sqlalchemy import Connection

from bedside_alerts.ladder import Ladder
from bedside_alerts.paging.pages import trial_page
from bedside_alerts.paging.sending import MOST_AT_ONCE, Sender
from bedside_alerts.store import attempts, deliveries
from bedside_alerts.store.deliveries import SYNTHETIC_SINK, Delivery
from bedside_alerts.store.notices import mark
from bedside_database import Database, DatabaseUnavailable, now
from bedside_serving.background import supervised

_log = logging.getLogger(__name__)
# Pages that this replica stored wake it at once. Looking finds those of a replica that died.
_LOOK_SECONDS = 1.0
_SHORTEST_REST_SECONDS = 0.01
_RENEWALS_BEFORE_CLIMBING = 4
"""By default 18 s, which is how long a webhook takes to fail three times."""
_AT_ONCE = 8
"""Past this many on their way to a contact, the room that is left is for urgent pages."""


class Pager:
    """Delivery is at least once. A contact that hangs holds up only its own pages."""

    def __init__(self, database: Database, ladder: Ladder, sender: Sender, lease: timedelta):
        self._database = database
        self._ladder = ladder
        self._sender = sender
        self._lease = lease
        self._contacts = {contact.name: contact for contact in ladder.contacts.all}
        self._sending: Counter[str] = Counter()
        self._woken = asyncio.Event()

    def wake(self) -> None:
        self._woken.set()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            while True:
                rest = _LOOK_SECONDS
                self._woken.clear()
                with suppress(DatabaseUnavailable):
                    rest = await self._start_due(tasks)
                with suppress(TimeoutError):
                    async with asyncio.timeout(rest):
                        await self._woken.wait()

    async def send_test_page(self, wards: Collection[str] = ()) -> dict[str, str]:
        """The problem with each contact, empty where it arrived. Works without the store."""
        people = self._ladder.people(wards)
        found = await asyncio.gather(*(self._sender.send(c, trial_page(now())) for c in people))
        problems = {contact.name: problem for contact, problem in zip(people, found, strict=True)}
        with suppress(DatabaseUnavailable):
            await self._database.write(partial(self._record_test, problems))
        return problems

    def _record_test(self, problems: dict[str, str], connection: Connection) -> None:
        for name, problem in problems.items():
            if problem:
                attempts.report_unreachable(
                    connection,
                    self._ladder,
                    now(),
                    kind="test_page_failed",
                    contact=name,
                    problem=problem,
                )
            else:
                mark(connection, attempts.trial_mark(name), now())

    async def _start_due(self, tasks: asyncio.TaskGroup) -> float:
        """Returns how long to rest."""
        busy = [name for name, count in self._sending.items() if count >= _AT_ONCE]
        full = [name for name, count in self._sending.items() if count > MOST_AT_ONCE - _AT_ONCE]
        due = await self._database.read(partial(deliveries.next_due, busy=busy, full=full))
        if due is None or due > now():
            return min((due - now()).total_seconds(), _LOOK_SECONDS) if due else _LOOK_SECONDS
        claimed = await self._database.write(
            lambda c: deliveries.claim(
                c, now=now(), lease=self._lease, most=_AT_ONCE, busy=busy, full=full
            )
        )
        for delivery in claimed:
            self._sending[delivery.contact] += 1
            tasks.create_task(self._deliver(delivery))
        return 0 if len(claimed) == _AT_ONCE else _SHORTEST_REST_SECONDS

    async def _deliver(self, delivery: Delivery) -> None:
        try:
            async with supervised([partial(self._keep_leased, delivery)]):
                problem = await self._send(delivery)
            await self._database.write(
                lambda connection: (
                    attempts.failed(connection, delivery, problem, self._ladder, now())
                    if problem
                    else attempts.delivered(connection, delivery, now())
                )
            )
        except DatabaseUnavailable:
            pass  # The lease runs out, and the page goes again under the same id.
        except Exception:
            _log.exception("could not record a page")
        finally:
            if self._sending[delivery.contact] >= _AT_ONCE:
                self.wake()
            self._sending[delivery.contact] -= 1

    async def _keep_leased(self, delivery: Delivery) -> None:
        """A mail may outlast its lease, which is short in case this replica dies."""
        for renewals in itertools.count(1):
            await asyncio.sleep(self._lease.total_seconds() / 2)
            with suppress(DatabaseUnavailable):
                await self._database.write(
                    partial(deliveries.postpone, delivery=delivery, until=now() + self._lease)
                )
                if renewals == _RENEWALS_BEFORE_CLIMBING:
                    await self._database.write(
                        partial(attempts.stalled, delivery=delivery, ladder=self._ladder, now=now())
                    )

    async def _send(self, delivery: Delivery) -> str:
        if delivery.contact == SYNTHETIC_SINK:
            sink = self._ladder.contacts.synthetic
            return await self._sender.send(sink[0], delivery.page) if sink else ""
        if contact := self._contacts.get(delivery.contact):
            return await self._sender.send(contact, delivery.page)
        return "it is no longer configured"
