"""A running system, and the people who call it."""

import os
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from unittest.mock import patch

import httpx
from sqlalchemy import select

from bedside_cli.wiring import Overrides, whole_system
from bedside_events.settings import KafkaSettings
from bedside_gateway import local
from bedside_gateway.identity.callers import Permission, Role
from bedside_gateway.schema import metadata
from bedside_gateway.server import bound, listening
from bedside_gateway.settings import GatewaySettings
from tests.support.waiting import eventually

# Quick retries, and deadlines long enough that a busy machine is not taken for an outage. The wait
# for the store is production's, since a turn must come out right on either side of it.
_FOR_TESTS = {
    "http_port": 0,
    "retry_seconds": 0.1,
    "screen_seconds": 30,
    "database_seconds": 30,
    "answering_wait_seconds": 30,
}
_UNHURRIED_STEPS = {"BEDSIDE_STEP_TIMEOUT_SECONDS": "30"}


class Chat:
    """One writer's conversation."""

    def __init__(self, system, client, conversation_id):
        self.system = system
        self.client = client
        self.id = conversation_id
        self.path = f"/v1/conversations/{conversation_id}"

    def at(self, conversation_id):
        return Chat(self.system, self.client, conversation_id)

    async def send(self, text="", *, key=None, **body):
        """The response, whatever its status."""
        headers = {"Idempotency-Key": key} if key else {}
        path = f"{self.path}/messages"
        return await self.client.post(path, json={"text": text, **body}, headers=headers)

    async def say(self, text="", **options):
        """The turn, which must have had its final reply."""
        response = await self.send(text, **options)
        assert response.status_code == 200, response.text
        return response.json()

    async def messages(self):
        await self.system.stored()
        return (await self.client.get(self.path)).raise_for_status().json()["messages"]


class System:
    def __init__(self, gateway, sockets, data, stack):
        self.gateway = gateway
        self.access = gateway.access
        self.url = sockets.patient_url
        self.staff_url = sockets.staff_url
        self.data = data
        self._stack = stack

    def client(self, token=None, *, url=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        client = httpx.AsyncClient(
            base_url=url or self.url, headers=headers, trust_env=False, timeout=60, verify=False
        )
        self._stack.push_async_callback(client.aclose)
        return client

    async def stored(self):
        """On a busy machine a reply that cannot wait goes to the spool, as in production."""
        recorder = self.gateway.recorder
        await eventually(lambda: not (len(recorder.spool) and recorder.storing), "the replay")

    async def everything_stored(self):
        def read(connection):
            return repr([connection.execute(select(it)).all() for it in metadata.sorted_tables])

        return await self.gateway.database.read(read)

    @contextmanager
    def database_down(self, monkeypatch):
        """Only the gateway's."""
        database = self.gateway.database

        async def refuse(*_):
            raise database._failed("unreachable", down=True)

        with monkeypatch.context() as patches:
            patches.setattr(database, "_run", refuse)
            yield

    async def patient(self, **details):
        """A client for a patient; `details` are those of `local.writer_token`."""
        return self.client(await local.writer_token(self.access, **{"language": "en", **details}))

    async def chat(self, **details):
        client = await self.patient(**details)
        return Chat(
            self, client, (await client.post("/v1/conversations")).raise_for_status().json()["id"]
        )

    def continuing(self, chat):
        """The same writer and conversation, through this gateway."""
        return Chat(self, self.client(chat.client.headers["Authorization"].split()[1]), chat.id)

    async def staff(self, *roles):
        token = await local.staff_token(self.access, *map(Role, roles))
        return self.client(token, url=self.staff_url)

    async def application(self, *scopes):
        key = await local.application_key(self.access, *map(Permission, scopes))
        return self.client(key, url=self.staff_url)


@asynccontextmanager
async def running(pack, data, *, access=None, alerts=None, kafka=None, **settings):
    """Keywords are the gateway's settings; `access` and `alerts` are dictionaries of theirs."""
    overrides = Overrides(
        gateway=_FOR_TESTS | settings,
        access={"revocation_seconds": 0.1, **(access or {})},
        alerts={"test_page_time": "off", "store_timeout_seconds": 30, **(alerts or {})},
        kafka=kafka or KafkaSettings(servers=""),
    )
    async with AsyncExitStack() as stack:
        sockets = stack.enter_context(bound("127.0.0.1", GatewaySettings(**overrides.gateway)))
        with patch.dict(os.environ, {**_UNHURRIED_STEPS, **os.environ}):
            gateway = await stack.enter_async_context(
                whole_system(pack, data, overrides, console_url=sockets.staff_url)
            )
        await stack.enter_async_context(listening(gateway, sockets, grace=1))
        yield System(gateway, sockets, data, stack)
