"""`protocols/*.yaml`: short questions about one problem, answered by tapping."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from bedside_packs.files import Record, Wording, read_yaml
from bedside_packs.pack import Pack
from bedside_packs.problems import PackError, Problem
from bedside_packs.wording import PLACEHOLDER

PATTERN = "protocols/*.yaml"
Level = Literal["emergency", "urgent", "today", "none"]
LEVELS: tuple[Level, ...] = ("emergency", "urgent", "today", "none")
"""How soon a nurse must know, the soonest first."""
_LONGEST_TEXT = 1000


def _sayable(wording: Mapping[str, str]) -> Mapping[str, str]:
    for text in wording.values():
        if len(text) > _LONGEST_TEXT:
            raise ValueError(f"a text may have {_LONGEST_TEXT:,} characters")
        if unknown := set(PLACEHOLDER.findall(text)) - {"emergency_number"}:
            raise ValueError(f"{{{min(unknown)}}} has no value here")
    return wording


_Said = Annotated[Wording, AfterValidator(_sayable)]
_Name = Annotated[str, StringConstraints(pattern=r"^[\w-]{1,64}$")]


class Option(Record):
    label: _Said
    level: Level = "none"
    points: int = Field(default=0, ge=0, le=1000)
    advice: _Said | None = None
    next: _Name | None = None
    """A later question of the same protocol. The level is raised without waiting for it."""


class Question(Record):
    id: _Name
    ask: _Said
    ask_caregiver: _Said | None = None
    options: tuple[Option, ...] = Field(min_length=2, max_length=8)

    @model_validator(mode="after")
    def _most_worrying_first(self) -> Self:
        worry = [(LEVELS.index(option.level), -option.points) for option in self.options]
        if worry != sorted(worry) or self.options[-1].level != "none":
            raise ValueError("options run from the most worrying to one of level none")
        return self


class Threshold(Record):
    points: int = Field(ge=1)
    """The least sum that reaches this level, once the last question is answered."""
    level: Level
    advice: _Said | None = None


class Protocol(Record):
    id: _Name
    """The kind of problem that it asks about, or a category where the kind is not known."""
    lasts_hours: float = Field(default=24, gt=0, le=24 * 30)
    worse: Literal["emergency", "urgent"] = "urgent"
    questions: tuple[Question, ...] = Field(min_length=1, max_length=20)
    thresholds: tuple[Threshold, ...] = Field(default=(), max_length=10)

    @model_validator(mode="after")
    def _ends(self) -> Self:
        if fault := next(self._faults(), None):
            raise ValueError(fault)
        return self

    def _faults(self) -> Iterator[str]:
        ids = [question.id for question in self.questions]
        for at, question in enumerate(self.questions):
            if question.id in ids[:at]:
                yield f"two questions have the id {question.id}"
            for option in question.options:
                if option.next and option.next not in ids[at + 1 :]:
                    yield f"next: {option.next} is not a question after {question.id}"


class ProtocolFile(Record):
    format: Literal[1]
    protocols: tuple[Protocol, ...] = Field(max_length=200)


def read_protocols(pack: Pack) -> dict[str, Protocol]:
    """One of the pack's own replaces the base's. Raises `PackError` with every problem."""
    found: dict[str, Protocol] = {}
    problems: list[Problem] = []
    for path in pack.files(PATTERN):
        try:
            listed = read_yaml(path, ProtocolFile).protocols
        except PackError as error:
            problems += error.problems
            continue
        found |= {protocol.id: protocol for protocol in listed}
        problems += [
            Problem(str(path), f"protocol {protocol.id}: no answer to it would reach a nurse")
            for protocol in listed
            if not _can_raise(protocol)
        ]
    if problems:
        raise PackError(problems)
    return found


def _can_raise(protocol: Protocol) -> bool:
    levels = {option.level for question in protocol.questions for option in question.options}
    return bool((levels | {threshold.level for threshold in protocol.thresholds}) - {"none"})
