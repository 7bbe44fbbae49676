"""The access tables. A change here needs a revision in `store/migrations/`."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Integer,
    String,
    Table,
    UniqueConstraint,
)

from bedside_database import Timestamp
from bedside_gateway.store.tables import metadata

patients = Table(
    "patients",
    metadata,
    Column("id", String, primary_key=True),
    Column("reference", String, nullable=False),
    Column("contact", String, nullable=False),
    Column("can_speak", Boolean),
    Column("language", String, nullable=False),
    Column("treatment_phase", String, nullable=False),
    Column("restrictions", JSON, nullable=False),
    Column("synthetic", Boolean, nullable=False),
    Column("created_at", Timestamp, nullable=False, index=True),
    UniqueConstraint("reference", "synthetic"),
)

# The patient, and each of their caregivers.
writers = Table(
    "writers",
    metadata,
    Column("id", String, primary_key=True),
    Column("patient_id", ForeignKey("patients.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("relation", String, nullable=False),
    # These three are a caregiver's own. The patient's are in `patients`.
    Column("name", String, nullable=False),
    Column("contact", String, nullable=False),
    Column("language", String),
    Column("created_at", Timestamp, nullable=False),
)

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

# Messages that staff say should have been flagged.
misses = Table(
    "misses",
    metadata,
    Column("message_id", ForeignKey("messages.id", ondelete="CASCADE"), primary_key=True),
    Column("category", String, nullable=False),
    Column("created_at", Timestamp, nullable=False),
)

# How many of the patient's questions a nurse's reply answered.
reply_reviews = Table(
    "reply_reviews",
    metadata,
    Column("message_id", ForeignKey("messages.id", ondelete="CASCADE"), primary_key=True),
    Column("asked", Integer, nullable=False),
    Column("answered", Integer, nullable=False),
    Column("created_at", Timestamp, nullable=False, index=True),
)
