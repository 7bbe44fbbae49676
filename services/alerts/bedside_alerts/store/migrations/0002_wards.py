"""An alert's ward and owner, and notes in its timeline."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _add(table: str, name: str, default: str = "") -> None:
    op.add_column(table, sa.Column(name, sa.Text(), nullable=False, server_default=default))


def upgrade() -> None:
    _add("alerts", "ward", "default")
    for name in ("page_pass", "owner", "handed_to"):
        _add("alerts", name)
    _add("alert_timeline", "note")
    op.create_index("ix_alerts_updated_at", "alerts", ["updated_at"])
    op.execute("UPDATE alerts SET owner = acknowledged_by WHERE acknowledged_by <> ''")
    # Reopening clears an alert's own note, which must stay in its story.
    op.execute(
        "UPDATE alert_timeline SET note = (SELECT note FROM alerts WHERE alerts.id = alert_id) "
        "WHERE action = 'resolved'"
    )
