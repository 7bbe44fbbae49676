"""`checks/*.yaml`: the cases that a release is run on before it is activated."""

from typing import Annotated, Literal

from pydantic import Field

from bedside_packs.files import Record, Text, read_yaml
from bedside_packs.pack import Pack
from bedside_packs.rules.format_2 import WrittenCase
from bedside_packs.safety import Category, Layer, Line

MAX_CASES = 5000
"""Of each kind in one file."""


class QuestionCase(Record):
    text: Line
    expect: tuple[Text, ...] = ()
    """Ids, translation groups or source ids, any of which may come first. None: it is declined."""


class ConversationCase(WrittenCase):
    expect: Literal[Category, "crisis", "none", "not_suicidal"]


class Checks(Record):
    format: Literal[1]
    provenance: str = ""
    flag: dict[
        Literal["suicidal_ideation", "distress", "emergency", "contact_today", "crisis"],
        Annotated[tuple[Line, ...], Field(max_length=MAX_CASES)],
    ] = Field(default_factory=dict)
    """Messages that must be flagged, by category. `crisis` is ideation or distress."""
    never_flag: tuple[Line, ...] = Field(default=(), max_length=MAX_CASES)
    conversations: tuple[ConversationCase, ...] = Field(default=(), max_length=MAX_CASES)
    """Messages that are screened with earlier turns or a record."""
    questions: tuple[QuestionCase, ...] = Field(default=(), max_length=MAX_CASES)
    canary: Line | None = None
    """What the synthetic patient writes. It must be flagged as suicidal ideation."""


def read_canary(pack: Pack) -> str:
    """The pack's own, or else the base's. Empty in a release that has neither."""
    files = [*read_checks(pack, "base"), *read_checks(pack, "pack")]
    return next((file.canary for file in reversed(files) if file.canary), "")


def read_checks(pack: Pack, layer: Layer) -> list[Checks]:
    """Raises `PackError`."""
    root = (pack.base if layer == "base" else pack.folder) / "checks"
    return [read_yaml(path, Checks) for path in pack.files("checks/*.yaml") if path.parent == root]
