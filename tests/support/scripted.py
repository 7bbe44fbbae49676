"""A real gateway before gRPC services that do as a test tells them."""

import asyncio
import shutil
from contextlib import asynccontextmanager
from dataclasses import fields
from types import SimpleNamespace

import grpc

from bedside.alerts.v1 import alerts_pb2, alerts_pb2_grpc
from bedside.releases.v1 import releases_pb2, releases_pb2_grpc
from bedside.retriever.v1 import retriever_pb2, retriever_pb2_grpc
from bedside.safety.v1 import safety_pb2, safety_pb2_grpc
from bedside_builder.starting import BuiltPack
from bedside_gateway.services import connections
from bedside_packs.pack import BASE, STARTER
from bedside_releases.release import Release
from bedside_releases.store import ReleaseStore
from tests.support.waiting import eventually

HELP_LINE = "1925"
FLAGS = ("suicidal_ideation", "distress", "emergency", "contact_today")


class Switch:
    """Lets calls through, refuses them or holds them."""

    def __init__(self):
        self.down = False
        self._open = asyncio.Event()
        self._open.set()
        self.calls = []

    def hang(self):
        self._open.clear()

    def mend(self):
        self.down = False
        self._open.set()

    async def enter(self, request, context):
        self.calls.append(request)
        await self._open.wait()
        if self.down:
            await context.abort(grpc.StatusCode.UNAVAILABLE, "down")


class Safety(Switch):
    """Flags each category that a text names, and those in `also`. Its cues find nothing."""

    def __init__(self):
        super().__init__()
        self.also = {}
        self.verdicts = {}
        """For a whole text, the fields of its verdict."""

    async def Screen(self, request, context):
        if request.words_only:
            self.calls.append(request)
            return safety_pb2.ScreenResponse(verdict=safety_pb2.Verdict(incomplete=True))
        await self.enter(request, context)
        flags = {name: True for name in FLAGS if name in request.text}
        verdict = safety_pb2.Verdict(**flags | self.also | self.verdicts.get(request.text, {}))
        for name in flags:
            verdict.signals.add(channel="cues", category=name, score=1, rationale=request.text)
        return safety_pb2.ScreenResponse(verdict=verdict)


class Retriever(Switch):
    """Finds nothing, so every question is declined."""

    async def Search(self, request, context):
        # The review of gaps asks for one hit, whenever it likes.
        if getattr(request, "limit", 0) != 1:
            await self.enter(request, context)
        return retriever_pb2.SearchResponse(release=request.release)

    GetItems = ListCommon = Search


class Releases(Switch):
    refusal = ""

    async def Prepare(self, request, context):
        await self.enter(request, context)
        if self.refusal:
            await context.abort(grpc.StatusCode.FAILED_PRECONDITION, self.refusal)
        return releases_pb2.PrepareResponse()


class Alerts(Switch, alerts_pb2_grpc.AlertsServiceServicer):
    def __init__(self):
        super().__init__()
        self.events = {}

    async def Submit(self, request, context):
        await self.enter(request, context)
        self.events |= {event.id: event for event in request.events}
        return alerts_pb2.SubmitResponse()

    async def GetDuty(self, request, context):
        shift = {"start": {"seconds": 4_102_444_800}, "end": {"seconds": 4_102_473_600}}
        return alerts_pb2.GetDutyResponse(duty={"time_zone": "Asia/Taipei", "shifts": [shift]})

    def about(self, message_id, kind):
        return [e for e in self.events.values() if (e.message_id, e.kind) == (message_id, kind)]

    async def event(self, message_id, kind):
        return (await eventually(lambda: self.about(message_id, kind), "the event"))[0]


class Services:
    def __init__(self):
        self.safety, self.retriever = Safety(), Retriever()
        self.releases, self.alerts = Releases(), Alerts()
        self.addresses = {}

    def mend(self):
        for service in (self.safety, self.retriever, self.releases, self.alerts):
            service.mend()


@asynccontextmanager
async def scripted_services():
    services, server = Services(), grpc.aio.server()
    safety_pb2_grpc.add_SafetyServiceServicer_to_server(services.safety, server)
    retriever_pb2_grpc.add_RetrieverServiceServicer_to_server(services.retriever, server)
    releases_pb2_grpc.add_ReleaseServiceServicer_to_server(services.releases, server)
    alerts_pb2_grpc.add_AlertsServiceServicer_to_server(services.alerts, server)
    address = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    services.addresses = {
        f"{field.name}_address": address for field in fields(connections.Services)
    }
    await server.start()
    try:
        yield services
    finally:
        await server.stop(0)


def wording_only(root, *, name="starter", store=None):
    """A release with all that a gateway reads, and no service's part."""
    folder = root / name
    shutil.copytree(BASE, folder / "base", ignore=shutil.ignore_patterns("safety", "review"))
    shutil.copytree(STARTER, folder / "pack")
    release = Release.seal(folder, pack=name, encoder="none")
    store = store or ReleaseStore(str(root / "store"), cache=root / "cache")
    store.put(release)
    store.activate(release.id, by="test")
    return BuiltPack(store, release, SimpleNamespace(identity="none"))


async def replies_to(chat, turn, count):
    """The replies to a turn, once there are this many."""

    async def found():
        response = await chat.client.get(chat.path)
        messages = response.json().get("messages", ())
        replies = [message for message in messages if message["in_reply_to"] == turn["id"]]
        return replies if len(replies) >= count else None

    return await eventually(found, f"{count} replies")
