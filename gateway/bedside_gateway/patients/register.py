"""Enrolled patients, and the people who may write about each."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields, replace
from datetime import date, datetime
from typing import Annotated, Any, Literal

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    bindparam,
    func,
    insert,
    or_,
    select,
    update,
)
from sqlalchemy.exc import IntegrityError

from bedside_database import Database, insert_new, now
from bedside_gateway.api.parts import provided
from bedside_gateway.identifiers import new_id
from bedside_gateway.identity.callers import Relation, Writer
from bedside_gateway.patients.references import folded
from bedside_gateway.patients.tables import patients, writers
from bedside_text import Language

Applies = Literal["yes", "no", "unknown"]
Status = Literal["active", "admitted", "transferred", "deceased"]


@dataclass(frozen=True, kw_only=True)
class Patient:
    id: str = field(default_factory=new_id)
    reference: str
    """The hospital's own."""
    name: str = ""
    ward: str = ""
    """Empty for the default ward."""
    case_manager: str = ""
    surgery_date: date | None = None
    discharge_date: date | None = None
    contact: str = ""
    can_speak: bool | None = None
    language: Language = "zh-Hant"
    treatment_phase: str = ""
    restrictions: Mapping[str, Applies] = field(default_factory=dict)
    """One that is left out is unknown."""
    status: Status = "active"
    """Bedside starts nothing for a patient who is not active."""
    synthetic: bool = False
    created_at: datetime = field(default_factory=now)

    @property
    def restricted(self) -> list[str]:
        return [name for name, applies in self.restrictions.items() if applies == "yes"]


@dataclass(frozen=True, kw_only=True)
class Person:
    """The patient or a caregiver, as a writer of messages."""

    id: str = field(default_factory=new_id)
    patient_id: str
    relation: Relation
    name: str = ""
    contact: str = ""
    language: Language | None = None
    created_at: datetime = field(default_factory=now)
    removed_at: datetime | None = None


_PATIENTS = select(*(patients.c[each.name] for each in fields(Patient)))
# Built once, since every turn runs it.
_ONE = _PATIENTS.where(patients.c.id == bindparam("key"))
_LOCK = _ONE.with_for_update(key_share=True)
_PEOPLE = select(writers).filter_by(patient_id=bindparam("key")).order_by(writers.c.created_at)
_REVIEW = update(patients).where(patients.c.id == bindparam("key"), ~patients.c.synthetic)
_AWAITING = select(func.count(), func.min(patients.c.review_at)).where(
    patients.c.review_at <= bindparam("now")
)


class Taken(Exception):
    """Another patient has this reference."""


class Changed(Exception):
    """A colleague has changed these fields since they were shown."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names


class Patients:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def enrol(self, patient: Patient) -> tuple[Person, bool]:
        """The patient as a writer, and False if the reference was enrolled already."""
        return (await self.enrol_all([patient]))[0]

    async def enrol_all(self, new: Sequence[Patient]) -> list[tuple[Person, bool]]:
        """In one transaction."""
        return await self._database.write(lambda c: [_enrol(c, patient) for patient in new])

    async def add_caregiver(self, person: Person) -> None:
        await self._database.write(lambda c: c.execute(insert(writers), asdict(person)).close())

    async def change_person(self, person: Person, changes: Mapping[str, Any]) -> Person:
        statement = update(writers).filter_by(id=person.id).values(changes)
        if changes:
            await self._database.write(lambda connection: connection.execute(statement).close())
        return replace(person, **changes)

    async def change(
        self, patient_id: str, changes: Mapping[str, Any], *, expected: Mapping[str, Any]
    ) -> Patient | None:
        """Naming one restriction never clears another. Raises `Changed` or `Taken`."""

        def work(connection: Connection) -> Patient | None:
            row = connection.execute(_ONE.with_for_update(), {"key": patient_id}).first()
            if row is None:
                return None
            if stale := _stale(row._asdict(), expected, changes):
                raise Changed(stale)
            values = {**changes, "restrictions": row.restrictions | changes.get("restrictions", {})}
            changed = Patient(**row._asdict() | values)
            if changed.reference != row.reference:
                if _enrolled_as(connection, changed, patients.c.id != patient_id):
                    raise Taken
                values |= {"folded": folded(changed.reference), "twin": 0}
            connection.execute(update(patients).filter_by(id=patient_id).values(values))
            review_soon(connection, patient_id)
            return changed

        try:
            return await self._database.write(work)
        except IntegrityError:
            raise Taken from None

    async def get(self, patient_id: str, *, timeout: float | None = None) -> Patient | None:
        return await self._database.read(lambda c: patient_of(c, patient_id), timeout=timeout)

    async def among(
        self, ids: Collection[str], *, timeout: float | None = None
    ) -> dict[str, Patient]:
        query = _PATIENTS.where(patients.c.id.in_(ids))
        rows = await self._database.read(lambda c: c.execute(query).all(), timeout=timeout)
        return {row.id: Patient(**row._mapping) for row in rows}

    async def search(
        self, within: Select[str], *, reference: str = "", text: str = "", limit: int, offset: int
    ) -> list[Patient]:
        """Newest first. `text` is looked for in the reference and in both names."""

        def has_reference(part: str) -> ColumnElement[bool]:
            exact = patients.c.reference.icontains(part, autoescape=True)
            return exact | patients.c.folded.contains(folded(part), autoescape=True)

        named = (c.icontains(text, autoescape=True) for c in patients.c["name", "case_manager"])
        query = (
            _PATIENTS.where(patients.c.id.in_(within), has_reference(reference))
            .where(or_(has_reference(text), *named))
            .order_by(patients.c.created_at.desc(), patients.c.id)
            .limit(limit)
            .offset(offset)
        )
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return [Patient(**row._mapping) for row in rows]

    async def people(self, patient_id: str) -> list[Person]:
        """Caregivers who were removed too."""
        return await self._database.read(lambda connection: people_of(connection, patient_id))

    async def writers_among(self, ids: Collection[str]) -> dict[str, Person]:
        query = select(writers).where(writers.c.id.in_(ids))
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return {row.id: Person(**row._mapping) for row in rows}


def _enrol(connection: Connection, patient: Patient) -> tuple[Person, bool]:
    row = asdict(patient) | {"folded": folded(patient.reference)}
    if not _enrolled_as(connection, patient) and insert_new(connection, patients, row):
        person = Person(patient_id=patient.id, relation="patient")
        connection.execute(insert(writers), asdict(person))
        if patient.discharge_date:
            review_soon(connection, patient.id)
        return person, True
    known = _enrolled_as(connection, patient)
    assert known
    return known, False


def _enrolled_as(
    connection: Connection, patient: Patient, *only: ColumnElement[bool]
) -> Person | None:
    """Among twins, the exact match, or else the first to have been enrolled."""
    exact = patients.c.reference == patient.reference
    query = select(writers).join(patients).order_by(exact.desc(), patients.c.twin)
    query = query.where(
        exact | (patients.c.folded == folded(patient.reference)),
        patients.c.synthetic == patient.synthetic,
        writers.c.relation == "patient",
        *only,
    )
    row = connection.execute(query).first()
    return Person(**row._mapping) if row else None


def _stale(
    stored: Mapping[str, Any], expected: Mapping[str, Any], changes: Mapping[str, Any]
) -> list[str]:
    """A value that is already the new one is no conflict, so a repeat does no harm."""
    now, shown, new = (
        {**values, **values.get("restrictions", {}), "restrictions": None}
        for values in (stored, expected, changes)
    )
    return [
        name
        for name in new.keys() & shown.keys()
        if now.get(name, "unknown") not in (shown[name], new[name])
    ]


def patient_of(connection: Connection, patient_id: str) -> Patient | None:
    row = connection.execute(_ONE, {"key": patient_id}).first()
    return Patient(**row._mapping) if row else None


def people_of(connection: Connection, patient_id: str) -> list[Person]:
    return [Person(**row._mapping) for row in connection.execute(_PEOPLE, {"key": patient_id})]


def locked(connection: Connection, patient_id: str) -> Patient | None:
    """Whoever needs a conversation's lock too takes that first."""
    row = connection.execute(_LOCK, {"key": patient_id}).first()
    return Patient(**row._mapping) if row else None


def review_soon(connection: Connection, patient_id: str) -> bool:
    """Locks the patient. False for one who is synthetic, or not enrolled."""
    return review_at(connection, patient_id, now())


def review_at(connection: Connection, patient_id: str, at: datetime | None) -> bool:
    return bool(connection.execute(_REVIEW, {"key": patient_id, "review_at": at}).rowcount)


def awaiting_review(connection: Connection) -> tuple[int, datetime | None]:
    """How many are due, and since when."""
    count, since = connection.execute(_AWAITING, {"now": now()}).one()
    return count, since


def claim_for_review(connection: Connection, *, until: datetime, most: int) -> Sequence[str]:
    """Those that are due, which no other gateway will take before `until`."""
    due = select(patients.c.id).where(patients.c.review_at <= now()).order_by(patients.c.review_at)
    ids = connection.scalars(
        due.limit(most).with_for_update(key_share=True, skip_locked=True)
    ).all()
    connection.execute(update(patients).where(patients.c.id.in_(ids)).values(review_at=until))
    return ids


def ward_of(patient_id: ColumnElement[str]) -> ColumnElement[str]:
    """As a column for another feature's query."""
    ward = select(patients.c.ward).where(patients.c.id == patient_id)
    return func.coalesce(ward.scalar_subquery(), "")


def as_writer(connection: Connection, writer_id: str, session_id: str) -> Writer | None:
    """What a session says of this person, as enrolment now stands."""
    row = connection.execute(select(writers).filter_by(id=writer_id, removed_at=None)).first()
    if row is None or (patient := patient_of(connection, row.patient_id)) is None:
        return None
    return Writer(
        patient_id=patient.id,
        writer_id=writer_id,
        relation=row.relation,
        session_id=session_id,
        language=row.language or patient.language,
        can_speak=patient.can_speak,
        synthetic=patient.synthetic,
        name=row.name if row.relation == "caregiver" else patient.name,
        ward=patient.ward,
    )


def names(connection: Connection, writer_ids: Collection[str]) -> dict[str, str]:
    query = select(writers.c.id, writers.c.name).where(writers.c.id.in_(writer_ids))
    return {row.id: row.name for row in connection.execute(query)}


def reference_of(connection: Connection, patient_id: str) -> str:
    return connection.scalar(select(patients.c.reference).filter_by(id=patient_id)) or ""


CurrentPatients = Annotated[Patients, provided(Patients)]
