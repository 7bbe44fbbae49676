"""Messages that no patient's turn starts: the welcome, and what staff say and do."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

from sqlalchemy import Connection

from bedside.events.v1 import events_pb2
from bedside_database import Database, now
from bedside_gateway.api.parts import provided
from bedside_gateway.conversations import transcripts
from bedside_gateway.conversations.courier import Courier
from bedside_gateway.conversations.events import packed
from bedside_gateway.conversations.records import Conversation, Event, Message
from bedside_gateway.conversations.transcripts import Transcript
from bedside_gateway.dialogue import (
    Profile,
    Reply,
    after_nurse,
    notice_reply,
)
from bedside_gateway.identifiers import derive, new_id
from bedside_gateway.patients.register import reference_of
from bedside_gateway.releases import Releases
from bedside_serving.logs import request_id
from bedside_text import clean


class Outreach:
    """Every method raises `DatabaseUnavailable`, and is safe to repeat under the same key."""

    def __init__(self, database: Database, courier: Courier, releases: Releases) -> None:
        self._database = database
        self._courier = courier
        self._releases = releases

    async def begin(self, conversation: Conversation, welcome: Reply) -> list[Message]:
        def work(connection: Connection) -> Transcript:
            transcript = Transcript.open(connection, conversation)
            if not transcript.length:
                transcript.post(derive(conversation.id, "welcome"), welcome)
                transcript.change(state=replace(transcript.state, language=welcome.language))
            return transcript

        await self._courier.write(work)
        return await self._database.read(
            lambda c: transcripts.page(c, conversation.id, after=0, most=1)
        )

    async def post_nurse_reply(
        self, conversation_id: str, text: str, *, staff_id: str, key: str = ""
    ) -> Message | None:
        """Stored with the event that nudges the patient. None for no such conversation."""
        message_id = derive(conversation_id, "nurse", staff_id, key or new_id())

        def write(transcript: Transcript) -> None:
            if transcript.post(message_id, clean(text), staff_id=staff_id):
                transcript.change(state=after_nurse(transcript.state))
                conversation = transcript.conversation
                reference = reference_of(transcript.connection, conversation.patient_id)
                transcript.raise_events([_replied(conversation, message_id, staff_id, reference)])

        await self.amend(conversation_id, write)
        return await self._database.read(
            lambda c: transcripts.message(c, conversation_id, message_id)
        )

    async def note_seen(self, conversation_id: str, *, key: str) -> None:
        """Tell the patient that a nurse has seen their message."""
        book = self._releases.current.book

        def write(transcript: Transcript) -> None:
            patient = Profile(language=transcript.conversation.language)
            reply = notice_reply(book, "nurse_seen", patient, state=transcript.state)
            transcript.post(derive(conversation_id, "seen", key), reply)

        await self.amend(conversation_id, write)

    async def amend(self, conversation_id: str, write: Callable[[Transcript], None]) -> bool:
        """Post to a conversation, change it or raise events. False if there is none."""

        def work(connection: Connection) -> Transcript | None:
            if transcript := Transcript.find(connection, conversation_id):
                write(transcript)
            return transcript

        return await self._courier.write(work)


CurrentOutreach = Annotated[Outreach, provided(Outreach)]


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
