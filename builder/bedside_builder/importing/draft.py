"""A pack on its way in, and what was done to it."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from enum import Enum
from typing import Literal

from bedside_packs.facets import Facet
from bedside_packs.files import Record
from bedside_packs.items import Item
from bedside_packs.manifest import Licence

CANDIDATES = "candidates/replies.yaml"
REPORT = "import-report.md"


class Change(Enum):
    """The headings of the report, those that need a person first."""

    HELD_OUT = "Crisis utterances held out of the answers; their replies are inactive candidates"
    DIFFERING = "Questions with differing answers, all kept for a clinician to choose between"
    SHARED = "Answers given to unrelated questions, kept for a clinician to check"
    COPIED = "Rows that began as a copy of another, and were parted from it"
    UNREVIEWED = "Answers changed since their review, which no longer counts"
    TAGGED = "Restriction tags proposed, for a clinician to review"
    FORMULA = "Cells that look like formulas, kept as text"
    IGNORED = "Sheets and columns not imported"
    LINK_DROPPED = "References dropped"
    LINK_MENDED = "References mended"
    MARKUP = "Cells whose HTML tags were removed"
    KEPT = "Changes made since this workbook was downloaded, which are kept"
    MERGED = "Duplicates merged, with all their facets and references"
    RENAMED = "Ids that an earlier row has, numbered"
    NOTE_REMOVED = "Editors' notes removed from questions"
    SPLIT = "Cells with several questions, made into phrasings"
    ADDED = "Also imported"


@dataclass
class Report:
    rows: int = 0
    items: int = 0
    licence: Licence | None = None
    places: dict[str, str] = field(default_factory=dict)
    """The row of each item that is new or changed."""
    changes: defaultdict[Change, list[str]] = field(default_factory=lambda: defaultdict(list))

    def note(self, change: Change, what: str) -> None:
        self.changes[change].append(what)

    def sections(self) -> list[tuple[Change, list[str]]]:
        return [(c, list(dict.fromkeys(self.changes[c]))) for c in Change if c in self.changes]

    def markdown(self) -> str:
        lines = ["# Import report", "", f"{self.rows} rows gave {self.items} items."]
        if self.licence:
            lines += ["", f"Licence: {self.licence.name}. {self.licence.terms}"]
        for change, entries in self.sections():
            lines += ["", f"## {change.value} ({len(entries)})", ""]
            lines += [f"- {' '.join(entry.split())}" for entry in entries]
        return "\n".join(lines) + "\n"


class Candidate(Record):
    """A reply that fits only its own utterance. Nothing shows it to a patient."""

    id: str
    utterance: str
    reply: str


class Candidates(Record):
    format: Literal[1]
    replies: tuple[Candidate, ...]


@dataclass(frozen=True)
class ImportedRow:
    item: Item
    where: str
    """The sheet and the row."""
    crisis: bool | None
    """None where the row does not say, so that it has to be screened."""
    tagged: bool
    """Whether the row gives its restrictions, even as none."""
    exported: bool = False
    """It, or the row that it is a copy of, was written by an export."""
    columns: Collection[str] = ()
    """The fields that its sheet has."""
    repeats: str = ""
    """The id that it had, if another row has that too."""


@dataclass
class Draft:
    entries: list[ImportedRow] = field(default_factory=list)
    facets: tuple[Facet, ...] = ()
    files: dict[str, str | Record] = field(default_factory=dict)
    """The pack's other files, by their paths in it."""
    places: dict[str, str] = field(default_factory=dict)
    """Where in the source each entry of those files is."""
    reviewed_items: str = ""
    """In an exported workbook, the digest of the items that its `pack.yaml` speaks of."""
    releases: Counter[str] = field(default_factory=Counter)
    """How many rows say that they were exported from each."""
    adds: bool = False
    """It holds answers to add, and says nothing of the rest."""
