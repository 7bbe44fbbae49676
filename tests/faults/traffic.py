"""Patients who write on a schedule, and try again only until their message is accepted."""

import asyncio
import itertools
import time
import uuid
from dataclasses import dataclass, field

import httpx
from sqlalchemy import select

from bedside_gateway.conversations.tables import conversations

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
