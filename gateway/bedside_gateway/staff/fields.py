"""The parameters and field types that staff routes share."""

from typing import Annotated, Literal

from fastapi import Query
from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints

from bedside_gateway.access.callers import Operator, Permission
from bedside_gateway.access.guards import require

Nurse = Annotated[Operator, require(Permission.CARE)]
Admin = Annotated[Operator, require(Permission.ADMINISTER)]


def _storable(text: str) -> str:
    if "\0" in text:
        raise ValueError("must not hold a NUL character")
    return text


_STORABLE = AfterValidator(_storable)
Id = Annotated[str, StringConstraints(min_length=1, max_length=255), _STORABLE]
Line = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200), _STORABLE]
Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100), _STORABLE
]
Note = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000), _STORABLE]
Letter = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=4000), _STORABLE
]
Limit = Annotated[int, Query(ge=1, le=500)]
Offset = Annotated[int, Query(ge=0, le=1_000_000)]
Days = Annotated[int, Query(ge=1, le=366)]
Category = Literal["suicidal_ideation", "distress", "emergency", "contact_today"]


class Body(BaseModel):
    """A misspelt restriction or scope must be an error, not a silent default."""

    model_config = ConfigDict(extra="forbid")
