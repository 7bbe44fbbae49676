"""The alerts service's messages as HTTP models, and the way to call it."""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import Any, Literal, TypeVar

from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.message import Message
from google.protobuf.timestamp_pb2 import Timestamp
from pydantic import BaseModel

from bedside.alerts.v1 import alerts_pb2, alerts_pb2_grpc
from bedside_gateway.services import Channels
from bedside_serving.channels import call_metadata

Kind = Literal["safety", "request", "question"]
State = Literal["open", "acknowledged", "resolved"]
Reason = Literal[
    "contacted", "referred", "emergency_services", "answered", "false_alarm", "unreachable", "other"
]
MOST_LISTED = 500
_CALL_SECONDS = 5
_Response = TypeVar("_Response")


class Alert(BaseModel):
    id: str
    patient_id: str
    kind: Kind | None
    state: State | None
    urgency: Literal["routine", "soon", "today", "urgent", "emergency"] | None
    categories: list[str]
    event_count: int
    conversation_id: str
    author: str | None
    opened_at: datetime
    updated_at: datetime
    acknowledged_at: datetime | None
    acknowledged_by: str
    resolved_at: datetime | None
    resolved_by: str
    reason: Reason | None
    note: str
    escalations: int
    waiting_until: datetime | None


class EventSignal(BaseModel):
    channel: str
    category: str
    score: float


class AlertEvent(BaseModel):
    id: str
    kind: str | None
    conversation_id: str
    message_id: str
    author: str | None
    author_id: str
    occurred_at: datetime | None
    categories: list[str]
    imminent: bool
    degraded: bool
    signals: list[EventSignal]


class TimelineEntry(BaseModel):
    at: datetime
    action: str
    actor: str
    detail: str
    event_id: str


class AlertRecord(BaseModel):
    alert: Alert
    events: list[AlertEvent]
    timeline: list[TimelineEntry]


def stub(channels: Channels) -> "alerts_pb2_grpc.AlertsServiceAsyncStub":
    return alerts_pb2_grpc.AlertsServiceStub(channels.alerts)


async def call(
    method: Callable[..., Awaitable[_Response]], request: Message, timeout: float = _CALL_SECONDS
) -> _Response:
    return await method(request, timeout=timeout, metadata=call_metadata())


async def every_alert(channels: Channels, *, most: int, **filters: Any) -> list[alerts_pb2.Alert]:
    found: list[alerts_pb2.Alert] = []
    while len(found) < most:
        limit = min(MOST_LISTED, most - len(found))
        request = alerts_pb2.ListAlertsRequest(limit=limit, offset=len(found), **filters)
        page = (await call(stub(channels).ListAlerts, request)).alerts
        found.extend(page)
        if len(page) < limit:
            break
    return found


def plain(message: Message) -> dict[str, Any]:
    """Every field by name: unset ones None, times aware, `STATE_OPEN` as `open`."""
    fields: dict[str, Any] = {}
    for field in message.DESCRIPTOR.fields:
        value = getattr(message, field.name)
        if field.message_type and field.message_type.GetOptions().map_entry:
            fields[field.name] = dict(value)
        elif field.is_repeated:
            fields[field.name] = [_value(field, each) for each in value]
        elif field.has_presence and not message.HasField(field.name):
            fields[field.name] = None
        else:
            fields[field.name] = _value(field, value)
    return fields


def _value(field: FieldDescriptor | Any, value: Any) -> Any:
    if isinstance(value, Timestamp):
        return value.ToDatetime(UTC)
    if isinstance(value, Message):
        return plain(value)
    if field.enum_type:
        known = field.enum_type.values_by_number
        prefix = known[0].name.removesuffix("UNSPECIFIED")
        return known[value].name.removeprefix(prefix).lower() if value and value in known else None
    return value
