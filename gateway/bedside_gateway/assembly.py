"""Puts a gateway together, and takes it apart in an order that loses nothing."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path

from bedside_database import Database, DatabaseUnavailable
from bedside_events.settings import KafkaSettings
from bedside_gateway.access.control import Access
from bedside_gateway.access.settings import AccessSettings
from bedside_gateway.answering import Answerer, AnsweringSettings
from bedside_gateway.context import Context
from bedside_gateway.conversations import Conversations
from bedside_gateway.delivery.paths import Direct
from bedside_gateway.delivery.paths import Path as DeliveryPath
from bedside_gateway.delivery.relay import Relay
from bedside_gateway.duty import Roster
from bedside_gateway.live import Live
from bedside_gateway.releases import Releases
from bedside_gateway.services import Channels
from bedside_gateway.settings import GatewaySettings
from bedside_gateway.staff.retention import keep_sweeping
from bedside_gateway.store.tables import SCHEMA
from bedside_gateway.turns.admission import Admission
from bedside_gateway.turns.pipeline import Pipeline
from bedside_gateway.turns.recent import Recent
from bedside_gateway.turns.recorder import Recorder
from bedside_gateway.turns.responder import Responder
from bedside_gateway.turns.resumer import Resumer
from bedside_gateway.turns.screening import Screener
from bedside_gateway.turns.spool import Spool
from bedside_gateway.turns.steps import Steps
from bedside_releases.store import ReleaseStore
from bedside_serving.background import supervised
from bedside_serving.errors import BedsideError
from bedside_serving.settings import TlsSettings

_DRAIN_SECONDS = 2


@asynccontextmanager
async def open_gateway(
    settings: GatewaySettings,
    *,
    access_settings: AccessSettings,
    kafka: KafkaSettings,
    tls: TlsSettings,
    store: ReleaseStore,
    data: Path,
) -> AsyncIterator[Context]:
    """Starts with the database, Kafka, the release store and every service down."""
    async with AsyncExitStack() as stack:
        channels = Channels.open(settings, tls)
        stack.push_async_callback(channels.close)
        spool = Spool(settings.spool_dir or data / "spool", most=settings.spool_entries)
        stack.callback(spool.close)
        database = await _open_database(stack, settings, data)
        relay = Relay(
            database,
            direct=Direct(channels.alerts),
            kafka=_open_kafka(stack, kafka),
            settings=settings,
        )
        access = Access(database, access_settings)
        releases = Releases(
            store, channels, poll_seconds=settings.retry_seconds, region=settings.fallback_region
        )
        roster = Roster(channels.alerts)
        live = Live(database, poll_seconds=settings.retry_seconds)
        recent = Recent(database, access.patients)
        recorder = Recorder(database, spool, relay, live, releases)
        steps = Steps(releases, roster, retry_seconds=settings.retry_seconds)
        screener = Screener(
            channels.safety, slots=settings.screening_slots, seconds=settings.screen_seconds
        )
        admission = Admission(
            slots=settings.answering_slots,
            wait_seconds=settings.answering_wait_seconds,
            unhurried=screener.unhurried,
        )
        responder = Responder(_answerer(channels), admission, recorder, steps, releases)
        pipeline = Pipeline(
            screener=screener,
            responder=responder,
            recorder=recorder,
            steps=steps,
            recent=recent,
            limits=access.limits,
            settings=settings,
        )
        resumer = Resumer(
            database=database,
            screener=screener,
            responder=responder,
            recorder=recorder,
            steps=steps,
            recent=recent,
            pipeline=pipeline,
            settings=settings,
        )
        await asyncio.gather(releases.start(), access.refresh(), roster.refresh())
        jobs = [*access.background, *releases.background, *relay.background, *resumer.background]
        await stack.enter_async_context(supervised([*jobs, roster.follow, live.follow]))
        stack.push_async_callback(relay.drain, _DRAIN_SECONDS)
        stack.push_async_callback(recorder.finish)
        stack.push_async_callback(pipeline.finish)
        context = Context(
            settings=settings,
            database=database,
            channels=channels,
            access=access,
            releases=releases,
            roster=roster,
            conversations=Conversations(database, relay, live, releases),
            pipeline=pipeline,
            screener=screener,
            recorder=recorder,
            recent=recent,
            relay=relay,
            live=live,
        )
        await stack.enter_async_context(supervised([partial(keep_sweeping, context)]))
        yield context


async def _open_database(stack: AsyncExitStack, settings: GatewaySettings, data: Path) -> Database:
    url = settings.database_url(data)
    database = Database(
        url,
        name="gateway",
        connections=settings.gateway_database_connections,
        timeout=settings.database_seconds,
    )
    stack.callback(database.close)
    if database.dialect == "sqlite":
        await asyncio.to_thread(SCHEMA.upgrade, url)
        return database
    with suppress(DatabaseUnavailable):
        if await database.read(SCHEMA.is_behind):
            raise BedsideError("the gateway's database is not up to date; run `bedside migrate`")
    return database


def _open_kafka(stack: AsyncExitStack, settings: KafkaSettings) -> DeliveryPath | None:
    if not settings.enabled:
        return None
    from bedside_events.publisher import Publisher

    publisher = Publisher(settings)
    stack.push_async_callback(publisher.close)
    return publisher


def _answerer(channels: Channels) -> Answerer:
    return Answerer(
        safety=channels.safety,
        retriever=channels.retriever,
        clarifier=channels.clarifier,
        generator=channels.generator,
        reviewer=channels.reviewer,
        settings=AnsweringSettings.load(),
    )
