"""Patients, and the people who may write about them."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    ForeignKey,
    Index,
    Integer,
    String,
    Table,
    UniqueConstraint,
)

from bedside_database import Timestamp
from bedside_gateway.schema import metadata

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
    Column("name", String, nullable=False, server_default=""),
    Column("ward", String, nullable=False, server_default=""),
    Column("case_manager", String, nullable=False, server_default=""),
    Column("surgery_date", Date),
    Column("discharge_date", Date),
    # The reference as `references.folded` has it. Twins enrolled before that mattered count from 0.
    Column("folded", String),
    Column("twin", Integer, nullable=False, server_default="0"),
    UniqueConstraint("reference", "synthetic"),
    Index("one_reference", "folded", "synthetic", "twin", unique=True),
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
    # The row stays, so that what they wrote keeps their name.
    Column("removed_at", Timestamp),
)

# What Bedside is worried about. A row goes with the message that raised it.
concerns = Table(
    "concerns",
    metadata,
    Column("message_id", ForeignKey("messages.id", ondelete="CASCADE"), primary_key=True),
    Column("category", String, primary_key=True),
    Column("kind", String, primary_key=True),
    Column("patient_id", String, nullable=False, index=True),
    Column("writer_id", String, nullable=False),
    Column("opened_at", Timestamp, nullable=False),
    Column("until", Timestamp, nullable=False),
    Column("resolved_at", Timestamp),
)
