"""One page for many unscreened messages."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("alerts", sa.Column("unscreened", sa.Integer, nullable=False, server_default="0"))
    op.create_index("ix_alerts_unscreened", "alerts", ["unscreened"])
