"""`care/plan.yaml` and `care/timing.yaml`: what Bedside sends by itself, and when."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from bedside_packs.files import Record, Text, read_yaml
from bedside_packs.pack import Pack
from bedside_packs.problems import PackError, Problem
from bedside_packs.protocols import Name, Protocol, read_protocols
from bedside_packs.restrictions import load_restrictions
from bedside_text import fold

FILE = "care/plan.yaml"
CARING = "caring"
"""In place of a protocol: a short message that asks nothing."""
LAST_DAY = 1830
MOST_ROWS = 200
PHASES = ("before_surgery", "after_surgery", "chemoradiation", "survivorship")
Start = Literal["discharge", "follow_up"]

_SPAN = re.compile(r"([0-9]{1,4})(?:\.0)?(?:\s*[-~–—]\s*([0-9]{1,4}))?")
_BETWEEN = re.compile(r"[,、;\n]|(?<=[0-9])\s+(?=[0-9])")


@lru_cache(maxsize=1024)
def _numbers(days: str, every: int) -> frozenset[int]:
    numbers: set[int] = set()
    for piece in filter(None, map(str.strip, _BETWEEN.split(fold(days)))):
        found = _SPAN.fullmatch(piece)
        first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= first <= last <= LAST_DAY:
            raise ValueError(
                f"“{piece[:20]}” is not a day from 1 to {LAST_DAY}, or a range such as 7-42"
            )
        numbers.update(range(first, last + 1, every))
    return frozenset(numbers)


def _readable(days: str) -> str:
    if not _numbers(days, 1):
        raise ValueError("names no day")
    return days


class Row(Record):
    send: Name
    days: Annotated[Text, Field(max_length=500), AfterValidator(_readable)]
    every: int = Field(default=1, ge=1, le=365)
    """Within a range of days."""
    after: Start = "discharge"
    phases: tuple[Text, ...] = ()
    """Any one of these. None means every patient."""
    restrictions: tuple[Text, ...] = ()
    """All of these."""

    @property
    def numbers(self) -> frozenset[int]:
        return _numbers(self.days, self.every)

    def fits(self, phase: str, restrictions: Collection[str]) -> bool:
        in_phase = not self.phases or phase in self.phases
        return in_phase and all(each in restrictions for each in self.restrictions)


class PlanFile(Record):
    format: Literal[1]
    rows: tuple[Row, ...] = Field(default=(), max_length=MOST_ROWS)


class Timing(Record):
    format: Literal[1]
    from_hour: int = Field(ge=6, le=21)
    until_hour: int = Field(ge=7, le=22)
    reminder_hours: float = Field(ge=1, le=48)
    later_hours: float = Field(ge=0.25, le=24)
    missed_hours: float = Field(ge=1, le=168)
    missed_hours_under_follow_up: float = Field(ge=1, le=24)

    @model_validator(mode="after")
    def _has_a_day(self) -> Self:
        if self.until_hour <= self.from_hour:
            raise ValueError("until_hour must be after from_hour")
        return self


@dataclass(frozen=True)
class CarePlan:
    rows: tuple[Row, ...]
    """Where two give a check-in for the same day, the first counts."""
    timing: Timing

    def protocol_for(self, phase: str, restrictions: Collection[str]) -> str | None:
        """For a check-in outside the schedule."""
        fitting = (row for row in self.rows if row.fits(phase, restrictions))
        return next((row.send for row in fitting if row.send != CARING), None)


def read_rows(pack: Pack) -> tuple[Row, ...]:
    """A pack's own plan replaces the base's whole. Raises `PackError`."""
    return read_yaml(pack.files(FILE)[-1], PlanFile).rows


def read_care_plan(pack: Pack, protocols: Mapping[str, Protocol] | None = None) -> CarePlan:
    """Raises `PackError` with every problem."""
    rows, known = read_rows(pack), load_restrictions(pack)
    protocols = protocols or read_protocols(pack)
    if problems := [
        Problem(f"care plan, entry {number}", fault)
        for number, row in enumerate(rows, 1)
        for fault in _faults(row, protocols, known)
    ]:
        raise PackError(problems)
    return CarePlan(rows, read_yaml(pack.files("care/timing.yaml")[-1], Timing))


def _faults(
    row: Row, protocols: Mapping[str, Protocol], restrictions: Collection[str]
) -> Iterator[str]:
    # Only a check-in says what its answers are about; a check takes that from screening.
    sendable = [*(each.id for each in protocols.values() if each.about), CARING]
    if row.send not in sendable:
        yield f"cannot send “{row.send}”; choose from {', '.join(sendable)}"
    if row.send == CARING and row.after != "follow_up":
        yield "caring messages are counted after follow_up"
    for given, known, what in (
        (row.phases, PHASES, "phase"),
        (row.restrictions, restrictions, "restriction"),
    ):
        for unknown in (each for each in given if each not in known):
            yield f"“{unknown[:40]}” is not a {what}; choose from {', '.join(known)}"
