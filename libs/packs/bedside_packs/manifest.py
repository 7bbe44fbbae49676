"""`pack.yaml`: what a pack is, who wrote it, and under which terms."""

from pydantic import field_validator

from bedside_packs.files import Record, Text, Wording
from bedside_text import Language

FORMAT = 1


class Licence(Record):
    name: Text
    url: str = ""
    terms: str = ""


class Manifest(Record):
    format: int
    name: Text
    title: Wording | None = None
    """Named as the source of an item that has no other."""
    language: Language = "zh-Hant"
    """Used until a patient's own language is known."""
    region: Text = "TW"
    """Chooses the set of help lines."""
    provenance: str = ""
    clinically_reviewed: bool = False
    notice: Wording | None = None
    """Shown wherever the pack's answers are."""
    licence: Licence | None = None

    @field_validator("format")
    @classmethod
    def _known_format(cls, found: int) -> int:
        if found != FORMAT:
            raise ValueError(f"is {found}, but this version of Bedside reads format {FORMAT}")
        return found
