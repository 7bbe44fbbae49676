"""Screening for the hospital's other applications."""

import secrets
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from bedside_database import DatabaseUnavailable, now
from bedside_gateway.api.errors import Problem
from bedside_gateway.api.fields import IdempotencyKey, SyntheticRun, Words
from bedside_gateway.conversations import events
from bedside_gateway.conversations.decision import decide
from bedside_gateway.conversations.recorder import CurrentRecorder, Durability, Recorder
from bedside_gateway.conversations.records import (
    Conversation,
    Incoming,
    Progress,
    Screening,
    Signal,
    Status,
)
from bedside_gateway.conversations.screening import MAX_SCREENED_CHARACTERS, CurrentSafety
from bedside_gateway.dialogue import Profile, State
from bedside_gateway.identifiers import BY_REFERENCE, derive, new_conversation_id
from bedside_gateway.identity.audit import Audit
from bedside_gateway.identity.callers import Operator, Permission
from bedside_gateway.identity.guards import CurrentAudit, require
from bedside_gateway.patients.register import CurrentPatients, Patient, Patients

router = APIRouter(prefix="/v1", tags=["applications"])

Text = Annotated[Words, Field(max_length=MAX_SCREENED_CHARACTERS)]
_RETRY = {"Retry-After": "2"}


class AlertRequest(BaseModel):
    patient_reference: Words = Field(min_length=1, max_length=128)
    contact: Words = Field("", max_length=500, description="Used if the patient is not enrolled.")


class ScreenRequest(BaseModel):
    text: Text
    context: list[Text] = Field([], max_length=20, description="Earlier messages, oldest first.")
    treatment_phase: Words = Field("", max_length=64)
    alert: AlertRequest | None = Field(
        None, description="If anything is flagged, alert the care team. Needs the `alert` scope."
    )


class ScreenResponse(BaseModel):
    suicidal_ideation: bool
    distress: bool
    emergency: bool
    contact_today: bool
    imminent: bool
    check: bool = Field(description="Bedside itself would ask before deciding, flagged or not.")
    signals: tuple[Signal, ...]
    degraded: bool = Field(description="A channel failed, so a flag may be missing.")
    release: str
    event_id: str | None = Field(description="Set once an alert's event is durable.")


@router.post("/screen")
async def screen(
    request: ScreenRequest,
    operator: Annotated[Operator, require(Permission.SCREEN)],
    audit: CurrentAudit,
    patients: CurrentPatients,
    recorder: CurrentRecorder,
    safety: CurrentSafety,
    key: IdempotencyKey = "",
    run: SyntheticRun = "",
) -> ScreenResponse:
    """The text is stored only if it raises an alert. 503 never means that a text is safe."""
    if request.alert and not operator.may(Permission.ALERT):
        raise Problem(403, "raising an alert needs the permission alert")
    screening = await safety.screen(
        request.text,
        request.context,
        Profile(treatment_phase=request.treatment_phase),
        operator.id,
        spare_only=operator.synthetic,
    )
    if screening.incomplete and not screening.categories:
        raise Problem(503, "the text could not be screened; try again", headers=_RETRY)
    event_id = None
    if request.alert and screening.categories:
        incoming = await _incoming(patients, operator, request.alert, request.text, key)
        event_id = await _raise(
            audit, recorder, operator, replace(incoming, synthetic_run=run), screening
        )
    verdict = screening.verdict
    return ScreenResponse(
        suicidal_ideation=verdict.suicidal_ideation,
        distress=verdict.distress,
        emergency=verdict.emergency,
        contact_today=verdict.contact_today,
        imminent=verdict.imminent,
        check=verdict.doubt is not None,
        signals=screening.signals,
        degraded=screening.degraded,
        release=screening.release,
        event_id=event_id,
    )


async def _incoming(
    patients: Patients, operator: Operator, alert: AlertRequest, text: str, key: str
) -> Incoming:
    reference = alert.patient_reference
    message_id = derive(operator.id, reference, key or secrets.token_hex(16), text)
    patient = Patient(reference=reference, contact=alert.contact, synthetic=operator.synthetic)
    try:
        patient_id = (await patients.enrol(patient))[0].patient_id
        patient = await patients.get(patient_id) or patient
    except DatabaseUnavailable:
        # The alert cannot wait. The words are dropped, as erasure could not find them later.
        patient_id, text = BY_REFERENCE + reference, ""
    conversation = Conversation(
        id=new_conversation_id(operator.id, patient_id),
        patient_id=patient_id,
        writer_id=operator.id,
        relation="application",
        language=patient.language,
        synthetic=operator.synthetic,
    )
    return Incoming(
        id=message_id, conversation=conversation, text=text, received_at=now(), ward=patient.ward
    )


async def _raise(
    audit: Audit, recorder: Recorder, operator: Operator, incoming: Incoming, screening: Screening
) -> str:
    if not incoming.text:
        bare = tuple(replace(signal, rationale="") for signal in screening.signals)
        screening = replace(screening, signals=bare)
    progress = Progress(incoming=incoming, status=Status.DONE, screening=screening)
    raised = events.raised_by(progress, decide(progress, State()).causes)
    if await recorder.keep(replace(progress, events=raised)) is not Durability.DURABLY:
        detail = "the text was flagged, but its alert could not be recorded; try again"
        raise Problem(503, detail, headers=_RETRY, categories=screening.categories)
    if not operator.synthetic:
        patient_id = incoming.conversation.patient_id
        await audit.record(operator, "alert.raise", subject=incoming.id, patient_id=patient_id)
    return raised[0].id
