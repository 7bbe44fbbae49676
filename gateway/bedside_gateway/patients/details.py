"""What enrolment takes, and the checks that need the pack or the wards."""

from datetime import date
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from bedside_gateway.api.errors import Problem
from bedside_gateway.api.fields import Body, Line, Name
from bedside_gateway.api.refusals import unavailable
from bedside_gateway.patients.register import Applies, Status
from bedside_gateway.releases import Releases
from bedside_gateway.services.wards import Wards
from bedside_text import Language

Phase = Literal["", "before_surgery", "after_surgery", "chemoradiation", "survivorship"]
Day = Annotated[date, Field(ge=date(1950, 1, 1), lt=date(2200, 1, 1))]
Blank = Annotated[Line, BeforeValidator(lambda given: "" if given is None else given)]
"""Null clears it."""


class Details(Body):
    name: Blank = ""
    ward: Blank = Field("", description="An id or a name from `GET /v1/wards`.")
    case_manager: Blank = ""
    surgery_date: Day | None = None
    discharge_date: Day | None = None
    contact: Line = Field("", description="How to reach them, such as a number to text.")
    can_speak: bool | None = None
    language: Language = "zh-Hant"
    treatment_phase: Phase = ""
    restrictions: dict[Name, Applies] = Field({}, max_length=50, description="Left out is unknown.")
    status: Status = Field("active", description="Any other stops all that Bedside would start.")


class NewPatient(Details):
    reference: Name = Field(description="The hospital's own. Case and width do not matter.")


class Shown(Details):
    reference: Name = ""
    # An application's alert may have stored a longer one than enrolment takes.
    contact: str = Field("", max_length=500)


class Edit(Details):
    reference: Name = ""
    expected: Shown = Field(
        default_factory=Shown,
        description="The values that were shown. 409 if a colleague has since changed one that "
        "this edit changes.",
    )


async def checked(details: Details, releases: Releases, wards: Wards) -> dict[str, Any]:
    """The fields that were sent, with the ward as its id. Raises 422 or 503."""
    known = releases.current.book.restrictions
    if not details.restrictions.keys() <= known.keys():
        raise Problem(422, f"restrictions: the pack knows only {', '.join(known)}")
    sent = details.model_dump(exclude_unset=True, exclude={"expected"})
    if "ward" not in sent:
        return sent
    # It may have been added a moment ago.
    if wards.named(details.ward) is None and not await wards.refresh():
        raise unavailable("the wards cannot be read from the alerts service; try again shortly")
    if (ward := wards.named(details.ward)) is None:
        raise Problem(422, f"ward: {unknown_ward(wards)}")
    return sent | {"ward": ward}


def unknown_ward(wards: Wards) -> str:
    if not wards.names:
        return "no wards are set up, so leave it empty"
    return f"no such ward; the wards are {', '.join(wards.names)}"
