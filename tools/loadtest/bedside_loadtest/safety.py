"""Load on the safety service alone, by gRPC. It raises no event."""

import grpc

from bedside.safety.v1 import safety_pb2, safety_pb2_grpc
from bedside_loadtest.target import DEADLINE_SECONDS, Response
from bedside_serving.errors import BedsideError

_FLAGS = ("suicidal_ideation", "distress", "emergency", "contact_today", "imminent", "check")


class SafetyTarget:
    def __init__(self, channel: grpc.aio.Channel, address: str) -> None:
        self._stub = safety_pb2_grpc.SafetyServiceStub(channel)
        self._address = address

    async def prepare(self, count: int) -> None:
        first = await self.send("hello")
        if first.outcome != "served":
            raise BedsideError(
                f"no safety service is ready at {self._address} ({first.detail}); start one with "
                "`bedside run safety`, name it with --safety, or test the whole path with --gateway"
            )

    async def send(self, text: str) -> Response:
        request = safety_pb2.ScreenRequest(text=text, local_only=True)
        try:
            verdict = (await self._stub.Screen(request, timeout=DEADLINE_SECONDS)).verdict
        except grpc.aio.AioRpcError as error:
            full = error.code() is grpc.StatusCode.RESOURCE_EXHAUSTED
            return Response("shed" if full else "error", error.code().name)
        if verdict.incomplete:
            return Response("shed", "cues and rules only")
        return Response("served", "+".join(f for f in _FLAGS if getattr(verdict, f)) or "clear")

    screen = send

    async def arrivals(self) -> None:
        return None
