"""Counts and unanswered questions in tables of their own, filled from the turns so far."""

import re
import unicodedata
from collections import Counter, defaultdict
from datetime import UTC
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_TIME = sa.DateTime(timezone=True)
_COUNTS = ("messages", "answered", "passed_on", "declined", "withheld", "unavailable")
_RATINGS = ("helpful", "unhelpful")
_CONVERSATIONS_AT_ONCE = 200
_TURNS = sa.table(
    "turns",
    *map(sa.column, ("id", "conversation_id", "release")),
    sa.column("received_at", _TIME),
    sa.column("trace", sa.JSON),
)
_MESSAGES = sa.table("messages", sa.column("turn_id"), sa.column("helpful", sa.Boolean))


def _under(table: str, column: str, parent: str) -> list[sa.schema.SchemaItem]:
    return [
        sa.Column(column, sa.String, nullable=False),
        sa.ForeignKeyConstraint(
            [column], [f"{parent}.id"], name=f"fk_{table}_{column}", ondelete="CASCADE"
        ),
    ]


def upgrade() -> None:
    tallies = op.create_table(
        "tallies",
        sa.Column("quarter", sa.Integer, nullable=False, autoincrement=False),
        *_under("tallies", "conversation_id", "conversations"),
        *(sa.Column(name, sa.Integer, nullable=False) for name in (*_COUNTS, *_RATINGS)),
        sa.PrimaryKeyConstraint("quarter", "conversation_id", name="pk_tallies"),
        sqlite_with_rowid=False,
    )
    texts = ("id", "conversation_id", "wording", "asked_on", "checked_on", "first_fit")
    gaps = op.create_table(
        "gaps",
        *(sa.Column(name, sa.String, nullable=False) for name in texts),
        *_under("gaps", "turn_id", "turns"),
        sa.Column("at", _TIME, nullable=False),
        sa.Column("question", sa.Text, nullable=False),
        sa.Column("closed", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_gaps"),
    )
    op.create_table(
        "follow_up_dues",
        sa.Column("id", sa.String, nullable=False),
        *_under("follow_up_dues", "patient_id", "patients"),
        sa.Column("at", _TIME, nullable=False),
        sa.Column("kept", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_follow_up_dues"),
    )
    real = op.get_bind().scalars(sa.text("SELECT id FROM conversations WHERE NOT synthetic")).all()
    for at in range(0, len(real), _CONVERSATIONS_AT_ONCE):
        _fill(tallies, gaps, _TURNS.c.conversation_id.in_(real[at : at + _CONVERSATIONS_AT_ONCE]))
    op.create_index("ix_gaps_by_time", "gaps", ["at", "closed", "wording", "conversation_id"])
    for table, *columns in (
        ("tallies", "conversation_id", "quarter"),
        ("gaps", "turn_id"),
        ("gaps", "wording", "at"),
        ("gaps", "checked_on", "at"),
        ("follow_up_dues", "patient_id"),
        ("follow_up_dues", "at"),
    ):
        op.create_index(f"ix_{table}_{'_'.join(columns)}", table, columns)


def _fill(tallies: sa.Table, gaps: sa.Table, which: sa.ColumnElement[bool]) -> None:
    connection = op.get_bind()
    counts: defaultdict[tuple[int, str], Counter[str]] = defaultdict(Counter)
    last_answer: dict[str, tuple[Counter[str], str]] = {}
    asked: list[dict[str, Any]] = []

    def tally(row: Any) -> Counter[str]:
        at = row.received_at if row.received_at.tzinfo else row.received_at.replace(tzinfo=UTC)
        return counts[int(at.timestamp()) // 900, row.conversation_id]

    for row in connection.execute(sa.select(_TURNS).where(which).order_by(_TURNS.c.received_at)):
        own, trace = tally(row), row.trace or {}
        own["messages"] += 1
        decisions = [] if trace.get("reading") == "again" else trace.get("decisions", [])
        if (
            decisions
            and trace.get("reading") == "not_helped"
            and row.conversation_id in last_answer
        ):
            earlier, result = last_answer.pop(row.conversation_id)
            earlier[result] -= 1
        for each in decisions:
            result = "passed_on" if each.get("incomplete") else each["result"]
            own[result] += 1
            if result in ("answered", "passed_on"):
                last_answer[row.conversation_id] = own, result
        asked += [
            {
                "id": f"{row.id}.{number}",
                "turn_id": row.id,
                "conversation_id": row.conversation_id,
                "at": row.received_at,
                "question": question,
                "wording": re.sub(r"\W+", "", unicodedata.normalize("NFKC", question).casefold())[
                    :200
                ],
                "asked_on": row.release or "",
                **{"checked_on": "", "first_fit": "", "closed": False},
            }
            for number, question in enumerate(trace.get("gaps", ()))
        ]
    rated = sa.select(*_TURNS.c["conversation_id", "received_at"], _MESSAGES.c.helpful)
    rated = rated.join_from(_TURNS, _MESSAGES, _MESSAGES.c.turn_id == _TURNS.c.id)
    for rating in connection.execute(rated.where(which, _MESSAGES.c.helpful.is_not(None))):
        tally(rating)["helpful" if rating.helpful else "unhelpful"] += 1
    rows = [
        {
            "quarter": quarter,
            "conversation_id": key,
            **{it: own[it] for it in (*_COUNTS, *_RATINGS)},
        }
        for (quarter, key), own in counts.items()
    ]
    op.bulk_insert(tallies, rows)
    op.bulk_insert(gaps, asked)
