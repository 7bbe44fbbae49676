"""The safety plan that a patient and a nurse write. An entry is never changed, only followed."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, bindparam, select

from bedside_database import insert_new
from bedside_gateway.patients.register import locked
from bedside_gateway.patients.tables import safety_plan_entries as entries

_ALL = select(entries).filter_by(patient_id=bindparam("key")).order_by(entries.c.at)


@dataclass(frozen=True, kw_only=True)
class Entry:
    id: str
    patient_id: str
    section: str
    text: str
    author: str = ""
    """A nurse's name, or empty for the patient."""
    at: datetime


def write(connection: Connection, entry: Entry) -> None:
    if locked(connection, entry.patient_id):
        insert_new(connection, entries, vars(entry))


def history(connection: Connection, patient_id: str) -> list[Entry]:
    """The oldest first."""
    return [Entry(**row._mapping) for row in connection.execute(_ALL, {"key": patient_id})]


def texts(connection: Connection, patient_id: str) -> dict[str, str]:
    """By section, without the empty ones."""
    latest = {entry.section: entry.text for entry in history(connection, patient_id)}
    return {section: text for section, text in latest.items() if text}
