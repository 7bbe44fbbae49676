"""Links, sessions, application keys and the audit."""

from sqlalchemy import (
    JSON,
    BigInteger,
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
