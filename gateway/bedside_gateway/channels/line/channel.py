"""The channel's parts put together, and its webhook."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from fastapi import APIRouter, Header, Request

from bedside_database import Database, DatabaseUnavailable, now
from bedside_gateway.api.errors import Problem
from bedside_gateway.api.parts import provided
from bedside_gateway.api.refusals import unavailable
from bedside_gateway.channels.line.events import read_events
from bedside_gateway.channels.line.inbox import Inbox
from bedside_gateway.conversations.courier import Courier
from bedside_gateway.conversations.outreach import Outreach
from bedside_gateway.conversations.turn import Turns
from bedside_gateway.identity.addresses import Addresses
from bedside_gateway.identity.control import Access
from bedside_gateway.media import Cleaner
from bedside_serving.background import supervised

if TYPE_CHECKING:
    from bedside_gateway.channels.line.api import Api

WEBHOOK = "/channels/line"
_LOOK_UP_AGAIN_SECONDS = 30
_QUOTA_SECONDS = 600

router = APIRouter(include_in_schema=False)


@dataclass(frozen=True)
class Line:
    """Empty while the channel is off."""

    api: "Api | None" = None
    inbox: Inbox | None = None


@router.post(WEBHOOK)
async def receive_events(
    request: Request,
    line: Annotated[Line, provided(Line)],
    signature: Annotated[str, Header(alias="x-line-signature")] = "",
) -> dict[str, str]:
    """Answers once the events are durable. Their replies follow through LINE's API."""
    if not (line.api and line.inbox):
        raise Problem(404, "the LINE channel is off")
    body = await request.body()
    if not line.api.is_signed(body, signature):
        raise Problem(401, "x-line-signature does not match the body")
    try:
        events = read_events(body, now=now())
    except (ValueError, RecursionError):
        raise Problem(400, "the body is not JSON with a list of events") from None
    # LINE hangs up after two seconds, which must not cut the storing short.
    if not await asyncio.shield(line.inbox.take(events)):
        raise unavailable("the events could not be stored; send them again")
    return {}


@asynccontextmanager
async def open_line(
    *,
    database: Database,
    access: Access,
    cleaner: Cleaner,
    courier: Courier,
    outreach: Outreach,
    turns: Turns,
    folder: Path,
) -> AsyncIterator[Line]:
    """Starts with LINE and the database down."""
    settings = turns.settings
    if not settings.line_access_token:
        yield Line()
        return
    # The SDK takes a second to import, and 50 MB.
    from bedside_gateway.channels.line.api import Api
    from bedside_gateway.channels.line.linking import Linking
    from bedside_gateway.channels.line.listener import Listener
    from bedside_gateway.channels.line.sender import Sender
    from bedside_gateway.channels.line.strangers import Strangers

    api, addresses = Api(settings), Addresses(database, access.sessions)
    sender = Sender(api=api, database=database, addresses=addresses, outreach=outreach, turns=turns)
    listener = Listener(
        cleaner=cleaner,
        database=database,
        linking=Linking(access=access, database=database, sender=sender, turns=turns),
        sender=sender,
        strangers=Strangers(access=access, sender=sender, turns=turns),
        turns=turns,
    )
    inbox = Inbox(database, folder, settings, listener.hear)
    courier.channels.append(sender.wake)
    given = settings.line_account_id
    access.links.with_codes, access.links.line_account = True, given and "@" + given.lstrip("@")

    async def follow_links() -> None:
        while True:
            await asyncio.sleep(settings.retry_seconds)
            with suppress(DatabaseUnavailable):
                await addresses.refresh()

    async def learn_of_account() -> None:
        while not access.links.line_account:
            if isinstance(found := await api.account_id(), str):
                access.links.line_account = found
            else:
                await asyncio.sleep(_LOOK_UP_AGAIN_SECONDS * settings.retry_seconds)

    async def measure_quota() -> None:
        while True:
            await api.quota()
            await asyncio.sleep(_QUOTA_SECONDS)

    with suppress(DatabaseUnavailable):
        await addresses.refresh()
    jobs = [follow_links, learn_of_account, measure_quota, inbox.keep_going, inbox.keep_forgetting]
    jobs.append(inbox.keep_time)
    try:
        async with supervised([*jobs, sender.keep_sending, sender.keep_sending_spooled]):
            yield Line(api, inbox)
    finally:
        await inbox.finish()
        await api.close()
