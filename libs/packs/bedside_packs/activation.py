"""What the store records about a release beside its content."""

from datetime import UTC, datetime
from typing import Literal

from pydantic import Field

from bedside_packs.files import Record


class Stamp(Record):
    """Who did something, and when."""

    format: Literal[1] = 1
    by: str
    at: datetime = Field(default_factory=lambda: datetime.now(UTC))


class Publication(Stamp):
    release: str
    pack: str
    content: str
    """See `Release.content`."""
    encoder: str


class Activation(Stamp):
    release: str
    action: Literal["start", "activate", "rollback"] = "activate"
    """`start` is `bedside serve` putting its own pack into service."""
    approved_by: str = ""
    earlier: tuple[str, ...] = ()
    """The releases that successive rollbacks return to, the next one last."""
