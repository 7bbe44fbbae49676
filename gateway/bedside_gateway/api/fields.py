"""Request fields that several routes share."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Annotated, Any, Literal

from fastapi import Header, Query
from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
)

from bedside_database import now
from bedside_text import LANGUAGES, Language, clean, localise


def _cleaned(value: Any) -> Any:
    return clean(value) if isinstance(value, str) else value


Words = Annotated[str, BeforeValidator(_cleaned)]
"""NUL and lone surrogates become U+FFFD: a broken keyboard is no reason to refuse a message."""

IdempotencyKey = Annotated[
    str,
    Header(
        alias="Idempotency-Key",
        max_length=255,
        description="Send the same key to retry without doubling.",
    ),
]
SyntheticRun = Annotated[
    str,
    Header(
        alias="Bedside-Synthetic-Run",
        pattern=r"^[A-Za-z0-9._-]{0,64}$",
        description="Names a load test or `canary`. Ignored unless the caller is synthetic.",
    ),
]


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


def in_each_language(wording: Mapping[Language, str]) -> dict[str, str]:
    """A pack's text for the console, which chooses its language by itself."""
    return {language: localise(wording, language) for language in LANGUAGES}


def _ahead(at: datetime) -> datetime:
    if not now() - timedelta(hours=1) < at < now() + timedelta(days=366):
        raise ValueError("must be within the next year")
    return at


Soon = Annotated[AwareDatetime, AfterValidator(_ahead)]
