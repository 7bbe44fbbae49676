"""Sending a photo or a recording, and seeing one's own again."""

import secrets
from contextlib import suppress
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Request, Response

from bedside_database import DatabaseUnavailable, now
from bedside_gateway import metrics
from bedside_gateway.api.errors import Problem
from bedside_gateway.api.fields import Id, IdempotencyKey
from bedside_gateway.api.files import RESPONSES, file_response
from bedside_gateway.api.parts import CurrentDatabase, provided
from bedside_gateway.channels.web.conversations import Own, WithinLimit
from bedside_gateway.channels.web.messages import Turn, take_turn, with_reply
from bedside_gateway.conversations import media
from bedside_gateway.conversations.records import Incoming
from bedside_gateway.conversations.turn import CurrentTurns
from bedside_gateway.dialogue import Notice, notice_reply
from bedside_gateway.identifiers import derive
from bedside_gateway.identity.guards import CurrentWriter
from bedside_gateway.media import MOST_BYTES, MOST_PIXELS, Busy, Cleaner

_REFUSALS = {
    "too_large": (413, f"a file may have {MOST_BYTES:,} bytes"),
    "too_many_pixels": (413, f"a photo may have {MOST_PIXELS:,} pixels"),
    "unreadable": (415, "this is not a JPEG, PNG, HEIC, WebP, GIF, AVIF, MP4, MOV or M4A file"),
}
_BODY = {"requestBody": {"required": True, "content": {"application/octet-stream": {}}}}

router = APIRouter(
    prefix="/v1/conversations/{conversation_id}", tags=["patients"], dependencies=[WithinLimit]
)


@router.post("/media", openapi_extra=_BODY)
async def send_media(
    conversation: Own,
    writer: CurrentWriter,
    cleaner: Annotated[Cleaner, provided(Cleaner)],
    database: CurrentDatabase,
    turns: CurrentTurns,
    request: Request,
    response: Response,
    key: IdempotencyKey = "",
) -> Turn:
    """The body is the file. After a 503, send it again with the same key."""

    def refusal(status: int, detail: str, notice: Notice) -> Problem:
        memory = turns.memories.of(conversation)
        reply = notice_reply(
            turns.releases.current.book, notice, memory.patient, state=memory.state
        )
        return with_reply(status, detail, reply, retry_after=2 * (status == 503))

    try:
        content = await cleaner.clean(await request.body())
    except Busy:
        raise refusal(
            503, "too many files are waiting; send it again", "media.not_stored"
        ) from None
    if isinstance(content, str):
        metrics.MEDIA.labels(content).inc()
        raise refusal(*_REFUSALS[content], "media.refused")
    incoming = Incoming(
        id=derive(conversation.id, "media", key or secrets.token_hex(16)),
        conversation=conversation,
        received_at=now(),
        ward=writer.ward,
        key=key,
        media=content.kind,
    )
    # The turn comes first, so that a nurse hears of it even if the file cannot be stored.
    turn = await take_turn(incoming, writer, turns, request, response)
    with suppress(DatabaseUnavailable):
        await turns.recorder.catch_up(conversation)
        if await database.write(lambda c: media.keep(c, turn.id, writer.patient_id, content)):
            return turn
    raise refusal(503, "the file could not be stored; send it again", "media.not_stored")


@router.get("/messages/{message_id}/media", response_class=Response, responses=RESPONSES)
async def read_own_media(conversation: Own, message_id: Id, database: CurrentDatabase) -> Response:
    query = partial(media.read, conversation_id=conversation.id, message_id=message_id)
    return file_response(await database.read(query))
