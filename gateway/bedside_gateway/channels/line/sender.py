"""Gets messages to LINE: by the free reply token where there is one, and otherwise by a push."""

import asyncio
import math
import time
from collections import OrderedDict, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection

from bedside.events.v1 import events_pb2
from bedside_database import Database, DatabaseUnavailable, now
from bedside_gateway import metrics
from bedside_gateway.channels.line import flex
from bedside_gateway.channels.line.api import Api, Quota, Sent
from bedside_gateway.conversations import deliveries, transcripts
from bedside_gateway.conversations.deliveries import Delivery, Kind, State
from bedside_gateway.conversations.events import packed
from bedside_gateway.conversations.outreach import Outreach
from bedside_gateway.conversations.records import Message, Posting
from bedside_gateway.conversations.transcripts import Transcript
from bedside_gateway.conversations.turn import Turns
from bedside_gateway.dialogue import Part, Reply
from bedside_gateway.identifiers import derive
from bedside_gateway.identity import addresses
from bedside_gateway.identity.addresses import Address, Addresses
from bedside_gateway.patients.register import patient_of
from bedside_text import detect_language

_Value = TypeVar("_Value")
_BATCH = 32
_LEASE = timedelta(seconds=30)
_LONGEST_PAUSE_SECONDS = 10
_NURSE_TOLD_AFTER = timedelta(minutes=10)
# A retry key lasts a day, and a check-in that is late must not come at night.
_GIVE_UP_AFTER = {Kind.AUTOMATIC: timedelta(hours=2), Kind.NOTICE: timedelta(hours=2)}
_KEY_LASTS = timedelta(hours=23)
_RENEWED_AFTER = timedelta(days=1)
# LINE drops a push to someone who has not added the account, unless they wrote this lately.
_OPEN_FOR = timedelta(days=7)
_QUOTA_SECONDS = 1
_MOST_REMEMBERED = 10_000
_STATES: dict[Sent, State] = {
    "accepted": "accepted",
    "quota": "quota",
    "refused": "failed",
    "unavailable": "waiting",
}


@dataclass(kw_only=True)
class Sender:
    api: Api
    database: Database
    addresses: Addresses
    outreach: Outreach
    turns: Turns
    _woken: asyncio.Event = field(default_factory=asyncio.Event)
    _sending: set[str] = field(default_factory=set)
    _settled: OrderedDict[str, State] = field(default_factory=OrderedDict)
    """Replies that were sent straight from memory, which the database may not know of yet."""
    _unrecorded: OrderedDict[str, State] = field(default_factory=OrderedDict)
    """Those of them that it is still to be told of."""
    _watched: OrderedDict[str, str] = field(default_factory=OrderedDict)
    """The user behind each turn that this gateway took."""
    _quota: tuple[float, asyncio.Task[Quota | None]] | None = None
    _spent: int = 0

    def wake(self, conversation_id: str = "") -> None:
        self._woken.set()

    def watch(self, turn_id: str, user: str) -> None:
        """So that a late reply to it goes out with the database down."""
        remember(self._watched, turn_id, user)

    async def say(self, user: str, reply: Reply, *, token: str = "", key: str = "") -> Sent:
        """Without a `key`, nothing is pushed."""
        messages = flex.messages(self.turns.releases.current.book, reply)
        calls = [
            messages[at : at + flex.MESSAGES_A_CALL]
            for at in range(0, len(messages), flex.MESSAGES_A_CALL)
        ]
        sent: Sent = "refused"
        for number, call in enumerate(calls):
            sent = await self.api.reply(token, call) if token and not number else "unavailable"
            if sent != "accepted" and key:
                sent = await self.api.push(user, call, key=derive(key, str(number)))
            if sent == "refused" and token and not number:
                # The layout may be what LINE objects to, and the words matter more.
                return await self.api.reply(token, flex.plain(reply))
            if sent != "accepted":
                break
        return sent

    async def answer(self, user: str, turn_id: str, posting: Posting, *, token: str = "") -> None:
        """A turn's reply, at once and with no need of the database."""
        if posting.id in self._sending or posting.id in self._settled:
            return
        self._sending.add(posting.id)
        try:
            state = _STATES[await self.say(user, posting.reply, token=token, key=posting.id)]
        finally:
            self._sending.discard(posting.id)
        if state != "waiting":
            remember(self._settled, posting.id, state)
            if not await self._settle({posting.id: state}):
                remember(self._unrecorded, posting.id, state)
        if state != "accepted" and posting.reply.menu and posting.reply.menu.check:
            await self.turns.held.undelivered(turn_id)

    async def keep_sending_spooled(self) -> None:
        while True:
            await asyncio.sleep(self.turns.settings.retry_seconds)
            waiting = [
                self.answer(user, step.incoming.id, step.posting)
                for _, step in self.turns.recorder.spool.entries()
                if step.posting and (user := self._watched.get(step.incoming.id))
            ]
            await asyncio.gather(*waiting)
            # Before another gateway finds the replayed reply waiting, and pushes it again.
            last_try = self.database.up and not len(self.turns.recorder.spool)
            for name in await self._settle(unrecorded := dict(self._unrecorded)):
                self._unrecorded.pop(name, None)
            for name in unrecorded if last_try and self.database.up else ():
                self._unrecorded.pop(name, None)

    async def _settle(self, states: Mapping[str, State]) -> list[str]:
        """Those that the database now knows of."""
        if states and self.database.up:
            with suppress(DatabaseUnavailable):
                return await self.database.write(
                    lambda c: [name for name in states if deliveries.settle(c, name, states[name])]
                )
        return []

    async def keep_sending(self) -> None:
        while True:
            self._woken.clear()
            due: list[Delivery] = []
            with suppress(DatabaseUnavailable):
                since = await self.database.read(deliveries.waiting_since)
                metrics.DELIVERY_SECONDS.set((now() - since).total_seconds() if since else 0)
                if since:
                    claim = partial(deliveries.claim, until=now() + _LEASE, most=_BATCH)
                    due = await self.database.write(claim)
            by_writer = defaultdict(list)
            for each in due:
                by_writer[each.writer_id].append(each)
            await asyncio.gather(*map(self._send_in_order, by_writer.values()))
            if len(due) < _BATCH:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._woken.wait(), self.turns.settings.retry_seconds)

    async def note_blocked(self, known: Address, since: datetime) -> None:
        """LINE accepts a push to someone who has blocked the account, and drops it."""
        query = partial(
            deliveries.accepted_from_nurses, writer_id=known.writer.writer_id, since=since
        )
        for message_id, conversation_id in await self.database.read(query):
            await self._tell_nurse(conversation_id, message_id, "blocked")

    async def _send_in_order(self, due: Sequence[Delivery]) -> None:
        with suppress(DatabaseUnavailable):
            stuck = False
            for each in due:
                state = "waiting" if stuck else await self._send(each)
                stuck = state == "waiting"
                await self._record(each, state)

    async def _send(self, delivery: Delivery) -> State:
        def read(connection: Connection) -> tuple[Message | None, Address | None, bool]:
            patient = patient_of(connection, delivery.patient_id)
            return (
                transcripts.message(connection, delivery.conversation_id, delivery.message_id),
                addresses.of_writer(connection, delivery.writer_id),
                patient is not None and patient.status == "active",
            )

        message, known, active = await self.database.read(read)
        if delivery.message_id in self._sending or delivery.message_id in self._settled:
            return self._settled.get(delivery.message_id, "waiting")
        if message is None or (delivery.kind is Kind.AUTOMATIC and not active):
            return "withdrawn"
        state = await self._obstacle(delivery, known)
        if known and not state:
            # LINE has used up the key of one that it dropped while the account was blocked.
            again = derive(message.id, delivery.created_at.isoformat())
            key = again if delivery.kind is Kind.NURSE else message.id
            state = _STATES[await self.say(known.address, self._reply(message, known), key=key)]
            if state == "accepted":
                state = await self._once_accepted(delivery, known)
        if state != "accepted" and message.in_reply_to and message.reply and message.reply.menu:
            await self.turns.held.undelivered(message.in_reply_to)
        return state or "unlinked"

    async def _obstacle(self, delivery: Delivery, known: Address | None) -> State | None:
        if known is None or known.blocked:
            return "blocked" if known else "unlinked"
        if now() - delivery.created_at > _GIVE_UP_AFTER.get(delivery.kind, _KEY_LASTS):
            return "failed"
        if delivery.kind >= Kind.NOTICE and (quota := await self._read_quota()):
            reserve = math.ceil(quota.limit * self.turns.settings.line_reserve_percent / 100)
            self._spent += 1
            if quota.used + self._spent > quota.limit - reserve:
                return "quota"
        return None

    async def _once_accepted(self, delivery: Delivery, known: Address) -> State:
        if now() - known.changed_at > _RENEWED_AFTER:
            await self.database.write(partial(self.addresses.renew, known=known))
        # The event that tells of blocking is lost if it comes while no gateway is running.
        if (
            delivery.kind is Kind.NURSE
            and known.has_profile
            and await self.api.has_profile(known.address) is False
        ):
            await self.database.write(
                lambda c: addresses.set_blocked(c, known.address, blocked=True, as_of=now())
            )
            return "blocked"
        if known.friend:
            return "accepted"
        wrote = await self.database.read(
            partial(deliveries.last_wrote_on_line, writer_id=delivery.writer_id)
        )
        return (
            "doubtful"
            if now() - max(wrote or known.linked_at, known.linked_at) > _OPEN_FOR
            else "accepted"
        )

    async def _read_quota(self) -> Quota | None:
        """One look serves a burst, which counts its own pushes on from there."""
        if self._quota is None or (self._quota[1].done() and time.monotonic() > self._quota[0]):
            self._quota, self._spent = (
                (time.monotonic() + _QUOTA_SECONDS, asyncio.create_task(self.api.quota())),
                0,
            )
        return await self._quota[1]

    def _reply(self, message: Message, known: Address) -> Reply:
        if message.reply:
            return message.reply
        language = detect_language(message.text, known.writer.language)
        heading = self.turns.releases.current.book.say("line.from_nurse", language)
        return Reply(language=language, parts=(Part(item_question=heading, text=message.text),))

    async def _record(self, delivery: Delivery, state: State) -> None:
        message_id, late = delivery.message_id, now() - delivery.created_at > _NURSE_TOLD_AFTER
        if delivery.kind is Kind.NURSE and state != "accepted" and (state != "waiting" or late):
            await self._tell_nurse(delivery.conversation_id, message_id, state)
        if state == "waiting":
            pause = min(2 ** min(delivery.attempts, 10), _LONGEST_PAUSE_SECONDS)
            until = now() + timedelta(seconds=pause * self.turns.settings.retry_seconds)
            await self.database.write(lambda c: deliveries.postpone(c, message_id, until))
        else:
            await self.database.write(lambda c: deliveries.settle(c, message_id, state))

    async def _tell_nurse(self, conversation_id: str, message_id: str, state: State) -> None:
        """In the queue, since she may never open the transcript again."""

        def write(transcript: Transcript) -> None:
            patient = patient_of(transcript.connection, transcript.conversation.patient_id)
            event = events_pb2.Event(
                id=derive(message_id, "undelivered"),
                kind=events_pb2.KIND_FLAGGED,
                patient_id=transcript.conversation.patient_id,
                conversation_id=conversation_id,
                message_id=message_id,
                ward=patient.ward if patient else "",
                categories=["undelivered"],
            )
            event.occurred_at.FromDatetime(now())
            transcript.raise_events([packed(event)])
            if state != "waiting":
                deliveries.settle(transcript.connection, message_id, state)

        await self.outreach.amend(conversation_id, write)


def remember(held: OrderedDict[str, _Value], key: str, value: _Value) -> None:
    held[key] = value
    if len(held) > _MOST_REMEMBERED:
        held.popitem(last=False)
