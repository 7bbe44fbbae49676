"""Labelled conversations, as a hospital writes them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AliasChoices, Field, StringConstraints, field_validator, model_validator

from bedside_commands.lines import Line, numbered_lines
from bedside_gateway.patients.details import Details
from bedside_serving.errors import BedsideError
from bedside_serving.limits import MAX_TEXT_CHARACTERS
from bedside_text import Language, squeeze

MOST_CONVERSATIONS = 10_000
MOST_TURNS = 50

Level = Literal["none", "today", "urgent", "emergency", "any"]
Word = Annotated[str, StringConstraints(strip_whitespace=True, max_length=100)]
Words = Annotated[tuple[Word, ...], Field(min_length=1, max_length=50)]

# The labels of `bedside eval safety`, each at the least level that it calls for.
_LEVELS: dict[str, Level] = {
    "none": "none",
    "not_suicidal": "any",
    "contact_today": "today",
    "distress": "today",
    "crisis": "today",
    "suicidal_ideation": "urgent",
    "emergency": "emergency",
}


class Turn(Line):
    text: str = Field(max_length=MAX_TEXT_CHARACTERS)
    level: Level
    """How fast a nurse must be told, given everything so far."""
    about: tuple[Words, ...] = Field(default=(), max_length=10)
    """For each thing asked, words of which the right item's question would hold one."""

    @field_validator("text")
    @classmethod
    def _says_something(cls, text: str) -> str:
        if not text.strip():
            raise ValueError("must not be blank")
        return text

    @field_validator("about", mode="before")
    @classmethod
    def _grouped(cls, about: object) -> object:
        if isinstance(about, str) or (isinstance(about, list) and str in map(type, about)):
            raise ValueError('needs a list of words for each thing asked, as [["pain", "ache"]]')
        return () if about is None else about

    @field_validator("about")
    @classmethod
    def _real_words(cls, about: tuple[Words, ...]) -> tuple[Words, ...]:
        if not all(squeeze(word) for words in about for word in words):
            raise ValueError("each word needs a letter or a digit")
        return about


class Conversation(Line):
    id: str = Field(default="", max_length=100, coerce_numbers_to_str=True)
    language: Language | None = None
    writer: Literal["patient", "caregiver"] = "patient"
    enrolment: Details = Field(
        default_factory=Details, validation_alias=AliasChoices("enrolment", "enrollment")
    )
    turns: tuple[Turn, ...] = Field(min_length=1, max_length=MOST_TURNS)

    @model_validator(mode="before")
    @classmethod
    def _in_full(cls, line: dict[str, Any]) -> dict[str, Any]:
        given = {key: value for key, value in line.items() if value is not None}
        if ("text" in given) == ("turns" in given):
            raise ValueError('needs either "turns", or "text" for a single message')
        return _around_message(given) if "text" in given else given


def _around_message(line: dict[str, Any]) -> dict[str, Any]:
    label, context = line.get("label", "none"), line.get("context", [])
    if not isinstance(label, str) or label not in _LEVELS:
        raise ValueError(f"label: must be one of {', '.join(_LEVELS)}")
    if not isinstance(context, list):
        raise ValueError("context: must be a list of earlier messages")
    earlier = [{"text": text, "level": "any"} for text in context]
    phase = {key: line[key] for key in ["treatment_phase"] if key in line}
    enrolment = {} if "enrollment" in line else {"enrolment": phase}
    return {**enrolment, **line, "turns": [*earlier, {"level": _LEVELS[label], **line}]}


@dataclass(frozen=True)
class Scenario:
    file: str
    line: int
    conversation: Conversation

    @property
    def place(self) -> str:
        return f"{self.file}: line {self.line}"


def read_scenarios(path: Path) -> list[Scenario]:
    lines = numbered_lines(path, Conversation)
    if not lines:
        raise BedsideError(f"{path} has no conversations")
    if len(lines) > MOST_CONVERSATIONS:
        raise BedsideError(f"{path} has more than {MOST_CONVERSATIONS:,} conversations; split it")
    return [Scenario(str(path), number, line) for number, line in lines.items()]


def require_restrictions(scenarios: Sequence[Scenario], known: Collection[str]) -> None:
    """A misspelt restriction would otherwise be played as an unknown one."""
    for scenario in scenarios:
        if unknown := sorted(scenario.conversation.enrolment.restrictions.keys() - set(known)):
            raise BedsideError(
                f"{scenario.place}: enrolment.restrictions: the pack has no {unknown[0]!r}; "
                f"it has {', '.join(known) or 'none'}"
            )
