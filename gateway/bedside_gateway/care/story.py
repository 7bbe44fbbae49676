"""A patient as staff read of them: the record, and the conversations with what staff marked."""

from dataclasses import replace
from datetime import datetime
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import BaseModel, Field
from sqlalchemy import Connection, select

from bedside.alerts.v1 import alerts_pb2
from bedside_gateway.api.fields import Id, Limit, Offset
from bedside_gateway.api.parts import CurrentDatabase
from bedside_gateway.care.tables import misses
from bedside_gateway.conversations import checks, history
from bedside_gateway.conversations.checks import CheckRecord
from bedside_gateway.conversations.history import ConversationSummary, StaffTranscript
from bedside_gateway.identity.audit import staff_names
from bedside_gateway.identity.callers import Operator, Permission
from bedside_gateway.identity.guards import CurrentAccess, CurrentAudit, Nurse, require
from bedside_gateway.identity.links import UnusedLink
from bedside_gateway.identity.sessions import Session
from bedside_gateway.patients import concern_store
from bedside_gateway.patients.concerns import ConcernRecord
from bedside_gateway.patients.reach import CurrentReach
from bedside_gateway.patients.register import CurrentPatients, Patient, Person
from bedside_gateway.services.alerts import AlertRecord, stub
from bedside_gateway.services.connections import CurrentServices
from bedside_gateway.services.messages import call, plain

_SLOW_SECONDS = 30

router = APIRouter(prefix="/v1", tags=["patients"])


class PatientDetail(BaseModel):
    patient: Patient
    people: list[Person]
    sessions: list[Session]
    links: list[UnusedLink] = Field(description="Those that work and have not been opened.")
    last_wrote: dict[str, datetime] = Field(description="By writer.")
    conversations: list[ConversationSummary]
    concerns: list[ConcernRecord] = Field(description="Those still open, the latest first.")
    checks: list[CheckRecord]


@router.get("/patients/{patient_id}")
async def read_patient(
    patient_id: Id,
    operator: Annotated[Operator, require(Permission.ENROL, Permission.ADMINISTER)],
    access: CurrentAccess,
    database: CurrentDatabase,
    patients: CurrentPatients,
    reach: CurrentReach,
) -> PatientDetail:
    """Conversations, concerns and checks are listed for nurses only."""
    patient = await reach.patient(operator, patient_id, paged=True)
    await access.audit.record_look(operator, "patient.read", patient_id=patient_id)
    people = await patients.people(patient_id)
    sessions = await access.sessions.of([person.id for person in people])
    links = await access.links.unused([person.id for person in people])
    nurse = operator.may(Permission.CARE)

    def read(connection: Connection) -> PatientDetail:
        concerns = concern_store.of(connection, patient_id) if nurse else []
        return PatientDetail(
            patient=patient,
            people=people,
            sessions=sessions,
            links=links,
            last_wrote=history.last_wrote(connection, patient_id) if nurse else {},
            conversations=history.summaries(connection, patient_id=patient_id) if nurse else [],
            concerns=[each for each in concerns if not each.resolved_at],
            checks=checks.of(connection, patient_id) if nurse else [],
        )

    return await database.read(read)


@router.get("/patients/{patient_id}/alerts")
async def list_patient_alerts(
    patient_id: Id,
    nurse: Nurse,
    audit: CurrentAudit,
    database: CurrentDatabase,
    reach: CurrentReach,
    services: CurrentServices,
    limit: Limit = 100,
    offset: Offset = 0,
) -> list[AlertRecord]:
    """Every alert with its timeline and notes, the latest first."""
    await reach.patient(nurse, patient_id, paged=True)
    await audit.record_look(nurse, "alert.read", patient_id=patient_id)
    request = alerts_pb2.ExportPatientRequest(patient_id=patient_id)
    records = (await call(stub(services).ExportPatient, request, _SLOW_SECONDS)).records
    shown = list(reversed(records))[offset : offset + limit]
    return await database.read(lambda c: [AlertRecord(**with_names(c, each)) for each in shown])


def with_names(connection: Connection, record: alerts_pb2.AlertRecord) -> dict[str, Any]:
    """A reply reaches the alerts service with its author's id, which is for no nurse to read."""
    fields = plain(record)
    replies = [entry for entry in fields["timeline"] if entry["action"] == "replied"]
    names = staff_names(connection, [entry["actor"] for entry in replies])
    for entry in replies:
        entry["actor"] = names.get(entry["actor"], "")
    return fields


def transcript(
    connection: Connection,
    conversation: ConversationSummary,
    *,
    most: int | None,
    before: int | None = None,
) -> StaffTranscript:
    """The last `most` messages before a position, oldest first."""
    read = history.read(connection, conversation, most=most, before=before)
    query = select(misses).where(misses.c.message_id.in_(history.message_ids(conversation.id)))
    missed = {row.message_id: row.category for row in connection.execute(query)}
    names = staff_names(connection, [each.staff_id for each in read.messages if each.staff_id])
    marked = [
        replace(each, missed=missed.get(each.id), staff_name=names.get(each.staff_id or "", ""))
        for each in read.messages
    ]
    return replace(read, messages=marked)
