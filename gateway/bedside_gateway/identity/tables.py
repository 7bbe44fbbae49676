"""Links, sessions, application keys and the audit."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Integer,
    String,
    Table,
)

from bedside_database import Timestamp
from bedside_gateway.schema import metadata

# A link signs in a writer or, on a single machine, staff with this name and roles.
links = Table(
    "links",
    metadata,
    Column("digest", String, primary_key=True),
    Column("writer_id", ForeignKey("writers.id", ondelete="CASCADE"), index=True),
    Column("roles", JSON, nullable=False),
    Column("name", String, nullable=False),
    Column("expires_at", Timestamp, nullable=False),
    Column("used_at", Timestamp),
    Column("session_id", String),
    Column("wards", JSON),
    # Of the code that links a messaging account. Null once it has been used or replaced.
    Column("code_digest", String, index=True),
)

# No foreign key: a revocation must outlive an erased writer. Staff get a row on signing out.
sessions = Table(
    "sessions",
    metadata,
    Column("id", String, primary_key=True),
    Column("writer_id", String, index=True),
    Column("created_at", Timestamp, nullable=False),
    Column("expires_at", Timestamp, nullable=False),
    Column("revoked_at", Timestamp, index=True),
)

# A writer's account on LINE. It is a session, so whatever ends their sessions unlinks it.
addresses = Table(
    "addresses",
    metadata,
    Column("session_id", ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("address", String, nullable=False, unique=True),
    Column("writer_id", String, nullable=False, unique=True),
    Column("patient_id", String, nullable=False),
    # What a signed session would hold.
    Column("writer", JSON, nullable=False),
    Column("conversation_id", String, nullable=False),
    Column("code_digest", String, nullable=False),
    Column("blocked", Boolean, nullable=False),
    # By LINE's clock, so that an event that comes late changes nothing.
    Column("blocked_as_of", Timestamp, nullable=False),
    Column("has_profile", Boolean, nullable=False),
    Column("friend", Boolean, nullable=False),
    Column("linked_at", Timestamp, nullable=False),
    Column("replaces", Boolean, nullable=False),
    Column("changed_at", Timestamp, nullable=False, index=True),
)

application_keys = Table(
    "application_keys",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("digest", String, nullable=False),
    Column("scopes", JSON, nullable=False),
    Column("created_at", Timestamp, nullable=False),
    Column("revoked_at", Timestamp),
)

# Triggers refuse UPDATE, DELETE and TRUNCATE. It names patients by random id alone.
audit = Table(
    "audit",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("at", Timestamp, nullable=False),
    Column("actor_kind", String, nullable=False),
    Column("actor_id", String, nullable=False, index=True),
    Column("actor_name", String, nullable=False),
    Column("action", String, nullable=False),
    Column("subject", String, nullable=False),
    Column("patient_id", String, index=True),
    Column("request_id", String, nullable=False),
)
