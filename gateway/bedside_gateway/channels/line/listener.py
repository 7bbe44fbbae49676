"""Deals with one event: finds who sent it, and hands a message to its turn."""

import asyncio
from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import partial
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from bedside_database import Database, DatabaseUnavailable, now
from bedside_gateway.channels.line import flex, strangers
from bedside_gateway.channels.line.api import Failure
from bedside_gateway.channels.line.events import Event
from bedside_gateway.channels.line.inbox import is_friend, note_friend
from bedside_gateway.channels.line.sender import Sender, remember
from bedside_gateway.channels.line.strangers import Standing
from bedside_gateway.conversations import deliveries, media, transcripts
from bedside_gateway.conversations.deliveries import Kind
from bedside_gateway.conversations.outreach import FIRST_CONVERSATION
from bedside_gateway.conversations.records import Conversation, Incoming
from bedside_gateway.conversations.screening import within_budget
from bedside_gateway.conversations.turn import Refusal, Turns
from bedside_gateway.dialogue import (
    Part,
    Phrasebook,
    Profile,
    Reply,
    Verdict,
    notice_reply,
    welcome_reply,
)
from bedside_gateway.dialogue.facts import Media
from bedside_gateway.identifiers import derive, new_conversation_id
from bedside_gateway.identity import addresses
from bedside_gateway.identity.addresses import Address
from bedside_gateway.identity.codes import code_in
from bedside_gateway.identity.control import Access
from bedside_gateway.media import Busy, Cleaned, Cleaner
from bedside_text import detect_language, squeeze

_MEDIA: dict[str, Media] = {
    "image": "photo",
    "audio": "recording",
    "video": "video",
    "location": "location",
}
_FILES = ("photo", "recording", "video", "file")
_GIVE_UP_AFTER = timedelta(days=1)
_GREETING_LASTS = timedelta(hours=1)
_CODE_MAY_FOLLOW = timedelta(minutes=5)
_RENEWED_AFTER = timedelta(hours=1)
_MOST_CHOICES = 20


class _CannotTell(Exception):
    """The database is down, and the sender is not among the links in memory."""


@dataclass(kw_only=True)
class Listener:
    access: Access
    cleaner: Cleaner
    database: Database
    sender: Sender
    turns: Turns
    _queues: WeakValueDictionary[str, asyncio.Lock] = field(default_factory=WeakValueDictionary)
    _told: OrderedDict[str, bool] = field(default_factory=OrderedDict)
    """Of each message from someone unknown that has had its reply, whether it is a crisis."""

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
                linked = await self._link(event, code) if code else None
                known = linked or await self._find(event.user)
        except _CannotTell:
            if event.reply_token or event.text:
                await self._tell_unknown(event, "cannot_tell")
            return False
        # What was written while the account was somebody else's is not this writer's.
        if known is None or (known.replaces and event.at < known.linked_at):
            return await self._from_stranger(event, "bad_code" if code else "stranger")
        if not code:
            return await self._from(known, event)
        # The token goes to whatever was written beside the code, which may not be able to wait.
        beside = asyncio.create_task(self._take(known, event)) if squeeze(rest) else None
        greeted = await self._greet(
            known, event, token="" if beside else event.reply_token, new=bool(linked)
        )
        return (await beside if beside else True) and greeted

    async def _from_stranger(self, event: Event, standing: Standing) -> bool:
        """A crisis is kept for a while, since it may have overtaken its sender's code."""
        if event.kind in ("unfollow", "unsend"):
            return event.kind != "unsend" or await self._unsend(event, wait=False)
        crisis, told = await self._tell_unknown(event, standing)
        if event.kind == "follow":
            await self.database.write(partial(note_friend, user=event.user))
        return not crisis or now() - event.received_at > (
            _CODE_MAY_FOLLOW if told else _GREETING_LASTS
        )

    async def _from(self, known: Address, event: Event) -> bool:
        if event.kind in ("follow", "unfollow"):
            await self._note_following(known, event)
        elif event.kind == "unsend":
            return await self._unsend(event, wait=True)
        elif self._book.commands.get(squeeze(event.text)) == "unlink":
            if event.at < known.linked_at:
                return True
            await self.access.sessions.revoke(known.writer.session_id)
            await self.access.audit.record(
                known.writer, "line.unlink", subject=known.writer.session_id
            )
            language = detect_language(event.text, known.writer.language)
            reply = strangers.reply_to(self._book, "unlinked", Verdict(), language)
            await self.sender.say(event.user, reply, token=event.reply_token, key=event.id)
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
            conversation=_conversation(known),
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
                await self._note_use(known, event)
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
        memory, picked = self.turns.memories.of(_conversation(known)), event.data.split()[1:]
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

    async def _find(self, user: str) -> Address | None:
        """From the database if it answers soon, since another gateway may have changed the link."""

        def read(connection: Connection) -> Address | None:
            found = addresses.find(connection, user)
            latest = found and transcripts.latest_id(connection, found.writer.writer_id)
            return replace(found, conversation_id=latest) if found and latest else found

        held = self.sender.addresses.remembered(user)
        if self.database.up:
            look = asyncio.create_task(self.database.read(read))
            look.add_done_callback(lambda done: done.cancelled() or done.exception())
            await asyncio.wait(
                [look], timeout=self.turns.settings.store_wait_seconds if held else None
            )
            if look.done() and not look.exception():
                self.sender.addresses.remember(user, look.result())
                return look.result()
        if held is None:
            raise _CannotTell
        return held

    async def _link(self, event: Event, code: str) -> Address | None:
        def link(connection: Connection) -> Address | None:
            def conversation_of(writer_id: str) -> str:
                return transcripts.latest_id(connection, writer_id) or new_conversation_id(
                    writer_id, FIRST_CONVERSATION
                )

            return self.sender.addresses.link(
                connection, code, event.user, conversation_of=conversation_of, at=event.at
            )

        if event.reply_token and self.access.limits.sign_ins.take(event.user):
            return None
        try:
            linked = await self.database.write(link) if self.database.up else None
        except DatabaseUnavailable:
            raise _CannotTell from None
        if linked:
            self.sender.addresses.remember(event.user, linked)
            await self.access.audit.record(
                linked.writer, "line.link", subject=linked.writer.session_id
            )
        elif not self.database.up:
            raise _CannotTell
        return linked

    async def _greet(self, known: Address, event: Event, *, token: str, new: bool) -> bool:
        book, writer, conversation = self._book, known.writer, _conversation(known)
        language = writer.language
        if not new:
            reply = Reply(
                language=language, parts=(Part(text=book.say("line.bad_code", language)),)
            )
            await self.sender.say(event.user, reply, token=token)
            return True
        memory = self.turns.memories.of(conversation, can_speak=writer.can_speak)
        await self.turns.memories.enrolment(memory)
        welcome = welcome_reply(book, memory.patient)
        await self.sender.outreach.begin(conversation, welcome)
        friend = known.friend or await self.database.read(partial(is_friend, user=event.user))
        whose = "line.linked_caregiver" if writer.relation == "caregiver" else "line.linked"
        said = (
            book.say(whose, language, who=writer.name).replace(" .", "."),
            book.say("line.privacy", language),
            *[book.say("line.add_friend", language)] * (not friend),
        )
        greeting = replace(welcome, parts=(*(Part(text=text) for text in said), *welcome.parts))
        sent = await self.sender.say(event.user, greeting, token=token, key=event.id)
        has_profile = await self.sender.api.has_profile(event.user) is not False

        def settle_in(connection: Connection) -> None:
            addresses.change(connection, event.user, has_profile=has_profile, friend=friend)
            deliveries.send_unread(connection, writer.writer_id, before=event.at)

        await self.database.write(settle_in)
        self.sender.wake()
        return sent != "unavailable" or now() - event.received_at > _GREETING_LASTS

    async def _note_following(self, known: Address, event: Event) -> None:
        blocked = event.kind == "unfollow"

        def note(connection: Connection) -> bool:
            changed = addresses.set_blocked(connection, event.user, blocked=blocked, as_of=event.at)
            if event.kind == "follow":
                addresses.change(connection, event.user, friend=True)
            if changed and not blocked:
                deliveries.send_unread(connection, known.writer.writer_id, before=event.at)
            return changed

        if await self.database.write(note) and blocked:
            await self.sender.note_blocked(known, event.at)
        self.sender.wake()

    async def _note_use(self, known: Address, event: Event) -> None:
        if known.blocked:
            await self._note_following(known, event)
        if now() - known.changed_at > _RENEWED_AFTER:
            await self.database.write(partial(self.sender.addresses.renew, known=known))

    async def _tell_unknown(self, event: Event, standing: Standing) -> tuple[bool, bool]:
        """Whether it is a crisis, and whether they were told. Only a crisis is worth a push."""
        if (key := derive(event.id, standing)) in self._told:
            return self._told[key], True
        verdict = Verdict()
        if event.text.strip() and not self.access.limits.messages.take(event.user):
            text, spare_only = within_budget(event.text), standing != "cannot_tell"
            screening = await self.turns.safety.screen(
                text, (), Profile(), derive("line", event.user), spare_only=spare_only
            )
            verdict = screening.verdict
        language = detect_language(event.text, self._book.manifest.language)
        reply = strangers.reply_to(self._book, standing, verdict, language)
        sent = await self.sender.say(
            event.user, reply, token=event.reply_token, key=key * verdict.crisis
        )
        if told := sent != "unavailable" or not verdict.crisis:
            remember(self._told, key, verdict.crisis)
        return verdict.crisis, told


def _conversation(known: Address) -> Conversation:
    writer = known.writer
    return Conversation(
        id=known.conversation_id,
        patient_id=writer.patient_id,
        writer_id=writer.writer_id,
        relation=writer.relation,
        language=writer.language,
        synthetic=writer.synthetic,
    )
