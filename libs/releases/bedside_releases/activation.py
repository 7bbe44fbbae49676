"""What the store records about a release beside its content."""

from datetime import UTC, datetime
from typing import Literal

from pydantic import Field

from bedside_packs.files import Record

Action = Literal["activate", "rollback", "start", "rebuild"]
"""`bedside serve` does the last two: its own pack, and the same content after an upgrade."""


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


class Note(Stamp):
    """What its author said of a release, and what it was made from."""

    text: str = ""
    over: str = ""
    """The release that was in service, whose content it took up."""
    places: dict[str, str] = Field(default_factory=dict)
    """The sheet and row of each item that it adds or changes."""


class Activation(Stamp):
    release: str
    action: Action = "activate"
    approved_by: str = ""
    earlier: tuple[str, ...] = ()
    """The releases that successive rollbacks return to, the next one last."""
