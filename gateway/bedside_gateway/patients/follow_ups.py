"""Follow-up after a crisis, and nurses' contacts with a patient."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any, Literal

from sqlalchemy import Connection, Select, bindparam, select, update

from bedside_database import insert_new
from bedside_gateway.identifiers import new_id
from bedside_gateway.patients.register import review_soon
from bedside_gateway.patients.tables import contacts, follow_up_dues, follow_ups

NEXT_CONTACT = timedelta(hours=24)
Outcome = Literal["reached", "caregiver", "not_reached", "cannot_be_reached", "reviewed"]


@dataclass(frozen=True, kw_only=True)
class FollowUp:
    id: str
    patient_id: str
    started_at: datetime
    started_by: str
    renewed_at: datetime
    """The latest crisis, from which the care plan's days are counted."""
    next_contact_at: datetime | None
    caring_on: date | None = None
    caring_sent: int = 0
    report_due_at: datetime | None = None
    """Set from a reported act until a nurse says that the report has been made."""
    ended_at: datetime | None = None


@dataclass(frozen=True, kw_only=True)
class Contact:
    id: str
    patient_id: str
    at: datetime
    actor: str
    outcome: Outcome | Literal["reported", "no_act", "follow_up_ended"]
    note: str = ""


_ALL = (
    select(follow_ups)
    .filter_by(patient_id=bindparam("key"))
    .order_by(follow_ups.c.started_at.desc())
)
_OPEN = _ALL.filter_by(ended_at=None)


def current(connection: Connection, patient_id: str) -> FollowUp | None:
    row = connection.execute(_OPEN, {"key": patient_id}).first()
    return FollowUp(**row._mapping) if row else None


def of(connection: Connection, patient_id: str) -> list[FollowUp]:
    """The latest first."""
    return [FollowUp(**row._mapping) for row in connection.execute(_ALL, {"key": patient_id})]


def begin(connection: Connection, patient_id: str, *, by: str, at: datetime) -> FollowUp | None:
    """Or renew the one that is running. None for a patient who is not enrolled."""
    if not review_soon(connection, patient_id):
        return None
    if running := current(connection, patient_id):
        change(connection, running.id, renewed_at=at)
        move_contact(connection, running, at + NEXT_CONTACT, at=at)
    else:
        new = FollowUp(
            id=new_id(),
            patient_id=patient_id,
            started_at=at,
            started_by=by,
            renewed_at=at,
            next_contact_at=at + NEXT_CONTACT,
        )
        insert_new(connection, follow_ups, vars(new))
    return current(connection, patient_id)


def change(connection: Connection, follow_up_id: str, **values: Any) -> None:
    connection.execute(update(follow_ups).filter_by(id=follow_up_id).values(values))


def move_contact(
    connection: Connection,
    follow_up: FollowUp,
    to: datetime | None,
    *,
    at: datetime,
    reached: bool = False,
) -> None:
    """The one that it replaces counts as kept or missed, unless it was neither made nor due."""
    if (due := follow_up.next_contact_at) and (reached or due < at):
        row = {"id": new_id(), "patient_id": follow_up.patient_id, "at": min(due, at)}
        insert_new(connection, follow_up_dues, row | {"kept": at <= due})
    change(connection, follow_up.id, next_contact_at=to)


def needing_a_nurse(connection: Connection, among: Select[str], *, by: datetime) -> list[FollowUp]:
    """Those with a contact due by then, or a report still to be made."""
    due = (follow_ups.c.next_contact_at <= by) | follow_ups.c.report_due_at.is_not(None)
    query = select(follow_ups).where(due, follow_ups.c.patient_id.in_(among))
    return [FollowUp(**row._mapping) for row in connection.execute(query)]


def add_contact(connection: Connection, contact: Contact) -> bool:
    """False if it has been recorded already."""
    return insert_new(connection, contacts, vars(contact))


def contacts_of(connection: Connection, patient_id: str) -> list[Contact]:
    """The latest first."""
    query = select(contacts).filter_by(patient_id=patient_id).order_by(contacts.c.at.desc())
    return [Contact(**row._mapping) for row in connection.execute(query)]
