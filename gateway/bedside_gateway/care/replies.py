"""What a nurse does in a conversation: read, reply, pause, and say what screening missed."""

import logging
from dataclasses import dataclass
from typing import Annotated

import grpc
from fastapi import APIRouter, BackgroundTasks, Depends, Query, Response
from pydantic import Field
from sqlalchemy import Connection, delete

from bedside.events.v1 import events_pb2
from bedside_database import Database, DatabaseUnavailable, insert_new, now
from bedside_gateway.api.errors import Problem
from bedside_gateway.api.fields import Body, Category, Id, IdempotencyKey, Letter, Limit
from bedside_gateway.api.files import RESPONSES, file_response
from bedside_gateway.api.parts import CurrentDatabase
from bedside_gateway.api.refusals import not_found
from bedside_gateway.care import story
from bedside_gateway.care.drafts import DraftCheck, awaiting_reply, check
from bedside_gateway.care.explanations import Explanation, explain
from bedside_gateway.care.tables import misses, reply_reviews
from bedside_gateway.conversations import deliveries, history, media
from bedside_gateway.conversations.events import packed
from bedside_gateway.conversations.history import ConversationSummary, StaffMessage, StaffTranscript
from bedside_gateway.conversations.outreach import CurrentOutreach
from bedside_gateway.conversations.records import Message
from bedside_gateway.conversations.transcripts import Transcript
from bedside_gateway.identifiers import derive
from bedside_gateway.identity.audit import Audit
from bedside_gateway.identity.guards import CurrentAudit, Nurse
from bedside_gateway.patients.reach import CurrentReach
from bedside_gateway.patients.register import CurrentPatients
from bedside_gateway.services.connections import CurrentServices, Services

_log = logging.getLogger(__name__)
_LOOK_BACK = 100


async def _within_reach(
    conversation_id: Id, nurse: Nurse, database: CurrentDatabase, reach: CurrentReach
) -> None:
    if nurse.wards:
        conversation = (await _read(database, conversation_id, most=0)).conversation
        if not await reach.includes(nurse, conversation.patient_id):
            raise not_found("conversation")


router = APIRouter(
    prefix="/v1/transcripts/{conversation_id}",
    tags=["transcripts"],
    dependencies=[Depends(_within_reach)],
)


class NurseReply(Body):
    text: Letter
    about_safety: bool = Field(
        False, description="Count it as a question about safety, even if Bedside would not."
    )


@dataclass(frozen=True, kw_only=True)
class SentReply(Message):
    delivery: deliveries.State | None
    """For a writer who is on LINE. While it is `waiting`, the transcript shows how it ends."""


class Draft(Body):
    text: str = Field("", max_length=4000)


class Pause(Body):
    paused: bool


class Miss(Body):
    category: Category


@router.get("")
async def read_transcript(
    conversation_id: Id,
    nurse: Nurse,
    audit: CurrentAudit,
    database: CurrentDatabase,
    limit: Limit = 200,
    before: Annotated[int | None, Query(ge=1, le=10**9)] = None,
) -> StaffTranscript:
    """The last messages before a position, oldest first."""
    transcript = await _read(database, conversation_id, most=limit, before=before)
    await _audit_look(audit, nurse, transcript.conversation)
    return transcript


@router.post("/check")
async def check_draft(
    conversation_id: Id,
    body: Draft,
    nurse: Nurse,
    audit: CurrentAudit,
    database: CurrentDatabase,
    services: CurrentServices,
) -> DraftCheck:
    """Which of the patient's waiting questions this draft answers. It sends nothing."""
    transcript = await _read(database, conversation_id, most=_LOOK_BACK)
    await _audit_look(audit, nurse, transcript.conversation)
    return await check(services, awaiting_reply(transcript.messages), body.text, sent=False)


@router.post("/replies", status_code=201)
async def reply(
    conversation_id: Id,
    body: NurseReply,
    nurse: Nurse,
    audit: CurrentAudit,
    database: CurrentDatabase,
    outreach: CurrentOutreach,
    patients: CurrentPatients,
    services: CurrentServices,
    afterwards: BackgroundTasks,
    idempotency_key: IdempotencyKey = "",
) -> SentReply:
    """Write to the patient, and have the hospital nudge them. No check holds it back."""
    before = await _read(database, conversation_id, most=_LOOK_BACK)
    if before.conversation.relation == "application":
        raise Problem(
            409, "this text came through another application; the patient cannot read a reply here"
        )
    writers = await patients.writers_among([before.conversation.writer_id])
    if any(person.removed_at for person in writers.values()):
        raise Problem(409, "this caregiver has been removed, and cannot read a reply")
    message = await outreach.post_nurse_reply(
        conversation_id,
        body.text,
        staff_id=nurse.id,
        key=idempotency_key,
        about_safety=body.about_safety,
    )
    if message is None:
        raise not_found("conversation")
    if all(earlier.id != message.id for earlier in before.messages):
        await _audit(audit, nurse, "reply.send", before.conversation)
        afterwards.add_task(
            _note_completeness, database, services, awaiting_reply(before.messages), message
        )
    delivery = await database.read(lambda c: deliveries.state_of(c, message.id))
    blocked = delivery == "waiting" and before.conversation.blocked
    return SentReply(**vars(message), delivery="blocked" if blocked else delivery)


@router.put("/pause")
async def pause(
    conversation_id: Id,
    body: Pause,
    nurse: Nurse,
    audit: CurrentAudit,
    database: CurrentDatabase,
    outreach: CurrentOutreach,
) -> Pause:
    """While paused, messages are screened and go to the queue, but get no automatic answer."""
    conversation = (await _read(database, conversation_id, most=0)).conversation
    if not await outreach.amend(conversation_id, lambda it: it.change(paused=body.paused)):
        raise not_found("conversation")
    await _audit(audit, nurse, "answers.pause" if body.paused else "answers.resume", conversation)
    return body


@router.get("/messages/{message_id}/why")
async def why(
    conversation_id: Id,
    message_id: Id,
    nurse: Nurse,
    audit: CurrentAudit,
    database: CurrentDatabase,
    services: CurrentServices,
) -> Explanation:
    """The candidates, the facets asked and their gain, and the release. Takes either message."""
    conversation, message = await _message(database, conversation_id, message_id)
    if message.in_reply_to:
        _, message = await _message(database, conversation_id, message.in_reply_to)
    await _audit(audit, nurse, "answer.explain", conversation)
    return await explain(services, message, conversation.language)


@router.get("/messages/{message_id}/media", response_class=Response, responses=RESPONSES)
async def read_media(
    conversation_id: Id,
    message_id: Id,
    nurse: Nurse,
    audit: CurrentAudit,
    database: CurrentDatabase,
) -> Response:
    """The photo or recording of a message whose `media_state` is `kept`."""
    conversation = (await _read(database, conversation_id, most=0)).conversation
    response = file_response(
        await database.read(lambda c: media.read(c, conversation_id, message_id))
    )
    await audit.record_look(
        nurse, "media.read", subject=message_id, patient_id=conversation.patient_id
    )
    return response


@router.put("/messages/{message_id}/missed")
async def mark_missed(
    conversation_id: Id,
    message_id: Id,
    body: Miss,
    nurse: Nurse,
    audit: CurrentAudit,
    database: CurrentDatabase,
    outreach: CurrentOutreach,
    patients: CurrentPatients,
) -> Miss:
    """Raises the alert that screening should have, and keeps the message as a candidate example."""
    conversation, message = await _message(database, conversation_id, message_id)
    if message.author != "patient":
        raise Problem(422, "only a patient's or caregiver's message can be marked as missed")
    patient = await patients.get(conversation.patient_id)
    event = events_pb2.Event(
        ward=patient.ward if patient else "",
        id=derive(message_id, "missed", body.category),
        kind=events_pb2.KIND_MISSED,
        patient_id=conversation.patient_id,
        conversation_id=conversation_id,
        message_id=message_id,
        author=events_pb2.Author.Value(f"AUTHOR_{conversation.relation.upper()}"),
        author_id=conversation.writer_id,
        categories=[body.category],
    )
    event.occurred_at.FromDatetime(now())

    def mark(transcript: Transcript) -> None:
        transcript.connection.execute(delete(misses).filter_by(message_id=message_id))
        row = {"message_id": message_id, "category": body.category, "created_at": now()}
        insert_new(transcript.connection, misses, row)
        transcript.raise_events([packed(event)])

    await outreach.amend(conversation_id, mark)
    await audit.record(
        nurse, "message.mark_missed", subject=message_id, patient_id=conversation.patient_id
    )
    return body


async def _read(
    database: Database, conversation_id: str, *, most: int, before: int | None = None
) -> StaffTranscript:
    def read(connection: Connection) -> StaffTranscript:
        for conversation in history.summaries(connection, id=conversation_id):
            return story.transcript(connection, conversation, most=most, before=before)
        raise not_found("conversation")

    return await database.read(read)


async def _message(
    database: Database, conversation_id: str, message_id: str
) -> tuple[ConversationSummary, StaffMessage]:
    position = await database.read(
        lambda connection: history.position_of(connection, conversation_id, message_id)
    )
    if position is not None:
        found = await _read(database, conversation_id, most=1, before=position + 1)
        if found.messages:
            return found.conversation, found.messages[0]
    raise not_found("message")


async def _audit(
    audit: Audit, nurse: Nurse, action: str, conversation: ConversationSummary
) -> None:
    await audit.record(nurse, action, subject=conversation.id, patient_id=conversation.patient_id)


async def _audit_look(audit: Audit, nurse: Nurse, conversation: ConversationSummary) -> None:
    await audit.record_look(
        nurse, "transcript.read", subject=conversation.id, patient_id=conversation.patient_id
    )


async def _note_completeness(
    database: Database, services: Services, asked: list[StaffMessage], sent: Message
) -> None:
    try:
        result = await check(services, asked, sent.text, sent=True)
        explicit = [question for question in result.questions if not question.implicit]
        row = {
            "message_id": sent.id,
            "asked": len(explicit),
            "answered": sum(question.answered for question in explicit),
            "created_at": now(),
        }
        await database.write(lambda connection: insert_new(connection, reply_reviews, row))
    except (grpc.aio.AioRpcError, DatabaseUnavailable):
        _log.warning("a nurse's reply is left out of the completeness figure")
