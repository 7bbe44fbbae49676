"""Alerts that come back, and nudges that are called off."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.add_column(
        "alerts", sa.Column("unreached", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("alerts", sa.Column("returns_at", _TIME))
    op.create_index("ix_alerts_returns_at", "alerts", ["returns_at"])
    op.create_table(
        "alert_stand_downs",
        sa.Column("patient_id", sa.Text, nullable=False),
        sa.Column("at", _TIME, nullable=False),
        sa.PrimaryKeyConstraint("patient_id", name="pk_alert_stand_downs"),
    )
