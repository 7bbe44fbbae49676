"""Everything held about one patient: handing it over, and erasing it."""

from datetime import datetime
from typing import Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from bedside.alerts.v1 import alerts_pb2
from bedside_database import now
from bedside_gateway.api.errors import Problem
from bedside_gateway.api.fields import Id
from bedside_gateway.api.parts import CurrentDatabase
from bedside_gateway.care import story
from bedside_gateway.conversations import checks, history, media
from bedside_gateway.conversations.checks import CheckRecord
from bedside_gateway.conversations.history import StaffTranscript
from bedside_gateway.conversations.media import ExportedMedia
from bedside_gateway.identity import addresses
from bedside_gateway.identity.audit import AuditEntry
from bedside_gateway.identity.guards import Admin, CurrentAccess
from bedside_gateway.identity.sessions import Session
from bedside_gateway.patients import concern_store, follow_ups, observations, plans, safety_plans
from bedside_gateway.patients.concerns import ConcernRecord
from bedside_gateway.patients.follow_ups import Contact, FollowUp
from bedside_gateway.patients.observations import Observation
from bedside_gateway.patients.plans import CheckIn, Plan
from bedside_gateway.patients.reach import CurrentReach
from bedside_gateway.patients.register import CurrentPatients, Patient, Person
from bedside_gateway.patients.safety_plans import Entry
from bedside_gateway.privacy.erasure import CurrentEraser
from bedside_gateway.services.alerts import AlertRecord, stub
from bedside_gateway.services.connections import CurrentServices
from bedside_gateway.services.messages import call, plain

_SLOW_SECONDS = 30

router = APIRouter(prefix="/v1/patients/{patient_id}", tags=["privacy"])


class PatientExport(BaseModel):
    format: Literal[1] = 1
    exported_at: datetime
    patient: Patient
    people: list[Person]
    sessions: list[Session]
    transcripts: list[StaffTranscript]
    concerns: list[ConcernRecord]
    checks: list[CheckRecord]
    media: list[ExportedMedia]
    line_accounts: dict[str, str] = Field(description="LINE's id for each writer who is linked.")
    plan: Plan
    check_ins: list[CheckIn]
    observations: list[Observation]
    follow_ups: list[FollowUp]
    contacts: list[Contact]
    safety_plan: list[Entry]
    alerts: list[AlertRecord]
    audit: list[AuditEntry]


@router.get("/export")
async def export_patient(
    patient_id: Id,
    response: Response,
    admin: Admin,
    access: CurrentAccess,
    database: CurrentDatabase,
    patients: CurrentPatients,
    reach: CurrentReach,
    services: CurrentServices,
) -> PatientExport:
    """Whole or not at all. It includes caregivers' conversations and the staff's assessments."""
    patient = await reach.patient(admin, patient_id)
    await access.audit.record(admin, "patient.export", patient_id=patient_id)
    request = alerts_pb2.ExportPatientRequest(patient_id=patient_id)
    exported = await call(stub(services).ExportPatient, request, _SLOW_SECONDS)
    people = await patients.people(patient_id)

    def read(connection: Connection) -> list[StaffTranscript]:
        theirs = history.summaries(connection, patient_id=patient_id)
        return [story.transcript(connection, each, most=None) for each in theirs]

    response.headers["Content-Disposition"] = f'attachment; filename="patient-{patient.id}.json"'
    return PatientExport(
        exported_at=now(),
        patient=patient,
        people=people,
        sessions=await access.sessions.of([person.id for person in people]),
        transcripts=await database.read(read, timeout=_SLOW_SECONDS),
        concerns=await database.read(lambda c: concern_store.of(c, patient_id, expired_too=True)),
        checks=await database.read(lambda c: checks.of(c, patient_id)),
        media=await database.read(lambda c: media.export(c, patient_id), timeout=_SLOW_SECONDS),
        line_accounts=await database.read(
            lambda c: {
                it.id: found.address for it in people if (found := addresses.of_writer(c, it.id))
            }
        ),
        plan=await database.read(lambda c: plans.plan_of(c, patient_id)),
        check_ins=await database.read(lambda c: plans.check_ins_of(c, patient_id)),
        observations=await database.read(lambda c: observations.of(c, patient_id)),
        follow_ups=await database.read(lambda c: follow_ups.of(c, patient_id)),
        contacts=await database.read(lambda c: follow_ups.contacts_of(c, patient_id)),
        safety_plan=await database.read(lambda c: safety_plans.history(c, patient_id)),
        alerts=[AlertRecord(**plain(record)) for record in exported.records],
        audit=await access.audit.entries(patient_id=patient_id, limit=None),
    )


@router.delete("", status_code=204)
async def erase_patient(
    patient_id: Id, admin: Admin, reach: CurrentReach, eraser: CurrentEraser
) -> None:
    """409 while a safety alert is unresolved or on its way. After any other failure, call again."""
    await reach.patient(admin, patient_id)
    if obstacle := await eraser.erase(patient_id, by=admin):
        raise Problem(409, obstacle)
