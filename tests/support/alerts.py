"""Events, and an alerts service on a real gRPC port."""

import uuid
from contextlib import asynccontextmanager

from bedside.alerts.v1 import alerts_pb2, alerts_pb2_grpc
from bedside.events.v1 import events_pb2
from bedside_alerts.server import create
from bedside_alerts.settings import AlertsSettings
from bedside_events.settings import KafkaSettings
from bedside_serving.channels import open_channel
from bedside_serving.server import serving
from bedside_serving.settings import ServingSettings
from tests.support.webhook import SECRET

IDEATION = "suicidal_ideation"
_DEADLINES = ("store_timeout_seconds", "page_timeout_seconds")


def event(*categories, kind="FLAGGED", patient="p1", **fields):
    defaults = {
        "id": uuid.uuid4().hex,
        "conversation_id": f"chat-of-{patient}",
        "message_id": uuid.uuid4().hex,
        "author": "AUTHOR_PATIENT",
    }
    return events_pb2.Event(
        kind=f"KIND_{kind}", patient_id=patient, categories=categories, **defaults | fields
    )


def paging_settings(receiver, **overrides):
    """Every role has a webhook, on the path of its name."""
    roles = {f"{role}_contacts": receiver.url(role) for role in ("urgent", "duty", "operator")}
    fields = {
        "escalation_contacts": f"{receiver.url('senior')} > {receiver.url('head')}",
        "nudge_webhook": receiver.url("nudge"),
        "webhook_secret": SECRET,
        "duty_hours": "always",
        "time_zone": "Asia/Taipei",
        "test_page_time": "off",
    }
    return roles | fields | overrides


class Client:
    """`await client.GetAlert(id=...)` builds the request from its keywords."""

    def __init__(self, channel):
        self._stub = alerts_pb2_grpc.AlertsServiceStub(channel)

    def __getattr__(self, method):
        request = getattr(alerts_pb2, f"{method}Request")
        call = getattr(self._stub, method)
        return lambda timeout=120, **fields: call(request(**fields), timeout=timeout)

    async def queue(self):
        return list((await self.ListAlerts(limit=500)).alerts)

    async def event_count(self):
        return sum(alert.event_count for alert in await self.queue())


@asynccontextmanager
async def running(*, kafka=None, **fields):
    """Deadlines are long unless they are given, and may be longer than an operator's may."""
    deadlines = {name: fields.pop(name, 30) for name in _DEADLINES}
    service = create(
        settings=AlertsSettings.load(**fields).model_copy(update=deadlines),
        kafka=kafka or KafkaSettings(servers=""),
    )
    settings = ServingSettings(grpc_port=0, shutdown_grace_seconds=0)
    async with serving(service, settings) as address, open_channel(address, settings) as channel:
        client = Client(channel)
        client.ready = service.ready
        yield client
