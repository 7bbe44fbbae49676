"""A patient's care plan, and the check-ins that it has sent."""

from dataclasses import dataclass, fields
from datetime import UTC, date, datetime
from typing import Any, Literal

from sqlalchemy import Connection, Select, bindparam, exists, func, select, update

from bedside_database import insert_new
from bedside_gateway.dialogue.facts import Step
from bedside_gateway.patients.register import Patient, review_soon
from bedside_gateway.patients.tables import check_ins, observations, patients, plans, writers

Outcome = Literal["completed", "partly", "by_caregiver", "missed", "withdrawn"]


@dataclass(frozen=True, kw_only=True)
class Plan:
    started_on: date | None = None
    """By a nurse."""
    stopped_by: Literal["patient", "nurse"] | None = None
    caregiver_id: str | None = None
    """A caregiver who is asked the physical questions too."""
    changed_at: datetime | None = None
    reviewed_at: datetime | None = None
    """When a nurse last took the patient off the worklist."""

    def first_day(self, patient: Patient) -> date | None:
        """Day 0, which the plan's days are counted from."""
        return max(filter(None, (self.started_on, patient.discharge_date)), default=None)


@dataclass(frozen=True, kw_only=True)
class CheckIn:
    id: str
    patient_id: str
    protocol: str
    day: date
    sent_at: datetime
    reminded_at: datetime | None = None
    put_off_at: datetime | None = None
    answered_at: datetime | None = None
    """The patient's own latest answer."""
    caregiver_at: datetime | None = None
    """When a caregiver finished it."""
    outcome: Outcome | None = None
    cleared_at: datetime | None = None


@dataclass(frozen=True)
class Silence:
    patient_id: str
    count: int
    since: datetime


_NEVER = datetime.fromtimestamp(0, UTC)
_PLAN = select(*(plans.c[each.name] for each in fields(Plan))).filter_by(
    patient_id=bindparam("key")
)
_CHECK_INS = (
    select(check_ins).filter_by(patient_id=bindparam("key")).order_by(check_ins.c.sent_at.desc())
)
_LAST = _CHECK_INS.limit(1)
_CHANGE = update(check_ins).where(check_ins.c.id == bindparam("key"))


def plan_of(connection: Connection, patient_id: str) -> Plan:
    row = connection.execute(_PLAN, {"key": patient_id}).first()
    return Plan(**row._mapping) if row else Plan()


def change_plan(connection: Connection, patient_id: str, **values: Any) -> None:
    """Under the patient's lock."""
    # A mere review must not outrank a Stop that is still on its way.
    insert_new(connection, plans, {"patient_id": patient_id, "changed_at": _NEVER})
    connection.execute(update(plans).filter_by(patient_id=patient_id).values(values))


def last(connection: Connection, patient_id: str) -> CheckIn | None:
    row = connection.execute(_LAST, {"key": patient_id}).first()
    return CheckIn(**row._mapping) if row else None


def check_ins_of(connection: Connection, patient_id: str) -> list[CheckIn]:
    """The latest first."""
    return [CheckIn(**row._mapping) for row in connection.execute(_CHECK_INS, {"key": patient_id})]


def add(connection: Connection, check_in: CheckIn) -> bool:
    """False if it has been sent already."""
    return insert_new(connection, check_ins, vars(check_in))


def change(connection: Connection, check_in_id: str, **values: Any) -> None:
    connection.execute(_CHANGE, {"key": check_in_id, **values})


def take_step(
    connection: Connection, step: Step, *, patient_id: str, caregiver_id: str | None, at: datetime
) -> None:
    """What a writer did. Taking it twice, or late, does no harm."""
    this = update(check_ins).filter_by(id=step.check_in, patient_id=patient_id)
    if step.what in ("answered", "finished"):
        finished = step.what == "finished"
        if not caregiver_id:
            connection.execute(
                this.values(answered_at=at, **({"outcome": "completed"} if finished else {}))
            )
        elif finished:
            connection.execute(this.values(caregiver_at=at))
        return
    if not review_soon(connection, patient_id):
        return
    plan, stop = plan_of(connection, patient_id), step.what == "stop"
    if step.what == "later":
        connection.execute(this.values(put_off_at=at))
    elif plan.changed_at and plan.changed_at >= at:
        return
    elif caregiver_id and plan.caregiver_id in (caregiver_id, None):
        change_plan(
            connection, patient_id, caregiver_id=None if stop else caregiver_id, changed_at=at
        )
    elif not caregiver_id and plan.stopped_by != "nurse":
        change_plan(connection, patient_id, stopped_by="patient" if stop else None, changed_at=at)


def clear_missed(connection: Connection, patient_id: str, *, at: datetime) -> None:
    statement = update(check_ins).filter_by(
        patient_id=patient_id, outcome="missed", cleared_at=None
    )
    connection.execute(statement.where(check_ins.c.sent_at <= at).values(cleared_at=at))


def missed(connection: Connection, among: Select[str]) -> list[Silence]:
    """Those missed since the patient last finished one, or answered one that they began."""
    later = check_ins.alias("later")
    finished = exists().where(
        later.c.patient_id == check_ins.c.patient_id,
        later.c.sent_at > check_ins.c.sent_at,
        later.c.outcome.in_(("completed", "partly", "by_caregiver")),
    )
    own_start = exists().where(
        observations.c.patient_id == check_ins.c.patient_id,
        observations.c.at > check_ins.c.sent_at,
        observations.c.relation == "patient",
        observations.c.check_in.not_in(("", check_ins.c.id)),
    )
    query = select(check_ins.c.patient_id, func.count(), func.min(check_ins.c.sent_at))
    query = query.filter_by(outcome="missed", cleared_at=None).group_by(check_ins.c.patient_id)
    query = query.where(check_ins.c.patient_id.in_(among), ~finished, ~own_start)
    return [Silence(*row) for row in connection.execute(query)]


def stopped(connection: Connection, among: Select[str]) -> list[Silence]:
    """By the patient, and since a nurse last looked."""
    query = select(plans.c.patient_id, plans.c.changed_at).filter_by(stopped_by="patient")
    unseen = plans.c.reviewed_at.is_(None) | (plans.c.reviewed_at < plans.c.changed_at)
    rows = connection.execute(query.where(plans.c.patient_id.in_(among), unseen))
    return [Silence(patient_id, 0, since) for patient_id, since in rows]


def never_opened(
    connection: Connection, among: Select[str], *opened: Select[str], apart_from: Select[str]
) -> list[Silence]:
    """`opened` are the ids of writers who have been in. A nurse's review settles it for good."""
    reviewed = select(plans.c.patient_id).where(plans.c.reviewed_at.is_not(None))
    query = select(patients.c.id, patients.c.created_at).join(writers)
    query = query.where(
        writers.c.relation == "patient",
        patients.c.id.in_(among),
        patients.c.id.not_in(reviewed),
        patients.c.id.not_in(apart_from),
        *(writers.c.id.not_in(each) for each in opened),
    )
    return [Silence(patient_id, 0, since) for patient_id, since in connection.execute(query)]
