"""Conversations and their messages."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any, Self

from sqlalchemy import Connection, Row, bindparam, select, update

from bedside_database import insert_new, now
from bedside_gateway.conversations import deliveries, outbox, tallies
from bedside_gateway.conversations.deliveries import Kind
from bedside_gateway.conversations.records import Conversation, Event, Message
from bedside_gateway.conversations.tables import conversations, messages, turns
from bedside_gateway.dialogue import (
    Reply,
    State,
    plain_text,
    protected_as,
    read_reply,
    read_state,
    to_json,
)

AnyRow = Row[*tuple[Any, ...]]

_RATED = 10
# Built once: building a statement costs more than running it.
_LOCK = select(conversations).where(conversations.c.id == bindparam("key")).with_for_update()
_CHANGE = update(conversations).where(conversations.c.id == bindparam("key"))
_LATEST = (
    select(conversations.c.id)
    .filter_by(writer_id=bindparam("key"))
    .order_by(conversations.c.updated_at.desc())
    .limit(1)
)
_PRESENCE = select(*conversations.c["state", "version"]).filter_by(id=bindparam("key"))
_UNREAD = (
    select(conversations.c.id)
    .where(
        conversations.c.unread_since.between(datetime.fromtimestamp(0, UTC), bindparam("before"))
    )
    .limit(bindparam("most"))
)
_NEWER_PROTECTION = (
    select(conversations.c.state, conversations.c.protection)
    .where(
        conversations.c.writer_id == bindparam("writer"),
        conversations.c.protection > bindparam("protection"),
    )
    .order_by(conversations.c.protection.desc())
    .limit(1)
)
_PAGE = (
    select(messages)
    .where(messages.c.conversation_id == bindparam("key"), messages.c.position > bindparam("after"))
    .order_by(messages.c.position)
    .limit(bindparam("most"))
)


@dataclass(frozen=True, kw_only=True)
class Summary:
    id: str
    created_at: datetime
    updated_at: datetime
    length: int
    """The position of the last message."""
    paused: bool
    """A nurse has taken over from the automatic answers."""


@dataclass(frozen=True, kw_only=True)
class Presence:
    """Enough of a conversation to tell whether a nurse is in it."""

    state: State
    version: int


class Transcript:
    """A conversation locked until the transaction ends, so that positions commit in order.

    Protective mode is the writer's, so it is taken from whichever of theirs last changed it.
    """

    def __init__(self, connection: Connection, row: AnyRow) -> None:
        self.connection = connection
        self.conversation = conversation_of(row)
        self.length: int = row.length
        self.version: int = row.version
        self.paused: bool = row.paused
        self.updated_at: datetime = row.updated_at
        self.state = read_state(row.state)
        self.raised: list[Event] = []
        self.grown = False
        self.unread_message: str | None = row.unread_message
        self.unread_since: datetime | None = row.unread_since
        self._protection: int = row.protection
        self._changes: dict[str, Any] = {}
        # Each of the canary's conversations must start afresh.
        theirs = {"writer": row.writer_id, "protection": row.protection}
        if not row.synthetic and (other := connection.execute(_NEWER_PROTECTION, theirs).first()):
            self.change(state=protected_as(self.state, read_state(other.state)))
            self._protection = self._changes["protection"] = other.protection

    @classmethod
    def find(cls, connection: Connection, conversation_id: str) -> "Transcript | None":
        row = connection.execute(_LOCK, {"key": conversation_id}).first()
        return cls(connection, row) if row else None

    @classmethod
    def latest(cls, connection: Connection, writer_id: str) -> "Transcript | None":
        found = latest_id(connection, writer_id)
        return cls.find(connection, found) if found else None

    @classmethod
    def open(cls, connection: Connection, conversation: Conversation) -> "Transcript":
        """Creates the conversation if it was begun while the database was down."""
        if found := cls.find(connection, conversation.id):
            return found
        times = {"created_at": now(), "updated_at": now()}
        insert_new(connection, conversations, asdict(conversation) | times)
        return cls(connection, connection.execute(_LOCK, {"key": conversation.id}).one())

    def append(self, message_id: str, *, at: datetime | None = None, **columns: Any) -> bool:
        """False if it is there already."""
        place = {"conversation_id": self.conversation.id, "position": self.length + 1}
        row = {"id": message_id, "created_at": at or now(), **place, **columns}
        if new := insert_new(self.connection, messages, row):
            self.length = self._changes["length"] = self.length + 1
        return new

    def post(
        self,
        message_id: str,
        said: Reply | str,
        *,
        push: Kind | None = None,
        direct: bool = False,
        **columns: Any,
    ) -> bool:
        """A reply from Bedside, or a nurse's words. False if it has been posted already.

        With `push` it goes to the writer's LINE too; with `direct`, only if nobody else sends it.
        """
        if isinstance(said, str):
            content: dict[str, Any] = {"author": "nurse", "text": said}
        else:
            content = {"author": "bedside", "text": plain_text(said), "reply": to_json(said)}
        new = self.append(message_id, **content | columns)
        self.grown |= new
        if new and push:
            deliveries.add(
                self.connection, message_id, self.conversation.writer_id, push, direct=direct
            )
        return new

    def raise_events(self, events: Sequence[Event]) -> None:
        outbox.add(self.connection, events)
        self.raised += events

    def wait_for_nurse(self, message_id: str | None, *, since: datetime | None = None) -> None:
        """None ends the wait."""
        self.unread_message = message_id
        self.unread_since = (self.unread_since or since) if message_id else None
        self._changes |= {"unread_message": message_id, "unread_since": self.unread_since}

    def rate_last_answer(self, *, helpful: bool) -> None:
        recent = page(
            self.connection, self.conversation.id, after=self.length - _RATED, most=_RATED
        )
        for said in reversed(recent):
            if said.reply and any(part.kind == "answer" for part in said.reply.parts):
                rate(self.connection, self.conversation.id, said.id, helpful=helpful)
                return

    def change(self, *, state: State | None = None, paused: bool | None = None) -> None:
        """This voids any answer that is being worked out."""
        self.version = self._changes["version"] = self.version + 1
        if paused is not None:
            self.paused = self._changes["paused"] = paused
            self.grown = True
        if state is not None:
            if state.support != self.state.support:
                # If two conversations change at the same moment, the protective one wins.
                self._protection += 2 if state.support else 1
            self.state = state
            self._changes |= {"state": to_json(state), "protection": self._protection}

    def save(self) -> Self:
        if self._changes:
            values = {"key": self.conversation.id, "updated_at": now(), **self._changes}
            self.connection.execute(_CHANGE, values)
        return self


def conversation_of(row: AnyRow) -> Conversation:
    return Conversation(
        id=row.id,
        patient_id=row.patient_id,
        writer_id=row.writer_id,
        relation=row.relation,
        language=row.language,
        synthetic=row.synthetic,
    )


def summary(connection: Connection, conversation_id: str) -> Summary | None:
    query = select(conversations).where(conversations.c.id == conversation_id)
    row = connection.execute(query).first()
    return _summary(row) if row else None


def latest_id(connection: Connection, writer_id: str) -> str | None:
    found: str | None = connection.scalar(_LATEST, {"key": writer_id})
    return found


def presence(connection: Connection, conversation_id: str) -> Presence | None:
    row = connection.execute(_PRESENCE, {"key": conversation_id}).first()
    return Presence(state=read_state(row.state), version=row.version) if row else None


def unread(connection: Connection, *, before: datetime, most: int) -> Sequence[str]:
    """The conversations with a message that has waited for the nurse since before then."""
    return connection.scalars(_UNREAD, {"before": before, "most": most}).all()


def summaries(connection: Connection, writer_id: str, *, most: int) -> list[Summary]:
    """The most recently used first."""
    query = select(conversations).where(conversations.c.writer_id == writer_id)
    rows = connection.execute(query.order_by(conversations.c.updated_at.desc()).limit(most))
    return [_summary(row) for row in rows]


def lengths(connection: Connection, conversation_ids: Collection[str]) -> dict[str, int]:
    query = select(conversations.c.id, conversations.c.length)
    rows = connection.execute(query.where(conversations.c.id.in_(conversation_ids)))
    return {row.id: row.length for row in rows}


def page(connection: Connection, conversation_id: str, *, after: int, most: int) -> list[Message]:
    rows = connection.execute(_PAGE, {"key": conversation_id, "after": after, "most": most})
    return [message_of(row) for row in rows]


def message(connection: Connection, conversation_id: str, message_id: str) -> Message | None:
    query = select(messages).where(
        messages.c.id == message_id, messages.c.conversation_id == conversation_id
    )
    row = connection.execute(query).first()
    return message_of(row) if row else None


def rate(connection: Connection, conversation_id: str, message_id: str, *, helpful: bool) -> bool:
    """Returns whether the conversation has such a reply."""
    connection.execute(_LOCK, {"key": conversation_id})
    query = select(messages.c.helpful, turns.c.received_at, turns.c.synthetic)
    query = query.outerjoin(turns, turns.c.id == messages.c.turn_id).where(
        messages.c.id == message_id,
        messages.c.conversation_id == conversation_id,
        messages.c.author != "patient",
    )
    if (was := connection.execute(query).first()) is None:
        return False
    connection.execute(update(messages).filter_by(id=message_id).values(helpful=helpful))
    if was.received_at and not was.synthetic:
        tallies.add(
            connection,
            conversation_id,
            was.received_at,
            helpful=helpful - (was.helpful is True),
            unhelpful=(not helpful) - (was.helpful is False),
        )
    return True


def _summary(row: AnyRow) -> Summary:
    return Summary(
        id=row.id,
        created_at=row.created_at,
        updated_at=row.updated_at,
        length=row.length,
        paused=row.paused,
    )


def message_of(row: AnyRow) -> Message:
    return Message(
        id=row.id,
        position=row.position,
        author=row.author,
        text="" if row.unsent else row.text,
        tapped=tuple(row.tapped or ()),
        reply=read_reply(row.reply) if row.reply else None,
        in_reply_to=row.turn_id,
        helpful=row.helpful,
        key=row.key,
        media=row.media and row.media.removeprefix("sad_"),
        unsent=row.unsent,
        created_at=row.created_at,
    )
