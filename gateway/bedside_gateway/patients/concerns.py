"""What Bedside is worried about for a patient, until a nurse resolves it or its time is up."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import Connection, bindparam, select, update

from bedside_database import insert_new, now
from bedside_gateway.dialogue.facts import UNSCREENABLE
from bedside_gateway.patients.tables import concerns

_OPEN = (
    select(concerns)
    .where(concerns.c.patient_id == bindparam("key"), concerns.c.until > bindparam("now"))
    .order_by(concerns.c.opened_at.desc())
)


@dataclass(frozen=True, kw_only=True)
class OpenConcern:
    message_id: str
    patient_id: str
    writer_id: str
    category: str
    kind: str
    opened_at: datetime
    until: datetime


def add(connection: Connection, opened: Iterable[OpenConcern]) -> None:
    for concern in opened:
        insert_new(connection, concerns, vars(concern))


def of(connection: Connection, patient_id: str, *, ended_too: bool = False) -> list[OpenConcern]:
    """The latest first."""
    since = datetime.fromtimestamp(0, UTC) if ended_too else now()
    rows = connection.execute(_OPEN, {"key": patient_id, "now": since})
    return [OpenConcern(**row._mapping) for row in rows]


def close(connection: Connection, patient_id: str, *, seen_until: datetime) -> None:
    """An unknown language stays for its day, so that it reaches a nurse only once in it."""
    seen = (
        concerns.c.opened_at <= seen_until,
        concerns.c.until > now(),
        concerns.c.kind != UNSCREENABLE,
    )
    connection.execute(
        update(concerns).filter_by(patient_id=patient_id).where(*seen).values(until=now())
    )
