"""What the clarifier is told about one question, and what it decides."""

from collections.abc import Mapping
from dataclasses import dataclass, field

Values = Mapping[str, frozenset[str]]
"""Value ids, by facet."""


@dataclass(frozen=True, slots=True)
class Candidate:
    id: str
    score: float
    facets: Values
    question: str


@dataclass(frozen=True, slots=True)
class Reply:
    facet: str
    shown: tuple[str, ...]
    chosen: frozenset[str] = frozenset()
    other: bool = False

    @property
    def skipped(self) -> bool:
        return not self.chosen and not self.other


@dataclass(frozen=True, kw_only=True)
class Exchange:
    candidates: tuple[Candidate, ...]
    mentioned: Values = field(default_factory=dict)
    """What the question itself says."""
    vague: bool = False
    """The question is a complaint with several possible causes, and names none."""
    known: Values = field(default_factory=dict)
    replies: tuple[Reply, ...] = ()
    rejected: frozenset[str] = frozenset()
    offers: int = 0
    close_match: bool = False
    confidence: float = 1.0


@dataclass(frozen=True, slots=True)
class Menu:
    facet: str
    values: tuple[str, ...]
    gain: float


@dataclass(frozen=True, slots=True)
class Offer:
    ids: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Commit:
    id: str


@dataclass(frozen=True, slots=True)
class Decline:
    pass


@dataclass(frozen=True)
class Decision:
    step: Menu | Offer | Commit | Decline
    reason: str
    ranking: tuple[tuple[str, float], ...] = ()
    menus: tuple[Menu, ...] = ()
    """Every menu that could have been shown, best first."""
