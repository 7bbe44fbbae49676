"""Turns: accepted, advanced entry by entry, and claimed when they are due."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, bindparam, exists, func, insert, select, update

from bedside_database import now
from bedside_gateway.dialogue import State, after_crisis, read_reply, read_state, to_json
from bedside_gateway.records import Entry, Incoming, Posting, Screening, Status
from bedside_gateway.store import outbox
from bedside_gateway.store.tables import conversations, messages, turns
from bedside_gateway.store.transcripts import AnyRow, Transcript, conversation_of

CONTEXT_MESSAGES = 3

Labeller = Callable[[State, tuple[str, ...]], str]
"""Gives the labels of tapped choices."""

_SCREENING = TypeAdapter(Screening)
_PENDING = (Status.UNSCREENED, Status.UNANSWERED)
_ORDER_MATTERS_FOR = timedelta(minutes=15)
_RATINGS = {"helped": True, "not_helped": False}
_TURN = (
    select(turns.c.status, turns.c.choices, turns.c.screening, messages.c.text)
    .join(messages, messages.c.id == turns.c.id)
    .where(turns.c.id == bindparam("key"))
)
_BEGIN = insert(turns)
_ADVANCE = update(turns).where(turns.c.id == bindparam("key"))
_REPLIES = (
    select(messages.c.id, messages.c.reply)
    .where(messages.c.turn_id == bindparam("key"))
    .order_by(messages.c.position)
)
_EARLIER = (
    select(messages.c.id, messages.c.text, messages.c.created_at)
    .where(
        messages.c.conversation_id == bindparam("key"),
        messages.c.author == "patient",
        messages.c.text != "",
        messages.c.id != bindparam("turn"),
        messages.c.created_at <= bindparam("until"),
    )
    .order_by(messages.c.position.desc())
    .limit(CONTEXT_MESSAGES)
)
# A range uses the index, whereas for IS NOT NULL SQLite reads every turn ever taken.
_WAITING = turns.c.due_at > datetime.fromtimestamp(0, UTC)
# Most rounds find nothing, and this spares them building their larger statements.
_ANY_WAITING = select(turns.c.id).where(_WAITING).order_by(turns.c.due_at).limit(1)


@dataclass(frozen=True, order=True)
class Said:
    at: datetime
    id: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Standing:
    """Where a turn and its conversation stand."""

    status: Status = Status.UNSCREENED
    state: State
    version: int
    paused: bool
    earlier: tuple[Said, ...]
    screening: Screening | None = None
    latest: Posting | None = None
    """The turn's last reply."""
    clash: bool = False
    """The id belongs to a different message, and nothing was stored."""


def accept(
    connection: Connection, incoming: Incoming, *, due_at: datetime, labels: Labeller
) -> Standing:
    """Store the message as pending, unless it is stored already."""
    transcript = Transcript.open(connection, incoming.conversation)
    turn = connection.execute(_TURN, {"key": incoming.id}).first()
    if turn is None:
        _begin(connection, transcript, incoming, due_at, labels)
        transcript.save()
    return _standing(connection, transcript, incoming, turn)


def standing(connection: Connection, incoming: Incoming) -> Standing | None:
    """None if the turn has been erased."""
    transcript = Transcript.find(connection, incoming.conversation.id)
    turn = connection.execute(_TURN, {"key": incoming.id}).first()
    return _standing(connection, transcript, incoming, turn) if transcript and turn else None


def earlier(connection: Connection, incoming: Incoming) -> tuple[Said, ...]:
    """The writer's last few messages before this one."""
    bounds = {"key": incoming.conversation.id, "turn": incoming.id, "until": incoming.received_at}
    rows = connection.execute(_EARLIER, bounds)
    return tuple(sorted(Said(row.created_at, row.id, row.text) for row in rows))


def apply(connection: Connection, entry: Entry, *, labels: Labeller) -> bool:
    """Store a step with its events. False if it is an answer that has been overtaken."""
    incoming = entry.incoming
    transcript = Transcript.open(connection, incoming.conversation)
    turn = connection.execute(_TURN, {"key": incoming.id}).first()
    if turn and not incoming.says(turn.text, tuple(turn.choices)):
        # The key was reused while the database could not say so. Both messages were accepted.
        posting = entry.posting and Posting.to(incoming.renamed(), "reused", entry.posting.reply)
        entry = replace(entry, incoming=incoming.renamed(), posting=posting)
        return apply(connection, entry, labels=labels)
    status = Status(turn.status) if turn else Status.UNSCREENED
    if entry.answered and not (status.pending and transcript.version == entry.answered.version):
        return False
    if turn is None:
        _begin(connection, transcript, incoming, now(), labels)
    changes: dict[str, Any] = {}
    if entry.status.rank >= status.rank:
        changes |= {"status": entry.status, "due_at": entry.due_at}
    if entry.screening and _adds_to(entry.screening, turn, advances=bool(changes)):
        changes["screening"] = _SCREENING.dump_python(entry.screening, mode="json")
    if entry.handed_over:
        changes["handed_over"] = True
    if entry.answered:
        changes |= {"trace": entry.answered.trace or None, "release": entry.answered.release}
        transcript.change(state=entry.answered.state)
    # "Please wait" must not follow the answer, but a new flag is always worth saying.
    if entry.posting and (status.pending or (entry.events and not entry.status.pending)):
        _post(connection, transcript, entry, entry.posting)
    if changes:
        connection.execute(_ADVANCE, {"key": incoming.id, **changes})
    outbox.add(connection, entry.events)
    transcript.save()
    return True


def claim(connection: Connection, status: Status, *, until: datetime, most: int) -> list[Incoming]:
    """Due turns, oldest first, which no other gateway will take before `until`."""
    if not connection.scalar(_ANY_WAITING):
        return []
    due = (
        select(turns.c.id)
        .where(turns.c.due_at <= now(), turns.c.status == status)
        .order_by(turns.c.synthetic, turns.c.due_at)
        .limit(most)
        .with_for_update(skip_locked=True)
    )
    if status is Status.UNANSWERED:
        due = due.where(~_waits_for_an_earlier_turn())
    ids = connection.scalars(due).all()
    if not ids:
        return []
    connection.execute(update(turns).where(turns.c.id.in_(ids)).values(due_at=until))
    return [incoming for incoming, _ in _load(connection, turns.c.id.in_(ids), most=most)]


def overdue(
    connection: Connection, *, before: datetime, most: int
) -> list[tuple[Incoming, Status]]:
    """Turns received before then that are still pending, and that no person has been told of."""
    if not connection.scalar(_ANY_WAITING):
        return []
    waiting = _WAITING & turns.c.status.in_(_PENDING) & ~turns.c.handed_over
    return _load(connection, waiting & (turns.c.received_at <= before), most=most)


def unscreened(connection: Connection, *, most: int) -> list[Incoming]:
    """Turns whose screening has failed, and that no person has been told of."""
    if not connection.scalar(_ANY_WAITING):
        return []
    failed = (turns.c.status == Status.UNSCREENED) & turns.c.screening.is_not(None)
    waiting = _WAITING & failed & ~turns.c.handed_over
    return [incoming for incoming, _ in _load(connection, waiting, most=most)]


def backlog(connection: Connection) -> dict[Status, tuple[int, datetime]]:
    """How many turns wait in each status, and since when."""
    if not connection.scalar(_ANY_WAITING):
        return {}
    query = select(turns.c.status, func.count(), func.min(turns.c.received_at))
    rows = connection.execute(query.where(_WAITING).group_by(turns.c.status))
    return {Status(status): (count, oldest) for status, count, oldest in rows}


def _waits_for_an_earlier_turn() -> ColumnElement[bool]:
    """A tap means nothing before the question that it answers. A stuck turn blocks only so long."""
    before = turns.alias("before")
    return exists().where(
        before.c.conversation_id == turns.c.conversation_id,
        before.c.received_at < turns.c.received_at,
        before.c.status.in_(_PENDING),
        before.c.received_at > now() - _ORDER_MATTERS_FOR,
    )


def _begin(
    connection: Connection,
    transcript: Transcript,
    incoming: Incoming,
    due_at: datetime,
    labels: Labeller,
) -> None:
    choices = incoming.choices
    label = labels(read_state(transcript.state), choices) if choices else ""
    if ratings := [_RATINGS[choice] for choice in choices if choice in _RATINGS]:
        transcript.rate_last_answer(helpful=ratings[0])
    at = incoming.received_at
    transcript.append(
        incoming.id, at=at, author="patient", text=incoming.text, tapped=[label] if label else None
    )
    turn = {
        "id": incoming.id,
        "conversation_id": incoming.conversation.id,
        "synthetic": incoming.conversation.synthetic,
        "synthetic_run": incoming.synthetic_run,
        "choices": list(choices),
        "status": Status.UNSCREENED,
        "due_at": due_at,
        "received_at": at,
    }
    connection.execute(_BEGIN, turn)


def _post(connection: Connection, transcript: Transcript, entry: Entry, posting: Posting) -> None:
    if not entry.answered:
        posted = connection.execute(_REPLIES, {"key": entry.incoming.id}).all()
        if any(row.id == posting.id for row in posted):
            return
    transcript.append_reply(posting.id, posting.reply, turn_id=entry.incoming.id)
    if entry.crisis and entry.screening and not entry.answered:
        state = after_crisis(read_state(transcript.state), entry.screening.verdict, posting.reply)
        transcript.change(state=to_json(state))


def _adds_to(screening: Screening, turn: AnyRow | None, *, advances: bool) -> bool:
    """A flag on record explains an alert, so a later screening without it must not replace it."""
    if turn is None or turn.screening is None:
        return True
    old, new = set(_SCREENING.validate_python(turn.screening).categories), set(screening.categories)
    return bool(new - old) or (new == old and advances)


def _standing(
    connection: Connection, transcript: Transcript, incoming: Incoming, turn: AnyRow | None
) -> Standing:
    last = connection.execute(_REPLIES, {"key": incoming.id}).all()[-1:] if turn else []
    return Standing(
        status=Status(turn.status) if turn else Status.UNSCREENED,
        state=read_state(transcript.state),
        version=transcript.version,
        paused=transcript.paused,
        earlier=earlier(connection, incoming),
        screening=_SCREENING.validate_python(turn.screening) if turn and turn.screening else None,
        latest=Posting(id=last[0].id, reply=read_reply(last[0].reply)) if last else None,
        clash=turn is not None and not incoming.says(turn.text, tuple(turn.choices)),
    )


def _load(
    connection: Connection, condition: ColumnElement[bool], *, most: int
) -> list[tuple[Incoming, Status]]:
    columns = turns.c["choices", "status", "received_at", "synthetic_run"]
    query = (
        select(turns.c.id.label("turn"), *columns, messages.c.text, conversations)
        .join_from(turns, messages, messages.c.id == turns.c.id)
        .join(conversations, conversations.c.id == turns.c.conversation_id)
        .where(condition)
        .order_by(turns.c.received_at)
        .limit(most)
    )
    return [
        (
            Incoming(
                id=row.turn,
                conversation=conversation_of(row),
                text=row.text,
                choices=tuple(row.choices),
                received_at=row.received_at,
                synthetic_run=row.synthetic_run,
            ),
            Status(row.status),
        )
        for row in connection.execute(query)
    ]
