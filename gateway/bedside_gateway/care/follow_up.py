"""A patient's continuing care: the plan, follow-up after a crisis, contacts and the safety plan."""

from collections.abc import Callable
from typing import Annotated, Literal, Self, TypeVar

from fastapi import APIRouter
from pydantic import AwareDatetime, BaseModel, Field, StringConstraints, model_validator
from sqlalchemy import Connection

from bedside.alerts.v1 import alerts_pb2
from bedside_database import Database, now
from bedside_gateway import metrics
from bedside_gateway.api.errors import Problem
from bedside_gateway.api.fields import (
    Body,
    Id,
    IdempotencyKey,
    Line,
    Note,
    Soon,
    Words,
    in_each_language,
)
from bedside_gateway.api.parts import CurrentDatabase
from bedside_gateway.api.refusals import not_found
from bedside_gateway.conversations.records import MAX_MESSAGE_CHARACTERS
from bedside_gateway.identifiers import derive, new_id
from bedside_gateway.identity.guards import CurrentAudit, Nurse
from bedside_gateway.patients import follow_ups, observations, plans, register, safety_plans
from bedside_gateway.patients.follow_ups import NEXT_CONTACT, Contact, FollowUp, Outcome
from bedside_gateway.patients.plans import CheckIn, Plan
from bedside_gateway.patients.reach import CurrentReach
from bedside_gateway.patients.safety_plans import Entry
from bedside_gateway.releases import CurrentReleases
from bedside_gateway.services.alerts import stub
from bedside_gateway.services.connections import CurrentServices
from bedside_gateway.services.messages import call

_Result = TypeVar("_Result")
_MOST_SHOWN = 200
PlanText = Annotated[
    Words, StringConstraints(strip_whitespace=True, max_length=MAX_MESSAGE_CHARACTERS)
]

router = APIRouter(prefix="/v1/patients/{patient_id}", tags=["follow-up"])


class PlanSection(BaseModel):
    id: str
    heading: dict[str, str]
    hint: dict[str, str]
    text: str


class Care(BaseModel):
    plan: Plan
    check_ins: list[CheckIn] = Field(description=f"The latest {_MOST_SHOWN}, the latest first.")
    follow_ups: list[FollowUp] = Field(description="The latest first.")
    contacts: list[Contact] = Field(description=f"The latest {_MOST_SHOWN}, the latest first.")
    safety_plan: list[PlanSection]
    duty_to_report: dict[str, str] | None


class NewContact(Body):
    outcome: Outcome = Field(description="`caregiver` is no contact with the patient.")
    note: Note = ""
    next_contact_at: Soon | None = Field(
        None, description="Under follow-up. Once the patient is reached, by default in 24 hours."
    )
    seen_at: AwareDatetime | None = Field(
        None, description="When the page was read. What came later stays on the worklist."
    )

    @model_validator(mode="after")
    def _says_why(self) -> Self:
        if self.outcome == "cannot_be_reached" and not self.note:
            raise ValueError("say in the note why the patient cannot be reached")
        return self


class Beginning(Body):
    next_contact_at: Soon | None = Field(None, description="By default, in 24 hours.")


class Ending(Body):
    note: Note = Field(min_length=1, description="Why it ends.")


class Reporting(Body):
    outcome: Literal["reported", "no_act"]
    note: Note = ""


class Writing(Body):
    sections: dict[Line, PlanText] = Field(max_length=12, description="Only those that change.")
    expected: dict[Line, PlanText] = Field(
        {}, max_length=12, description="The texts that were shown."
    )


@router.get("/care")
async def read_care(
    patient_id: Id,
    nurse: Nurse,
    audit: CurrentAudit,
    database: CurrentDatabase,
    reach: CurrentReach,
    releases: CurrentReleases,
) -> Care:
    await reach.patient(nurse, patient_id, paged=True)
    await audit.record_look(nurse, "care.read", patient_id=patient_id)
    book = releases.current.book

    def read(connection: Connection) -> Care:
        written = safety_plans.texts(connection, patient_id)
        return Care(
            plan=plans.plan_of(connection, patient_id),
            check_ins=plans.check_ins_of(connection, patient_id)[:_MOST_SHOWN],
            follow_ups=follow_ups.of(connection, patient_id),
            contacts=follow_ups.contacts_of(connection, patient_id)[:_MOST_SHOWN],
            safety_plan=[
                PlanSection(
                    id=each.id,
                    heading=in_each_language(each.heading),
                    hint=in_each_language(each.hint),
                    text=written.get(each.id, ""),
                )
                for each in book.safety_plan.values()
            ],
            duty_to_report=book.duty_to_report and in_each_language(book.duty_to_report.text),
        )

    return await database.read(read)


@router.post("/contacts", status_code=201)
async def record_contact(
    patient_id: Id,
    body: NewContact,
    nurse: Nurse,
    audit: CurrentAudit,
    database: CurrentDatabase,
    reach: CurrentReach,
    services: CurrentServices,
    key: IdempotencyKey = "",
) -> Contact:
    """Any outcome but `not_reached` clears the patient's findings and silence from the worklist.

    `reached` and `cannot_be_reached` also end the return of an alert closed as unreachable.
    """
    await reach.patient(nurse, patient_id, paged=True)
    contact = Contact(
        id=derive(patient_id, nurse.id, key or new_id(), body.outcome, body.note),
        patient_id=patient_id,
        at=now(),
        actor=nurse.name,
        outcome=body.outcome,
        note=body.note,
    )
    if settled := body.outcome in ("reached", "cannot_be_reached"):
        request = alerts_pb2.StandDownRequest(
            patient_id=patient_id, actor=nurse.name, note=body.note
        )
        await call(stub(services).StandDown, request)

    def record(connection: Connection) -> bool:
        if not follow_ups.add_contact(connection, contact):
            return False
        if body.outcome != "not_reached":
            seen = min(body.seen_at or contact.at, contact.at)
            observations.mark_seen(connection, patient_id, None, at=seen, clear=True)
            plans.clear_missed(connection, patient_id, at=seen)
            plans.change_plan(connection, patient_id, reviewed_at=seen)
        follow_up = follow_ups.current(connection, patient_id)
        if follow_up and (settled or body.next_contact_at):
            due = body.next_contact_at or contact.at + NEXT_CONTACT
            reached = body.outcome == "reached"
            follow_ups.move_contact(connection, follow_up, due, at=contact.at, reached=reached)
        return True

    if await _write(database, patient_id, record):
        await audit.record(nurse, "contact.record", subject=body.outcome, patient_id=patient_id)
    return contact


@router.post("/follow-ups", status_code=201)
async def begin_follow_up(
    patient_id: Id,
    body: Beginning,
    nurse: Nurse,
    audit: CurrentAudit,
    database: CurrentDatabase,
    reach: CurrentReach,
) -> FollowUp:
    """For a crisis that Bedside did not see. With one running, this only moves its next contact."""
    await reach.patient(nurse, patient_id)

    def begin(connection: Connection) -> tuple[FollowUp | None, bool]:
        running = follow_ups.current(connection, patient_id)
        follow_up = running or follow_ups.begin(connection, patient_id, by=nurse.name, at=now())
        if follow_up and body.next_contact_at:
            follow_ups.move_contact(connection, follow_up, body.next_contact_at, at=now())
        return follow_ups.current(connection, patient_id), not running

    follow_up, new = await _write(database, patient_id, begin)
    if follow_up is None:
        raise not_found("patient")
    metrics.FOLLOW_UPS.labels("begun").inc(new)
    action = "follow_up.begin" if new else "follow_up.change"
    await audit.record(nurse, action, subject=follow_up.id, patient_id=patient_id)
    return follow_up


@router.post("/follow-ups/{follow_up_id}/end", status_code=204)
async def end_follow_up(
    patient_id: Id,
    follow_up_id: Id,
    body: Ending,
    nurse: Nurse,
    audit: CurrentAudit,
    database: CurrentDatabase,
    reach: CurrentReach,
) -> None:
    """A report that is still to be made stays on the worklist."""
    await reach.patient(nurse, patient_id)

    def end(connection: Connection) -> bool:
        if (follow_up := _find(connection, patient_id, follow_up_id)).ended_at:
            return False
        follow_ups.move_contact(connection, follow_up, None, at=now())
        follow_ups.change(connection, follow_up_id, ended_at=now())
        note = Contact(
            id=new_id(),
            patient_id=patient_id,
            at=now(),
            actor=nurse.name,
            outcome="follow_up_ended",
            note=body.note,
        )
        return follow_ups.add_contact(connection, note)

    if await _write(database, patient_id, end):
        metrics.FOLLOW_UPS.labels("ended").inc()
        await audit.record(nurse, "follow_up.end", subject=follow_up_id, patient_id=patient_id)


@router.post("/follow-ups/{follow_up_id}/report", status_code=204)
async def settle_report(
    patient_id: Id,
    follow_up_id: Id,
    body: Reporting,
    nurse: Nurse,
    audit: CurrentAudit,
    database: CurrentDatabase,
    reach: CurrentReach,
) -> None:
    """Ends the reminder of the duty to report. Bedside itself reports to nobody."""
    await reach.patient(nurse, patient_id)

    def settle(connection: Connection) -> bool:
        if not _find(connection, patient_id, follow_up_id).report_due_at:
            return False
        follow_ups.change(connection, follow_up_id, report_due_at=None)
        note = Contact(
            id=new_id(),
            patient_id=patient_id,
            at=now(),
            actor=nurse.name,
            outcome=body.outcome,
            note=body.note,
        )
        return follow_ups.add_contact(connection, note)

    if await _write(database, patient_id, settle):
        await audit.record(nurse, "follow_up.report", subject=body.outcome, patient_id=patient_id)


@router.patch("/safety-plan", status_code=204)
async def write_safety_plan(
    patient_id: Id,
    body: Writing,
    nurse: Nurse,
    audit: CurrentAudit,
    database: CurrentDatabase,
    reach: CurrentReach,
    releases: CurrentReleases,
) -> None:
    """409 if the patient or a colleague has changed a section since it was shown."""
    await reach.patient(nurse, patient_id, paged=True)
    if not body.sections.keys() <= (known := releases.current.book.safety_plan).keys():
        raise Problem(422, f"sections: choose from {', '.join(known)}")

    def write(connection: Connection) -> None:
        stored = safety_plans.texts(connection, patient_id)
        for section, text in body.sections.items():
            if (current := stored.get(section, "")) == text:
                continue
            if body.expected.get(section, current) != current:
                raise Problem(409, "the safety plan has changed since it was shown")
            entry = Entry(
                id=new_id(),
                patient_id=patient_id,
                section=section,
                text=text,
                author=nurse.name,
                at=now(),
            )
            safety_plans.write(connection, entry)

    await _write(database, patient_id, write)
    sections = " ".join(sorted(body.sections))
    await audit.record(nurse, "safety_plan.write", subject=sections, patient_id=patient_id)


async def _write(
    database: Database, patient_id: str, work: Callable[[Connection], _Result]
) -> _Result:
    """Under the patient's lock, and with the care plan looked at again afterwards."""

    def locked(connection: Connection) -> _Result:
        if not register.review_soon(connection, patient_id):
            raise not_found("patient")
        return work(connection)

    return await database.write(locked)


def _find(connection: Connection, patient_id: str, follow_up_id: str) -> FollowUp:
    for each in follow_ups.of(connection, patient_id):
        if each.id == follow_up_id:
            return each
    raise not_found("follow-up")
