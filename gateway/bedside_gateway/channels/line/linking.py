"""Which writer a LINE user is: linking by a code, the greeting, blocking and unlinking."""

import asyncio
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from sqlalchemy import Connection

from bedside_database import Database, DatabaseUnavailable, now
from bedside_gateway.channels.line import strangers
from bedside_gateway.channels.line.events import Event
from bedside_gateway.channels.line.inbox import is_friend
from bedside_gateway.channels.line.sender import Sender
from bedside_gateway.conversations import deliveries, transcripts
from bedside_gateway.conversations.outreach import FIRST_CONVERSATION
from bedside_gateway.conversations.records import Conversation
from bedside_gateway.conversations.turn import Turns
from bedside_gateway.dialogue import Part, Reply, Verdict, welcome_reply
from bedside_gateway.identifiers import new_conversation_id
from bedside_gateway.identity import addresses
from bedside_gateway.identity.addresses import Address
from bedside_gateway.identity.control import Access
from bedside_text import detect_language

GREETING_LASTS = timedelta(hours=1)
_RENEWED_AFTER = timedelta(hours=1)


class CannotTell(Exception):
    """The database is down, and the sender is not among the links in memory."""


@dataclass(kw_only=True)
class Linking:
    access: Access
    database: Database
    sender: Sender
    turns: Turns

    async def find(self, user: str) -> Address | None:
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
            raise CannotTell
        return held

    async def link(self, event: Event, code: str) -> Address | None:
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
            raise CannotTell from None
        if linked:
            self.sender.addresses.remember(event.user, linked)
            await self.access.audit.record(
                linked.writer, "line.link", subject=linked.writer.session_id
            )
        elif not self.database.up:
            raise CannotTell
        return linked

    async def greet(self, known: Address, event: Event, *, token: str, new: bool) -> bool:
        book, writer = self.turns.releases.current.book, known.writer
        conversation, language = conversation_at(known), writer.language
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
        return sent != "unavailable" or now() - event.received_at > GREETING_LASTS

    async def unlink(self, known: Address, event: Event) -> None:
        if event.at < known.linked_at:
            return
        await self.access.sessions.revoke(known.writer.session_id)
        await self.access.audit.record(known.writer, "line.unlink", subject=known.writer.session_id)
        language = detect_language(event.text, known.writer.language)
        book = self.turns.releases.current.book
        reply = strangers.reply_to(book, "unlinked", Verdict(), language)
        await self.sender.say(event.user, reply, token=event.reply_token, key=event.id)

    async def note_following(self, known: Address, event: Event) -> None:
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

    async def note_use(self, known: Address, event: Event) -> None:
        if known.blocked:
            await self.note_following(known, event)
        if now() - known.changed_at > _RENEWED_AFTER:
            await self.database.write(partial(self.sender.addresses.renew, known=known))


def conversation_at(known: Address) -> Conversation:
    writer = known.writer
    return Conversation(
        id=known.conversation_id,
        patient_id=writer.patient_id,
        writer_id=writer.writer_id,
        relation=writer.relation,
        language=writer.language,
        synthetic=writer.synthetic,
    )
