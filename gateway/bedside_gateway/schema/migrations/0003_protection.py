"""Protective mode follows the writer from one conversation to the next."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column(
        "conversations", sa.Column("protection", sa.Integer, nullable=False, server_default="0")
    )
    columns = ("writer_id", "updated_at", "protection")
    own = sa.table("conversations", sa.column("state", sa.JSON), *map(sa.column, columns))
    other = own.alias("other")
    later = sa.exists().where(
        other.c.writer_id == own.c.writer_id, other.c.updated_at > own.c.updated_at
    )
    protective = own.c.state[("support", "psychological")].as_string().is_not(None)
    op.execute(own.update().where(protective, ~later).values(protection=1))
