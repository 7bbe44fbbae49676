"""Messages that no patient's turn starts: the welcome, and what staff say and do."""

import asyncio
from collections.abc import Callable, Set
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from typing import Annotated

from sqlalchemy import Connection

from bedside.events.v1 import events_pb2
from bedside_database import Database, DatabaseUnavailable, now
from bedside_gateway.api.parts import provided
from bedside_gateway.conversations import transcripts
from bedside_gateway.conversations.courier import Courier
from bedside_gateway.conversations.deliveries import Kind
from bedside_gateway.conversations.events import packed
from bedside_gateway.conversations.memories import Memories
from bedside_gateway.conversations.records import Conversation, Message
from bedside_gateway.conversations.screening import SafetyClient
from bedside_gateway.conversations.transcripts import Presence, Transcript
from bedside_gateway.dialogue import (
    Notice,
    Phrasebook,
    Profile,
    Reply,
    notice_reply,
    nurse_questions,
    offering_to_answer,
    welcome_reply,
    with_nurse,
)
from bedside_gateway.dialogue.state import Nurse
from bedside_gateway.identifiers import derive, new_conversation_id, new_id
from bedside_gateway.patients.register import Patient, Person, patient_of, reference_of
from bedside_gateway.releases import Releases
from bedside_serving.logs import request_id
from bedside_text import clean

_BATCH = 100
FIRST_CONVERSATION = "from the care team"
"""The key of the one that Bedside begins for a writer, whichever part of it does so first."""


class Outreach:
    """Every method raises `DatabaseUnavailable`, and is safe to repeat under the same key."""

    def __init__(
        self,
        database: Database,
        courier: Courier,
        releases: Releases,
        safety: SafetyClient,
        memories: Memories,
    ) -> None:
        self._database = database
        self._courier = courier
        self._releases = releases
        self._safety = safety
        self._memories = memories

    async def begin(self, conversation: Conversation, welcome: Reply) -> list[Message]:
        await self._courier.write(lambda connection: _welcomed(connection, conversation, welcome))
        return await self._database.read(
            lambda c: transcripts.page(c, conversation.id, after=0, most=1)
        )

    async def conversation_with(self, patient: Patient, person: Person) -> str:
        """The id of their latest, or of a new one that their link will open."""
        book = self._releases.current.book
        (transcript,) = await self._courier.write_all(
            lambda c: [Transcript.latest(c, person.id) or begun_for(c, book, patient, person)]
        )
        return transcript.conversation.id

    async def post_nurse_reply(
        self,
        conversation_id: str,
        text: str,
        *,
        staff_id: str,
        key: str = "",
        about_safety: bool = False,
    ) -> Message | None:
        """Stored with the event that nudges the patient. None for no such conversation."""
        message_id = derive(conversation_id, "nurse", staff_id, key or new_id())
        wrote = await self._asked_in(clean(text))
        if about_safety:
            wrote = replace(wrote, about=wrote.about or "body")
        written: list[Transcript] = []

        def write(transcript: Transcript) -> None:
            if transcript.post(message_id, clean(text), staff_id=staff_id, push=Kind.NURSE):
                nurse = replace(wrote, wrote_at=now().timestamp())
                transcript.change(state=with_nurse.after_nurse(transcript.state, nurse))
                transcript.wait_for_nurse(None)
                nudge(transcript, message_id, staff_id=staff_id)
                written.append(transcript)

        await self.amend(conversation_id, write)
        # The reply must be read in her light even if the database has gone by then.
        for each in written:
            self._memories.of(each.conversation).see(
                Presence(state=each.state, version=each.version)
            )
        return await self._database.read(
            lambda c: transcripts.message(c, conversation_id, message_id)
        )

    async def note_seen(self, conversation_id: str, *, key: str, message_ids: Set[str]) -> None:
        """Tell the patient that a nurse has seen these messages."""

        def write(transcript: Transcript) -> None:
            reply = self._notice("nurse_seen", transcript)
            transcript.post(derive(conversation_id, "seen", key), reply, push=Kind.NOTICE)
            if transcript.unread_message in message_ids:
                transcript.wait_for_nurse(None)

        await self.amend(conversation_id, write)

    async def note_resolved(self, conversation_id: str) -> None:
        """Nobody is watching it any more, so automatic answers must not stay paused."""

        def write(transcript: Transcript) -> None:
            state = with_nurse.after_resolve(transcript.state)
            if transcript.paused or state != transcript.state:
                transcript.change(state=state, paused=False)

        await self.amend(conversation_id, write)

    async def chase_unread(self, *, patience: timedelta, every: float) -> None:
        """Tell each writer whose message to the nurse has waited that long. Runs for ever."""
        while True:
            before = now() - patience
            with suppress(DatabaseUnavailable):
                query = partial(transcripts.unread, before=before, most=_BATCH)
                for conversation_id in await self._database.read(query):
                    await self.amend(conversation_id, partial(self._say_unread, before=before))
            await asyncio.sleep(every)

    def _say_unread(self, transcript: Transcript, *, before: datetime) -> None:
        if not (transcript.unread_since and transcript.unread_since <= before):
            return
        reply = self._notice("nurse_unread", transcript)
        if not transcript.paused:
            reply = offering_to_answer(self._releases.current.book, reply)
        patient = patient_of(transcript.connection, transcript.conversation.patient_id)
        active = patient is None or patient.status == "active"
        if active and (transcript.paused or transcript.state.nurse):
            transcript.post(
                derive(transcript.unread_message or "", "unread"), reply, push=Kind.NOTICE
            )
        transcript.wait_for_nurse(None)

    def _notice(self, name: Notice, transcript: Transcript) -> Reply:
        patient = Profile(language=transcript.conversation.language)
        return notice_reply(self._releases.current.book, name, patient, state=transcript.state)

    async def _asked_in(self, text: str) -> Nurse:
        nurse = nurse_questions.asked_in(text, at=0)
        if not nurse.question or nurse.about == "feelings":
            return nurse
        screening = await self._safety.screen(nurse.question, (), Profile())
        return nurse_questions.screened(nurse, None if screening.incomplete else screening.verdict)

    async def amend(self, conversation_id: str, write: Callable[[Transcript], object]) -> bool:
        """Post to a conversation, change it or raise events. False if there is none."""

        def work(connection: Connection) -> Transcript | None:
            if transcript := Transcript.find(connection, conversation_id):
                write(transcript)
            return transcript

        return await self._courier.write(work)


CurrentOutreach = Annotated[Outreach, provided(Outreach)]


def begun_for(
    connection: Connection, book: Phrasebook, patient: Patient, person: Person
) -> Transcript:
    """For one who has never written."""
    conversation = Conversation(
        id=new_conversation_id(person.id, FIRST_CONVERSATION),
        patient_id=patient.id,
        writer_id=person.id,
        relation=person.relation,
        language=person.language or patient.language,
    )
    # Topics to tap would compete with the message that follows.
    welcome = welcome_reply(book, Profile(language=conversation.language))
    return _welcomed(connection, conversation, replace(welcome, menu=None, actions=()))


def _welcomed(connection: Connection, conversation: Conversation, welcome: Reply) -> Transcript:
    transcript = Transcript.open(connection, conversation)
    if not transcript.length:
        transcript.post(derive(conversation.id, "welcome"), welcome)
        transcript.change(state=replace(transcript.state, language=welcome.language))
    return transcript


def nudge(transcript: Transcript, message_id: str, *, staff_id: str = "") -> None:
    """Have the hospital tell the writer to look. With no member of staff, Bedside itself wrote."""
    conversation = transcript.conversation
    reference = reference_of(transcript.connection, conversation.patient_id)
    caregiver_id = conversation.writer_id if conversation.relation == "caregiver" else ""
    message = events_pb2.Event(
        id=derive(message_id, "replied"),
        kind=events_pb2.KIND_STAFF_REPLIED,
        patient_id=conversation.patient_id,
        conversation_id=conversation.id,
        message_id=message_id,
        author=events_pb2.AUTHOR_STAFF if staff_id else events_pb2.AUTHOR_UNSPECIFIED,
        automatic=not staff_id,
        author_id=staff_id,
        synthetic_run="synthetic" if conversation.synthetic else "",
        request_id=request_id.get(),
        recipient=events_pb2.Recipient(patient_reference=reference, caregiver_id=caregiver_id),
    )
    message.occurred_at.FromDatetime(now())
    transcript.raise_events([packed(message)])
