"""Questions that no item answered in full, until a release does."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, func, select, update

from bedside_database import insert_new
from bedside_gateway.conversations.records import Incoming
from bedside_gateway.conversations.tables import conversations, gaps, messages
from bedside_gateway.conversations.tallies import Among

WORDED = "worded "
"""Starts a fit whose item has the question's own wording."""
_NOT_A_WORD = re.compile(r"\W+")
_LONGEST_WORDING = 200
_REPLY_WITHIN = timedelta(days=7)
_MOST_LOOKED_AT = 50


@dataclass(frozen=True)
class Wording:
    key: str
    question: str
    """As it was last asked."""
    count: int
    last_asked: datetime


@dataclass(frozen=True)
class Unchecked:
    id: str
    at: datetime
    question: str
    asked_on: str
    checked_on: str
    first_fit: str


def wording_of(question: str) -> str:
    return _NOT_A_WORD.sub("", unicodedata.normalize("NFKC", question).casefold())[
        :_LONGEST_WORDING
    ]


def add(connection: Connection, incoming: Incoming, questions: Sequence[str], release: str) -> None:
    turn = {"turn_id": incoming.id, "conversation_id": incoming.conversation.id}
    for number, question in enumerate(questions):
        asked = {"question": question, "wording": wording_of(question), "asked_on": release}
        insert_new(
            connection,
            gaps,
            {"id": f"{incoming.id}.{number}", "at": incoming.received_at} | turn | asked,
        )


def most_asked(
    connection: Connection, since: datetime, among: Among, *, holding: str, most: int
) -> list[Wording]:
    count, last = func.count(), func.max(gaps.c.at)
    # With something added, so that the period's index is read and not the wordings'.
    wording = gaps.c.wording + ""
    query = select(wording, count, last).where(*_open(since, None)).group_by(wording)
    if among is not None:
        theirs = select(conversations.c.id).where(conversations.c.patient_id.in_(among))
        query = query.where(gaps.c.conversation_id.in_(theirs))
    if holding:
        query = query.where(wording.contains(wording_of(holding), autoescape=True))
    top = query.order_by(count.desc(), last.desc()).limit(most).subquery()
    key, times, at = top.c
    question = select(gaps.c.question).where(gaps.c.wording == key, gaps.c.at == at).limit(1)
    rows = connection.execute(select(key, question.scalar_subquery(), times, at))
    return sorted((Wording(*row) for row in rows), key=lambda it: (it.count, it.last_asked))[::-1]


def askers(connection: Connection, keys: Collection[str], since: datetime, among: Among) -> int:
    query = select(func.count(gaps.c.conversation_id.distinct()))
    return connection.scalar(query.where(gaps.c.wording.in_(keys), *_open(since, among))) or 0


def nurses_reply(
    connection: Connection, keys: Collection[str], since: datetime, among: Among
) -> str:
    """The first that followed the latest asking to have had one."""
    asked = select(gaps.c.conversation_id, gaps.c.at).where(
        gaps.c.wording.in_(keys), *_open(since, among)
    )
    for conversation_id, at in connection.execute(
        asked.order_by(gaps.c.at.desc()).limit(_MOST_LOOKED_AT)
    ).all():
        replies = select(messages.c.text).filter_by(conversation_id=conversation_id, author="nurse")
        replies = replies.where(messages.c.created_at.between(at, at + _REPLY_WITHIN))
        if text := connection.scalar(replies.order_by(messages.c.position).limit(1)):
            return str(text)
    return ""


def unchecked(
    connection: Connection, release: str, *, since: datetime, until: datetime | None, most: int
) -> list[Unchecked]:
    """The latest first. Without `until`, only those that have never been checked."""
    due = (
        (gaps.c.checked_on != release) & (gaps.c.at <= until) if until else gaps.c.checked_on == ""
    )
    query = select(*gaps.c["id", "at", "question", "asked_on", "checked_on", "first_fit"]).where(
        due, gaps.c.at >= since
    )
    return [
        Unchecked(*row) for row in connection.execute(query.order_by(gaps.c.at.desc()).limit(most))
    ]


def checked(connection: Connection, gap: Unchecked, release: str, fit: str) -> None:
    """`fit` stands for what the release would answer, and is empty if it would not.

    What was found at first did not do, so finding that again closes nothing.
    """
    unknown = not gap.checked_on and not fit.startswith(WORDED)
    first = fit if release == gap.asked_on or unknown else gap.first_fit
    outcome = {"checked_on": release, "first_fit": first, "closed": bool(fit) and fit != first}
    connection.execute(update(gaps).filter_by(id=gap.id).values(outcome))


def _open(since: datetime, among: Among) -> list[ColumnElement[bool]]:
    found = [gaps.c.at >= since, ~gaps.c.closed]
    if among is not None:
        # Row by row, since listing a ward's conversations would cost each of a page's queries more.
        (patient_id,) = among.selected_columns
        theirs = among.join(conversations, conversations.c.patient_id == patient_id)
        found.append(
            theirs.where(conversations.c.id == gaps.c.conversation_id).correlate(gaps).exists()
        )
    return found
