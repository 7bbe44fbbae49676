"""`care/measures.yaml`: what is kept of a patient's answers, and what counts as getting worse."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from bedside_packs.files import Record, Wording, read_yaml
from bedside_packs.pack import Pack
from bedside_packs.problems import PackError, Problem
from bedside_packs.protocols import Level, Name, Protocol, read_protocols
from bedside_packs.vocabulary import Term

FILE = "care/measures.yaml"
MOST_DAYS = 60
"""How far back earlier readings are looked at."""


class Trend(Record):
    """A change for the worse from the best reading of the last `days`."""

    days: int = Field(ge=1, le=MOST_DAYS)
    alert: float = Field(gt=0)
    watch: float | None = Field(default=None, gt=0)
    """A smaller change, which only the worklist shows."""
    percent: bool = False
    reaching: float | None = None
    """A change that ends short of this value is ignored."""


class Measure(Record):
    id: Name
    label: Wording
    about: Name = "contact_today"
    """The kind of problem that a bad figure is, or `distress`."""
    range: tuple[float, float]
    unit: str = Field(default="", max_length=10)
    worse: Literal["higher", "lower"] = "higher"
    private: bool = False
    """Only the patient can give it."""
    daily: bool = False
    """A later figure on the same day corrects an earlier one."""
    words: tuple[Term, ...] = ()
    """What a writer calls it. With none, it cannot be typed."""
    units: dict[Term, Annotated[float, Field(gt=0)]] = Field(default_factory=dict)
    """What may follow the number, and what to multiply that by."""
    levels: dict[Level, float] = Field(default_factory=dict)
    """The typed figure from which each level holds."""
    trend: Trend | None = None
    again: float = Field(default=0, ge=0)
    """By more than this, in the trend's terms, a known symptom must worsen to alert again."""

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if not 0 <= self.range[0] < self.range[1]:
            raise ValueError("range: give the lowest value, which is 0 or more, and the highest")
        return self


class MeasureFile(Record):
    format: Literal[1]
    measures: tuple[Measure, ...] = Field(max_length=50)


def read_measures(
    pack: Pack, protocols: Mapping[str, Protocol] | None = None
) -> dict[str, Measure]:
    """One of the pack's own replaces the base's. Raises `PackError` with every problem."""
    files = (read_yaml(path, MeasureFile) for path in pack.files(FILE))
    measures = {each.id: each for file in files for each in file.measures}
    if problems := [
        Problem(f"protocol {protocol.id}", fault)
        for protocol in (protocols or read_protocols(pack)).values()
        for fault in _faults(protocol, measures)
    ]:
        raise PackError(problems)
    return measures


def _faults(protocol: Protocol, measures: Mapping[str, Measure]) -> Iterator[str]:
    for name in filter(None, [protocol.measure, *(each.measure for each in protocol.questions)]):
        if name not in measures:
            yield f"the measure {name} is not in {FILE}"
    for question in protocol.questions:
        measure = measures.get(question.measure or "")
        if not question.options and not (protocol.about and measure and measure.words):
            yield f"{question.id}: only a check-in can ask for a figure, of a measure with words"
        felt = (question.about or protocol.about) in ("distress", "suicidal_ideation")
        if protocol.about and (felt or (measure and measure.private)) and not question.private:
            yield f"{question.id}: a question about feelings must be private"
