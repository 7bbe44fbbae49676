"""A nurse sends a check-in, changes a plan, and reads what was answered."""

from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from bedside_database import now
from bedside_gateway.api.errors import Problem
from bedside_gateway.api.fields import Body, Id, IdempotencyKey, Line, in_each_language
from bedside_gateway.api.parts import CurrentDatabase
from bedside_gateway.api.refusals import not_found
from bedside_gateway.check_ins.scheduler import CurrentScheduler
from bedside_gateway.check_ins.sending import Gone, Sending, check_in_id, obstacle
from bedside_gateway.identifiers import new_id
from bedside_gateway.identity.guards import CurrentAudit, Nurse
from bedside_gateway.patients import observations, plans, register
from bedside_gateway.patients.observations import Observation
from bedside_gateway.patients.plans import CheckIn, Plan
from bedside_gateway.patients.reach import CurrentReach
from bedside_gateway.releases import CurrentReleases
from bedside_packs.care_plan import LAST_DAY

router = APIRouter(prefix="/v1/patients/{patient_id}", tags=["check-ins"])


class NewCheckIn(Body):
    protocol: Line = Field("", description="By default, the care plan's for this patient.")


class SentCheckIn(BaseModel):
    check_in: CheckIn
    conversation_id: str


class PlanChange(Body):
    running: bool | None = Field(None, description="With no discharge date, today becomes day 0.")
    caregiver_id: Id | None = Field(None, description="Is asked the physical questions too.")


class MeasureLabel(BaseModel):
    label: dict[str, str]
    unit: str
    range: tuple[float, float]


class Observations(BaseModel):
    observations: list[Observation] = Field(description="The oldest first.")
    measures: dict[str, MeasureLabel]


@router.post("/check-ins", status_code=201)
async def send_check_in(
    patient_id: Id,
    nurse: Nurse,
    audit: CurrentAudit,
    reach: CurrentReach,
    releases: CurrentReleases,
    scheduler: CurrentScheduler,
    body: NewCheckIn | None = None,
    key: IdempotencyKey = "",
) -> SentCheckIn:
    """Sends the first question now, whatever the hour, in the patient's latest conversation.

    409 for a patient who is not active, in a paused conversation, or during a safety question.
    """
    patient, book = await reach.patient(nurse, patient_id, paged=True), releases.current.book
    protocol = (
        body.protocol
        if body and body.protocol
        else book.plan.protocol_for(patient.treatment_phase, patient.restricted)
    )
    known = [each.id for each in book.protocols.values() if each.about]
    if protocol is None or protocol not in known:
        raise Problem(422, f"protocol: choose from {', '.join(known)}")
    name = f"{nurse.id} {key or new_id()}"

    def send(connection: Connection, sending: Sending) -> tuple[SentCheckIn, bool]:
        earlier = plans.check_ins_of(connection, patient_id)
        repeat = next((it for it in earlier if it.id == check_in_id(patient_id, name)), None)
        own, last = sending.transcripts.get(sending.own.id), sending.standing.last
        if not repeat:
            if sending.patient.status != "active":
                raise Problem(409, "the patient is not active, so Bedside starts nothing")
            if own and obstacle(own):
                raise Problem(409, obstacle(own))
            if last and last.outcome is None:
                sending.close("withdrawn")
        check_in = repeat or sending.send(protocol, name)
        assert check_in
        register.review_soon(connection, patient_id)
        conversation_id = sending.transcripts[sending.own.id].conversation.id
        return SentCheckIn(check_in=check_in, conversation_id=conversation_id), not repeat

    try:
        sent, new = await scheduler.sending(patient_id, send)
    except Gone:
        raise not_found("patient") from None
    if new:
        await audit.record(nurse, "check_in.send", subject=sent.check_in.id, patient_id=patient_id)
    return sent


@router.patch("/plan")
async def change_plan(
    patient_id: Id,
    body: PlanChange,
    nurse: Nurse,
    audit: CurrentAudit,
    reach: CurrentReach,
    scheduler: CurrentScheduler,
) -> Plan:
    """Changes only what is sent. A null `caregiver_id` stops asking the caregiver."""
    await reach.patient(nurse, patient_id)
    if (
        body.caregiver_id
        and (await reach.person(nurse, patient_id, body.caregiver_id)).relation != "caregiver"
    ):
        raise not_found("caregiver")

    def change(connection: Connection, sending: Sending) -> Plan:
        values = body.model_dump(include={"caregiver_id"}, exclude_unset=True)
        if body.running is not None:
            values |= {"stopped_by": None if body.running else "nurse", "changed_at": now()}
        if body.running and not sending.standing.plan.first_day(sending.patient):
            values["started_on"] = now().astimezone(sending.zone).date()
        if values:
            plans.change_plan(connection, patient_id, **values)
        register.review_soon(connection, patient_id)
        return plans.plan_of(connection, patient_id)

    try:
        plan = await scheduler.sending(patient_id, change)
    except Gone:
        raise not_found("patient") from None
    fields = " ".join(sorted(body.model_fields_set))
    await audit.record(nurse, "plan.change", subject=fields, patient_id=patient_id)
    return plan


@router.get("/observations")
async def list_observations(
    patient_id: Id,
    nurse: Nurse,
    audit: CurrentAudit,
    database: CurrentDatabase,
    reach: CurrentReach,
    releases: CurrentReleases,
    days: Annotated[int, Query(ge=1, le=LAST_DAY)] = 366,
) -> Observations:
    """Answers to check-ins, and figures that were volunteered."""
    await reach.patient(nurse, patient_id, paged=True)
    await audit.record_look(nurse, "observations.read", patient_id=patient_id)
    since = now() - timedelta(days=days)
    return Observations(
        observations=await database.read(lambda c: observations.of(c, patient_id, since=since)),
        measures={
            each.id: MeasureLabel(
                label=in_each_language(each.label), unit=each.unit, range=each.range
            )
            for each in releases.current.book.measures.values()
        },
    )
