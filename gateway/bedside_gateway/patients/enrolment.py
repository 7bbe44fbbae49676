"""Enrolling patients, finding them, and changing their details."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel

from bedside.alerts.v1 import alerts_pb2
from bedside_events.urgency import DEFAULT_WARD
from bedside_gateway.api.errors import Problem
from bedside_gateway.api.fields import Id, Limit, Line, Offset
from bedside_gateway.api.refusals import not_found
from bedside_gateway.identity.callers import Operator, Permission
from bedside_gateway.identity.guards import CurrentAccess, CurrentAudit, require
from bedside_gateway.patients.details import Edit, NewPatient, checked
from bedside_gateway.patients.invitations import Invitation, invite
from bedside_gateway.patients.reach import CurrentReach
from bedside_gateway.patients.register import Changed, CurrentPatients, Patient, Taken
from bedside_gateway.releases import CurrentReleases
from bedside_gateway.services.alerts import stub
from bedside_gateway.services.connections import CurrentServices
from bedside_gateway.services.messages import call
from bedside_gateway.services.wards import CurrentWards, Duty

Registrar = Annotated[Operator, require(Permission.ENROL, Permission.REGISTER)]
Reader = Annotated[Operator, require(Permission.CARE, Permission.ADMINISTER)]
_TAKEN = "a patient with this reference is enrolled already"

router = APIRouter(prefix="/v1", tags=["patients"])


class Enrolment(BaseModel):
    patient: Patient
    link: Invitation


class RestrictionLabel(BaseModel):
    id: str
    label: dict[str, str]


class Ward(BaseModel):
    id: str
    name: str
    duty: Duty | None


@router.get("/restrictions")
async def list_restrictions(
    operator: Registrar, releases: CurrentReleases
) -> list[RestrictionLabel]:
    """The restrictions that the active pack knows."""
    known = releases.current.book.restrictions
    return [RestrictionLabel(id=each.id, label=dict(each.label)) for each in known.values()]


@router.get("/wards")
async def list_wards(
    operator: Annotated[
        Operator, require(Permission.ENROL, Permission.REGISTER, Permission.OVERVIEW)
    ],
    wards: CurrentWards,
) -> list[Ward]:
    """The default ward, which has no name, and then the others."""
    named = {DEFAULT_WARD: "", **wards.names}
    return [Ward(id=key, name=name, duty=wards.duty(key)) for key, name in named.items()]


@router.post("/patients", status_code=201)
async def enrol_patient(
    body: NewPatient,
    request: Request,
    operator: Registrar,
    access: CurrentAccess,
    patients: CurrentPatients,
    reach: CurrentReach,
    releases: CurrentReleases,
    wards: CurrentWards,
) -> Enrolment:
    """409 if the reference is enrolled; in your wards, with `patient_id` and `writer_id`."""
    patient = Patient(**await checked(body, releases, wards), synthetic=operator.synthetic)
    person, new = await patients.enrol(patient)
    if not new:
        if not await reach.includes(operator, person.patient_id):
            raise Problem(409, f"{_TAKEN}, in another ward")
        raise Problem(409, _TAKEN, patient_id=person.patient_id, writer_id=person.id)
    await access.audit.record(operator, "patient.enrol", patient_id=patient.id)
    return Enrolment(patient=patient, link=await invite(request, access, operator, person))


@router.get("/patients")
async def list_patients(
    operator: Reader,
    patients: CurrentPatients,
    reach: CurrentReach,
    audit: CurrentAudit,
    reference: Line = "",
    search: Line = "",
    limit: Limit = 100,
    offset: Offset = 0,
) -> list[Patient]:
    """Newest first. `reference` matches any part of one; `search` also a name or case manager."""
    await audit.record(operator, "patients.list")
    return await patients.search(
        reach.patient_ids(operator), reference=reference, text=search, limit=limit, offset=offset
    )


@router.patch("/patients/{patient_id}")
async def change_patient(
    patient_id: Id,
    body: Edit,
    operator: Registrar,
    audit: CurrentAudit,
    patients: CurrentPatients,
    reach: CurrentReach,
    releases: CurrentReleases,
    services: CurrentServices,
    wards: CurrentWards,
) -> Patient:
    """Changes only the fields and restrictions that are sent. Alerts follow a change of ward."""
    before = await reach.patient(operator, patient_id)
    changes = await checked(body, releases, wards)

    async def move_alerts(ward: str) -> None:
        if changes.get("ward", before.ward) != before.ward:
            request = alerts_pb2.MovePatientRequest(patient_id=patient_id, ward=ward)
            await call(stub(services).MovePatient, request)

    # First, since a nurse who has sent the patient elsewhere can no longer try again.
    await move_alerts(changes.get("ward", ""))
    try:
        expected = body.expected.model_dump(exclude_unset=True)
        patient = await patients.change(patient_id, changes, expected=expected)
    except (Changed, Taken) as refusal:
        await move_alerts(((await patients.get(patient_id)) or before).ward)
        if isinstance(refusal, Taken):
            raise Problem(409, _TAKEN) from None
        detail = "a colleague has changed the same details since they were shown"
        raise Problem(409, detail, changed=sorted(refusal.names)) from None
    if patient is None:
        raise not_found("patient")
    fields = " ".join(sorted(changes))
    await audit.record(operator, "patient.change", subject=fields, patient_id=patient_id)
    if changes.get("status", "active") != "active":
        # If this fails the change stands, and the caller's second try finishes it.
        request = alerts_pb2.StandDownRequest(
            patient_id=patient_id, actor=operator.name, note=patient.status, nudges=True
        )
        await call(stub(services).StandDown, request)
    return patient
