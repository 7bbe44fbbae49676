"""Patients, their links and sessions, application keys, the audit, and staff's marks."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_TIME = sa.DateTime(timezone=True)


def _belongs_to(parent: str, name: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{parent}.id", ondelete="CASCADE", name=name)


def _texts(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.String, nullable=False) for name in names]


def upgrade() -> None:
    op.create_table(
        "patients",
        *_texts("id", "reference", "contact", "language", "treatment_phase"),
        sa.Column("can_speak", sa.Boolean),
        sa.Column("restrictions", sa.JSON, nullable=False),
        sa.Column("synthetic", sa.Boolean, nullable=False),
        sa.Column("created_at", _TIME, nullable=False, index=True),
        sa.PrimaryKeyConstraint("id", name="pk_patients"),
        sa.UniqueConstraint("reference", "synthetic", name="uq_patients_reference_synthetic"),
    )
    patient = _belongs_to("patients", "fk_writers_patient_id")
    op.create_table(
        "writers",
        *_texts("id", "relation", "name", "contact"),
        sa.Column("patient_id", sa.String, patient, nullable=False, index=True),
        sa.Column("language", sa.String),
        sa.Column("created_at", _TIME, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_writers"),
    )
    op.create_table(
        "links",
        *_texts("digest", "name"),
        sa.Column("writer_id", sa.String, _belongs_to("writers", "fk_links_writer_id"), index=True),
        sa.Column("roles", sa.JSON, nullable=False),
        sa.Column("expires_at", _TIME, nullable=False),
        sa.Column("used_at", _TIME),
        sa.Column("session_id", sa.String),
        sa.PrimaryKeyConstraint("digest", name="pk_links"),
    )
    op.create_table(
        "sessions",
        *_texts("id"),
        sa.Column("writer_id", sa.String, index=True),
        sa.Column("created_at", _TIME, nullable=False),
        sa.Column("expires_at", _TIME, nullable=False),
        sa.Column("revoked_at", _TIME, index=True),
        sa.PrimaryKeyConstraint("id", name="pk_sessions"),
    )
    op.create_table(
        "application_keys",
        *_texts("id", "name", "digest"),
        sa.Column("scopes", sa.JSON, nullable=False),
        sa.Column("created_at", _TIME, nullable=False),
        sa.Column("revoked_at", _TIME),
        sa.PrimaryKeyConstraint("id", name="pk_application_keys"),
    )
    op.create_table(
        "misses",
        sa.Column("message_id", sa.String, _belongs_to("messages", "fk_misses_message_id")),
        *_texts("category"),
        sa.Column("created_at", _TIME, nullable=False),
        sa.PrimaryKeyConstraint("message_id", name="pk_misses"),
    )
    reply = _belongs_to("messages", "fk_reply_reviews_message_id")
    op.create_table(
        "reply_reviews",
        sa.Column("message_id", sa.String, reply),
        sa.Column("asked", sa.Integer, nullable=False),
        sa.Column("answered", sa.Integer, nullable=False),
        sa.Column("created_at", _TIME, nullable=False, index=True),
        sa.PrimaryKeyConstraint("message_id", name="pk_reply_reviews"),
    )
    op.create_table(
        "audit",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite")),
        sa.Column("at", _TIME, nullable=False),
        *_texts("actor_kind", "actor_name", "action", "subject", "request_id"),
        sa.Column("actor_id", sa.String, nullable=False, index=True),
        sa.Column("patient_id", sa.String, index=True),
        sa.PrimaryKeyConstraint("id", name="pk_audit"),
    )
    _make_audit_append_only()


def _make_audit_append_only() -> None:
    if op.get_bind().dialect.name == "sqlite":
        for change in ("update", "delete"):
            op.execute(
                f"CREATE TRIGGER audit_no_{change} BEFORE {change} ON audit "
                "BEGIN SELECT RAISE(ABORT, 'the audit is append-only'); END"
            )
        return
    op.execute(
        "CREATE FUNCTION audit_refuse() RETURNS trigger LANGUAGE plpgsql AS "
        "$$ BEGIN RAISE EXCEPTION 'the audit is append-only'; END $$"
    )
    op.execute(
        "CREATE TRIGGER audit_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit "
        "FOR EACH STATEMENT EXECUTE FUNCTION audit_refuse()"
    )
