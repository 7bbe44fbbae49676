"""What LINE's webhook has brought."""

from sqlalchemy import JSON, Column, String, Table

from bedside_database import Timestamp
from bedside_gateway.schema import metadata

# Once an event has been dealt with, only its id stays, so that a redelivery is known for one.
# A row also notes, under a hash, that someone who is not linked yet has added the account.
line_events = Table(
    "line_events",
    metadata,
    Column("id", String, primary_key=True),
    Column("event", JSON(none_as_null=True)),
    Column("received_at", Timestamp, nullable=False, index=True),
    Column("due_at", Timestamp, index=True),
)
