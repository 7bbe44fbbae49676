"""Publishing from an event loop, with a deadline and a bounded buffer."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from kafka import KafkaProducer
from kafka.errors import KafkaError

from bedside.events.v1.events_pb2 import Event
from bedside_events.clients import open_producer, tls_context
from bedside_events.settings import KafkaSettings
from bedside_serving.threads import Threads

_log = logging.getLogger(__name__)
MAX_IN_FLIGHT = 5000


class Publisher:
    """Connects on first use, so that a process starts whether or not Kafka is up."""

    def __init__(self, settings: KafkaSettings) -> None:
        tls_context(settings)
        self._settings = settings
        self._thread = Threads("kafka-publisher", count=1, queue=2)
        self._producer: KafkaProducer | None = None
        self._in_flight: dict[str, asyncio.Future[bool]] = {}
        self._unsent: list[Event] = []
        self._sender: asyncio.Task[None] | None = None
        self._failing = False

    async def publish(self, events: Sequence[Event], *, timeout: float) -> set[str]:
        """The ids that all in-sync replicas took in time. Keep the rest, and offer them again.

        Never raises for Kafka's sake. An event that is still in flight is not buffered twice.
        """
        loop = asyncio.get_running_loop()
        for event in events:
            if event.id not in self._in_flight and len(self._in_flight) < MAX_IN_FLIGHT:
                self._in_flight[event.id] = loop.create_future()
                self._unsent.append(event)
        if self._unsent and (self._sender is None or self._sender.done()):
            self._sender = asyncio.create_task(self._send_unsent())
        waits = {e.id: self._in_flight[e.id] for e in events if e.id in self._in_flight}
        if waits:
            await asyncio.wait(waits.values(), timeout=timeout)
        return {event_id for event_id, wait in waits.items() if wait.done() and wait.result()}

    async def close(self) -> None:
        """Abandons what is in flight, which its owners still hold."""
        if self._sender:
            self._sender.cancel()
        with suppress(TimeoutError):
            await self._thread.run(self._disconnect, timeout=1)
        self._thread.close(last=self._disconnect)

    async def _send_unsent(self) -> None:
        # Connecting, finding the partitions and flushing each have a deadline of their own.
        patience = 4 * self._settings.request_timeout_seconds
        while self._unsent:
            batch, self._unsent = self._unsent, []
            taken: set[str] = set()
            try:
                taken = await self._thread.run(partial(self._send, batch), timeout=patience)
            except Exception:
                _log.exception("the Kafka producer failed")
            finally:
                for event in batch:
                    self._in_flight.pop(event.id).set_result(event.id in taken)

    def _send(self, batch: Sequence[Event]) -> set[str]:
        sent = {}
        problem: BaseException | None = None
        try:
            self._producer = producer = self._producer or open_producer(self._settings)
            for event in batch:
                sent[event.id] = producer.send(
                    self._settings.topic, event.SerializeToString(), event.patient_id.encode()
                )
            producer.flush(self._settings.request_timeout_seconds)
        except (KafkaError, OSError) as error:
            problem = error
        taken = {event_id for event_id, future in sent.items() if future.succeeded()}
        failing = len(taken) < len(batch)
        if failing:
            # A new client is the only way to empty the old one's buffer.
            self._disconnect()
        if failing and not self._failing:
            problem = problem or next((f.exception for f in sent.values() if f.failed()), None)
            _log.warning("Kafka is not taking events", extra={"error": type(problem).__name__})
        elif self._failing and not failing:
            _log.info("Kafka is taking events again")
        self._failing = failing
        return taken

    def _disconnect(self) -> None:
        producer, self._producer = self._producer, None
        if producer:
            # `close` flushes first, and skips its clean-up when that times out.
            producer.flush = lambda timeout: None
            with suppress(KafkaError):
                producer.close(timeout=0)
