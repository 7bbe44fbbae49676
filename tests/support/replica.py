"""A service that answers with its own address, run as `bedside run` runs any other."""

import asyncio
import time
from functools import partial

from bedside.safety.v1 import safety_pb2, safety_pb2_grpc
from bedside_serving.errors import BedsideError
from bedside_serving.server import run
from bedside_serving.service import Service
from bedside_serving.settings import ServingSettings

LOADING_SECONDS = 0.4


class _Servicer(safety_pb2_grpc.SafetyServiceServicer):
    def __init__(self, name):
        self._name = name
        self._loaded_at = time.monotonic() + LOADING_SECONDS

    def ready(self):
        return time.monotonic() > self._loaded_at

    async def Screen(self, request, context):
        if not self.ready():
            raise BedsideError("no release is loaded yet")
        await asyncio.sleep(0.01)
        return safety_pb2.ScreenResponse(release=self._name)


if __name__ == "__main__":
    settings = ServingSettings.load()
    servicer = _Servicer(settings.host)
    register = partial(safety_pb2_grpc.add_SafetyServiceServicer_to_server, servicer)
    service = Service(name="replica", contract="test", register=register, ready=servicer.ready)
    asyncio.run(run(service, settings))
