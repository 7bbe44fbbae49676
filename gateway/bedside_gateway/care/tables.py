"""What staff, and the reviewer, have said of messages."""

from sqlalchemy import Column, ForeignKey, Integer, String, Table

from bedside_database import Timestamp
from bedside_gateway.schema import metadata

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

# The resolutions of alerts that have been acted on here. One row is how far alerts has been read.
closures = Table(
    "closures",
    metadata,
    Column("id", String, primary_key=True),
    Column("at", Timestamp, nullable=False),
)
