"""What a turn reads of the patient's care, and what it adds to it."""

from dataclasses import replace

from sqlalchemy import Connection

from bedside_gateway import metrics
from bedside_gateway.conversations.records import Incoming
from bedside_gateway.dialogue import Profile, Verdict
from bedside_gateway.dialogue.facts import Offer
from bedside_gateway.patients import follow_ups, observations, plans, safety_plans
from bedside_gateway.patients.observations import Observation
from bedside_gateway.patients.register import Patient
from bedside_gateway.patients.safety_plans import Entry
from bedside_packs.care_plan import CarePlan


def read(connection: Connection, patient: Patient, care: CarePlan, *, caregiver: bool) -> Profile:
    """All that the record says, apart from concerns and checks."""
    known = {name: it == "yes" for name, it in patient.restrictions.items() if it != "unknown"}
    profile = Profile(
        caregiver=caregiver,
        can_speak=patient.can_speak,
        treatment_phase=patient.treatment_phase,
        restrictions=known,
        active=patient.status == "active",
        follow_up=follow_ups.current(connection, patient.id) is not None,
        readings=observations.recent(connection, patient.id),
        safety_plan={} if caregiver else safety_plans.texts(connection, patient.id),
    )
    if not profile.active:
        return profile
    last = plans.last(connection, patient.id)
    if last and last.outcome is None and not (caregiver and last.caregiver_at):
        return replace(profile, check_in=Offer(last.protocol, last.id))
    plan = plans.plan_of(connection, patient.id)
    protocol = care.protocol_for(patient.treatment_phase, patient.restricted)
    running = protocol and (plan.first_day(patient) or last) and not plan.stopped_by
    return replace(profile, check_in=Offer(protocol) if protocol and running else None)


def add(connection: Connection, incoming: Incoming, verdict: Verdict) -> None:
    """Safe to repeat, as every step of a turn is."""
    writer, at = incoming.conversation, incoming.received_at
    for reading in verdict.readings:
        observation = Observation(
            **vars(reading),
            message_id=incoming.id,
            patient_id=writer.patient_id,
            writer_id=writer.writer_id,
            relation=writer.relation,
            at=at,
        )
        if observations.add(connection, observation) and not writer.synthetic:
            metrics.OBSERVATIONS.labels(reading.finding or "none").inc()
    if verdict.step:
        caregiver_id = writer.writer_id if writer.relation == "caregiver" else None
        plans.take_step(
            connection, verdict.step, patient_id=writer.patient_id, caregiver_id=caregiver_id, at=at
        )
        metrics.CHECK_INS.labels(verdict.step.what).inc()
    if verdict.plan_section:
        text = incoming.utterance.text.strip()
        entry = Entry(
            id=incoming.id,
            patient_id=writer.patient_id,
            section=verdict.plan_section,
            text=text,
            at=at,
        )
        safety_plans.write(connection, entry)
