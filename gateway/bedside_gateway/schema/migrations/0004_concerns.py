"""Concerns, and checks with their deadlines."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_TIME = sa.DateTime(timezone=True)


def _message() -> sa.Column[str]:
    return sa.Column(
        "message_id", sa.String, sa.ForeignKey("messages.id", ondelete="CASCADE"), primary_key=True
    )


def upgrade() -> None:
    op.create_table(
        "concerns",
        _message(),
        sa.Column("category", sa.String, primary_key=True),
        sa.Column("kind", sa.String, primary_key=True),
        sa.Column("patient_id", sa.String, nullable=False, index=True),
        sa.Column("writer_id", sa.String, nullable=False),
        sa.Column("opened_at", _TIME, nullable=False),
        sa.Column("until", _TIME, nullable=False),
        sa.Column("resolved_at", _TIME),
    )
    op.create_table(
        "checks",
        _message(),
        sa.Column("patient_id", sa.String, nullable=False, index=True),
        sa.Column("conversation_id", sa.String, nullable=False),
        sa.Column("writer_id", sa.String, nullable=False),
        sa.Column("category", sa.String, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("asked_at", _TIME, nullable=False),
        sa.Column("due_at", _TIME, index=True),
        sa.Column("outcome", sa.String),
    )
