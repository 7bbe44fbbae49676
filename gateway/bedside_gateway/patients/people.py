"""Caregivers, and the links and sessions of everyone who writes about a patient."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel

from bedside_database import now
from bedside_gateway.api.errors import Problem
from bedside_gateway.api.fields import Body, Id, Line, Name
from bedside_gateway.api.refusals import not_found
from bedside_gateway.identity.callers import Operator, Permission
from bedside_gateway.identity.guards import CurrentAccess, CurrentAudit, require
from bedside_gateway.patients.invitations import Invitation, invite
from bedside_gateway.patients.reach import CurrentReach, Reach
from bedside_gateway.patients.register import CurrentPatients, Person
from bedside_text import Language

Enroller = Annotated[Operator, require(Permission.ENROL)]
_MOST_CAREGIVERS = 20

router = APIRouter(prefix="/v1/patients/{patient_id}", tags=["patients"])


class NewCaregiver(Body):
    name: Name
    contact: Line = ""
    language: Language | None = None


class CaregiverEdit(NewCaregiver):
    name: Name = ""


class CaregiverEnrolment(BaseModel):
    caregiver: Person
    link: Invitation


@router.post("/caregivers", status_code=201)
async def enrol_caregiver(
    patient_id: Id,
    body: NewCaregiver,
    request: Request,
    operator: Enroller,
    patients: CurrentPatients,
    reach: CurrentReach,
    access: CurrentAccess,
) -> CaregiverEnrolment:
    await reach.patient(operator, patient_id)
    if sum(not each.removed_at for each in await patients.people(patient_id)) > _MOST_CAREGIVERS:
        raise Problem(409, f"a patient can have {_MOST_CAREGIVERS} caregivers at most")
    person = Person(patient_id=patient_id, relation="caregiver", **body.model_dump())
    await patients.add_caregiver(person)
    await access.audit.record(operator, "caregiver.enrol", subject=person.id, patient_id=patient_id)
    link = await invite(request, access, operator, person)
    return CaregiverEnrolment(caregiver=person, link=link)


@router.patch("/caregivers/{writer_id}")
async def change_caregiver(
    patient_id: Id,
    writer_id: Id,
    body: CaregiverEdit,
    operator: Enroller,
    audit: CurrentAudit,
    patients: CurrentPatients,
    reach: CurrentReach,
) -> Person:
    """Changes only the fields that are sent."""
    person = await _caregiver(reach, operator, patient_id, writer_id)
    person = await patients.change_person(person, body.model_dump(exclude_unset=True))
    await audit.record(operator, "caregiver.change", subject=writer_id, patient_id=patient_id)
    return person


@router.delete("/caregivers/{writer_id}", status_code=204)
async def remove_caregiver(
    patient_id: Id,
    writer_id: Id,
    operator: Enroller,
    access: CurrentAccess,
    patients: CurrentPatients,
    reach: CurrentReach,
) -> None:
    """Ends their access and forgets how to reach them. What they wrote stays, under their name."""
    person = await _caregiver(reach, operator, patient_id, writer_id)
    await withdraw_access(patient_id, writer_id, operator, reach, access)
    await patients.change_person(person, {"removed_at": now(), "contact": ""})
    await access.audit.record(
        operator, "caregiver.remove", subject=writer_id, patient_id=patient_id
    )


@router.post("/people/{writer_id}/link", status_code=201)
async def new_link(
    patient_id: Id,
    writer_id: Id,
    request: Request,
    operator: Enroller,
    reach: CurrentReach,
    access: CurrentAccess,
) -> Invitation:
    """For a new phone or a lost sheet. Cancels earlier links, and leaves sessions as they are."""
    person = await reach.person(operator, patient_id, writer_id)
    return await invite(request, access, operator, person)


@router.delete("/people/{writer_id}/access", status_code=204)
async def withdraw_access(
    patient_id: Id, writer_id: Id, operator: Enroller, reach: CurrentReach, access: CurrentAccess
) -> None:
    """Cancel this person's link and end all their sessions."""
    await reach.person(operator, patient_id, writer_id)
    await access.links.cancel([writer_id])
    await access.sessions.revoke_all([writer_id])
    await access.audit.record(operator, "access.withdraw", subject=writer_id, patient_id=patient_id)


@router.delete("/sessions/{session_id}", status_code=204)
async def revoke_session(
    patient_id: Id,
    session_id: Id,
    operator: Enroller,
    patients: CurrentPatients,
    reach: CurrentReach,
    access: CurrentAccess,
) -> None:
    await reach.patient(operator, patient_id)
    sessions = await access.sessions.of([each.id for each in await patients.people(patient_id)])
    if session_id not in {session.id for session in sessions}:
        raise not_found("session")
    await access.sessions.revoke(session_id)
    await access.audit.record(operator, "session.revoke", subject=session_id, patient_id=patient_id)


async def _caregiver(reach: Reach, operator: Operator, patient_id: str, writer_id: str) -> Person:
    person = await reach.person(operator, patient_id, writer_id)
    if person.relation != "caregiver":
        raise not_found("caregiver")
    return person
