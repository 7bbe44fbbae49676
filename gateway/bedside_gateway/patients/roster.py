"""Enrolling a ward's patients from a spreadsheet."""

import asyncio
from dataclasses import asdict
from functools import partial

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from bedside_gateway.api.errors import Problem
from bedside_gateway.api.fields import Line
from bedside_gateway.identity.guards import CurrentAccess
from bedside_gateway.patients.details import Details, checked
from bedside_gateway.patients.enrolment import Enrolment, Registrar
from bedside_gateway.patients.invitations import invite
from bedside_gateway.patients.reach import CurrentReach
from bedside_gateway.patients.register import CurrentPatients, Patient
from bedside_gateway.patients.roster_sheet import read_roster
from bedside_gateway.releases import CurrentReleases
from bedside_gateway.services.wards import CurrentWards
from bedside_packs.problems import PackError
from bedside_packs.problems import Problem as SheetProblem

_FILE = {"content": {"application/octet-stream": {"schema": {"type": "string"}}}, "required": True}
_MOST_PROBLEMS = 200

router = APIRouter(prefix="/v1", tags=["patients"])


class KnownPatient(BaseModel):
    reference: str
    patient_id: str | None = Field(None, description="Null for one in another ward.")
    writer_id: str | None = None
    has_signed_in: bool | None = None


class RosterReceipt(BaseModel):
    enrolled: list[Enrolment]
    known: list[KnownPatient] = Field(description="Enrolled already, and left as they were.")
    problems: list[SheetProblem] = Field(description="Warnings, such as of a column not read.")


@router.post("/rosters", openapi_extra={"requestBody": _FILE})
async def enrol_roster(
    request: Request,
    operator: Registrar,
    access: CurrentAccess,
    patients: CurrentPatients,
    reach: CurrentReach,
    releases: CurrentReleases,
    wards: CurrentWards,
    filename: Line = "roster",
    ward: Line = "",
) -> RosterReceipt:
    """XLSX, CSV or TSV. `ward` is for rows that name none. A 422 with `problems` enrols nobody."""
    await wards.refresh()
    read = partial(
        read_roster,
        restrictions=releases.current.book.restrictions.values(),
        wards=wards,
        **await checked(Details(ward=ward), releases, wards),
    )
    try:
        roster = await asyncio.to_thread(read, await request.body(), filename)
    except PackError as error:
        found = [asdict(each) for each in error.problems[:_MOST_PROBLEMS]]
        raise Problem(
            422, "the roster has errors, and nobody was enrolled", problems=found
        ) from None
    new = [Patient(**each.model_dump(), synthetic=operator.synthetic) for each in roster.patients]
    receipt = RosterReceipt(enrolled=[], known=[], problems=roster.warnings[:_MOST_PROBLEMS])
    for patient, (person, is_new) in zip(new, await patients.enrol_all(new), strict=True):
        if is_new:
            await access.audit.record(operator, "patient.enrol", patient_id=patient.id)
            link = await invite(request, access, operator, person)
            receipt.enrolled.append(Enrolment(patient=patient, link=link))
            continue
        known = KnownPatient(reference=patient.reference)
        if await reach.includes(operator, person.patient_id):
            known.patient_id, known.writer_id = person.patient_id, person.id
            known.has_signed_in = bool(await access.sessions.of([person.id]))
        receipt.known.append(known)
    return receipt
