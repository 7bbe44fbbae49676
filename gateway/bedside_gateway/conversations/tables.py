"""Conversations, their messages and turns, and the outbox."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    String,
    Table,
    Text,
    UniqueConstraint,
    false,
)

from bedside_database import Timestamp
from bedside_gateway.schema import metadata

_Json = JSON(none_as_null=True)
_CONVERSATION = "conversations.id"

# Deleting a conversation deletes its turns and messages, and with them every word of the patient.
conversations = Table(
    "conversations",
    metadata,
    Column("id", String, primary_key=True),
    Column("patient_id", String, nullable=False, index=True),
    Column("writer_id", String, nullable=False, index=True),
    # patient, caregiver, or application for text that came through `POST /v1/screen`.
    Column("relation", String, nullable=False),
    Column("language", String, nullable=False),
    Column("synthetic", Boolean, nullable=False),
    Column("paused", Boolean, nullable=False, default=False),
    Column("state", _Json),
    # Counts changes of state, so that an answer worked out from an older one is not stored.
    Column("version", Integer, nullable=False, default=0),
    # Of one writer's conversations, that with the highest number has their protective mode.
    Column("protection", Integer, nullable=False, server_default="0"),
    # The position of the last message.
    Column("length", Integer, nullable=False, default=0),
    Column("created_at", Timestamp, nullable=False),
    Column("updated_at", Timestamp, nullable=False, index=True),
    # The last message that waits for the nurse, and since when one has. Null once the writer knows.
    Column("unread_message", String),
    Column("unread_since", Timestamp, index=True),
)

# The transcript. Nothing here is hidden from the patient, except `staff_id`.
messages = Table(
    "messages",
    metadata,
    Column("id", String, primary_key=True),
    Column("conversation_id", ForeignKey(_CONVERSATION, ondelete="CASCADE"), nullable=False),
    Column("position", Integer, nullable=False),
    # patient (a caregiver too), bedside or nurse.
    Column("author", String, nullable=False),
    # What was typed, or the plain text of a reply.
    Column("text", Text, nullable=False),
    # The labels of the choices that the patient tapped.
    Column("tapped", _Json),
    Column("reply", _Json),
    Column("turn_id", String, index=True),
    Column("staff_id", String),
    Column("helpful", Boolean),
    Column("key", String),
    # These three are of a writer's message. The channel is null for the web.
    Column("channel", String),
    Column("media", String),
    Column("unsent", Boolean, nullable=False, server_default=false()),
    Column("created_at", Timestamp, nullable=False),
    UniqueConstraint("conversation_id", "position"),
)

# What was done about one patient message, whose id it shares. For staff only.
turns = Table(
    "turns",
    metadata,
    Column("id", String, primary_key=True),
    Column(
        "conversation_id", ForeignKey(_CONVERSATION, ondelete="CASCADE"), nullable=False, index=True
    ),
    Column("synthetic", Boolean, nullable=False),
    # Names the load test or canary that a synthetic turn belongs to.
    Column("synthetic_run", String, nullable=False, default=""),
    Column("choices", _Json, nullable=False),
    # A value of `records.Status`.
    Column("status", String, nullable=False),
    # When any gateway should take it up; null once nothing is left to do.
    Column("due_at", Timestamp, index=True),
    Column("handed_over", Boolean, nullable=False, default=False),
    # A `records.Screening`: the flags, and the signals with their spans and rationales.
    Column("screening", _Json),
    Column("release", String),
    # The dialogue's account of why it answered as it did.
    Column("trace", _Json),
    Column("received_at", Timestamp, nullable=False, index=True),
)

# Events that alerts may not have yet. A row is deleted once it has been delivered.
outbox = Table(
    "outbox",
    metadata,
    Column("id", String, primary_key=True),
    Column("patient_id", String, nullable=False),
    Column("payload", LargeBinary, nullable=False),
    Column("urgent", Boolean, nullable=False),
    Column("due_at", Timestamp, nullable=False, index=True),
    Column("created_at", Timestamp, nullable=False),
)

# The question asked about a message that screening was unsure of.
checks = Table(
    "checks",
    metadata,
    Column("message_id", ForeignKey("messages.id", ondelete="CASCADE"), primary_key=True),
    Column("patient_id", String, nullable=False, index=True),
    Column("conversation_id", String, nullable=False),
    Column("writer_id", String, nullable=False),
    Column("category", String, nullable=False),
    Column("kind", String, nullable=False),
    Column("asked_at", Timestamp, nullable=False),
    # When it raises its alert; null once it has an outcome.
    Column("due_at", Timestamp, index=True),
    Column("outcome", String),
)

# A photo or a recording, without its location. Until it has come, its message has no row here.
media = Table(
    "media",
    metadata,
    Column("message_id", ForeignKey("messages.id", ondelete="CASCADE"), primary_key=True),
    Column("patient_id", String, nullable=False, index=True),
    # `kept`, or why there is no content.
    Column("state", String, nullable=False),
    Column("content_type", String),
    Column("content", LargeBinary),
    Column("created_at", Timestamp, nullable=False),
)

# Messages for a writer who is on LINE, and what became of each.
deliveries = Table(
    "deliveries",
    metadata,
    Column("message_id", ForeignKey("messages.id", ondelete="CASCADE"), primary_key=True),
    Column("writer_id", String, nullable=False, index=True),
    Column("kind", Integer, nullable=False),
    Column("state", String, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("created_at", Timestamp, nullable=False),
    # Null once nothing is left to try.
    Column("due_at", Timestamp, index=True),
    Column("settled_at", Timestamp),
)

COUNTS = ("messages", "answered", "passed_on", "declined", "withheld", "unavailable")
RATINGS = ("helpful", "unhelpful")

# A conversation's counts for one quarter of an hour, so that the figures read no turns. Every
# time zone's days begin on a quarter.
tallies = Table(
    "tallies",
    metadata,
    Column("quarter", Integer, primary_key=True, autoincrement=False),
    Column("conversation_id", ForeignKey(_CONVERSATION, ondelete="CASCADE"), primary_key=True),
    *(Column(name, Integer, nullable=False, default=0) for name in (*COUNTS, *RATINGS)),
    Index(None, "conversation_id", "quarter"),
    sqlite_with_rowid=False,
)

# Questions that no item answered in full.
gaps = Table(
    "gaps",
    metadata,
    Column("id", String, primary_key=True),
    Column("turn_id", ForeignKey("turns.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("conversation_id", String, nullable=False),
    Column("at", Timestamp, nullable=False),
    Column("question", Text, nullable=False),
    # Its letters alone, in lower case.
    Column("wording", String, nullable=False),
    Column("asked_on", String, nullable=False),
    # The last release that was searched for it, and what its own release had found.
    Column("checked_on", String, nullable=False, default=""),
    Column("first_fit", String, nullable=False, default=""),
    Column("closed", Boolean, nullable=False, default=False),
    Index("ix_gaps_by_time", "at", "closed", "wording", "conversation_id"),
    Index(None, "wording", "at"),
    Index(None, "checked_on", "at"),
)
