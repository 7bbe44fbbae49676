"""Patients, the people who may write about them, and what is known and open about each."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    Float,
    ForeignKey,
    Index,
    Integer,
    String,
    Table,
    Text,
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
    Column("status", String, nullable=False, server_default="active"),
    # When to look at what is due to be sent. Whatever could change that brings it forward.
    Column("review_at", Timestamp, index=True),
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


def _patient_id(*, primary_key: bool = False) -> Column[str]:
    key = ForeignKey("patients.id", ondelete="CASCADE")
    return Column("patient_id", key, primary_key=primary_key, nullable=False, index=not primary_key)


# What has been changed of a patient's care plan. With a discharge date, one runs without a row.
plans = Table(
    "plans",
    metadata,
    _patient_id(primary_key=True),
    Column("started_on", Date),
    Column("stopped_by", String),
    Column("caregiver_id", String),
    Column("changed_at", Timestamp, nullable=False),
    Column("reviewed_at", Timestamp),
)

check_ins = Table(
    "check_ins",
    metadata,
    Column("id", String, primary_key=True),
    _patient_id(),
    Column("protocol", String, nullable=False),
    # In the ward's time zone.
    Column("day", Date, nullable=False),
    Column("sent_at", Timestamp, nullable=False),
    *(Column(f"{it}_at", Timestamp) for it in ("reminded", "put_off", "answered", "caregiver")),
    Column("outcome", String),
    Column("cleared_at", Timestamp),
    Index(None, "outcome", "cleared_at"),
)

# A row goes with the message that gave it.
observations = Table(
    "observations",
    metadata,
    Column("message_id", ForeignKey("messages.id", ondelete="CASCADE"), primary_key=True),
    Column("measure", String, primary_key=True),
    Column("patient_id", String, nullable=False),
    Column("writer_id", String, nullable=False),
    Column("relation", String, nullable=False),
    Column("check_in", String, nullable=False),
    Column("value", Float),
    Column("answer", Text, nullable=False),
    Column("level", String, nullable=False),
    Column("finding", String, nullable=False),
    Column("at", Timestamp, nullable=False),
    Column("seen_at", Timestamp),
    # When a nurse took it off the worklist.
    Column("cleared_at", Timestamp),
    Index(None, "patient_id", "at"),
    Index(None, "finding", "cleared_at"),
)

follow_ups = Table(
    "follow_ups",
    metadata,
    Column("id", String, primary_key=True),
    _patient_id(),
    Column("started_at", Timestamp, nullable=False),
    Column("started_by", String, nullable=False),
    Column("renewed_at", Timestamp, nullable=False),
    # Null once it has ended.
    Column("next_contact_at", Timestamp, index=True),
    Column("caring_on", Date),
    Column("caring_sent", Integer, nullable=False),
    Column("report_due_at", Timestamp, index=True),
    Column("ended_at", Timestamp),
)

# Each follow-up contact that was made, or whose time ran out and has since been moved.
follow_up_dues = Table(
    "follow_up_dues",
    metadata,
    Column("id", String, primary_key=True),
    _patient_id(),
    # When it was made or was due, whichever came first.
    Column("at", Timestamp, nullable=False, index=True),
    Column("kept", Boolean, nullable=False),
)

# What nurses have done about a patient outside an alert.
contacts = Table(
    "contacts",
    metadata,
    Column("id", String, primary_key=True),
    _patient_id(),
    Column("at", Timestamp, nullable=False),
    Column("actor", String, nullable=False),
    Column("outcome", String, nullable=False),
    Column("note", Text, nullable=False),
)

# A section's latest entry is its text.
safety_plan_entries = Table(
    "safety_plan_entries",
    metadata,
    Column("id", String, primary_key=True),
    _patient_id(),
    Column("section", String, nullable=False),
    Column("text", Text, nullable=False),
    # A nurse's name, or empty for the patient.
    Column("author", String, nullable=False),
    Column("at", Timestamp, nullable=False),
)
