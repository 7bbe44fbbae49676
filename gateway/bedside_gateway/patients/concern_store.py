"""Concerns in the database."""

from collections.abc import Iterable
from datetime import UTC, datetime

from sqlalchemy import Connection, bindparam, delete, select, update

from bedside_database import insert_new, now
from bedside_gateway.dialogue.facts import UNSCREENABLE
from bedside_gateway.patients.concerns import ConcernRecord
from bedside_gateway.patients.tables import concerns

_OF_PATIENT = (
    select(concerns)
    .where(concerns.c.patient_id == bindparam("key"), concerns.c.until > bindparam("now"))
    .order_by(concerns.c.opened_at.desc())
)


def add(connection: Connection, opened: Iterable[ConcernRecord]) -> None:
    for concern in opened:
        insert_new(connection, concerns, vars(concern))


def of(
    connection: Connection, patient_id: str, *, expired_too: bool = False
) -> list[ConcernRecord]:
    """The latest first, resolved ones too."""
    since = datetime.fromtimestamp(0, UTC) if expired_too else now()
    rows = connection.execute(_OF_PATIENT, {"key": patient_id, "now": since})
    return [ConcernRecord(**row._mapping) for row in rows]


def resolve(connection: Connection, patient_id: str, *, at: datetime) -> None:
    """An unknown language stays for its day, so that it reaches a nurse only once in it."""
    statement = update(concerns).filter_by(patient_id=patient_id, resolved_at=None)
    seen = statement.where(concerns.c.opened_at <= at, concerns.c.kind != UNSCREENABLE)
    connection.execute(seen.values(resolved_at=at))


def reopen(connection: Connection, patient_id: str, *, resolved_at: datetime) -> None:
    statement = update(concerns).filter_by(patient_id=patient_id, resolved_at=resolved_at)
    connection.execute(statement.values(resolved_at=None))


def withdraw(connection: Connection, message_id: str, writer_id: str) -> None:
    """For a suspicion that the writer has denied after all."""
    connection.execute(delete(concerns).filter_by(message_id=message_id, writer_id=writer_id))
