"""What follows here from a safety alert's being resolved: above all, follow-up after ideation.

The route that resolves one acts at once. A job reads the resolved alerts too, so that nothing is
lost when this database is down or the gateway dies between the two.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Annotated

import grpc
from sqlalchemy import Connection, delete, select, update

from bedside.alerts.v1 import alerts_pb2
from bedside.events.v1 import events_pb2
from bedside_database import Database, DatabaseUnavailable, insert_new, now
from bedside_gateway import metrics
from bedside_gateway.api.parts import provided
from bedside_gateway.care.tables import closures
from bedside_gateway.conversations import history
from bedside_gateway.dialogue import Phrasebook
from bedside_gateway.identifiers import derive
from bedside_gateway.patients import concern_store, follow_ups, observations, plans, register
from bedside_gateway.releases import Releases
from bedside_gateway.services.alerts import every_alert, stub
from bedside_gateway.services.connections import Services
from bedside_gateway.services.messages import call

IDEATION = "suicidal_ideation"
_READ = "read"
_OVERLAP = timedelta(minutes=10)
_REMEMBERED = timedelta(days=90)
_MOST = 100_000


@dataclass(frozen=True)
class Closures:
    database: Database
    services: Services
    releases: Releases

    async def act_on(
        self,
        record: alerts_pb2.AlertRecord,
        *,
        next_contact_at: datetime | None = None,
        act: bool | None = None,
    ) -> None:
        """What the nurse chose holds even if the job came first. Raises `DatabaseUnavailable`."""
        alert, book = record.alert, self.releases.current.book
        if (alert.kind, alert.state) != (alerts_pb2.ALERT_KIND_SAFETY, alerts_pb2.STATE_RESOLVED):
            return
        at, patient_id = alert.resolved_at.ToDatetime(UTC), alert.patient_id
        follows = IDEATION in alert.categories and alert.reason != alerts_pb2.REASON_FALSE_ALARM

        def work(connection: Connection) -> bool:
            register.review_soon(connection, patient_id)
            if new := insert_new(connection, closures, {"id": _key(alert), "at": at}):
                concern_store.resolve(connection, patient_id, at=at)
                dealt_with = alert.reason != alerts_pb2.REASON_UNREACHABLE
                messages = [event.message_id for event in record.events]
                observations.mark_seen(connection, patient_id, messages, at=at, clear=dealt_with)
                if dealt_with and "missed_check_in" in alert.categories:
                    plans.clear_missed(connection, patient_id, at=at)
                if follows:
                    follow_ups.begin(connection, patient_id, by=alert.resolved_by, at=at)
            if follows and (follow_up := follow_ups.current(connection, patient_id)):
                if next_contact_at:
                    follow_ups.change(connection, follow_up.id, next_contact_at=next_contact_at)
                told = act_reported_at(connection, book, record.events)
                if book.duty_to_report and (act or (new and told and act is None)):
                    due = (told or at) + timedelta(hours=book.duty_to_report.hours)
                    follow_ups.change(
                        connection,
                        follow_up.id,
                        report_due_at=min(due, follow_up.report_due_at or due),
                    )
            return new and follows

        if await self.database.write(work):
            metrics.FOLLOW_UPS.labels("begun").inc()

    async def keep_reading(self, every: float) -> None:
        while True:
            await asyncio.sleep(every)
            with suppress(DatabaseUnavailable, grpc.aio.AioRpcError):
                await self.catch_up()

    async def catch_up(self) -> None:
        began, place = now(), closures.c.id == _READ
        since: datetime = await self.database.read(
            lambda c: c.scalars(select(closures.c.at).where(place)).one()
        )
        resolved = await every_alert(
            self.services,
            most=_MOST,
            states=[alerts_pb2.STATE_RESOLVED],
            kinds=[alerts_pb2.ALERT_KIND_SAFETY],
            changed_since=since,
        )
        query = select(closures.c.id).where(closures.c.at >= since)
        known = set(await self.database.read(lambda c: c.scalars(query).all()))
        for alert in reversed(resolved):
            if alert.resolved_at.ToDatetime(UTC) >= since and _key(alert) not in known:
                request = alerts_pb2.GetAlertRequest(id=alert.id)
                await self.act_on((await call(stub(self.services).GetAlert, request)).record)

        def move_on(connection: Connection) -> None:
            connection.execute(update(closures).where(place).values(at=began - _OVERLAP))
            connection.execute(delete(closures).where(closures.c.at < began - _REMEMBERED))

        if began - since > 2 * _OVERLAP:
            await self.database.write(move_on)


def act_reported_at(
    connection: Connection, book: Phrasebook, events: Sequence[events_pb2.Event]
) -> datetime | None:
    """When a message that was flagged for ideation first told of an act, or of an injury too."""
    flagged = [event for event in events if IDEATION in event.categories]
    texts = history.texts(connection, [event.message_id for event in flagged], None)
    return next(
        (
            event.occurred_at.ToDatetime(UTC)
            for event in flagged
            if "emergency" in event.categories
            or book.means.reports_an_act(texts.get(event.message_id, ""))
        ),
        None,
    )


def _key(alert: alerts_pb2.Alert) -> str:
    return derive(alert.id, alert.resolved_at.ToJsonString())


CurrentClosures = Annotated[Closures, provided(Closures)]
