"""What a patient is sent. No name or value here may tell how a message was judged."""

from dataclasses import dataclass
from typing import Literal

from bedside_text import Language

MarkKind = Literal["action", "warning", "outlook"]


@dataclass(frozen=True, kw_only=True)
class Mark:
    """A sentence of an answer to set apart. Offsets count code points in the part's text."""

    kind: MarkKind
    start: int
    end: int


@dataclass(frozen=True, kw_only=True)
class Source:
    title: str
    url: str = ""


@dataclass(frozen=True, kw_only=True)
class Part:
    """One block of a reply. `important` is for something to do now, and is shown prominently."""

    kind: Literal["text", "answer", "important", "note"] = "text"
    text: str
    heading: str = ""
    """Which of the patient's questions this is about, when there were several."""
    item: str = ""
    """The id of the curated item that an answer rests on."""
    item_question: str = ""
    """That item's own question, so that the patient can see what was understood."""
    caution: str = ""
    """Shown before an answer that some patients must not follow."""
    marks: tuple[Mark, ...] = ()
    sources: tuple[Source, ...] = ()
    notice: str = ""
    """What the pack says of its own standing."""


@dataclass(frozen=True, kw_only=True)
class Option:
    id: str
    """Sent back as a choice."""
    label: str


@dataclass(frozen=True, kw_only=True)
class Menu:
    """A question to the patient, who may tap, type an option's position, or use their own words."""

    prompt: str
    options: tuple[Option, ...]
    multiple: bool = False
    check: bool = False
    """A question of a protocol. Its options run from the most worrying to the least."""
    numbered: bool = True
    """False where a typed number would be a score, so that positions should not be shown."""
    hint: str = ""
    heading: str = ""
    """Which of the patient's questions this is about, when there were several."""


@dataclass(frozen=True, kw_only=True)
class HelpLine:
    name: str
    number: str
    url: str = ""
    """`tel:`, `sms:` or `https:`."""
    note: str = ""
    needs_speech: bool = True


@dataclass(frozen=True, kw_only=True)
class Reply:
    language: Language
    parts: tuple[Part, ...] = ()
    help_lines: tuple[HelpLine, ...] = ()
    menu: Menu | None = None
    actions: tuple[Option, ...] = ()
    """Buttons that ask nothing of the patient, such as "Ask for a nurse"."""
    calm: bool = False
    """Show the quiet view, with the help lines to hand."""
