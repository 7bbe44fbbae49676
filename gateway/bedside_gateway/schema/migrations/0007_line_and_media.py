"""LINE's links, events and deliveries, and photos."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_TIME = sa.DateTime(timezone=True)


def _key(table: str, column: str, parent: str) -> list[sa.schema.SchemaItem]:
    return [
        sa.Column(column, sa.String, nullable=False),
        sa.PrimaryKeyConstraint(column, name=f"pk_{table}"),
        sa.ForeignKeyConstraint(
            [column], [f"{parent}.id"], name=f"fk_{table}_{column}", ondelete="CASCADE"
        ),
    ]


def upgrade() -> None:
    op.add_column("links", sa.Column("code_digest", sa.String))
    op.add_column("messages", sa.Column("channel", sa.String))
    op.add_column("messages", sa.Column("media", sa.String))
    op.add_column(
        "messages", sa.Column("unsent", sa.Boolean, nullable=False, server_default=sa.false())
    )
    names = ("address", "writer_id", "patient_id", "conversation_id", "code_digest")
    op.create_table(
        "addresses",
        *_key("addresses", "session_id", "sessions"),
        *(sa.Column(name, sa.String, nullable=False) for name in names),
        *(
            sa.Column(name, sa.Boolean, nullable=False)
            for name in ("blocked", "has_profile", "friend", "replaces")
        ),
        *(
            sa.Column(name, _TIME, nullable=False)
            for name in ("blocked_as_of", "linked_at", "changed_at")
        ),
        sa.Column("writer", sa.JSON, nullable=False),
        *(sa.UniqueConstraint(name, name=f"uq_addresses_{name}") for name in names[:2]),
    )
    op.create_table(
        "media",
        *_key("media", "message_id", "messages"),
        *(sa.Column(name, sa.String, nullable=False) for name in ("patient_id", "state")),
        sa.Column("content_type", sa.String),
        sa.Column("content", sa.LargeBinary),
        sa.Column("created_at", _TIME, nullable=False),
    )
    op.create_table(
        "deliveries",
        *_key("deliveries", "message_id", "messages"),
        *(sa.Column(name, sa.String, nullable=False) for name in ("writer_id", "state")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("kind", "attempts")),
        sa.Column("created_at", _TIME, nullable=False),
        *(sa.Column(name, _TIME) for name in ("due_at", "settled_at")),
    )
    op.create_table(
        "line_events",
        sa.Column("id", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_line_events"),
        sa.Column("event", sa.JSON),
        sa.Column("received_at", _TIME, nullable=False),
        sa.Column("due_at", _TIME),
    )
    for table, column in (
        ("links", "code_digest"),
        ("addresses", "changed_at"),
        ("media", "patient_id"),
        ("deliveries", "writer_id"),
        ("deliveries", "due_at"),
        ("line_events", "received_at"),
        ("line_events", "due_at"),
    ):
        op.create_index(f"ix_{table}_{column}", table, [column])
