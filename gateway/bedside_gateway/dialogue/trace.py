"""Why a reply was given, for staff only. Ids and numbers: it holds none of the patient's words."""

from dataclasses import dataclass
from typing import Literal

Result = Literal["asked", "answered", "declined", "withheld", "unavailable"]


@dataclass(frozen=True, kw_only=True)
class Scored:
    item: str
    score: float


@dataclass(frozen=True, kw_only=True)
class Round:
    """One menu, and what the patient made of it."""

    facet: str = ""
    """Empty where the closest questions were offered."""
    gain: float = 0.0
    shown: tuple[str, ...] = ()
    """Facet values, or item ids."""
    chosen: tuple[str, ...] = ()
    other: bool = False
    skipped: bool = False


@dataclass(frozen=True, kw_only=True)
class Decision:
    """What became of one question in this turn."""

    result: Result
    release: str
    candidates: tuple[Scored, ...] = ()
    rounds: tuple[Round, ...] = ()
    reason: str = ""
    """The rule that decided, such as `dominant` or `chosen`."""
    item: str = ""
    restrictions: tuple[str, ...] = ()
    """Those for which the item was withheld, or shown with a caution."""
    generated: bool = False
    fallback: str = ""
    """Why curated text stood in for the language model's."""
    incomplete: bool = False
    """The reviewer found that the answer left the question open."""
    for_team: bool = False
    """The item says how things usually go, and only the hospital knows the rest."""
    followed_up: bool = False
    """The question was read together with the one before it."""


@dataclass(frozen=True, kw_only=True)
class Trace:
    version: int = 1
    release: str = ""
    reading: str = ""
    """What the message was taken for: a question, a reply to a menu, thanks, and so on."""
    decisions: tuple[Decision, ...] = ()
    unavailable: tuple[str, ...] = ()
    """Services that failed during the turn."""
    model_faults: int = 0
    """Generated answers that tripped the safety screen."""

    @property
    def declined(self) -> bool:
        return any(decision.result == "declined" for decision in self.decisions)
