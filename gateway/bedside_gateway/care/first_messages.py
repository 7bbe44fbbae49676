"""A nurse writes to a patient, who may never have written."""

from dataclasses import dataclass

from fastapi import APIRouter, BackgroundTasks

from bedside_gateway.api.fields import Id, IdempotencyKey
from bedside_gateway.api.parts import CurrentDatabase
from bedside_gateway.care.replies import NurseReply, SentReply, reply
from bedside_gateway.conversations.outreach import CurrentOutreach
from bedside_gateway.identity.guards import CurrentAudit, Nurse
from bedside_gateway.patients.reach import CurrentReach
from bedside_gateway.patients.register import CurrentPatients
from bedside_gateway.services.connections import CurrentServices

router = APIRouter(prefix="/v1", tags=["transcripts"])


@dataclass(frozen=True, kw_only=True)
class SentMessage(SentReply):
    conversation_id: str


@router.post("/patients/{patient_id}/messages", status_code=201)
async def write_to_patient(
    patient_id: Id,
    body: NurseReply,
    nurse: Nurse,
    audit: CurrentAudit,
    database: CurrentDatabase,
    outreach: CurrentOutreach,
    patients: CurrentPatients,
    reach: CurrentReach,
    services: CurrentServices,
    afterwards: BackgroundTasks,
    key: IdempotencyKey = "",
) -> SentMessage:
    """In the patient's own latest conversation, or a new one that their link will open."""
    patient = await reach.patient(nurse, patient_id, paged=True)
    (own,) = (each for each in await patients.people(patient_id) if each.relation == "patient")
    conversation_id = await outreach.conversation_with(patient, own)
    sent = await reply(
        conversation_id, body, nurse, audit, database, outreach, patients, services, afterwards, key
    )
    return SentMessage(**vars(sent), conversation_id=conversation_id)
