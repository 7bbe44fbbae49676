"""The tables. A change here needs a revision in `migrations/`."""

from pathlib import Path

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    false,
    text,
)

from bedside_database import Schema, Timestamp, new_metadata

SCHEMA = Schema("alerts", Path(__file__).parent / "migrations")
metadata = new_metadata()

# Written out, because a partial index only serves a query that holds the same literal.
UNRESOLVED = text("state < 3")


def _alert_id(*, nullable: bool = False) -> Column[str]:
    key = ForeignKey("alerts.id", ondelete="CASCADE")
    return Column("alert_id", Text, key, nullable=nullable, index=True)


alerts = Table(
    "alerts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("patient_id", Text, nullable=False, index=True),
    Column("kind", Integer, nullable=False),
    Column("synthetic_run", Text, nullable=False),
    Column("state", Integer, nullable=False),
    Column("urgency", Integer, nullable=False),
    Column("categories", JSON, nullable=False),
    Column("conversation_id", Text, nullable=False),
    Column("author", Integer, nullable=False),
    Column("event_count", Integer, nullable=False),
    Column("seen_events", Integer, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("opened_at", Timestamp, nullable=False),
    Column("updated_at", Timestamp, nullable=False, index=True),
    Column("pages", Integer, nullable=False),
    Column("next_page_at", Timestamp, index=True),
    Column("first_paged_at", Timestamp),
    Column("first_acknowledged_at", Timestamp),
    Column("acknowledged_at", Timestamp),
    Column("acknowledged_by", Text, nullable=False),
    Column("resolved_at", Timestamp, index=True),
    Column("resolved_by", Text, nullable=False),
    Column("reason", Integer),
    Column("note", Text, nullable=False),
    Column("ward", Text, nullable=False, server_default="default"),
    Column("page_pass", Text, nullable=False, server_default=""),
    Column("owner", Text, nullable=False, server_default=""),
    Column("handed_to", Text, nullable=False, server_default=""),
    Column("unreached", Boolean, nullable=False, server_default=false()),
    Column("returns_at", Timestamp, index=True),
    Column("unscreened", Integer, nullable=False, server_default="0", index=True),
    Index(None, "synthetic_run", "opened_at"),
    Index(
        "one_unresolved_alert",
        "synthetic_run",
        "patient_id",
        "kind",
        unique=True,
        sqlite_where=UNRESOLVED,
        postgresql_where=UNRESOLVED,
    ),
)

events = Table(
    "alert_events",
    metadata,
    Column("id", Text, primary_key=True),
    _alert_id(),
    Column("position", Integer, nullable=False),
    Column("conversation_id", Text, nullable=False),
    Column("message_id", Text, nullable=False),
    Column("occurred_at", Timestamp, nullable=False),
    Column("received_at", Timestamp, nullable=False),
    Column("seen_at", Timestamp),
    Column("body", LargeBinary, nullable=False),
)

timeline = Table(
    "alert_timeline",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    _alert_id(),
    Column("at", Timestamp, nullable=False),
    Column("action", Text, nullable=False),
    Column("detail", Text, nullable=False),
    Column("actor", Text, nullable=False),
    Column("event_id", Text, nullable=False),
    Column("note", Text, nullable=False, server_default=""),
)

# The ids of what has been taken. They name no patient, and so can outlive an erasure.
receipts = Table(
    "alert_receipts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", Timestamp, nullable=False, index=True),
)

# Pages that have not arrived yet, one row for each contact.
deliveries = Table(
    "alert_deliveries",
    metadata,
    Column("id", Text, primary_key=True),
    _alert_id(nullable=True),
    Column("patient_id", Text, nullable=False),
    Column("contact", Text, nullable=False),
    Column("priority", Integer, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("created_at", Timestamp, nullable=False),
    Column("due_at", Timestamp, nullable=False, index=True),
    Column("type", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("path", Text, nullable=False),
    Column("facts", JSON, nullable=False),
)

# Patients for whom nothing that Bedside started up to that time may be nudged.
stand_downs = Table(
    "alert_stand_downs",
    metadata,
    Column("patient_id", Text, primary_key=True),
    Column("at", Timestamp, nullable=False),
)

dead_letters = Table(
    "alert_dead_letters",
    metadata,
    Column("id", Text, primary_key=True),
    Column("patient_id", Text, nullable=False),
    Column("source", Text, nullable=False),
    Column("cause", Text, nullable=False),
    Column("body", LargeBinary, nullable=False),
    Column("at", Timestamp, nullable=False),
)

notices = Table(
    "alert_notices",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("detail", Text, nullable=False),
    Column("times", Integer, nullable=False),
    Column("first_at", Timestamp, nullable=False),
    Column("last_at", Timestamp, nullable=False),
    Column("told_at", Timestamp, nullable=False),
)

# When something last happened, such as the canary arriving.
marks = Table(
    "alert_marks",
    metadata,
    Column("name", Text, primary_key=True),
    Column("at", Timestamp, nullable=False),
)
