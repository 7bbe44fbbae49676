"""A nurse writes to a patient, who may never have written."""

from dataclasses import dataclass, replace

from fastapi import APIRouter, BackgroundTasks

from bedside_gateway.api.fields import Id, IdempotencyKey
from bedside_gateway.api.parts import CurrentDatabase
from bedside_gateway.care.replies import NurseReply, reply
from bedside_gateway.conversations import transcripts
from bedside_gateway.conversations.outreach import CurrentOutreach
from bedside_gateway.conversations.records import Conversation, Message
from bedside_gateway.dialogue import Profile, welcome_reply
from bedside_gateway.identifiers import new_conversation_id
from bedside_gateway.identity.guards import CurrentAudit, Nurse
from bedside_gateway.patients.reach import CurrentReach
from bedside_gateway.patients.register import CurrentPatients
from bedside_gateway.releases import CurrentReleases
from bedside_gateway.services.connections import CurrentServices

router = APIRouter(prefix="/v1", tags=["transcripts"])


@dataclass(frozen=True, kw_only=True)
class SentMessage(Message):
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
    releases: CurrentReleases,
    services: CurrentServices,
    afterwards: BackgroundTasks,
    key: IdempotencyKey = "",
) -> SentMessage:
    """In the patient's own latest conversation, or a new one that their link will open."""
    patient = await reach.patient(nurse, patient_id, paged=True)
    (own,) = (each for each in await patients.people(patient_id) if each.relation == "patient")
    theirs = await database.read(lambda c: transcripts.summaries(c, own.id, most=1))
    conversation_id = theirs[0].id if theirs else new_conversation_id(own.id, "from a nurse")
    if not theirs:
        conversation = Conversation(
            id=conversation_id,
            patient_id=patient_id,
            writer_id=own.id,
            relation="patient",
            language=patient.language,
        )
        # Topics to tap would compete with her message.
        welcome = welcome_reply(releases.current.book, Profile(language=patient.language))
        await outreach.begin(conversation, replace(welcome, menu=None, actions=()))
    sent = await reply(
        conversation_id, body, nurse, audit, database, outreach, patients, services, afterwards, key
    )
    return SentMessage(**vars(sent), conversation_id=conversation_id)
