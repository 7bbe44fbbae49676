"""The two ways to reach the alerts service."""

import logging
from collections.abc import Sequence
from typing import Protocol

import grpc

from bedside.alerts.v1 import alerts_pb2, alerts_pb2_grpc
from bedside.events.v1 import events_pb2
from bedside_serving.channels import call_metadata

_log = logging.getLogger(__name__)


class EventSink(Protocol):
    async def publish(self, events: Sequence[events_pb2.Event], *, timeout: float) -> set[str]:
        """The ids that are now durable at the other end. An outage does not raise."""


class Direct:
    """By gRPC. `bedside_events.publisher.Publisher` is the way through Kafka."""

    def __init__(self, channel: grpc.aio.Channel) -> None:
        self._stub = alerts_pb2_grpc.AlertsServiceStub(channel)
        self._failing = False

    async def publish(self, events: Sequence[events_pb2.Event], *, timeout: float) -> set[str]:
        request = alerts_pb2.SubmitRequest(events=events)
        try:
            await self._stub.Submit(request, timeout=timeout, metadata=call_metadata())
        except grpc.aio.AioRpcError as error:
            if not self._failing:
                _log.warning("alerts is not taking events", extra={"code": error.code().name})
            self._failing = True
            return set()
        self._failing = False
        return {event.id for event in events}
