"""Deals with one event: finds who sent it, and hands a message to its turn."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import partial
from weakref import WeakValueDictionary

from bedside_database import Database, DatabaseUnavailable, now
from bedside_gateway.channels.line import flex
from bedside_gateway.channels.line.api import Failure
from bedside_gateway.channels.line.events import Event
from bedside_gateway.channels.line.inbox import note_friend
from bedside_gateway.channels.line.linking import (
    GREETING_LASTS,
    CannotTell,
    Linking,
    conversation_at,
)
from bedside_gateway.channels.line.sender import Sender
from bedside_gateway.channels.line.strangers import Standing, Strangers
from bedside_gateway.conversations import media, transcripts
from bedside_gateway.conversations.deliveries import Kind
from bedside_gateway.conversations.records import Incoming
from bedside_gateway.conversations.screening import within_budget
from bedside_gateway.conversations.turn import Refusal, Turns
from bedside_gateway.dialogue import Part, Phrasebook, Reply, notice_reply
from bedside_gateway.dialogue.facts import Media
from bedside_gateway.identifiers import derive
from bedside_gateway.identity.addresses import Address
from bedside_gateway.identity.codes import code_in
from bedside_gateway.media import Busy, Cleaned, Cleaner
from bedside_text import squeeze

_MEDIA: dict[str, Media] = {
    "image": "photo",
    "audio": "recording",
    "video": "video",
    "location": "location",
}
_FILES = ("photo", "recording", "video", "file")
_GIVE_UP_AFTER = timedelta(days=1)
_CODE_MAY_FOLLOW = timedelta(minutes=5)
_MOST_CHOICES = 20


@dataclass(kw_only=True)
class Listener:
    cleaner: Cleaner
    database: Database
    linking: Linking
    sender: Sender
    strangers: Strangers
    turns: Turns
    _queues: WeakValueDictionary[str, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    @property
    def _book(self) -> Phrasebook:
        return self.turns.releases.current.book

    async def hear(self, event: Event, first: bool) -> bool:
        """Whether it is finished with. Safe to repeat. Raises `DatabaseUnavailable`."""
        event = event if first else replace(event, reply_token="")
        code, rest = code_in(event.text) if event.kind == "text" else ("", event.text)
        event, linked = replace(event, text=rest), None
        try:
            # One user's events find their sender in order, so a code comes before what follows.
            async with self._queues.setdefault(event.user, asyncio.Lock()):
                linked = await self.linking.link(event, code) if code else None
                known = linked or await self.linking.find(event.user)
        except CannotTell:
            if event.reply_token or event.text:
                await self.strangers.tell(event, "cannot_tell")
            return False
        # What was written while the account was somebody else's is not this writer's.
        if known is None or (known.replaces and event.at < known.linked_at):
            return await self._from_stranger(event, "bad_code" if code else "stranger")
        if not code:
            return await self._from(known, event)
        # The token goes to whatever was written beside the code, which may not be able to wait.
        beside = asyncio.create_task(self._take(known, event)) if squeeze(rest) else None
        greeted = await self.linking.greet(
            known, event, token="" if beside else event.reply_token, new=bool(linked)
        )
        return (await beside if beside else True) and greeted

    async def _from_stranger(self, event: Event, standing: Standing) -> bool:
        """A crisis is kept for a while, since it may have overtaken its sender's code."""
        if event.kind in ("unfollow", "unsend"):
            return event.kind != "unsend" or await self._unsend(event, wait=False)
        crisis, told = await self.strangers.tell(event, standing)
        if event.kind == "follow":
            await self.database.write(partial(note_friend, user=event.user))
        return not crisis or now() - event.received_at > (
            _CODE_MAY_FOLLOW if told else GREETING_LASTS
        )

    async def _from(self, known: Address, event: Event) -> bool:
        if event.kind in ("follow", "unfollow"):
            await self.linking.note_following(known, event)
        elif event.kind == "unsend":
            return await self._unsend(event, wait=True)
        elif self._book.commands.get(squeeze(event.text)) == "unlink":
            await self.linking.unlink(known, event)
        elif event.data.startswith(flex.PICKING):
            await self._pick(known, event)
        else:
            return await self._take(known, event)
        return True

    async def _take(self, known: Address, event: Event) -> bool:
        several = event.data.startswith(flex.SEVERAL)
        choices = (
            event.data.split()[1:_MOST_CHOICES] if several else filter(None, [event.data[:300]])
        )
        incoming = Incoming(
            id=event.turn_id,
            conversation=conversation_at(known),
            text=within_budget(event.text),
            choices=tuple(dict.fromkeys(choices)),
            received_at=event.at,
            ward=known.writer.ward,
            channel="line",
            media=self._media(event),
        )
        result = await self.turns.receive(incoming, can_speak=known.writer.can_speak)
        if isinstance(result, Refusal):
            await self.sender.say(event.user, result.reply, token=event.reply_token)
            return True
        self.sender.watch(result.turn_id, event.user)
        if event.reply_token or not result.recorded:
            await self.sender.answer(
                event.user, result.turn_id, result.posting, token=event.reply_token
            )
        if self.database.up:
            with suppress(DatabaseUnavailable):
                await self.linking.note_use(known, event)
        return result.recorded and (
            incoming.media not in _FILES or await self._fetch(incoming, event)
        )

    def _media(self, event: Event) -> Media:
        if event.kind == "sticker" and not event.text:
            sad = self._book.sad_stickers.intersection(map(squeeze, event.keywords))
            return "sad_sticker" if sad else "sticker"
        return (
            "" if event.kind in ("text", "postback", "sticker") else _MEDIA.get(event.kind, "file")
        )

    async def _fetch(self, incoming: Incoming, event: Event) -> bool:
        await self.turns.recorder.catch_up(incoming.conversation)
        if await self.database.read(partial(media.has, message_id=incoming.id)):
            return True
        got = await self.sender.api.content(event.message_id) if event.hosted else Failure(404)
        content: Cleaned | str = "unavailable"
        if isinstance(got, bytes):
            try:
                content = await self.cleaner.clean(got)
            except Busy:
                return False
        # 202 means that a video is still being prepared, and 410 that it was unsent.
        elif got.status not in (400, 404, 410) and now() - event.received_at < _GIVE_UP_AFTER:
            return False
        writer = incoming.conversation
        if not await self.database.write(
            lambda c: media.keep(c, incoming.id, writer.patient_id, content)
        ):
            return now() - event.received_at > _GIVE_UP_AFTER
        if isinstance(content, str) and incoming.media != "file" and got != Failure(410):
            memory = self.turns.memories.of(writer)
            lost = notice_reply(self._book, "media.lost", memory.patient, state=memory.state)
            await self.sender.outreach.amend(
                writer.id, lambda it: it.post(derive(incoming.id, "lost"), lost, push=Kind.REPLY)
            )
        return True

    async def _unsend(self, event: Event, *, wait: bool) -> bool:
        """The message itself may be yet to come."""
        gone = await self.database.write(partial(media.unsend, message_id=event.turn_id))
        return gone or not wait or now() - event.received_at > _GIVE_UP_AFTER

    async def _pick(self, known: Address, event: Event) -> None:
        memory, picked = self.turns.memories.of(conversation_at(known)), event.data.split()[1:]
        with suppress(DatabaseUnavailable):
            if presence := await self.database.read(
                partial(transcripts.presence, conversation_id=known.conversation_id)
            ):
                memory.see(presence)
        state = memory.state
        language = (state.language if state else None) or known.writer.language
        reply = Reply(
            language=language, parts=(Part(text=self._book.say("stale_choice", language)),)
        )
        if (
            state
            and state.asked
            and {each.id for each in state.asked.menu.options}.issuperset(picked)
        ):
            reply = flex.picking(
                self._book, Reply(language=language, menu=state.asked.menu), picked
            )
        await self.sender.say(event.user, reply, token=event.reply_token, key=event.id)
