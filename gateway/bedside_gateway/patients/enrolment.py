"""Enrolling patients and caregivers, and their links and sessions."""

import asyncio
from datetime import datetime
from typing import Annotated, Literal

import segno
from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from bedside_gateway.api.errors import Problem
from bedside_gateway.api.fields import Body, Id, Limit, Line, Name, Offset
from bedside_gateway.api.refusals import not_found
from bedside_gateway.identity.callers import Operator, Permission
from bedside_gateway.identity.control import Access
from bedside_gateway.identity.cookies import patients_url
from bedside_gateway.identity.guards import CurrentAccess, CurrentAudit, require
from bedside_gateway.patients.register import Applies, CurrentPatients, Patient, Patients, Person
from bedside_gateway.releases import CurrentReleases, Releases
from bedside_text import Language

Phase = Literal["", "before_surgery", "after_surgery", "chemoradiation", "survivorship"]
Enroller = Annotated[Operator, require(Permission.ENROL)]
Reader = Annotated[Operator, require(Permission.CARE, Permission.ADMINISTER)]
_MOST_CAREGIVERS = 20

router = APIRouter(prefix="/v1", tags=["patients"])


class Details(Body):
    contact: Line = Field("", description="How to reach them, such as a number to text.")
    can_speak: bool | None = None
    language: Language = "zh-Hant"
    treatment_phase: Phase = ""
    restrictions: dict[Name, Applies] = Field({}, max_length=50, description="Left out is unknown.")


class NewPatient(Details):
    reference: Name = Field(description="The hospital's own.")


class NewCaregiver(Body):
    name: Name
    contact: Line = ""
    language: Language | None = None


class Invitation(BaseModel):
    writer_id: str
    url: str
    expires_at: datetime
    qr_code: str = Field(description="The link as an SVG data URI. Empty for synthetic patients.")


class Enrolment(BaseModel):
    patient: Patient
    link: Invitation


class CaregiverEnrolment(BaseModel):
    caregiver: Person
    link: Invitation


class RestrictionLabel(BaseModel):
    id: str
    label: dict[str, str]


@router.get("/restrictions")
async def list_restrictions(
    operator: Enroller, releases: CurrentReleases
) -> list[RestrictionLabel]:
    """The restrictions that the active pack knows."""
    known = releases.current.book.restrictions
    return [RestrictionLabel(id=each.id, label=dict(each.label)) for each in known.values()]


@router.post("/patients", status_code=201)
async def enrol_patient(
    body: NewPatient,
    request: Request,
    operator: Enroller,
    access: CurrentAccess,
    patients: CurrentPatients,
    releases: CurrentReleases,
) -> Enrolment:
    """409, with `patient_id` and `writer_id`, if the reference is enrolled already."""
    _check_restrictions(releases, body)
    patient = Patient(**body.model_dump(), synthetic=operator.synthetic)
    person, new = await patients.enrol(patient)
    if not new:
        detail = "a patient with this reference is enrolled already"
        raise Problem(409, detail, patient_id=person.patient_id, writer_id=person.id)
    await access.audit.record(operator, "patient.enrol", patient_id=patient.id)
    return Enrolment(patient=patient, link=await _invite(request, access, operator, person))


@router.get("/patients")
async def list_patients(
    operator: Reader,
    patients: CurrentPatients,
    audit: CurrentAudit,
    reference: Line = "",
    limit: Limit = 100,
    offset: Offset = 0,
) -> list[Patient]:
    """Newest first. `reference` matches any part of one."""
    await audit.record(operator, "patients.list")
    return await patients.search(reference, limit=limit, offset=offset)


@router.patch("/patients/{patient_id}")
async def change_patient(
    patient_id: Id,
    body: Details,
    operator: Enroller,
    audit: CurrentAudit,
    patients: CurrentPatients,
    releases: CurrentReleases,
) -> Patient:
    """Changes only the fields and restrictions that are sent."""
    await find_patient(patients, operator, patient_id)
    _check_restrictions(releases, body)
    changes = body.model_dump(exclude_unset=True)
    if (patient := await patients.change(patient_id, changes)) is None:
        raise not_found("patient")
    fields = " ".join(sorted(changes))
    await audit.record(operator, "patient.change", subject=fields, patient_id=patient_id)
    return patient


@router.post("/patients/{patient_id}/caregivers", status_code=201)
async def enrol_caregiver(
    patient_id: Id,
    body: NewCaregiver,
    request: Request,
    operator: Enroller,
    patients: CurrentPatients,
    access: CurrentAccess,
) -> CaregiverEnrolment:
    await find_patient(patients, operator, patient_id)
    if len(await patients.people(patient_id)) > _MOST_CAREGIVERS:
        raise Problem(409, f"a patient can have {_MOST_CAREGIVERS} caregivers at most")
    person = Person(patient_id=patient_id, relation="caregiver", **body.model_dump())
    await patients.add_caregiver(person)
    await access.audit.record(operator, "caregiver.enrol", subject=person.id, patient_id=patient_id)
    link = await _invite(request, access, operator, person)
    return CaregiverEnrolment(caregiver=person, link=link)


@router.post("/patients/{patient_id}/people/{writer_id}/link", status_code=201)
async def new_link(
    patient_id: Id,
    writer_id: Id,
    request: Request,
    operator: Enroller,
    patients: CurrentPatients,
    access: CurrentAccess,
) -> Invitation:
    """For a new phone or a lost sheet. Cancels earlier links, and leaves sessions as they are."""
    person = await _find_person(patients, operator, patient_id, writer_id)
    return await _invite(request, access, operator, person)


@router.delete("/patients/{patient_id}/people/{writer_id}/access", status_code=204)
async def withdraw_access(
    patient_id: Id,
    writer_id: Id,
    operator: Enroller,
    patients: CurrentPatients,
    access: CurrentAccess,
) -> None:
    """Cancel this person's link and end all their sessions."""
    await _find_person(patients, operator, patient_id, writer_id)
    await access.links.cancel([writer_id])
    await access.sessions.revoke_all([writer_id])
    await access.audit.record(operator, "access.withdraw", subject=writer_id, patient_id=patient_id)


@router.delete("/patients/{patient_id}/sessions/{session_id}", status_code=204)
async def revoke_session(
    patient_id: Id,
    session_id: Id,
    operator: Enroller,
    patients: CurrentPatients,
    access: CurrentAccess,
) -> None:
    await find_patient(patients, operator, patient_id)
    sessions = await access.sessions.of([each.id for each in await patients.people(patient_id)])
    if session_id not in {session.id for session in sessions}:
        raise not_found("session")
    await access.sessions.revoke(session_id)
    await access.audit.record(operator, "session.revoke", subject=session_id, patient_id=patient_id)


async def find_patient(patients: Patients, operator: Operator, patient_id: str) -> Patient:
    """A synthetic key, which is not audited, must never reach a real patient."""
    patient = await patients.get(patient_id)
    if patient is None or patient.synthetic != operator.synthetic:
        raise not_found("patient")
    return patient


async def _find_person(
    patients: Patients, operator: Operator, patient_id: str, writer_id: str
) -> Person:
    await find_patient(patients, operator, patient_id)
    for person in await patients.people(patient_id):
        if person.id == writer_id:
            return person
    raise not_found("person")


async def _invite(
    request: Request, access: Access, operator: Operator, person: Person
) -> Invitation:
    link = await access.links.for_writer(person.id)
    await access.audit.record(
        operator, "link.create", subject=person.id, patient_id=person.patient_id
    )
    url = patients_url(request, access.settings) + link.path
    qr_code = "" if operator.synthetic else await asyncio.to_thread(_qr_code, url)
    return Invitation(writer_id=person.id, url=url, expires_at=link.expires_at, qr_code=qr_code)


def _qr_code(url: str) -> str:
    return segno.make_qr(url, error="m").svg_data_uri(scale=6, light="white")


def _check_restrictions(releases: Releases, details: Details) -> None:
    if details.restrictions:
        known = releases.current.book.restrictions
        if not details.restrictions.keys() <= known.keys():
            raise Problem(422, f"restrictions: the pack knows only {', '.join(known)}")
