"""Enrolled patients, and the people who may write about each."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, field
from datetime import datetime
from typing import Annotated, Any, Literal

from sqlalchemy import Connection, bindparam, insert, select, update

from bedside_database import Database, insert_new, now
from bedside_gateway.api.parts import provided
from bedside_gateway.identifiers import new_id
from bedside_gateway.identity.callers import Relation, Writer
from bedside_gateway.patients.tables import patients, writers
from bedside_text import Language

Applies = Literal["yes", "no", "unknown"]
# Built once, since every turn runs it.
_ONE = select(patients).where(patients.c.id == bindparam("key"))


@dataclass(frozen=True, kw_only=True)
class Patient:
    id: str = field(default_factory=new_id)
    reference: str
    """The hospital's own."""
    contact: str = ""
    can_speak: bool | None = None
    language: Language = "zh-Hant"
    treatment_phase: str = ""
    restrictions: Mapping[str, Applies] = field(default_factory=dict)
    """One that is left out is unknown."""
    synthetic: bool = False
    created_at: datetime = field(default_factory=now)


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


class Patients:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def enrol(self, patient: Patient) -> tuple[Person, bool]:
        """The patient as a writer, and False if the reference was enrolled already."""

        def work(connection: Connection) -> tuple[Person, bool]:
            if insert_new(connection, patients, asdict(patient)):
                person = Person(patient_id=patient.id, relation="patient")
                connection.execute(insert(writers), asdict(person))
                return person, True
            existing = select(writers).join(patients)
            existing = existing.where(
                patients.c.reference == patient.reference,
                patients.c.synthetic == patient.synthetic,
                writers.c.relation == "patient",
            )
            return Person(**connection.execute(existing).one()._mapping), False

        return await self._database.write(work)

    async def add_caregiver(self, person: Person) -> None:
        await self._database.write(lambda c: c.execute(insert(writers), asdict(person)).close())

    async def change(self, patient_id: str, changes: Mapping[str, Any]) -> Patient | None:
        """Restrictions are merged, so that naming one never clears another."""

        def work(connection: Connection) -> Patient | None:
            query = select(patients).filter_by(id=patient_id).with_for_update()
            if (row := connection.execute(query).first()) is None:
                return None
            values = {**changes, "restrictions": row.restrictions | changes.get("restrictions", {})}
            connection.execute(update(patients).filter_by(id=patient_id).values(values))
            return Patient(**{**row._mapping, **values})

        return await self._database.write(work)

    async def get(self, patient_id: str, *, timeout: float | None = None) -> Patient | None:
        return await self._database.read(lambda c: patient_of(c, patient_id), timeout=timeout)

    async def among(
        self, ids: Collection[str], *, timeout: float | None = None
    ) -> dict[str, Patient]:
        query = select(patients).where(patients.c.id.in_(ids))
        rows = await self._database.read(lambda c: c.execute(query).all(), timeout=timeout)
        return {row.id: Patient(**row._mapping) for row in rows}

    async def search(self, reference: str, *, limit: int, offset: int) -> list[Patient]:
        """Real patients whose reference contains this text, newest first."""
        query = (
            select(patients)
            .filter_by(synthetic=False)
            .where(patients.c.reference.icontains(reference, autoescape=True))
            .order_by(patients.c.created_at.desc(), patients.c.id)
            .limit(limit)
            .offset(offset)
        )
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return [Patient(**row._mapping) for row in rows]

    async def people(self, patient_id: str) -> list[Person]:
        query = select(writers).filter_by(patient_id=patient_id).order_by(writers.c.created_at)
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return [Person(**row._mapping) for row in rows]


def patient_of(connection: Connection, patient_id: str) -> Patient | None:
    row = connection.execute(_ONE, {"key": patient_id}).first()
    return Patient(**row._mapping) if row else None


def as_writer(connection: Connection, writer_id: str, session_id: str) -> Writer | None:
    """What a session says of this person, as enrolment now stands."""
    query = select(
        writers, patients.c.language.label("usual"), patients.c.can_speak, patients.c.synthetic
    )
    row = connection.execute(query.join(patients).where(writers.c.id == writer_id)).first()
    if row is None:
        return None
    return Writer(
        patient_id=row.patient_id,
        writer_id=writer_id,
        relation=row.relation,
        session_id=session_id,
        language=row.language or row.usual,
        can_speak=row.can_speak,
        synthetic=row.synthetic,
    )


def names(connection: Connection, writer_ids: Collection[str]) -> dict[str, str]:
    query = select(writers.c.id, writers.c.name).where(writers.c.id.in_(writer_ids))
    return {row.id: row.name for row in connection.execute(query)}


def reference_of(connection: Connection, patient_id: str) -> str:
    return connection.scalar(select(patients.c.reference).filter_by(id=patient_id)) or ""


CurrentPatients = Annotated[Patients, provided(Patients)]
