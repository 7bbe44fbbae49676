"""Conversations with the dialogue over real gRPC services, without the gateway's store."""

import importlib
import socket
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace

from bedside_gateway.answering import Answerer, AnsweringSettings
from bedside_gateway.dialogue import (
    Phrasebook,
    Profile,
    State,
    Utterance,
    Verdict,
    plain_text,
    read_state,
    to_json,
)
from bedside_serving.channels import open_channel
from bedside_serving.server import serving
from bedside_serving.settings import ServingSettings
from tests.support.waiting import eventually

SERVICES = ("safety", "retriever", "clarifier", "generator", "reviewer")


class Chat:
    """One conversation. Its state goes through JSON between turns, as it does in the store."""

    def __init__(self, answerer, book, release, patient):
        self.answerer, self.book, self.release, self.patient = answerer, book, release, patient
        self.state = State()
        self.outcome = None

    async def say(self, text="", choices=(), **flags):
        self.outcome = await self.answerer.answer(
            self.state,
            Utterance(text=text, choices=tuple(choices)),
            patient=self.patient,
            verdict=Verdict(**flags),
            book=self.book,
            release=self.release,
        )
        self.state = read_state(to_json(self.outcome.state))
        assert self.state == self.outcome.state
        concerns = (*self.outcome.verdict.concerns, *self.patient.concerns)
        self.patient = replace(self.patient, concerns=concerns)
        return self.outcome.reply

    @property
    def text(self):
        return plain_text(self.outcome.reply)

    @property
    def items(self):
        return [part.item for part in self.outcome.reply.parts if part.kind == "answer"]


class Ward:
    def __init__(self, built, addresses, stack):
        self.addresses = addresses
        self.release = built.release.id
        self.book = Phrasebook.load(built.release.pack)
        self._stack = stack

    def chat(self, *, instead=None, settings=None, **patient):
        """`instead` gives other addresses for some services."""
        channels = {}
        for name, address in (self.addresses | (instead or {})).items():
            channels[name] = open_channel(address, ServingSettings())
            self._stack.push_async_callback(channels[name].close)
        patient_settings = settings or AnsweringSettings(step_timeout_seconds=60)
        answerer = Answerer(**channels, settings=patient_settings)
        return Chat(answerer, self.book, self.release, Profile(**patient))

    def broken(self, *, hung=False):
        """The address of a socket of our own that refuses calls, or takes them and says nothing."""
        listener = self._stack.enter_context(socket.socket())
        listener.bind(("127.0.0.1", 0))
        if hung:
            listener.listen()
        return f"127.0.0.1:{listener.getsockname()[1]}"


async def start(name, built, stack, **arguments):
    create = importlib.import_module(f"bedside_{name}.server").create
    service = create(store=built.store, encoder=built.encoder, **arguments)
    settings = ServingSettings(grpc_port=0, shutdown_grace_seconds=0)
    address = await stack.enter_async_context(serving(service, settings))
    await eventually(service.ready, name)
    return address


@asynccontextmanager
async def open_ward(built, services=SERVICES):
    """Services that are not named are down."""
    async with AsyncExitStack() as stack:
        ward = Ward(built, {}, stack)
        for name in SERVICES:
            up = name in services
            ward.addresses[name] = await start(name, built, stack) if up else ward.broken()
        yield ward
