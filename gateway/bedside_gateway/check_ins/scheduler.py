"""Goes through the patients who have something due. Any number of gateways may do so at once."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Annotated, TypeVar

from sqlalchemy import Connection

from bedside_database import Database, DatabaseUnavailable, now
from bedside_gateway import metrics
from bedside_gateway.api.parts import provided
from bedside_gateway.check_ins.agenda import agenda
from bedside_gateway.check_ins.sending import Gone, Sending
from bedside_gateway.conversations.courier import Courier
from bedside_gateway.conversations.transcripts import Transcript
from bedside_gateway.patients import register
from bedside_gateway.releases import Releases
from bedside_gateway.services.wards import Wards

_log = logging.getLogger(__name__)
_Result = TypeVar("_Result")
_BATCH = 20
LEASE = timedelta(seconds=30)
"""A gateway that dies leaves its patients to the others after this long."""


class Scheduler:
    def __init__(
        self,
        database: Database,
        courier: Courier,
        releases: Releases,
        wards: Wards,
        unhurried: asyncio.Event,
    ) -> None:
        self._database = database
        self._courier = courier
        self._releases = releases
        self._wards = wards
        self._unhurried = unhurried
        self._one_round = asyncio.Lock()

    async def keep_going(self, every: float) -> None:
        while True:
            with suppress(DatabaseUnavailable):
                await self.round(rest=True)
            await asyncio.sleep(every)

    async def round(self, *, rest: bool = False) -> None:
        """Until nothing is due. With `rest`, it takes no more than half the time."""
        async with self._one_round:
            # Without the ward's time zone or its own plan, a message could go out at night.
            while await self._any_due() and self._wards.known and self._releases.current.id:
                claim = partial(register.claim_for_review, until=now() + LEASE, most=_BATCH)
                claimed = await self._database.write(claim)
                for patient_id in claimed:
                    await self._unhurried.wait()
                    began = time.monotonic()
                    await self._review(patient_id)
                    await asyncio.sleep((time.monotonic() - began) * rest)
                if not claimed:
                    return

    async def sending(
        self, patient_id: str, work: Callable[[Connection, Sending], _Result]
    ) -> _Result:
        """Raises `Gone` or `DatabaseUnavailable`."""
        done: list[tuple[Sending, _Result]] = []

        def transaction(connection: Connection) -> Iterable[Transcript]:
            sending = Sending(connection, patient_id, self._releases.current.book, self._wards)
            done.append((sending, work(connection, sending)))
            return sending.transcripts.values()

        await self._courier.write_all(transaction)
        sending, result = done[-1]
        for step, count in sending.done.items():
            (metrics.CARING_MESSAGES if step == "caring" else metrics.CHECK_INS.labels(step)).inc(
                count
            )
        return result

    async def _any_due(self) -> bool:
        count, since = await self._database.read(register.awaiting_review)
        metrics.PLANS_DUE.set(count)
        metrics.PLANS_DUE_SECONDS.set((now() - since).total_seconds() if since else 0)
        return bool(count)

    async def _review(self, patient_id: str) -> None:
        try:
            await self.sending(patient_id, self._do_what_is_due)
        except Gone:
            pass
        except DatabaseUnavailable:
            raise
        except Exception:
            # It is tried again when its lease ends, and holds up no other patient.
            _log.exception("care plan not followed")

    def _do_what_is_due(self, connection: Connection, sending: Sending) -> None:
        plan, at = self._releases.current.book.plan, now()
        due = agenda(sending.standing, plan, at, sending.zone)
        if due.close:
            sending.close(due.close)
        if due.caring:
            sending.care()
        if due.send:
            sending.send(due.send, at.astimezone(sending.zone).date().isoformat())
        if due.remind:
            sending.remind()
        register.review_at(connection, sending.patient.id, sending.next_review(plan))


CurrentScheduler = Annotated[Scheduler, provided(Scheduler)]
