"""The alerts service's messages as HTTP models, and the way to call it."""

from datetime import datetime
from typing import Annotated, Any, Literal

from bedside.alerts.v1 import alerts_pb2, alerts_pb2_grpc
from bedside_gateway.services.connections import Services
from bedside_gateway.services.messages import FromService, call, named

Kind = Literal["safety", "request", "question"]
State = Literal["open", "acknowledged", "resolved"]
Urgency = Literal["routine", "soon", "today", "urgent", "emergency"]
Reason = Literal[
    "contacted", "referred", "emergency_services", "answered", "false_alarm", "unreachable", "other"
]
MOST_LISTED = 500


class Alert(FromService):
    id: str
    patient_id: str
    kind: Annotated[Kind | None, named("ALERT_KIND_")]
    state: Annotated[State | None, named("STATE_")]
    urgency: Annotated[Urgency | None, named("URGENCY_")]
    categories: list[str]
    event_count: int
    conversation_id: str
    author: Annotated[str | None, named("AUTHOR_")]
    opened_at: datetime
    updated_at: datetime
    acknowledged_at: datetime | None = None
    acknowledged_by: str
    resolved_at: datetime | None = None
    resolved_by: str
    reason: Annotated[Reason | None, named("REASON_")]
    note: str
    escalations: int
    waiting_until: datetime | None = None
    ward: str
    seen_events: int
    owner: str
    handed_to: str
    returns_at: datetime | None = None


class EventSignal(FromService):
    channel: str
    category: str
    score: float


class AlertEvent(FromService):
    id: str
    kind: Annotated[str | None, named("KIND_")]
    conversation_id: str
    message_id: str
    author: Annotated[str | None, named("AUTHOR_")]
    author_id: str
    occurred_at: datetime | None = None
    categories: list[str]
    imminent: bool
    degraded: bool
    to_nurse: bool
    signals: list[EventSignal]


class TimelineEntry(FromService):
    at: datetime
    action: str
    actor: str
    detail: str
    event_id: str
    note: str


class AlertRecord(FromService):
    alert: Alert
    events: list[AlertEvent]
    timeline: list[TimelineEntry]


def stub(services: Services) -> "alerts_pb2_grpc.AlertsServiceAsyncStub":
    return alerts_pb2_grpc.AlertsServiceStub(services.alerts)


async def every_alert(services: Services, *, most: int, **filters: Any) -> list[alerts_pb2.Alert]:
    found: list[alerts_pb2.Alert] = []
    while len(found) < most:
        limit = min(MOST_LISTED, most - len(found))
        request = alerts_pb2.ListAlertsRequest(limit=limit, offset=len(found), **filters)
        page = (await call(stub(services).ListAlerts, request)).alerts
        found.extend(page)
        if len(page) < limit:
            break
    return found
