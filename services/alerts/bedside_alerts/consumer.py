"""The consumer group. An offset is committed only when everything before it is stored.

Reading and storing run apart, so that with the store down later events are still read and paged.
"""

import asyncio
import logging
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

from kafka import KafkaConsumer, OffsetAndMetadata, TopicPartition
from kafka.errors import KafkaError

from bedside_alerts import metrics
from bedside_alerts.events import Record, read_record
from bedside_alerts.intake import Intake
from bedside_database import DatabaseUnavailable, now
from bedside_events.clients import open_consumer, tls_context
from bedside_events.settings import KafkaSettings
from bedside_serving.threads import Threads

_log = logging.getLogger(__name__)
# Past this many unstored records, the rest wait in Kafka.
_MOST_HELD = 100_000
_POLL_MS = 1000
_PAUSE_SECONDS = 0.5
_CHECK_SECONDS = 2.0


@dataclass
class _Held:
    partition: TopicPartition
    offset: int
    record: Record
    stored: bool = False


class Consumer:
    def __init__(self, settings: KafkaSettings, intake: Intake) -> None:
        tls_context(settings)
        self._settings = settings
        self._intake = intake
        self._held: deque[_Held] = deque()
        # A load test must not stand in front of a patient.
        self._real: deque[_Held] = deque()
        self._synthetic: deque[_Held] = deque()
        self._arrived = asyncio.Event()
        self._committable: dict[TopicPartition, int] = {}
        self._unread = 0
        self._answered = time.monotonic()

    def silent_seconds(self) -> float:
        return time.monotonic() - self._answered

    async def read(self) -> None:
        while True:
            session = _Session(self._settings)
            thread = Threads("kafka-consumer", count=1, queue=2)
            try:
                await self._read_with(session, thread)
            except (KafkaError, OSError) as error:
                _log.warning("cannot read from Kafka", extra={"error": type(error).__name__})
            finally:
                # Leaving hands the partitions over at once, not after the session times out.
                leave = partial(session.close, dict(self._committable))
                with suppress(TimeoutError):
                    await thread.run(leave, timeout=3)
                thread.close(last=leave)
            await asyncio.sleep(_PAUSE_SECONDS)

    async def store(self) -> None:
        while True:
            await self._arrived.wait()
            waiting = self._real or self._synthetic
            if not waiting:
                self._arrived.clear()
                continue
            batch = list(islice(waiting, self._intake.batch.size))
            try:
                await self._intake.take([held.record for held in batch])
            except DatabaseUnavailable:
                self._intake.expect([held.record for held in self._real])
                await asyncio.sleep(_PAUSE_SECONDS)
                continue
            for _ in batch:
                waiting.popleft().stored = True
            while self._held and self._held[0].stored:
                done = self._held.popleft()
                self._committable[done.partition] = done.offset + 1
            self._report_lag()

    async def _read_with(self, session: "_Session", thread: Threads) -> None:
        while True:
            if len(self._held) >= _MOST_HELD:
                await asyncio.sleep(_PAUSE_SECONDS)
                continue
            offered = dict(self._committable)
            poll = partial(session.poll, offered)
            fetched = await thread.run(poll, timeout=session.patience_seconds)
            # Kept any longer, an offset could rewind a partition that another replica has had.
            for partition, _ in (offered.items() & self._committable.items()) - session.owed:
                del self._committable[partition]
            self._answered = session.answered or self._answered
            arrived = [
                _Held(partition, each.offset, _read(each))
                for partition, records in fetched.items()
                for each in records
            ]
            for held in arrived:
                self._held.append(held)
                synthetic = getattr(held.record, "synthetic_run", "")
                (self._synthetic if synthetic else self._real).append(held)
            self._intake.expect([held.record for held in arrived])
            self._arrived.set()
            self._unread = session.unread
            self._report_lag()

    def _report_lag(self) -> None:
        metrics.CONSUMER_LAG.set(self._unread + len(self._real) + len(self._synthetic))


def _read(fetched: Any) -> Record:
    return read_record(
        fetched.value or b"",
        key=(fetched.key or b"").decode(errors="replace"),
        source=f"{fetched.topic} partition {fetched.partition} offset {fetched.offset}",
        now=now(),
    )


class _Session:
    """One client, from joining the group to leaving it. Every method blocks."""

    def __init__(self, settings: KafkaSettings) -> None:
        self._settings = settings
        self._client: KafkaConsumer | None = None
        self._opened = self._checked = time.monotonic()
        self._timeout_ms = int(settings.request_timeout_seconds * 1000)
        self.patience_seconds = 3 * (
            settings.session_timeout_seconds + settings.request_timeout_seconds
        )
        self._reading = True
        self.unread = 0
        self.answered: float | None = None
        self.owed: set[tuple[TopicPartition, int]] = set()
        """The offsets that the last round failed to commit."""

    def poll(self, offsets: dict[TopicPartition, int]) -> dict[TopicPartition, list[Any]]:
        """Raises once Kafka has long been silent: a new client mends whatever this one suffers."""
        self._client = client = self._client or open_consumer(self._settings)
        if time.monotonic() - (self.answered or self._opened) > self.patience_seconds:
            raise TimeoutError
        # These fail during a rebalance, and work on a later round.
        with suppress(KafkaError):
            self._commit(client, offsets)
        with suppress(KafkaError):
            self._check(client)
        try:
            fetched = dict(client.poll(_POLL_MS))
            self._reading = True
            return fetched
        except KafkaError as error:
            self._reading = False
            _log.warning("polling Kafka failed", extra={"error": type(error).__name__})
            time.sleep(_PAUSE_SECONDS)
            return {}

    def close(self, offsets: dict[TopicPartition, int]) -> None:
        client, self._client = self._client, None
        if client:
            with suppress(KafkaError, OSError):
                self._commit(client, offsets)
            with suppress(KafkaError, OSError):
                client.close(autocommit=False, timeout_ms=self._timeout_ms)

    def _commit(self, client: KafkaConsumer, offsets: dict[TopicPartition, int]) -> None:
        ours = client.assignment()
        self.owed = {(partition, at) for partition, at in offsets.items() if partition in ours}
        if self.owed:
            marked = {partition: OffsetAndMetadata(at, "", -1) for partition, at in self.owed}
            client.commit(marked, timeout_ms=self._timeout_ms)
            self.owed = set()

    def _check(self, client: KafkaConsumer) -> None:
        """An empty poll looks the same whether Kafka is idle or dead, so ask it something."""
        # A broker that answers, and whose records cannot be read, is as good as silent.
        if time.monotonic() - self._checked < _CHECK_SECONDS or not self._reading:
            return
        self._checked = time.monotonic()
        ours = client.assignment()
        if ours:
            ends = client.end_offsets(list(ours), timeout_ms=self._timeout_ms)
            positions = {p: client.position(p, timeout_ms=self._timeout_ms) for p in ends}
            self.unread = sum(max(0, end - (positions[p] or 0)) for p, end in ends.items())
        elif client.group_metadata().generation_id > 0 and client.partitions_for_topic(
            self._settings.topic
        ):
            # A replica beyond the number of partitions has none, and stands by.
            self.unread = 0
        else:
            return
        self.answered = time.monotonic()
        metrics.KAFKA_CONTACT.set_to_current_time()
