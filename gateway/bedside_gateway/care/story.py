"""A patient as staff read of them: the record, and the conversations with what staff marked."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field
from sqlalchemy import Connection, select

from bedside_gateway.api.fields import Id
from bedside_gateway.api.parts import CurrentDatabase
from bedside_gateway.care.tables import misses
from bedside_gateway.conversations import checks, history
from bedside_gateway.conversations.checks import CheckRecord
from bedside_gateway.conversations.history import ConversationSummary, StaffTranscript
from bedside_gateway.identity.callers import Operator, Permission
from bedside_gateway.identity.guards import CurrentAccess, require
from bedside_gateway.identity.sessions import Session
from bedside_gateway.patients import concern_store
from bedside_gateway.patients.concerns import ConcernRecord
from bedside_gateway.patients.enrolment import find_patient
from bedside_gateway.patients.register import CurrentPatients, Patient, Person

router = APIRouter(prefix="/v1", tags=["patients"])


class PatientDetail(BaseModel):
    patient: Patient
    people: list[Person]
    sessions: list[Session]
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
) -> PatientDetail:
    """Conversations, concerns and checks are listed for nurses only."""
    patient = await find_patient(patients, operator, patient_id)
    await access.audit.record(operator, "patient.read", patient_id=patient_id)
    people = await patients.people(patient_id)
    sessions = await access.sessions.of([person.id for person in people])
    nurse = operator.may(Permission.CARE)

    def read(connection: Connection) -> PatientDetail:
        concerns = concern_store.of(connection, patient_id) if nurse else []
        return PatientDetail(
            patient=patient,
            people=people,
            sessions=sessions,
            conversations=history.summaries(connection, patient_id=patient_id) if nurse else [],
            concerns=[each for each in concerns if not each.resolved_at],
            checks=checks.of(connection, patient_id) if nurse else [],
        )

    return await database.read(read)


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
    return replace(
        read, messages=[replace(each, missed=missed.get(each.id)) for each in read.messages]
    )
