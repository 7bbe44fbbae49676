"""Puts the service together."""

import logging
from datetime import time, timedelta
from functools import partial

from bedside.alerts.v1 import alerts_pb2, alerts_pb2_grpc
from bedside_alerts.intake import Intake
from bedside_alerts.paging.herald import Herald
from bedside_alerts.paging.pager import Pager
from bedside_alerts.paging.sending import Sender
from bedside_alerts.paging.unstored import UnstoredPager
from bedside_alerts.rounds import Rounds, repeat
from bedside_alerts.servicer import CODES, Servicer
from bedside_alerts.settings import LOCAL_CONSOLE, AlertsSettings
from bedside_alerts.store.tables import SCHEMA
from bedside_database import Database
from bedside_database.steps import after_each_step_back
from bedside_events.settings import KafkaSettings
from bedside_serving.background import Job
from bedside_serving.errors import BedsideError
from bedside_serving.service import Service

_log = logging.getLogger(__name__)


def create(
    *, settings: AlertsSettings | None = None, kafka: KafkaSettings | None = None
) -> Service:
    """Starts with PostgreSQL or Kafka down. SQLite is migrated here; PostgreSQL by the operator."""
    settings = settings or AlertsSettings.load()
    kafka = kafka or KafkaSettings.load()
    ladder = settings.ladder()
    if not ladder.contacts.urgent:
        if settings.require_urgent_contact:
            raise BedsideError(
                "BEDSIDE_ALERTS_URGENT_CONTACTS: name a webhook or a mailto: address that reaches "
                "a person round the clock"
            )
        _log.info("no urgent contact is configured, so alerts show only in the console")
    elif settings.console_url == LOCAL_CONSOLE:
        _log.warning("pages link to this machine only; set BEDSIDE_ALERTS_CONSOLE_URL")
    database = _open_database(settings)
    sender = Sender(settings)
    lease = timedelta(seconds=settings.page_timeout_seconds + settings.store_timeout_seconds + 1)
    pager = Pager(database, ladder, sender, lease)
    unstored = UnstoredPager(ladder, sender)
    herald = Herald(database, ladder.contacts, sender)
    intake = Intake(database, ladder, unstored, pager.wake)
    rounds = Rounds(database, ladder, unstored, pager.wake)

    async def close() -> None:
        database.close()
        await sender.close()

    jobs: list[Job] = [
        partial(rounds.once_migrated, pager.run),
        unstored.run,
        rounds.await_migration,
        partial(repeat, 1, intake.store_unstored),
        partial(repeat, 5, herald.watch_own_store),
        partial(after_each_step_back, unstored.bring_forward),
        partial(after_each_step_back, rounds.bring_forward),
        partial(rounds.every, 1, rounds.escalate),
        partial(rounds.every, 2, rounds.bring_back),
        partial(rounds.every, 2, rounds.measure),
        partial(rounds.every, 600, rounds.sweep),
    ]
    if settings.test_page_time != "off":
        at = time.fromisoformat(settings.test_page_time)
        jobs.append(partial(rounds.every, 30, partial(rounds.send_daily_test, at)))
    if kafka.enabled:
        from bedside_alerts.consumer import Consumer

        consumer = Consumer(kafka, intake)
        # Long enough for a rebalance and a broker's restart.
        limit = 4 * (kafka.session_timeout_seconds + kafka.request_timeout_seconds)
        watch = partial(rounds.watch_kafka, consumer.silent_seconds, limit)
        jobs += [consumer.read, consumer.store, partial(rounds.every, limit / 4, watch)]

    def ready() -> bool:
        """Without its store it can still page, so the gateway must still reach it."""
        return not rounds.behind and (database.up or bool(ladder.contacts.urgent))

    return Service(
        name="alerts",
        codes=CODES,
        contract=alerts_pb2.DESCRIPTOR.services_by_name["AlertsService"].full_name,
        register=partial(
            alerts_pb2_grpc.add_AlertsServiceServicer_to_server,
            Servicer(database, ladder, intake, pager, herald),
        ),
        ready=ready,
        background=jobs,
        close=close,
    )


def _open_database(settings: AlertsSettings) -> Database:
    url = settings.database_url.get_secret_value()
    try:
        database = Database(url, name="alerts", timeout=settings.store_timeout_seconds)
    except BedsideError as error:
        raise BedsideError(f"BEDSIDE_ALERTS_DATABASE_URL: {error}") from None
    if database.dialect == "sqlite":
        database.migrate(SCHEMA)
    return database
