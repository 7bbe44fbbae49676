"""A patient's ward and dates, references that match loosely, and messages that wait for a nurse."""

import re
import unicodedata
from collections import Counter

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_TIME = sa.DateTime(timezone=True)


def _folded(reference: str) -> str:
    """As `patients.references` folded them at this revision."""
    plain = unicodedata.normalize("NFKC", reference).casefold()
    visible = "".join(char for char in plain if unicodedata.category(char) != "Cf")
    return " ".join(re.sub("[\u2010-\u2015\u2212]", "-", visible).split())


def upgrade() -> None:
    for name in ("name", "ward", "case_manager"):
        op.add_column("patients", sa.Column(name, sa.String, nullable=False, server_default=""))
    for name in ("surgery_date", "discharge_date"):
        op.add_column("patients", sa.Column(name, sa.Date))
    op.add_column("patients", sa.Column("folded", sa.String))
    op.add_column("patients", sa.Column("twin", sa.Integer, nullable=False, server_default="0"))
    connection, twins = op.get_bind(), Counter[tuple[str, bool]]()
    enrolled = sa.text("SELECT id, reference, synthetic FROM patients ORDER BY created_at, id")
    rows = []
    for row in connection.execute(enrolled).all():
        key = (_folded(row.reference), row.synthetic)
        rows.append({"id": row.id, "folded": key[0], "twin": twins[key]})
        twins[key] += 1
    if rows:
        fill = "UPDATE patients SET folded = :folded, twin = :twin WHERE id = :id"
        connection.execute(sa.text(fill), rows)
    op.create_index("one_reference", "patients", ["folded", "synthetic", "twin"], unique=True)
    op.add_column("writers", sa.Column("removed_at", _TIME))
    op.add_column("links", sa.Column("wards", sa.JSON))
    op.add_column("messages", sa.Column("key", sa.String))
    op.add_column("conversations", sa.Column("unread_message", sa.String))
    op.add_column("conversations", sa.Column("unread_since", _TIME))
    op.create_index("ix_conversations_unread_since", "conversations", ["unread_since"])
