"""A patient's own conversations. Nothing here may show how a message was judged."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from bedside_database import Database, DatabaseUnavailable, now
from bedside_gateway.api.errors import Problem
from bedside_gateway.api.fields import IdempotencyKey
from bedside_gateway.api.parts import CurrentDatabase
from bedside_gateway.channels.web.live import CurrentLive
from bedside_gateway.conversations import transcripts
from bedside_gateway.conversations.memories import ConversationMemory, CurrentMemories
from bedside_gateway.conversations.outreach import CurrentOutreach
from bedside_gateway.conversations.recorder import CurrentRecorder, Recorder
from bedside_gateway.conversations.records import Conversation, Message
from bedside_gateway.conversations.transcripts import Presence, Summary
from bedside_gateway.dialogue import Reply, plain_text, welcome_reply, with_nurse
from bedside_gateway.identifiers import derive, new_conversation_id, owns
from bedside_gateway.identity.guards import CurrentAccess, CurrentWriter, spend
from bedside_gateway.releases import CurrentReleases
from bedside_text import Language

PAGE = 200
_MOST_CONVERSATIONS = 100
_LONGEST_WAIT = 50
_LAST_POSITION = 2**31 - 1
_ID = r"^[0-9a-f]{32}$"


async def _within_limit(writer: CurrentWriter, access: CurrentAccess) -> None:
    limits = access.limits
    spend(limits.synthetic if writer.synthetic else limits.requests, writer.writer_id)


WithinLimit = Depends(_within_limit)
router = APIRouter(prefix="/v1/conversations", tags=["patients"], dependencies=[WithinLimit])


async def own(conversation_id: str, writer: CurrentWriter) -> Conversation:
    """Another's conversation is answered like one that does not exist."""
    if not owns(writer.writer_id, conversation_id):
        raise Problem(404, "no such conversation")
    return Conversation(
        id=conversation_id,
        patient_id=writer.patient_id,
        writer_id=writer.writer_id,
        relation=writer.relation,
        language=writer.language,
        synthetic=writer.synthetic,
    )


Own = Annotated[Conversation, Depends(own)]


class Beginning(BaseModel):
    language: Language | None = Field(None, description="By default, the one from enrolment.")


class ConversationList(BaseModel):
    writer_id: str
    conversations: list[Summary]


class ConversationPage(BaseModel):
    id: str
    writer_id: str
    created_at: datetime
    paused: bool = Field(description="A nurse has taken over from the automatic answers.")
    with_nurse: bool = Field(description="A nurse has written, so what is typed goes to her.")
    messages: list[Message] = Field(description=f"Oldest first; at most {PAGE}.")
    cursor: int = Field(description="Pass as `after` to get what follows.")
    more: bool = Field(description="More is stored after `cursor`.")


class Rating(BaseModel):
    helpful: bool


@router.post("", status_code=201)
async def begin_conversation(
    writer: CurrentWriter,
    memories: CurrentMemories,
    outreach: CurrentOutreach,
    releases: CurrentReleases,
    beginning: Beginning | None = None,
    key: IdempotencyKey = "",
) -> ConversationPage:
    """Its first message is the welcome, with common topics to tap. Works with the database down."""
    conversation = await own(new_conversation_id(writer.writer_id, key), writer)
    if beginning and beginning.language:
        conversation = replace(conversation, language=beginning.language)
    memory = memories.of(conversation, can_speak=writer.can_speak)
    stored = await memories.enrolment(memory)
    reply = welcome_reply(releases.current.book, memory.patient)
    messages = [_unstored(derive(conversation.id, "welcome"), reply)]
    if stored:
        with suppress(DatabaseUnavailable):
            messages = await outreach.begin(conversation, reply)
    return ConversationPage(
        id=conversation.id,
        created_at=messages[0].created_at,
        writer_id=writer.writer_id,
        paused=False,
        with_nurse=False,
        messages=messages,
        cursor=messages[0].position or 0,
        more=False,
    )


@router.get("")
async def list_conversations(writer: CurrentWriter, database: CurrentDatabase) -> ConversationList:
    """The writer's last hundred, the most recently used first."""
    query = partial(transcripts.summaries, writer_id=writer.writer_id, most=_MOST_CONVERSATIONS)
    return ConversationList(writer_id=writer.writer_id, conversations=await database.read(query))


@router.get("/{conversation_id}")
async def read_conversation(
    conversation: Own,
    writer: CurrentWriter,
    access: CurrentAccess,
    database: CurrentDatabase,
    live: CurrentLive,
    memories: CurrentMemories,
    recorder: CurrentRecorder,
    after: Annotated[int, Query(ge=0, le=_LAST_POSITION)] = 0,
    wait: Annotated[float, Query(ge=0, le=_LONGEST_WAIT)] = 0,
    paused: Annotated[bool | None, Query(description="Do not wait if it has changed.")] = None,
) -> ConversationPage:
    """With `wait`, an empty page is held for up to that many seconds, until a message arrives.

    A message can come twice, first with no position: tell them apart by id.
    """
    memory = memories.of(conversation, can_speak=writer.can_speak)
    page = await _page(database, recorder, memory, conversation, after)
    if page.cursor > after or not wait or paused not in (None, page.paused):
        return page
    ended = partial(access.sessions.is_revoked, writer.session_id)
    await live.wait(conversation.id, after=after, seconds=wait, ended=ended)
    if ended():
        raise Problem(401, "the session has ended", headers={"WWW-Authenticate": "Bearer"})
    return await _page(database, recorder, memory, conversation, after)


@router.put("/{conversation_id}/messages/{message_id}/rating", status_code=204)
async def rate_reply(
    conversation: Own,
    message_id: Annotated[str, Path(pattern=_ID)],
    rating: Rating,
    database: CurrentDatabase,
) -> None:
    """Records "did this help?" and sends no reply. The answer's own buttons do get one."""
    work = partial(
        transcripts.rate,
        conversation_id=conversation.id,
        message_id=message_id,
        helpful=rating.helpful,
    )
    if not await database.write(work):
        raise Problem(404, "no such reply")


async def _page(
    database: Database,
    recorder: Recorder,
    memory: ConversationMemory,
    conversation: Conversation,
    after: int,
) -> ConversationPage:
    def read(connection: Connection) -> tuple[Summary | None, list[Message], Presence | None]:
        summary = transcripts.summary(connection, conversation.id)
        page = transcripts.page(connection, conversation.id, after=after, most=PAGE)
        return summary, page, transcripts.presence(connection, conversation.id)

    # Before the database, so that a reply on its way from the one to the other is not missed.
    spooled = {
        entry.posting.id: _unstored(entry.posting.id, entry.posting.reply, entry.incoming.id)
        for _, entry in recorder.spool.of(conversation.writer_id)
        if entry.posting and entry.incoming.conversation.id == conversation.id
    }
    summary, stored, presence = None, list[Message](), None
    if database.up or not spooled:
        summary, stored, presence = await database.read(read)
    if presence and presence.state.nurse:
        # This gateway must know of her question, should the reply come with the database down.
        memory.see(presence)
    state = presence.state if presence else memory.state
    cursor = (stored[-1].position or after) if stored else after
    known = {message.id for message in stored}
    return ConversationPage(
        id=conversation.id,
        created_at=summary.created_at if summary else now(),
        writer_id=conversation.writer_id,
        paused=bool(summary and summary.paused),
        with_nurse=bool(state and with_nurse.nurse_in(state, now().timestamp())),
        messages=[*stored, *(spooled[key] for key in spooled if key not in known)][:PAGE],
        cursor=cursor,
        more=bool(summary and summary.length > cursor),
    )


def _unstored(message_id: str, reply: Reply, turn_id: str | None = None) -> Message:
    return Message(
        id=message_id,
        position=None,
        author="bedside",
        text=plain_text(reply),
        reply=reply,
        in_reply_to=turn_id,
        created_at=now(),
    )
