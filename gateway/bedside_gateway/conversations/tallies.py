"""Counts that are kept up with each turn, under its conversation's lock, and their sums."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import cache
from itertools import pairwise
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    Integer,
    Select,
    column,
    exists,
    func,
    select,
    true,
    values,
)
from sqlalchemy.dialects import postgresql, sqlite

from bedside_gateway.conversations.tables import COUNTS, RATINGS, conversations, tallies, turns

Among = Select[str] | None
"""The ids of the patients that count, or None for all."""

_QUARTER_SECONDS = 900
_ALL = (*COUNTS, *RATINGS)
_LOOK_BACK = 20


def quarter(at: datetime) -> int:
    return int(at.timestamp()) // _QUARTER_SECONDS


def add(connection: Connection, conversation_id: str, at: datetime, **counts: int) -> None:
    row = {"quarter": quarter(at), "conversation_id": conversation_id}
    connection.execute(_adding(connection.dialect.name), dict.fromkeys(_ALL, 0) | counts | row)


def add_results(
    connection: Connection, conversation_id: str, at: datetime, trace: Mapping[str, Any]
) -> None:
    """A question counts once: an answer that did not help gives way to what comes of it next."""
    if trace.get("reading") == "not_helped" and trace.get("decisions"):
        earlier = select(turns.c.received_at, turns.c.trace).filter_by(
            conversation_id=conversation_id
        )
        earlier = earlier.where(turns.c.received_at < at).order_by(turns.c.received_at.desc())
        for row in connection.execute(earlier.limit(_LOOK_BACK)).all():
            given = [it for it in _results(row.trace or {}) if it in ("answered", "passed_on")]
            if given and row.trace.get("reading") != "again":
                add(connection, conversation_id, row.received_at, **{given[-1]: -1})
                break
    if results := Counter(_results(trace)):
        add(connection, conversation_id, at, **results)


def by_day(connection: Connection, starts: Sequence[datetime], among: Among) -> list[Counter[str]]:
    """The counts from each of `starts` to the next, and the `conversations` that they are of."""
    spans = [(day, *span) for day, span in enumerate(pairwise(map(quarter, starts)))]
    names = (column(name, Integer) for name in ("number", "since", "until"))
    days = values(*names, name="days").data(spans).cte()
    within = (tallies.c.quarter >= days.c.since) & (tallies.c.quarter < days.c.until)
    sums = (func.sum(tallies.c[name]).label(name) for name in _ALL)
    distinct = func.count(tallies.c.conversation_id.distinct()).label("conversations")
    query = select(days.c.number, distinct, *sums).join_from(days, tallies, within)
    if among is not None:
        # Joined to nothing, so that the rows are read in the order that they are stored.
        theirs = select(conversations.c.id).where(_of(among))
        query = query.where((tallies.c.conversation_id + "").in_(theirs))
    found = [Counter[str]() for _ in spans]
    for row in connection.execute(query.group_by(days.c.number)):
        found[row.number].update(
            {name: int(row._mapping[name]) for name in (*_ALL, "conversations")}
        )
    return found


def active(
    connection: Connection, since: datetime, until: datetime, among: Among
) -> tuple[int, int]:
    """How many conversations were written in, and for how many patients."""
    written = exists().where(
        tallies.c.conversation_id == conversations.c.id,
        tallies.c.quarter >= quarter(since),
        tallies.c.quarter < quarter(until),
    )
    query = select(func.count(), func.count(conversations.c.patient_id.distinct()))
    row = connection.execute(query.select_from(conversations).where(written, _of(among))).one()
    return row[0], row[1]


def _of(among: Among) -> ColumnElement[bool]:
    return true() if among is None else conversations.c.patient_id.in_(among)


def _results(trace: Mapping[str, Any]) -> list[str]:
    return [
        "passed_on" if each.get("incomplete") or each.get("for_team") else each["result"]
        for each in trace.get("decisions", ())
        if each["result"] != "asked"
    ]


@cache
def _adding(dialect: str) -> Executable:
    insert = sqlite.insert(tallies) if dialect == "sqlite" else postgresql.insert(tallies)
    sums = {name: tallies.c[name] + insert.excluded[name] for name in _ALL}
    return insert.on_conflict_do_update(index_elements=list(tallies.primary_key), set_=sums)
