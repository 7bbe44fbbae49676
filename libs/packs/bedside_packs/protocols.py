"""`protocols/*.yaml`: short questions, answered by tapping, for a check or a check-in."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from bedside_packs.files import Record, Wording, read_yaml
from bedside_packs.pack import BASE, Pack
from bedside_packs.problems import PackError, Problem
from bedside_packs.wording import PLACEHOLDER

PATTERN = "protocols/*.yaml"
Level = Literal["emergency", "urgent", "today", "none"]
LEVELS: tuple[Level, ...] = ("emergency", "urgent", "today", "none")
"""How soon a nurse must know, the soonest first."""
_LONGEST_TEXT = 1000


def soonest(*levels: Level) -> Level:
    return min(levels, key=LEVELS.index)


def _sayable(wording: Mapping[str, str]) -> Mapping[str, str]:
    for text in wording.values():
        if len(text) > _LONGEST_TEXT:
            raise ValueError(f"a text may have {_LONGEST_TEXT:,} characters")
        if unknown := set(PLACEHOLDER.findall(text)) - {"emergency_number"}:
            raise ValueError(f"{{{min(unknown)}}} has no value here")
    return wording


Said = Annotated[Wording, AfterValidator(_sayable)]
Name = Annotated[str, StringConstraints(pattern=r"^[\w-]{1,64}$")]


class Option(Record):
    label: Said
    level: Level = "none"
    points: int = Field(default=0, ge=0, le=1000)
    advice: Said | None = None
    next: Name | None = None
    """A later question of the same protocol. The level is raised without waiting for it."""
    about: Name | None = None
    value: float | None = Field(default=None, ge=0, le=1000)
    """What it comes to on the question's measure."""
    red_flag: bool = False
    """It alerts each time, also when a nurse knows of it."""


class Question(Record):
    id: Name
    ask: Said
    ask_caregiver: Said | None = None
    options: tuple[Option, ...] = Field(default=(), max_length=8)
    """With none, the answer is a typed figure, which may be left out."""
    then: Name | None = None
    """The question that follows, unless the option names another."""
    about: Name | None = None
    measure: Name | None = None
    private: bool = False
    """A check-in never puts it to a caregiver."""
    unsure: Literal["today", "none"] = "today"
    """The level of "Not sure" in a check-in."""

    @model_validator(mode="after")
    def _most_worrying_first(self) -> Self:
        if self.measure and not self.options:
            return self
        if len(self.options) < 2:
            raise ValueError("needs at least 2 options, or a measure and none")
        if self.measure and any(option.value is None for option in self.options):
            raise ValueError("with a measure, each option needs a value")
        worry = [(LEVELS.index(option.level), -option.points) for option in self.options]
        if worry != sorted(worry) or self.options[-1].level != "none":
            raise ValueError("options run from the most worrying to one of level none")
        return self


class Threshold(Record):
    points: int = Field(ge=1)
    """The least sum that reaches this level, once the last question is answered."""
    level: Level
    advice: Said | None = None


class Protocol(Record):
    id: Name
    """A kind of problem, a category where the kind is not known, or a check-in's own name."""
    about: Name | None = None
    """In a check-in, the kind of problem or `distress`. A question or an option may differ."""
    measure: Name | None = None
    """What the sum of the points is kept as."""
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
            leads = [("then", question.then), *(("next", it.next) for it in question.options)]
            for key, following in leads:
                if following and following not in ids[at + 1 :]:
                    yield f"{key}: {following} is not a question after {question.id}"


class ProtocolFile(Record):
    format: Literal[1]
    protocols: tuple[Protocol, ...] = Field(max_length=200)


def read_protocols(pack: Pack) -> dict[str, Protocol]:
    """One of the pack's own replaces the base's. Raises `PackError` with every problem."""
    found: dict[str, Protocol] = {}
    problems: list[Problem] = []
    # An older release's base lacks the protocols that have been added since.
    added = [
        path for path in BASE.glob(PATTERN) if not (pack.base / path.relative_to(BASE)).exists()
    ]
    for path in dict.fromkeys([*sorted(added), *pack.files(PATTERN)]):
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
    levels |= {threshold.level for threshold in protocol.thresholds}
    return bool(levels - {"none"}) or any(question.measure for question in protocol.questions)
