"""Care plans, check-ins, observations, follow-up and safety plans."""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_TIME = sa.DateTime(timezone=True)


def _table(
    name: str,
    key: list[str],
    needed: dict[str, Any],
    optional: dict[str, Any],
    *indexes: list[str],
    parent: tuple[str, str] | None = ("patient_id", "patients"),
) -> sa.Table:
    columns = [
        sa.Column(each, kind, nullable=each in optional)
        for each, kind in (needed | optional).items()
    ]
    constraints: list[sa.Constraint] = [sa.PrimaryKeyConstraint(*key, name=f"pk_{name}")]
    if parent:
        column, table = parent
        constraints.append(
            sa.ForeignKeyConstraint(
                [column], [f"{table}.id"], name=f"fk_{name}_{column}", ondelete="CASCADE"
            )
        )
    created = op.create_table(name, *columns, *constraints)
    for index in indexes:
        op.create_index(f"ix_{name}_{'_'.join(index)}", name, index)
    return created


def _strings(names: str) -> dict[str, Any]:
    return dict.fromkeys(names.split(), sa.String)


def _times(names: str) -> dict[str, Any]:
    return dict.fromkeys(names.split(), _TIME)


def upgrade() -> None:
    op.add_column(
        "patients", sa.Column("status", sa.String, nullable=False, server_default="active")
    )
    op.add_column("patients", sa.Column("review_at", _TIME))
    op.create_index("ix_patients_review_at", "patients", ["review_at"])
    op.execute(
        "UPDATE patients SET review_at = created_at "
        "WHERE discharge_date IS NOT NULL AND NOT synthetic"
    )
    _table(
        "plans",
        ["patient_id"],
        _strings("patient_id") | _times("changed_at"),
        {"started_on": sa.Date} | _strings("stopped_by caregiver_id") | _times("reviewed_at"),
    )
    _table(
        "check_ins",
        ["id"],
        _strings("id patient_id protocol") | {"day": sa.Date} | _times("sent_at"),
        _times("reminded_at put_off_at answered_at caregiver_at cleared_at") | _strings("outcome"),
        ["patient_id"],
        ["outcome", "cleared_at"],
    )
    _table(
        "observations",
        ["message_id", "measure"],
        _strings("message_id measure patient_id writer_id relation check_in level finding")
        | {"answer": sa.Text}
        | _times("at"),
        {"value": sa.Float} | _times("seen_at cleared_at"),
        ["patient_id", "at"],
        ["finding", "cleared_at"],
        parent=("message_id", "messages"),
    )
    _table(
        "follow_ups",
        ["id"],
        _strings("id patient_id started_by")
        | _times("started_at renewed_at")
        | {"caring_sent": sa.Integer},
        _times("next_contact_at report_due_at ended_at") | {"caring_on": sa.Date},
        ["patient_id"],
        ["next_contact_at"],
        ["report_due_at"],
    )
    for name, strings, words in (
        ("contacts", "actor outcome", "note"),
        ("safety_plan_entries", "section author", "text"),
    ):
        needed = _strings(f"id patient_id {strings}") | {words: sa.Text} | _times("at")
        _table(name, ["id"], needed, {}, ["patient_id"])
    closures = _table("closures", ["id"], _strings("id") | _times("at"), {}, parent=None)
    # What was resolved before now starts no follow-up.
    op.bulk_insert(closures, [{"id": "read", "at": datetime.now(UTC)}])
