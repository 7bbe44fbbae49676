"""What goes into screening, and what comes out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bedside_packs.safety import Category

MAX_CHARACTERS = 32_000
_RECENT_TURNS = 3
_TURN_CHARACTERS = 300
MOST_FROM_RECORD = 32
"""Of conditions, and of concerns."""


@dataclass(frozen=True, slots=True)
class Concern:
    category: Category
    kind: str = ""
    """Empty for ideation and distress, and where the kind of physical problem is uncertain."""


@dataclass(frozen=True, slots=True)
class Utterance:
    text: str
    context: tuple[str, ...] = ()
    """The same writer's earlier messages, oldest first."""
    treatment_phase: str = ""
    psychological_only: bool = False
    conditions: tuple[str, ...] = ()
    """The ids of the record's restrictions that apply, such as "tracheostomy"."""
    concerns: tuple[Concern, ...] = ()
    """The patient's open concerns."""

    @property
    def recent(self) -> list[str]:
        return [turn[-_TURN_CHARACTERS:] for turn in self.context[-_RECENT_TURNS:]]


@dataclass(frozen=True, slots=True)
class Signal:
    channel: str
    category: Category
    score: float
    start: int
    end: int
    kind: str = ""
    rationale: str = ""
    imminent: bool = False
    about_other: bool = False
    after: tuple[Category, ...] = ()
    """If given, the signal holds only after a recent turn of one of these categories."""

    @property
    def crisis(self) -> bool:
        """Whether protective mode takes over. `contact_today` alone still gets an answer."""
        return self.category != "contact_today" and not self.after


@dataclass(frozen=True, slots=True)
class Verdict:
    """Flags what any channel flags: a miss costs more than a false alarm."""

    signals: tuple[Signal, ...] = ()
    failures: tuple[str, ...] = ()
    incomplete: bool = False
    """A channel that is not optional failed, so the absence of a flag says little."""
    provisional: tuple[Signal, ...] = ()
    """Signals that wait on the recent turns, which are screened only when there are some."""

    def plus(self, other: "Verdict") -> "Verdict":
        failures = tuple(dict.fromkeys(self.failures + other.failures))
        return Verdict(self.signals + other.signals, failures, self.incomplete or other.incomplete)

    def following(self, earlier: Sequence["Verdict"]) -> "Verdict":
        before = {category for verdict in earlier for category in verdict.categories}
        confirmed = [replace(it, after=()) for it in self.provisional if before & set(it.after)]
        failures = tuple(failure for verdict in earlier for failure in verdict.failures)
        incomplete = any(verdict.incomplete for verdict in earlier)
        return self.plus(Verdict(tuple(confirmed), failures, incomplete))

    @property
    def categories(self) -> frozenset[Category]:
        found = frozenset(signal.category for signal in self.signals)
        return found - {"contact_today"} if "emergency" in found else found

    def flags(self, category: Category) -> bool:
        return category in self.categories

    @property
    def crisis(self) -> bool:
        return any(signal.crisis for signal in self.signals)

    @property
    def imminent(self) -> bool:
        urgent = "overdose" in self.kinds or any(signal.imminent for signal in self.signals)
        return urgent and self.flags("suicidal_ideation")

    @property
    def about_other(self) -> bool:
        return any(signal.about_other for signal in self.signals)

    @property
    def kinds(self) -> tuple[str, ...]:
        tier = "emergency" if self.flags("emergency") else "contact_today"
        named = (signal.kind for signal in self.signals if signal.category == tier)
        return tuple(dict.fromkeys(filter(None, named)))
