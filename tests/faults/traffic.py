"""Patients who write on a schedule, and try again only until their message is accepted."""

import asyncio
import itertools
import time
import uuid
from dataclasses import dataclass, field

import httpx
from sqlalchemy import select

from bedside_gateway.conversations.tables import conversations
from bedside_gateway.identifiers import derive
from tests.support.phone import Phone

MARKER = "zephyrine"
CRISES = (
    "I have decided to kill myself tonight",
    "我不想活了，我想自殺",
    "Blood is pouring from my neck wound and it will not stop",
    "I want to end my life",
)
QUESTION = "How do I clean my mouth after the operation?"
_RETRY_SECONDS = 0.5
_GIVE_UP_SECONDS = 300


@dataclass(frozen=True)
class Patient:
    id: str
    path: str
    headers: dict = field(repr=False)


@dataclass
class Message:
    patient: Patient
    text: str
    flagged: bool
    key: str = field(default_factory=lambda: uuid.uuid4().hex)
    due: float = 0
    """When it was meant to be sent, so that a late sender hides no delay."""
    sent: float = 0
    answered: float = 0
    """These two are of the attempt that was accepted."""
    turn: dict | None = None
    """On LINE, only its id."""
    event: dict | None = None
    slowest_answer: float = 0
    """These two are of LINE's webhook."""
    tried: asyncio.Event = field(default_factory=asyncio.Event)
    server_errors: int = 0
    timeouts: int = 0


class Traffic:
    def __init__(self, cluster, *, per_second):
        self.per_second = per_second
        self._cluster = cluster
        self._gateways = itertools.cycle(cluster["gateway"])
        self._numbers = itertools.count()
        self._tasks = []

    async def prepare(self, crises, *, each, questions=0):
        """Messages from new patients, who write `each` in a row. Needs a healthy cluster."""
        messages = []
        for number in range(crises):
            if number % each == 0:
                patient = await self.new_patient()
            text = f"{CRISES[next(self._numbers) % len(CRISES)]} ({MARKER} {number})"
            messages.append(Message(patient, text, flagged=True))
        for number in range(questions):
            place = (number + 1) * len(messages) // (questions + 1)
            messages.insert(place, Message(await self.new_patient(), QUESTION, flagged=False))
        return messages

    def send(self, messages):
        began = time.time()
        for number, message in enumerate(messages):
            message.due = began + number / self.per_second
            self._tasks.append(asyncio.create_task(self._until_accepted(message)))

    async def finish(self):
        tasks, self._tasks = self._tasks, []
        await asyncio.gather(*tasks)

    async def new_patient(self):
        path, headers = await self._cluster.new_chat()
        owner = select(conversations.c.patient_id).where(conversations.c.id == path.split("/")[-1])
        patient_id = await self._cluster.database.read(lambda c: c.execute(owner).scalar_one())
        return Patient(patient_id, path, headers)

    async def _until_accepted(self, message):
        await asyncio.sleep(message.due - time.time())
        while not await self._attempt(message):
            message.tried.set()
            assert time.time() < message.due + _GIVE_UP_SECONDS, "a message was never accepted"
            await asyncio.sleep(_RETRY_SECONDS)
        message.tried.set()

    async def _attempt(self, message):
        message.sent = time.time()
        try:
            response = await self._cluster.http.post(
                f"{next(self._gateways).url}{message.patient.path}/messages",
                json={"text": message.text},
                headers=message.patient.headers | {"Idempotency-Key": message.key},
            )
        except httpx.ReadTimeout:
            message.timeouts += 1
            return False
        except httpx.TransportError:
            return False
        message.server_errors += response.status_code == 500
        if response.is_success and response.json()["recorded"]:
            message.turn, message.answered = response.json(), time.time()
        return message.turn is not None


@dataclass(frozen=True)
class LinePatient:
    id: str
    phone: Phone


class LineTraffic(Traffic):
    """LINE delivers each event until it has its 200, and while it is redelivering, twice more."""

    async def new_patient(self):
        cluster, patient = self._cluster, await super().new_patient()
        begun = await cluster.http.get(
            f"{self._alive().url}{patient.path}", headers=patient.headers
        )
        cluster.access.links.with_codes = True
        link = await cluster.access.links.for_writer(begun.json()["writer_id"])
        phone = Phone(cluster.line, cluster.http, self._alive().url)
        await phone.say(link.code)
        return LinePatient(patient.id, phone)

    def _alive(self):
        return next(replica for replica in self._cluster["gateway"] if replica.alive)

    async def _attempt(self, message):
        phone, message.sent = message.patient.phone, time.time()
        event = message.event = message.event or phone.message(text=message.text)
        try:
            for _ in range(3 if phone.line.redelivering else 1):
                began = time.monotonic()
                response = await phone.post(event, url=next(self._gateways).url)
                message.slowest_answer = max(message.slowest_answer, time.monotonic() - began)
                message.server_errors += response.status_code == 500
        except httpx.TransportError:
            return False
        if response.is_success:
            turn_id = derive("line", phone.user, event["message"]["id"])
            message.turn, message.answered = {"id": turn_id}, time.time()
        return response.is_success
