"""What a nurse does in a conversation: read, reply, pause, and say what screening missed."""

import logging
from typing import Annotated

import grpc
from fastapi import APIRouter, BackgroundTasks, Query
from pydantic import Field
from sqlalchemy import Connection, delete

from bedside.events.v1 import events_pb2
from bedside_database import DatabaseUnavailable, insert_new, now
from bedside_gateway.access.refusals import not_found
from bedside_gateway.access.tables import misses, reply_reviews
from bedside_gateway.context import Context, CurrentContext
from bedside_gateway.delivery.events import packed
from bedside_gateway.errors import Problem
from bedside_gateway.identifiers import derive
from bedside_gateway.records import Message
from bedside_gateway.routes.fields import IdempotencyKey
from bedside_gateway.staff import transcripts
from bedside_gateway.staff.drafts import DraftCheck, awaiting_reply, check
from bedside_gateway.staff.explanations import Explanation, explain
from bedside_gateway.staff.fields import Body, Category, Id, Letter, Limit, Nurse
from bedside_gateway.staff.transcripts import ConversationSummary, StaffMessage, StaffTranscript
from bedside_gateway.store import outbox

_log = logging.getLogger(__name__)
_LOOK_BACK = 100

router = APIRouter(prefix="/v1/transcripts/{conversation_id}", tags=["transcripts"])


class NurseReply(Body):
    text: Letter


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
    context: CurrentContext,
    limit: Limit = 200,
    before: Annotated[int | None, Query(ge=1, le=10**9)] = None,
) -> StaffTranscript:
    """The last messages before a position, oldest first."""
    transcript = await _read(context, conversation_id, most=limit, before=before)
    await _audit_look(context, nurse, transcript.conversation)
    return transcript


@router.post("/check")
async def check_draft(
    conversation_id: Id, body: Draft, nurse: Nurse, context: CurrentContext
) -> DraftCheck:
    """Which of the patient's waiting questions this draft answers. It sends nothing."""
    transcript = await _read(context, conversation_id, most=_LOOK_BACK)
    await _audit_look(context, nurse, transcript.conversation)
    return await check(context.channels, awaiting_reply(transcript.messages), body.text, sent=False)


@router.post("/replies", status_code=201)
async def reply(
    conversation_id: Id,
    body: NurseReply,
    nurse: Nurse,
    context: CurrentContext,
    afterwards: BackgroundTasks,
    idempotency_key: IdempotencyKey = "",
) -> Message:
    """Write to the patient, and have the hospital nudge them. No check holds it back."""
    before = await _read(context, conversation_id, most=_LOOK_BACK)
    if before.conversation.relation == "application":
        raise Problem(
            409, "this text came through another application; the patient cannot read a reply here"
        )
    message = await context.conversations.post_nurse_reply(
        conversation_id,
        body.text,
        staff_id=nurse.id,
        key=idempotency_key,
    )
    if message is None:
        raise not_found("conversation")
    if all(earlier.id != message.id for earlier in before.messages):
        await _audit(context, nurse, "reply.send", before.conversation)
        afterwards.add_task(_note_completeness, context, awaiting_reply(before.messages), message)
    return message


@router.put("/pause")
async def pause(conversation_id: Id, body: Pause, nurse: Nurse, context: CurrentContext) -> Pause:
    """While paused, messages are screened and go to the queue, but get no automatic answer."""
    conversation = (await _read(context, conversation_id, most=0)).conversation
    if not await context.conversations.set_paused(conversation_id, body.paused):
        raise not_found("conversation")
    await _audit(context, nurse, "answers.pause" if body.paused else "answers.resume", conversation)
    return body


@router.get("/messages/{message_id}/why")
async def why(
    conversation_id: Id, message_id: Id, nurse: Nurse, context: CurrentContext
) -> Explanation:
    """The candidates, the facets asked and their gain, and the release. Takes either message."""
    conversation, message = await _message(context, conversation_id, message_id)
    if message.in_reply_to:
        _, message = await _message(context, conversation_id, message.in_reply_to)
    await _audit(context, nurse, "answer.explain", conversation)
    return await explain(context.channels, message, conversation.language)


@router.put("/messages/{message_id}/missed")
async def mark_missed(
    conversation_id: Id, message_id: Id, body: Miss, nurse: Nurse, context: CurrentContext
) -> Miss:
    """Raises the alert that screening should have, and keeps the message as a candidate example."""
    conversation, message = await _message(context, conversation_id, message_id)
    if message.author != "patient":
        raise Problem(422, "only a patient's or caregiver's message can be marked as missed")
    event = events_pb2.Event(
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
    stored = packed(event)

    def mark(connection: Connection) -> None:
        connection.execute(delete(misses).filter_by(message_id=message_id))
        row = {"message_id": message_id, "category": body.category, "created_at": now()}
        insert_new(connection, misses, row)
        outbox.add(connection, [stored])

    await context.database.write(mark)
    await context.access.audit.record(
        nurse, "message.mark_missed", subject=message_id, patient_id=conversation.patient_id
    )
    context.relay.send([stored])
    return body


async def _read(
    context: Context, conversation_id: str, *, most: int, before: int | None = None
) -> StaffTranscript:
    def read(connection: Connection) -> StaffTranscript:
        for conversation in transcripts.summaries(connection, id=conversation_id):
            return transcripts.read(connection, conversation, most=most, before=before)
        raise not_found("conversation")

    return await context.database.read(read)


async def _message(
    context: Context, conversation_id: str, message_id: str
) -> tuple[ConversationSummary, StaffMessage]:
    position = await context.database.read(
        lambda connection: transcripts.position_of(connection, conversation_id, message_id)
    )
    if position is not None:
        found = await _read(context, conversation_id, most=1, before=position + 1)
        if found.messages:
            return found.conversation, found.messages[0]
    raise not_found("message")


async def _audit(
    context: Context, nurse: Nurse, action: str, conversation: ConversationSummary
) -> None:
    await context.access.audit.record(
        nurse, action, subject=conversation.id, patient_id=conversation.patient_id
    )


async def _audit_look(context: Context, nurse: Nurse, conversation: ConversationSummary) -> None:
    await context.access.audit.record_look(
        nurse, "transcript.read", subject=conversation.id, patient_id=conversation.patient_id
    )


async def _note_completeness(context: Context, asked: list[StaffMessage], sent: Message) -> None:
    try:
        result = await check(context.channels, asked, sent.text, sent=True)
        explicit = [question for question in result.questions if not question.implicit]
        row = {
            "message_id": sent.id,
            "asked": len(explicit),
            "answered": sum(question.answered for question in explicit),
            "created_at": now(),
        }
        await context.database.write(lambda connection: insert_new(connection, reply_reviews, row))
    except (grpc.aio.AioRpcError, DatabaseUnavailable):
        _log.warning("a nurse's reply is left out of the completeness figure")
