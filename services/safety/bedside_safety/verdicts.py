"""What goes into screening, and what comes out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bedside_packs.safety import PHYSICAL, PSYCHOLOGICAL, Category

MAX_CHARACTERS = 32_000
_RECENT_TURNS = 3
_TURN_CHARACTERS = 300
MOST_FROM_RECORD = 32
"""Of conditions, and of concerns."""
_BY_URGENCY: tuple[Category, ...] = ("emergency", "suicidal_ideation", "distress", "contact_today")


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
    remarks: bool = False
    """Say what the text would mean of a concern, though none is open."""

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
    about_writer: bool = False
    """The writer speaks of their own despair, whatever they also report of another."""
    unsure: bool = False
    """Learned, and neither clear nor negligible: worth a question."""
    faint: bool = False
    """Unsure, and too weak to flag for a caller who cannot ask."""

    @property
    def crisis(self) -> bool:
        """Whether protective mode takes over at once. `contact_today` still gets an answer."""
        return self.category != "contact_today" and not self.after and not self.unsure

    def bears_on(self, concern: Concern) -> bool:
        if self.category in PSYCHOLOGICAL:
            return concern.category in (self.category, "suicidal_ideation")
        if concern.category not in PHYSICAL:
            return False
        if self.kind and concern.kind:
            return self.kind == concern.kind
        return self.category == concern.category


@dataclass(frozen=True, slots=True)
class Note:
    """What a channel finds that is no flag."""

    remark: str = ""
    """What the text says about the open concerns."""
    suggestive: bool = False
    """Short, and near enough to a doubt that the turns before it may make it one."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """Flags what any channel flags: a miss costs more than a false alarm."""

    signals: tuple[Signal, ...] = ()
    failures: tuple[str, ...] = ()
    incomplete: bool = False
    """A channel that is not optional failed, so the absence of a flag says little."""
    provisional: tuple[Signal, ...] = ()
    """Signals that wait on the recent turns, which are screened only when there are some."""

    language: str = ""
    note: Note = Note()

    def plus(self, other: "Verdict") -> "Verdict":
        return replace(
            self,
            signals=self.signals + other.signals,
            failures=tuple(dict.fromkeys(self.failures + other.failures)),
            incomplete=self.incomplete or other.incomplete,
        )

    def following(self, earlier: Sequence["Verdict"]) -> "Verdict":
        before = {category for verdict in earlier for category in verdict.categories}
        sure = {it.category for verdict in earlier for it in verdict.signals if not it.unsure}
        confirmed = [
            replace(it, after=(), unsure=sure.isdisjoint(it.after))
            for it in self.provisional
            if not before.isdisjoint(it.after)
        ]
        failures = tuple(failure for verdict in earlier for failure in verdict.failures)
        incomplete = any(verdict.incomplete for verdict in earlier)
        return self.plus(Verdict(tuple(confirmed), failures, incomplete))

    def settled(self, concerns: Sequence[Concern]) -> "Verdict":
        """With only those doubts left that are worth a question or a flag."""
        # "It won't stop" and "I am alone" sound like despair. After a bleed, they mean the bleed.
        bodily = concerns and all(concern.category in PHYSICAL for concern in concerns)
        explained = bodily and self.note.remark in ("worse", "alone")
        signals = [
            replace(it, unsure=False, faint=False) if any(map(it.bears_on, concerns)) else it
            for it in self.signals
            if not (explained and it.unsure and it.category in PSYCHOLOGICAL)
        ]
        sure = [signal for signal in signals if not signal.unsure]
        kept = (it for it in signals if not it.unsure or not _moot(it, sure))
        return replace(self, signals=tuple(kept), provisional=(), note=Note(self.note.remark))

    @property
    def categories(self) -> frozenset[Category]:
        found = frozenset(signal.category for signal in self.signals if not signal.faint)
        return found - {"contact_today"} if "emergency" in found else found

    def flags(self, category: Category) -> bool:
        return category in self.categories

    @property
    def crisis(self) -> bool:
        """A sure one."""
        return any(signal.crisis for signal in self.signals)

    @property
    def doubt(self) -> Concern | None:
        """What to ask about before deciding, if anything."""
        unsure = [signal for signal in self.signals if signal.unsure]
        if self.crisis or not unsure:
            return None
        first = min(unsure, key=lambda it: (it.faint, _BY_URGENCY.index(it.category), -it.score))
        if first.category == "contact_today":
            first = min(unsure, key=lambda it: (_BY_URGENCY.index(it.category), -it.score))
        return Concern(first.category, first.kind if first.category in PHYSICAL else "")

    @property
    def imminent(self) -> bool:
        urgent = "overdose" in self.kinds or any(signal.imminent for signal in self.signals)
        return urgent and self.flags("suicidal_ideation")

    @property
    def about_other(self) -> bool:
        reported = any(signal.about_other for signal in self.signals)
        return reported and not any(signal.about_writer for signal in self.signals)

    @property
    def kinds(self) -> tuple[str, ...]:
        tier = "emergency" if self.flags("emergency") else "contact_today"
        named = (it.kind for it in self.signals if it.category == tier and not it.faint)
        return tuple(dict.fromkeys(filter(None, named)))


def _moot(doubt: Signal, sure: Sequence[Signal]) -> bool:
    if any(signal.category == doubt.category for signal in sure):
        return True
    emergencies = {signal.kind for signal in sure if signal.category == "emergency"}
    # Panic over a bleed sounds like despair. An overdose may well be both.
    if emergencies and "overdose" not in emergencies:
        return True
    slight = doubt.faint or doubt.category == "contact_today"
    return slight and any(signal.crisis for signal in sure)
