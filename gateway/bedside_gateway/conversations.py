"""What happens to a conversation outside a patient's turn: its start, and what staff do."""

import secrets
from collections.abc import Callable

from sqlalchemy import Connection, select

from bedside.events.v1 import events_pb2
from bedside_database import Database, now
from bedside_gateway.access.tables import patients
from bedside_gateway.delivery.events import packed
from bedside_gateway.delivery.relay import Relay
from bedside_gateway.dialogue import (
    Patient,
    Reply,
    State,
    after_nurse,
    notice_reply,
    read_state,
    to_json,
)
from bedside_gateway.identifiers import derive
from bedside_gateway.live import Live
from bedside_gateway.records import Conversation, Event, Message
from bedside_gateway.releases import Releases
from bedside_gateway.store import outbox, transcripts
from bedside_gateway.store.transcripts import Transcript
from bedside_serving.logs import request_id
from bedside_text import clean


class Conversations:
    """Every method raises `DatabaseUnavailable`. One that is given a key is safe to repeat."""

    def __init__(self, database: Database, relay: Relay, live: Live, releases: Releases) -> None:
        self._database = database
        self._relay = relay
        self._live = live
        self._releases = releases

    async def begin(self, conversation: Conversation, welcome: Reply) -> list[Message]:
        def work(connection: Connection) -> list[Message]:
            transcript = Transcript.open(connection, conversation)
            if not transcript.length:
                transcript.append_reply(derive(conversation.id, "welcome"), welcome)
                transcript.change(state=to_json(State(language=welcome.language)))
                transcript.save()
            return transcripts.page(connection, conversation.id, after=0, most=1)

        return await self._database.write(work)

    async def post_nurse_reply(
        self,
        conversation_id: str,
        text: str,
        *,
        staff_id: str,
        key: str = "",
    ) -> Message | None:
        """Stored with the event that nudges the patient. None for no such conversation."""
        message_id = derive(conversation_id, "nurse", staff_id, key or secrets.token_hex(16))
        raised: list[Event] = []

        def write(connection: Connection, transcript: Transcript) -> None:
            transcript.append(message_id, author="nurse", text=clean(text), staff_id=staff_id)
            transcript.change(state=to_json(after_nurse(read_state(transcript.state))))
            conversation = transcript.conversation
            enrolled = select(patients.c.reference).where(patients.c.id == conversation.patient_id)
            reference = connection.scalar(enrolled) or ""
            raised.append(_replied(conversation, message_id, staff_id, reference))
            outbox.add(connection, raised)

        message = await self._post_once(conversation_id, message_id, write)
        self._relay.send(raised)
        return message

    async def note_seen(self, conversation_id: str, *, key: str) -> Message | None:
        """Tell the patient that a nurse has seen their message."""
        message_id = derive(conversation_id, "seen", key)
        book = self._releases.current.book

        def write(connection: Connection, transcript: Transcript) -> None:
            patient = Patient(language=transcript.conversation.language)
            reply = notice_reply(book, "nurse_seen", patient, state=read_state(transcript.state))
            transcript.append_reply(message_id, reply)

        return await self._post_once(conversation_id, message_id, write)

    async def set_paused(self, conversation_id: str, paused: bool) -> bool:
        """Stop or restart automatic answers; screening goes on. False for no such conversation."""

        def work(connection: Connection) -> bool:
            if transcript := Transcript.find(connection, conversation_id):
                transcript.change(paused=paused)
                transcript.save()
            return transcript is not None

        return await self._database.write(work)

    async def _post_once(
        self, conversation_id: str, message_id: str, write: Callable[[Connection, Transcript], None]
    ) -> Message | None:
        def work(connection: Connection) -> Message | None:
            transcript = Transcript.find(connection, conversation_id)
            if transcript and not transcripts.message(connection, conversation_id, message_id):
                write(connection, transcript)
                transcript.save()
            return transcripts.message(connection, conversation_id, message_id)

        message = await self._database.write(work)
        self._live.wake(conversation_id)
        return message


def _replied(conversation: Conversation, message_id: str, staff_id: str, reference: str) -> Event:
    caregiver_id = conversation.writer_id if conversation.relation == "caregiver" else ""
    message = events_pb2.Event(
        id=derive(message_id, "replied"),
        kind=events_pb2.KIND_STAFF_REPLIED,
        patient_id=conversation.patient_id,
        conversation_id=conversation.id,
        message_id=message_id,
        author=events_pb2.AUTHOR_STAFF,
        author_id=staff_id,
        synthetic_run="synthetic" if conversation.synthetic else "",
        request_id=request_id.get(),
        recipient=events_pb2.Recipient(patient_reference=reference, caregiver_id=caregiver_id),
    )
    message.occurred_at.FromDatetime(now())
    return packed(message)
