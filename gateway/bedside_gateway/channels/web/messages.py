"""Sending a message. It has no rate limit of its own, since even a refused text is screened."""

import math
import secrets
from typing import Annotated, Self

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field, model_validator

from bedside_database import now
from bedside_gateway.api.errors import Problem
from bedside_gateway.api.fields import IdempotencyKey, SyntheticRun, Words
from bedside_gateway.channels.web.conversations import Own
from bedside_gateway.conversations.records import MAX_MESSAGE_CHARACTERS, Incoming
from bedside_gateway.conversations.screening import within_budget
from bedside_gateway.conversations.turn import CurrentTurns, Refusal, Turns
from bedside_gateway.dialogue import Profile, Reply, notice_reply, plain_text, to_json
from bedside_gateway.identifiers import derive
from bedside_gateway.identity.callers import Writer
from bedside_gateway.identity.guards import CurrentWriter
from bedside_gateway.releases import Releases

router = APIRouter(prefix="/v1/conversations", tags=["patients"])

Choice = Annotated[Words, Field(min_length=1, max_length=300)]


class NewMessage(BaseModel):
    text: Words = Field("", description=f"At most {MAX_MESSAGE_CHARACTERS:,} characters.")
    choices: list[Choice] = Field([], max_length=20, description="Ids of options and actions.")
    choice: Choice | None = Field(None, description="Short for `choices` with one id.")

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.text.strip() or self.choices or self.choice):
            raise ValueError("the message is empty; send `text` or a choice")
        return self


class Turn(BaseModel):
    id: str = Field(description="The id of the patient's message.")
    reply_id: str
    reply: Reply
    text: str = Field(description="The reply as plain text.")
    pending: bool = Field(description="This is a holding reply; another will follow.")
    recorded: bool = Field(description="The message is durable. If not, send it again.")


@router.post(
    "/{conversation_id}/messages",
    responses={202: {"model": Turn, "description": "Accepted, with a holding reply"}},
)
async def send_message(
    conversation: Own,
    message: NewMessage,
    writer: CurrentWriter,
    turns: CurrentTurns,
    request: Request,
    response: Response,
    key: IdempotencyKey = "",
    run: SyntheticRun = "",
) -> Turn:
    """A refusal (413, 429, 503) is a problem whose `reply` has the help lines: show it."""
    incoming = Incoming(
        id=derive(conversation.id, key or secrets.token_hex(16)),
        conversation=conversation,
        text=within_budget(message.text),
        choices=tuple(dict.fromkeys([*message.choices, *filter(None, [message.choice])])),
        received_at=now(),
        synthetic_run=run if conversation.synthetic else "",
        ward=writer.ward,
        key=key,
    )
    return await take_turn(incoming, writer, turns, request, response)


async def take_turn(
    incoming: Incoming, writer: Writer, turns: Turns, request: Request, response: Response
) -> Turn:
    result = await turns.receive(incoming, can_speak=writer.can_speak)
    if isinstance(result, Refusal):
        raise _refused(result)
    reply = result.posting.reply
    if result.pending and not result.recorded:
        detail = "the message could not be stored; send it again"
        raise with_reply(503, detail, reply, retry_after=2)
    if reply.menu and reply.menu.check and await request.is_disconnected():
        await turns.held.undelivered(result.turn_id)
    response.status_code = 202 if result.pending else 200
    return Turn(
        id=result.turn_id,
        reply_id=result.posting.id,
        reply=reply,
        text=plain_text(reply),
        pending=result.pending,
        recorded=result.recorded,
    )


def too_large(releases: Releases, path: str, limit: int) -> Problem:
    """A body too large to read is past the budget for screening, but still gets the help lines."""
    detail = f"the body is larger than {limit:,} bytes"
    if not path.startswith(router.prefix):
        return Problem(413, detail)
    reply = notice_reply(
        releases.current.book, "media.refused" if path.endswith("/media") else "too_long", Profile()
    )
    return with_reply(413, detail, reply)


def _refused(refusal: Refusal) -> Problem:
    status, detail = {
        "too_long": (413, f"a message may have {MAX_MESSAGE_CHARACTERS:,} characters"),
        "rate_limited": (429, "too many messages"),
        "key_reused": (422, "this Idempotency-Key was used for a different message"),
    }[refusal.reason]
    return with_reply(status, detail, refusal.reply, retry_after=refusal.retry_after)


def with_reply(status: int, detail: str, reply: Reply, *, retry_after: float = 0) -> Problem:
    headers = {"Retry-After": str(math.ceil(retry_after))} if retry_after else None
    return Problem(status, detail, headers=headers, reply=to_json(reply), text=plain_text(reply))
