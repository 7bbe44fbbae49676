"""What the clarifier is told about one question, and what it decides."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bedside_text import fold

_ALIKE = 0.45
"""The share of their characters that two Chinese questions must have in common."""

Values = Mapping[str, frozenset[str]]
"""Value ids, by facet."""


@dataclass(frozen=True, slots=True)
class Premises:
    """What an item's question takes for granted of the patient."""

    conditions: frozenset[str] = frozenset()
    """Restrictions that it names, such as a tracheostomy."""
    values: Values = field(default_factory=dict)
    """For each lasting facet of which it names a value, those that the item suits."""


@dataclass(frozen=True, slots=True)
class Candidate:
    id: str
    score: float
    facets: Values
    question: str
    premises: Premises = field(default_factory=Premises)
    subjects: frozenset[str] = frozenset()
    """The concepts that its question names."""

    def asks_the_same(self, other: "Candidate") -> bool:
        """An imported pack often has one question twice, in slightly different words."""
        own, others = set(fold(self.question)), set(fold(other.question))
        alike = len(own & others) >= _ALIKE * len(own | others) and not self.question.isascii()
        return self.question == other.question or (
            alike and bool(self.subjects) and self.subjects == other.subjects
        )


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
    earlier: Values = field(default_factory=dict)
    """What the messages before it say."""
    conditions: Mapping[str, bool] = field(default_factory=dict)
    """Whether each restriction applies, by the record or the patient's words, where known."""
    tangled: bool = False
    """The question is long, or is not the first."""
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
