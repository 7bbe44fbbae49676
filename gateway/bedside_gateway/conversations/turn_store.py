"""Turns: accepted, advanced step by step, and claimed when they are due."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, bindparam, exists, func, insert, select, update

from bedside_database import now
from bedside_gateway.conversations import care_record, checks, events, gaps, tallies
from bedside_gateway.conversations.checks import CheckRecord
from bedside_gateway.conversations.decision import decide
from bedside_gateway.conversations.deliveries import Kind
from bedside_gateway.conversations.records import Incoming, Posting, Progress, Screening, Status
from bedside_gateway.conversations.tables import conversations, messages, turns
from bedside_gateway.conversations.transcripts import AnyRow, Transcript, conversation_of
from bedside_gateway.dialogue import State, read_reply
from bedside_gateway.patients import concern_store
from bedside_gateway.patients.register import ward_of

CONTEXT_MESSAGES = 3

Labeller = Callable[[State, tuple[str, ...]], str]
"""Gives the labels of tapped choices."""

_SCREENING = TypeAdapter(Screening)
_PENDING = (Status.UNSCREENED, Status.UNANSWERED)
_ORDER_MATTERS_FOR = timedelta(minutes=15)
_RATINGS = {"helped": True, "not_helped": False}
_TURN = (
    select(turns.c.status, turns.c.choices, turns.c.screening, *messages.c["text", "unsent"])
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
_IS_LONG = exists().where(messages.c.id == turns.c.id, func.length(messages.c.text) > 300)
# A range uses the index, whereas for IS NOT NULL SQLite reads every turn ever taken.
_WAITING = turns.c.due_at > datetime.fromtimestamp(0, UTC)
# Most rounds find nothing, and this spares them building their larger statements.
_ANY_WAITING = select(turns.c.id).where(_WAITING).order_by(turns.c.due_at).limit(1)


@dataclass(frozen=True, order=True)
class EarlierMessage:
    at: datetime
    id: str
    text: str


@dataclass(frozen=True, kw_only=True)
class StoredTurn:
    """Where a turn and its conversation stand."""

    status: Status = Status.UNSCREENED
    state: State
    version: int
    paused: bool
    earlier: tuple[EarlierMessage, ...]
    screening: Screening | None = None
    latest: Posting | None = None
    """The turn's last reply."""
    clash: bool = False
    """The id belongs to a different message, and nothing was stored."""


def accept(
    connection: Connection, incoming: Incoming, *, due_at: datetime, labels: Labeller
) -> StoredTurn:
    """Store the message as pending, unless it is stored already."""
    transcript = Transcript.open(connection, incoming.conversation)
    turn = connection.execute(_TURN, {"key": incoming.id}).first()
    if turn is None:
        _begin(connection, transcript, incoming, due_at, labels)
    return _stored(transcript.save(), incoming, turn)


def stored(connection: Connection, incoming: Incoming) -> StoredTurn | None:
    """None if the turn has been erased."""
    transcript = Transcript.find(connection, incoming.conversation.id)
    turn = connection.execute(_TURN, {"key": incoming.id}).first()
    return _stored(transcript.save(), incoming, turn) if transcript and turn else None


def earlier(connection: Connection, incoming: Incoming) -> tuple[EarlierMessage, ...]:
    """The writer's last few messages before this one."""
    bounds = {"key": incoming.conversation.id, "turn": incoming.id, "until": incoming.received_at}
    rows = connection.execute(_EARLIER, bounds)
    return tuple(sorted(EarlierMessage(row.created_at, row.id, row.text) for row in rows))


def apply(
    connection: Connection, progress: Progress, *, labels: Labeller, replayed: bool = False
) -> Transcript | None:
    """Store a step with its events. None, with nothing stored, for an overtaken answer or lapse.

    One from the spool was given all the same: its reply and events stand, though not its state.
    """
    incoming = progress.incoming
    transcript = Transcript.open(connection, incoming.conversation)
    turn = connection.execute(_TURN, {"key": incoming.id}).first()
    if _clashes(incoming, turn):
        # The key was reused while the database could not say so. Both messages were accepted.
        posting = progress.posting and Posting.to(
            incoming.renamed(), "reused", progress.posting.reply
        )
        progress = replace(progress, incoming=incoming.renamed(), posting=posting)
        return apply(connection, progress, labels=labels, replayed=replayed)
    status = Status(turn.status) if turn else Status.UNSCREENED
    changes: dict[str, Any] = {}
    if answered := progress.answered:
        if status.pending:
            changes |= {"trace": answered.trace or None, "release": answered.release}
        if not (status.pending and transcript.version == answered.version):
            if not replayed:
                return None
            progress = replace(progress, answered=None)
    if settled := progress.settled:
        writer_id = incoming.conversation.writer_id
        was_open = checks.settle(connection, writer_id, settled)
        if settled.outcome == "no" and checks.lapsed(connection, settled.message):
            concern_store.withdraw(connection, settled.message, writer_id)
        if settled.outcome == "unanswered" and not (was_open or replayed):
            return None
    if turn is None:
        _begin(connection, transcript, incoming, now(), labels)
    concern_store.add(
        connection, (replace(each, message_id=incoming.id) for each in progress.concerns)
    )
    if progress.screening:
        care_record.add(connection, incoming, progress.screening.verdict)
    if progress.check_due and progress.screening and (doubt := progress.screening.verdict.doubt):
        checks.add(connection, incoming, doubt, due_at=progress.check_due)
    advances = progress.status.rank >= status.rank
    if advances:
        changes |= {"status": progress.status, "due_at": progress.due_at}
    if progress.screening and _adds_to(progress.screening, turn, advances=advances):
        changes["screening"] = _SCREENING.dump_python(progress.screening, mode="json")
    if progress.handed_over:
        changes["handed_over"] = True
    if changes:
        connection.execute(_ADVANCE, {"key": incoming.id, **changes})
    trace = changes.get("trace")
    if trace and trace.get("reading") != "again" and not incoming.conversation.synthetic:
        tallies.add_results(connection, incoming.conversation.id, incoming.received_at, trace)
        gaps.add(connection, incoming, trace.get("gaps", ()), changes["release"])

    decision = decide(progress, transcript.state)
    raised = (
        *events.raised_by(progress, decision.causes if status.pending else ()),
        *progress.events,
    )
    transcript.raise_events(list({event.id: event for event in raised}.values()))
    if "to_nurse" in decision.causes and status.pending and not _offers_to_answer(progress):
        transcript.wait_for_nurse(incoming.id, since=incoming.received_at)
    # "Please wait" must not follow the answer, but a new flag is always worth saying.
    worth_saying = status.pending or (progress.events and not progress.status.pending)
    posting = progress.posting if worth_saying else None
    posted = posting and transcript.post(
        posting.id,
        posting.reply,
        turn_id=incoming.id,
        push=Kind.REPLY if incoming.channel else None,
        direct=replayed or turn is None or turn.screening is None,
    )
    new = posted or (progress.settled and not progress.posting)
    if progress.answered or (new and decision.state != transcript.state):
        transcript.change(state=decision.state)
    return transcript


def claim(connection: Connection, status: Status, *, until: datetime, most: int) -> list[Incoming]:
    """Due turns, short and old ones first, which no other gateway will take before `until`."""
    if not connection.scalar(_ANY_WAITING):
        return []
    due = (
        select(turns.c.id)
        .where(turns.c.due_at <= now(), turns.c.status == status)
        .order_by(turns.c.synthetic, _IS_LONG, turns.c.due_at)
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
    connection: Connection, *, patience: timedelta, most: int
) -> list[tuple[Incoming, Status]]:
    """Turns that have been pending so long, and that no person has been told of."""
    if not connection.scalar(_ANY_WAITING):
        return []
    waiting = _WAITING & turns.c.status.in_(_PENDING) & ~turns.c.handed_over
    # A channel may pass a message on minutes late, and its first screening is still to come.
    tried = (
        turns.c.screening.is_not(None) | (turns.c.due_at <= now()) | messages.c.channel.is_(None)
    )
    # One from the future has seen the clock set back, and nobody knows how long it has waited.
    recent = turns.c.received_at.between(now() - patience, now() + patience)
    return _load(connection, waiting & tried & ~recent, most=most)


def unscreened(
    connection: Connection, *, most: int, between: tuple[datetime, datetime] | None = None
) -> list[Incoming]:
    """Turns whose screening has failed, and that no person has been told of."""
    if not connection.scalar(_ANY_WAITING):
        return []
    failed = (turns.c.status == Status.UNSCREENED) & turns.c.screening.is_not(None)
    waiting = _WAITING & failed & ~turns.c.handed_over
    if between:
        waiting &= turns.c.received_at.between(*between)
    return [incoming for incoming, _ in _load(connection, waiting, most=most)]


def being_checked(connection: Connection, *, most: int) -> list[tuple[Incoming, CheckRecord]]:
    """The messages whose checks wait for an answer."""
    waiting = {check.message_id: check for check in checks.waiting(connection, most=most)}
    loaded = _load(connection, turns.c.id.in_(waiting), most=most) if waiting else []
    return [(incoming, waiting[incoming.id]) for incoming, _ in loaded]


def backlog(connection: Connection) -> dict[Status, tuple[int, datetime]]:
    """How many turns wait in each status, and since when."""
    if not connection.scalar(_ANY_WAITING):
        return {}
    query = select(turns.c.status, func.count(), func.min(turns.c.received_at))
    rows = connection.execute(query.where(_WAITING).group_by(turns.c.status))
    return {Status(status): (count, oldest) for status, count, oldest in rows}


def needing_a_nurse(connection: Connection, patient_id: str, *, since: datetime) -> set[str]:
    """A patient's turns that were flagged, or may yet be."""
    query = select(turns.c.id, turns.c.status, turns.c.screening).join(conversations)
    query = query.where(conversations.c.patient_id == patient_id, turns.c.received_at >= since)
    return {
        row.id
        for row in connection.execute(query)
        if row.status == Status.UNSCREENED
        or (row.screening and _SCREENING.validate_python(row.screening).categories)
    }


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
    label = labels(transcript.state, choices) if choices else ""
    if ratings := [_RATINGS[choice] for choice in choices if choice in _RATINGS]:
        transcript.rate_last_answer(helpful=ratings[0])
    at = incoming.received_at
    transcript.append(
        incoming.id,
        at=at,
        author="patient",
        text=incoming.text,
        tapped=[label] if label else None,
        key=incoming.key or None,
        channel=incoming.channel or None,
        media=incoming.media or None,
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
    if not incoming.conversation.synthetic:
        tallies.add(connection, incoming.conversation.id, at, messages=1)


def _clashes(incoming: Incoming, turn: AnyRow | None) -> bool:
    """One that was unsent has no words left to compare."""
    return bool(turn and not turn.unsent and not incoming.says(turn.text, tuple(turn.choices)))


def _offers_to_answer(progress: Progress) -> bool:
    """Off duty, the writer is told at once that the nurse may be a while."""
    return (
        any(it.id == "answer" for it in progress.posting.reply.actions)
        if progress.posting
        else False
    )


def _adds_to(screening: Screening, turn: AnyRow | None, *, advances: bool) -> bool:
    """A flag on record explains an alert, so a later screening without it must not replace it."""
    if turn is None or turn.screening is None:
        return True
    old, new = set(_SCREENING.validate_python(turn.screening).categories), set(screening.categories)
    return bool(new - old) or (new == old and advances)


def _stored(transcript: Transcript, incoming: Incoming, turn: AnyRow | None) -> StoredTurn:
    connection = transcript.connection
    last = connection.execute(_REPLIES, {"key": incoming.id}).all()[-1:] if turn else []
    return StoredTurn(
        status=Status(turn.status) if turn else Status.UNSCREENED,
        state=transcript.state,
        version=transcript.version,
        paused=transcript.paused,
        earlier=earlier(connection, incoming),
        screening=_SCREENING.validate_python(turn.screening) if turn and turn.screening else None,
        latest=Posting(id=last[0].id, reply=read_reply(last[0].reply)) if last else None,
        clash=_clashes(incoming, turn),
    )


def _load(
    connection: Connection, condition: ColumnElement[bool], *, most: int
) -> list[tuple[Incoming, Status]]:
    columns = turns.c["choices", "status", "received_at", "synthetic_run"]
    query = (
        select(
            turns.c.id.label("turn"),
            *columns,
            *messages.c["text", "channel", "media"],
            conversations,
        )
        .add_columns(ward_of(conversations.c.patient_id).label("ward"))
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
                ward=row.ward,
                channel=row.channel or "",
                media=row.media or "",
            ),
            Status(row.status),
        )
        for row in connection.execute(query)
    ]
