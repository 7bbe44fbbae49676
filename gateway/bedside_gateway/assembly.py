"""Puts a gateway together, and takes it apart in an order that loses nothing."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from pathlib import Path

from bedside_database import Database, DatabaseUnavailable
from bedside_events.settings import KafkaSettings
from bedside_gateway.answering import Answerer, AnsweringSettings
from bedside_gateway.care.closures import Closures
from bedside_gateway.care.figures import Counting
from bedside_gateway.channels.line.channel import Line, open_line
from bedside_gateway.channels.web.live import Live
from bedside_gateway.check_ins.scheduler import Scheduler
from bedside_gateway.conversations.admission import Admission
from bedside_gateway.conversations.backlogs import Backlogs
from bedside_gateway.conversations.composer import Composer
from bedside_gateway.conversations.courier import Courier
from bedside_gateway.conversations.held import HeldTurns
from bedside_gateway.conversations.memories import Memories
from bedside_gateway.conversations.outreach import Outreach
from bedside_gateway.conversations.recorder import Recorder
from bedside_gateway.conversations.relay import Relay
from bedside_gateway.conversations.replier import Replier
from bedside_gateway.conversations.resumer import Resumer
from bedside_gateway.conversations.screening import SafetyClient
from bedside_gateway.conversations.sinks import Direct, EventSink
from bedside_gateway.conversations.spool import Spool
from bedside_gateway.conversations.turn import Turns
from bedside_gateway.health import can_accept, keep_reporting
from bedside_gateway.identity import passes
from bedside_gateway.identity.audit import Audit
from bedside_gateway.identity.control import Access
from bedside_gateway.identity.settings import AccessSettings
from bedside_gateway.knowledge.gap_review import GapReview
from bedside_gateway.local import open_access
from bedside_gateway.media import Cleaner
from bedside_gateway.patients.reach import Reach
from bedside_gateway.patients.register import Patients
from bedside_gateway.privacy.erasure import Eraser
from bedside_gateway.privacy.retention import keep_sweeping
from bedside_gateway.releases import Releases
from bedside_gateway.schema import SCHEMA
from bedside_gateway.services.connections import Services
from bedside_gateway.services.wards import Wards
from bedside_gateway.settings import GatewaySettings
from bedside_releases.store import ReleaseStore
from bedside_serving.background import Job, supervised
from bedside_serving.errors import BedsideError
from bedside_serving.settings import TlsSettings

_DRAIN_SECONDS = 2


@dataclass(frozen=True, kw_only=True)
class Gateway:
    """For whoever runs one. A route never sees this: it names the parts that it needs."""

    settings: GatewaySettings
    database: Database
    services: Services
    access: Access
    audit: Audit
    patients: Patients
    reach: Reach
    releases: Releases
    wards: Wards
    outreach: Outreach
    turns: Turns
    safety: SafetyClient
    recorder: Recorder
    memories: Memories
    relay: Relay
    live: Live
    eraser: Eraser
    scheduler: Scheduler
    closures: Closures
    counting: Counting
    gap_review: GapReview
    cleaner: Cleaner
    line: Line
    stopping: asyncio.Event

    def ready(self) -> bool:
        return can_accept(self.recorder, self.stopping)

    def stop_waiting(self) -> None:
        """Let every long poll go, so that none holds up a shutdown."""
        self.stopping.set()
        self.live.close()


@asynccontextmanager
async def open_gateway(
    settings: GatewaySettings,
    *,
    access_settings: AccessSettings,
    kafka: KafkaSettings,
    tls: TlsSettings,
    store: ReleaseStore,
    data: Path,
) -> AsyncIterator[Gateway]:
    """Starts with the database, Kafka, the release store and every service down."""
    async with AsyncExitStack() as stack:
        services = Services.open(settings, tls)
        stack.push_async_callback(services.close)
        spool_folder = settings.spool_dir or data / "spool"
        spool = Spool(spool_folder, most=settings.spool_entries)
        stack.callback(spool.close)
        database = await _open_database(stack, settings, data)
        access = open_access(database, access_settings)
        relay = Relay(
            database,
            direct=Direct(services.alerts),
            kafka=_open_kafka(stack, kafka),
            issue_pass=partial(passes.issue, access.signer),
            settings=settings,
        )
        releases = Releases(
            store, services, poll_seconds=settings.retry_seconds, region=settings.fallback_region
        )
        wards = Wards(services.alerts)
        live = Live(database, poll_seconds=settings.retry_seconds)
        courier = Courier(database, relay, channels=[live.deliver])
        patients = Patients(database)
        memories = Memories(database, spool, releases)
        backlogs = Backlogs(
            connections=settings.gateway_database_connections, patience=settings.store_wait_seconds
        )
        recorder = Recorder(database, spool, courier, releases)
        safety = SafetyClient(
            services.safety,
            backlogs,
            slots=settings.screening_slots,
            seconds=settings.screen_seconds,
        )
        composer = Composer(releases, wards, settings)
        replier = Replier(
            answerer=_answerer(services),
            admission=Admission(
                slots=settings.answering_slots,
                wait_seconds=settings.answering_wait_seconds,
                unhurried=backlogs.unhurried,
            ),
            composer=composer,
            recorder=recorder,
            releases=releases,
        )
        held = HeldTurns(
            safety=safety, replier=replier, composer=composer, recorder=recorder, memories=memories
        )
        turns = Turns(
            safety=safety,
            replier=replier,
            held=held,
            backlogs=backlogs,
            composer=composer,
            recorder=recorder,
            memories=memories,
            releases=releases,
            limits=access.limits,
            settings=settings,
        )
        outreach = Outreach(database, courier, releases, safety, memories)
        unread = timedelta(seconds=settings.nurse_unread_seconds)
        eraser = Eraser(
            database=database,
            services=services,
            access=access,
            memories=memories,
            spool=spool,
            relay=relay,
        )
        scheduler = Scheduler(database, courier, releases, wards, backlogs.unhurried)
        closures = Closures(database, services, releases)
        gap_review = GapReview(database, services, releases, backlogs.unhurried.wait)
        await asyncio.gather(releases.start(), access.refresh(), wards.refresh())
        jobs: list[Job] = [
            *access.background,
            *releases.background,
            *relay.background,
            wards.follow,
            partial(keep_reporting, recorder, services, settings.retry_seconds),
            live.follow,
            partial(outreach.chase_unread, patience=unread, every=settings.retry_seconds),
            partial(scheduler.keep_going, settings.retry_seconds),
            partial(gap_review.keep_reviewing, 10 * settings.retry_seconds),
            partial(closures.keep_reading, 10 * settings.retry_seconds),
        ]
        jobs += [*Resumer(database, turns).background, partial(keep_sweeping, eraser)]
        await stack.enter_async_context(supervised(jobs))
        stack.push_async_callback(relay.drain, _DRAIN_SECONDS)
        stack.push_async_callback(recorder.finish)
        stack.push_async_callback(turns.finish)
        cleaner = Cleaner()
        line = await stack.enter_async_context(
            open_line(
                database=database,
                access=access,
                cleaner=cleaner,
                courier=courier,
                outreach=outreach,
                turns=turns,
                folder=spool_folder / "line",
            )
        )
        if line.inbox:
            eraser.inboxes.append(line.inbox.holds_message_of)
        yield Gateway(
            settings=settings,
            database=database,
            services=services,
            access=access,
            audit=access.audit,
            patients=patients,
            releases=releases,
            wards=wards,
            outreach=outreach,
            reach=Reach(patients, wards),
            turns=turns,
            safety=safety,
            recorder=recorder,
            memories=memories,
            relay=relay,
            live=live,
            eraser=eraser,
            scheduler=scheduler,
            closures=closures,
            counting=Counting(database, services, backlogs.unhurried),
            gap_review=gap_review,
            cleaner=cleaner,
            line=line,
            stopping=asyncio.Event(),
        )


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
        await asyncio.to_thread(database.migrate, SCHEMA)
        return database
    with suppress(DatabaseUnavailable):
        if await database.read(SCHEMA.is_behind):
            raise BedsideError("the gateway's database is not up to date; run `bedside migrate`")
    return database


def _open_kafka(stack: AsyncExitStack, settings: KafkaSettings) -> EventSink | None:
    if not settings.enabled:
        return None
    from bedside_events.publisher import Publisher

    publisher = Publisher(settings)
    stack.push_async_callback(publisher.close)
    return publisher


def _answerer(services: Services) -> Answerer:
    return Answerer(
        safety=services.safety,
        retriever=services.retriever,
        clarifier=services.clarifier,
        generator=services.generator,
        reviewer=services.reviewer,
        settings=AnsweringSettings.load(),
    )
