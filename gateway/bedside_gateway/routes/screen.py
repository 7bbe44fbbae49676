"""Screening for the hospital's other applications."""

import secrets
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from bedside_database import DatabaseUnavailable, now
from bedside_gateway.access.callers import Operator, Permission
from bedside_gateway.access.guards import require
from bedside_gateway.access.patients import Patient
from bedside_gateway.context import Context, CurrentContext
from bedside_gateway.delivery import events
from bedside_gateway.errors import Problem
from bedside_gateway.identifiers import derive, new_conversation_id
from bedside_gateway.records import Conversation, Entry, Incoming, Screening, Signal, Status
from bedside_gateway.routes.fields import IdempotencyKey, SyntheticRun, Words
from bedside_gateway.turns.recorder import Kept
from bedside_gateway.turns.screening import MAX_SCREENED_CHARACTERS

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
    signals: tuple[Signal, ...]
    degraded: bool = Field(description="A channel failed, so a flag may be missing.")
    release: str
    event_id: str | None = Field(description="Set once an alert's event is durable.")


@router.post("/screen")
async def screen(
    request: ScreenRequest,
    operator: Annotated[Operator, require(Permission.SCREEN)],
    context: CurrentContext,
    key: IdempotencyKey = "",
    run: SyntheticRun = "",
) -> ScreenResponse:
    """The text is stored only if it raises an alert. 503 never means that a text is safe."""
    if request.alert and not operator.may(Permission.ALERT):
        raise Problem(403, "raising an alert needs the permission alert")
    screening = await context.screener.screen(
        request.text,
        context=request.context,
        treatment_phase=request.treatment_phase,
        spare_only=operator.synthetic,
    )
    if screening.incomplete and not screening.categories:
        raise Problem(503, "the text could not be screened; try again", headers=_RETRY)
    event_id = None
    if request.alert and screening.categories:
        incoming = await _incoming(context, operator, request.alert, request.text, key)
        event_id = await _raise(context, operator, replace(incoming, synthetic_run=run), screening)
    verdict = screening.verdict
    return ScreenResponse(
        suicidal_ideation=verdict.suicidal_ideation,
        distress=verdict.distress,
        emergency=verdict.emergency,
        contact_today=verdict.contact_today,
        imminent=verdict.imminent,
        signals=screening.signals,
        degraded=screening.degraded,
        release=screening.release,
        event_id=event_id,
    )


async def _incoming(
    context: Context, operator: Operator, alert: AlertRequest, text: str, key: str
) -> Incoming:
    reference = alert.patient_reference
    message_id = derive(operator.id, reference, key or secrets.token_hex(16), text)
    patient = Patient(reference=reference, contact=alert.contact, synthetic=operator.synthetic)
    try:
        patient_id = (await context.access.patients.enrol(patient))[0].patient_id
    except DatabaseUnavailable:
        # The alert cannot wait. The words are dropped, as erasure could not find them later.
        patient_id, text = f"reference:{reference}", ""
    conversation = Conversation(
        id=new_conversation_id(operator.id, patient_id),
        patient_id=patient_id,
        writer_id=operator.id,
        relation="application",
        language=patient.language,
        synthetic=operator.synthetic,
    )
    return Incoming(id=message_id, conversation=conversation, text=text, received_at=now())


async def _raise(
    context: Context, operator: Operator, incoming: Incoming, screening: Screening
) -> str:
    if not incoming.text:
        bare = tuple(replace(signal, rationale="") for signal in screening.signals)
        screening = replace(screening, signals=bare)
    raised = events.flagged(incoming, screening)
    entry = Entry(incoming=incoming, status=Status.DONE, screening=screening, events=raised)
    if await context.recorder.keep(entry) is not Kept.DURABLY:
        detail = "the text was flagged, but its alert could not be recorded; try again"
        raise Problem(503, detail, headers=_RETRY, categories=screening.categories)
    if not operator.synthetic:
        patient_id = incoming.conversation.patient_id
        await context.access.audit.record(
            operator, "alert.raise", subject=incoming.id, patient_id=patient_id
        )
    return raised[0].id
