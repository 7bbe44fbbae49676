"""Everything held about one patient: handing it over, and erasing it."""

from datetime import datetime
from typing import Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel
from sqlalchemy import Connection, delete

from bedside.alerts.v1 import alerts_pb2
from bedside_database import now
from bedside_gateway.access.audit import AuditEntry
from bedside_gateway.access.patients import Patient, Person
from bedside_gateway.access.sessions import Session
from bedside_gateway.access.tables import patients
from bedside_gateway.context import Context, CurrentContext
from bedside_gateway.errors import Problem
from bedside_gateway.staff import transcripts
from bedside_gateway.staff.alerts import AlertRecord, call, every_alert, plain, stub
from bedside_gateway.staff.enrolment import find_patient
from bedside_gateway.staff.fields import Admin, Id
from bedside_gateway.staff.transcripts import StaffTranscript
from bedside_gateway.store.tables import conversations, outbox

ERASED = "patient.erase"
_SLOW_SECONDS = 30

router = APIRouter(prefix="/v1/patients/{patient_id}", tags=["privacy"])


class PatientExport(BaseModel):
    format: Literal[1] = 1
    exported_at: datetime
    patient: Patient
    people: list[Person]
    sessions: list[Session]
    transcripts: list[StaffTranscript]
    alerts: list[AlertRecord]
    audit: list[AuditEntry]


@router.get("/export")
async def export_patient(
    patient_id: Id, response: Response, admin: Admin, context: CurrentContext
) -> PatientExport:
    """Whole or not at all. It includes caregivers' conversations and the staff's assessments."""
    access = context.access
    patient = await find_patient(access, admin, patient_id)
    await access.audit.record(admin, "patient.export", patient_id=patient_id)
    request = alerts_pb2.ExportPatientRequest(patient_id=patient_id)
    exported = await call(stub(context.channels).ExportPatient, request, _SLOW_SECONDS)
    people = await access.patients.people(patient_id)

    def read(connection: Connection) -> list[StaffTranscript]:
        theirs = transcripts.summaries(connection, patient_id=patient_id)
        return [transcripts.read(connection, each, most=None) for each in theirs]

    response.headers["Content-Disposition"] = f'attachment; filename="patient-{patient.id}.json"'
    return PatientExport(
        exported_at=now(),
        patient=patient,
        people=people,
        sessions=await access.sessions.of([person.id for person in people]),
        transcripts=await context.database.read(read, timeout=_SLOW_SECONDS),
        alerts=[AlertRecord(**plain(record)) for record in exported.records],
        audit=await access.audit.entries(patient_id=patient_id, limit=None),
    )


@router.delete("", status_code=204)
async def erase_patient(patient_id: Id, admin: Admin, context: CurrentContext) -> None:
    """409 while a safety alert is unresolved. After any other failure, call it again."""
    await find_patient(context.access, admin, patient_id)
    safety = [alerts_pb2.ALERT_KIND_SAFETY]
    if await every_alert(context.channels, most=1, patient_id=patient_id, kinds=safety):
        raise Problem(409, "this patient has an unresolved safety alert; a nurse must resolve it")
    await context.access.audit.record(admin, ERASED, patient_id=patient_id)
    await erase(context, patient_id)


async def erase(context: Context, patient_id: str) -> None:
    """The way in is shut first, and the enrolment goes last, so a failure can be retried."""
    access = context.access
    writer_ids = [person.id for person in await access.patients.people(patient_id)]
    await access.links.cancel(writer_ids)
    await access.sessions.revoke_all(writer_ids)
    await context.forget(patient_id)

    def delete_words(connection: Connection) -> None:
        for table in (conversations, outbox):
            connection.execute(delete(table).filter_by(patient_id=patient_id))

    await context.database.write(delete_words, timeout=_SLOW_SECONDS)
    request = alerts_pb2.ErasePatientRequest(patient_id=patient_id)
    await call(stub(context.channels).ErasePatient, request, _SLOW_SECONDS)
    enrolment = delete(patients).filter_by(id=patient_id)
    await context.database.write(lambda connection: connection.execute(enrolment).close())
