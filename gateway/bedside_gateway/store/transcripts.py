"""Conversations and their messages."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, bindparam, insert, select, update

from bedside_database import insert_new, now
from bedside_gateway.dialogue import Reply, plain_text, read_reply, to_json
from bedside_gateway.records import Conversation, Message
from bedside_gateway.store.tables import conversations, messages

AnyRow = Row[*tuple[Any, ...]]

_RATED = 10
# Built once: building a statement costs more than running it.
_LOCK = select(conversations).where(conversations.c.id == bindparam("key")).with_for_update()
_CHANGE = update(conversations).where(conversations.c.id == bindparam("key"))
_APPEND = insert(messages)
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


class Transcript:
    """A conversation locked until the transaction ends, so that positions commit in order."""

    def __init__(self, connection: Connection, row: AnyRow) -> None:
        self._connection = connection
        self.conversation = conversation_of(row)
        self.length: int = row.length
        self.version: int = row.version
        self.paused: bool = row.paused
        self.state: dict[str, Any] | None = row.state
        self._changes: dict[str, Any] = {}

    @classmethod
    def find(cls, connection: Connection, conversation_id: str) -> "Transcript | None":
        row = connection.execute(_LOCK, {"key": conversation_id}).first()
        return cls(connection, row) if row else None

    @classmethod
    def open(cls, connection: Connection, conversation: Conversation) -> "Transcript":
        """Creates the conversation if it was begun while the database was down."""
        if found := cls.find(connection, conversation.id):
            return found
        times = {"created_at": now(), "updated_at": now()}
        insert_new(connection, conversations, asdict(conversation) | times)
        return cls(connection, connection.execute(_LOCK, {"key": conversation.id}).one())

    def append(self, message_id: str, *, at: datetime | None = None, **columns: Any) -> None:
        self.length += 1
        self._changes["length"] = self.length
        place = {"conversation_id": self.conversation.id, "position": self.length}
        self._connection.execute(
            _APPEND, {"id": message_id, "created_at": at or now(), **place, **columns}
        )

    def append_reply(self, message_id: str, reply: Reply, *, turn_id: str | None = None) -> None:
        self.append(
            message_id,
            author="bedside",
            text=plain_text(reply),
            reply=to_json(reply),
            turn_id=turn_id,
        )

    def rate_last_answer(self, *, helpful: bool) -> None:
        recent = page(
            self._connection, self.conversation.id, after=self.length - _RATED, most=_RATED
        )
        for said in reversed(recent):
            if said.reply and any(part.kind == "answer" for part in said.reply.parts):
                rate(self._connection, self.conversation.id, said.id, helpful=helpful)
                return

    def change(self, **columns: Any) -> None:
        """Change the state or the pause, which voids any answer that is being worked out."""
        self.version += 1
        self._changes |= {"version": self.version, **columns}

    def save(self) -> None:
        if self._changes:
            values = {"key": self.conversation.id, "updated_at": now(), **self._changes}
            self._connection.execute(_CHANGE, values)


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
    statement = update(messages).where(
        messages.c.id == message_id,
        messages.c.conversation_id == conversation_id,
        messages.c.author != "patient",
    )
    return connection.execute(statement.values(helpful=helpful)).rowcount > 0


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
        text=row.text,
        tapped=tuple(row.tapped or ()),
        reply=read_reply(row.reply) if row.reply else None,
        in_reply_to=row.turn_id,
        helpful=row.helpful,
        created_at=row.created_at,
    )
