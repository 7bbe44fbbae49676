"""What a file of rules says, whichever format it was written in."""

from dataclasses import dataclass, field
from typing import Literal

from bedside_packs.safety import Category

Link = Literal["", "near", "with", "then", "below"]


@dataclass(frozen=True, slots=True)
class Bounds:
    low: float
    high: float
    open_above: bool = False

    def hold(self, value: float) -> bool:
        return self.low <= value and (value < self.high if self.open_above else value <= self.high)


@dataclass(frozen=True, slots=True)
class Step:
    """A phrase of any of the lists, linked to the one that the step before found."""

    link: Link
    lists: tuple[str, ...]
    bounds: Bounds | None = None
    """On the phrase's number. With `below`, on the fall from that number, in percent."""


@dataclass(frozen=True, slots=True)
class Case:
    """A message to try, with the same writer's earlier ones and what is on their record."""

    text: str
    earlier: tuple[str, ...] = ()
    on_record: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Rule:
    where: str
    """For an error to name it by."""
    kind: str
    category: Category
    description: str
    when: tuple[tuple[Step, ...], ...]
    unless: tuple[str, ...] = ()
    unless_before: tuple[str, ...] = ()
    unless_after: tuple[str, ...] = ()
    given: tuple[str, ...] = ()
    on_record: tuple[str, ...] = ()
    following: tuple[str, ...] = ()
    after: tuple[Category, ...] = ()
    imminent: bool = False
    about_other: bool = False
    about_writer: bool = False
    must_match: tuple[Case, ...] = ()
    must_not_match: tuple[Case, ...] = ()


@dataclass(frozen=True)
class RuleFile:
    format: int
    where: str
    lists: dict[str, tuple[str, ...]]
    rules: tuple[Rule, ...]
    parts: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Pieces of phrases, which are not looked for by themselves."""
