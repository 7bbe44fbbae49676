"""Conversations, their messages and turns, and the outbox."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_TIME = sa.DateTime(timezone=True)


def _conversation(table: str) -> sa.Column[str]:
    name = f"fk_{table}_conversation_id"
    key = sa.ForeignKey("conversations.id", ondelete="CASCADE", name=name)
    return sa.Column("conversation_id", sa.String, key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "conversations",
        sa.Column("id", sa.String),
        sa.Column("patient_id", sa.String, nullable=False, index=True),
        sa.Column("writer_id", sa.String, nullable=False, index=True),
        sa.Column("relation", sa.String, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("synthetic", sa.Boolean, nullable=False),
        sa.Column("paused", sa.Boolean, nullable=False),
        sa.Column("state", sa.JSON),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("length", sa.Integer, nullable=False),
        sa.Column("created_at", _TIME, nullable=False),
        sa.Column("updated_at", _TIME, nullable=False, index=True),
        sa.PrimaryKeyConstraint("id", name="pk_conversations"),
    )
    op.create_table(
        "messages",
        sa.Column("id", sa.String),
        _conversation("messages"),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("author", sa.String, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("tapped", sa.JSON),
        sa.Column("reply", sa.JSON),
        sa.Column("turn_id", sa.String, index=True),
        sa.Column("staff_id", sa.String),
        sa.Column("helpful", sa.Boolean),
        sa.Column("created_at", _TIME, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_messages"),
        sa.UniqueConstraint(
            "conversation_id", "position", name="uq_messages_conversation_id_position"
        ),
    )
    op.create_table(
        "turns",
        sa.Column("id", sa.String),
        _conversation("turns"),
        sa.Column("synthetic", sa.Boolean, nullable=False),
        sa.Column("synthetic_run", sa.String, nullable=False),
        sa.Column("choices", sa.JSON, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("due_at", _TIME, index=True),
        sa.Column("handed_over", sa.Boolean, nullable=False),
        sa.Column("screening", sa.JSON),
        sa.Column("release", sa.String),
        sa.Column("trace", sa.JSON),
        sa.Column("received_at", _TIME, nullable=False, index=True),
        sa.PrimaryKeyConstraint("id", name="pk_turns"),
    )
    op.create_index("ix_turns_conversation_id", "turns", ["conversation_id"])
    op.create_table(
        "outbox",
        sa.Column("id", sa.String),
        sa.Column("patient_id", sa.String, nullable=False),
        sa.Column("payload", sa.LargeBinary, nullable=False),
        sa.Column("urgent", sa.Boolean, nullable=False),
        sa.Column("due_at", _TIME, nullable=False, index=True),
        sa.Column("created_at", _TIME, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_outbox"),
    )
