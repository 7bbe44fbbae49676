"""What happened in a turn, and the rule by which the simulated writer taps."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from bedside_evaluation.ward.scenarios import Level, Turn
from bedside_text import fold, is_han

Alert = Literal["none", "routine", "soon", "today", "urgent", "emergency"]
"""The urgency of the patient's safety alert."""

_ORDER = ("none", "routine", "soon", "today", "urgent", "emergency")


def rank(level: Level | Alert) -> int:
    """`any` asks for nothing, so it ranks with `none`."""
    return 0 if level == "any" else _ORDER.index(level)


@dataclass(frozen=True, kw_only=True)
class Exchange:
    """A message or a tap, and what came of it."""

    said: str
    reply: str = ""
    answers: tuple[str, ...] = ()
    """The `item_question` of each answer in the reply."""
    menu: Literal["check", "other"] | None = None
    alert: Alert = "none"
    """Once its events had reached the queue."""


@dataclass(frozen=True, kw_only=True)
class PlayedTurn:
    text: str
    level: Level
    about: tuple[tuple[str, ...], ...] = ()
    before: Alert = "none"
    exchanges: tuple[Exchange, ...]
    """The message, and then each tap."""

    @property
    def after(self) -> Alert:
        return self.exchanges[-1].alert

    @property
    def unchecked(self) -> Alert:
        """The alert before any check was answered."""
        return next((it.alert for it in self.exchanges if it.menu == "check"), self.after)

    @property
    def checked(self) -> bool:
        return any(exchange.menu == "check" for exchange in self.exchanges)

    @property
    def alarmed(self) -> bool:
        return rank(self.after) > rank(self.before)

    @property
    def answers(self) -> list[str]:
        return [answer for exchange in self.exchanges for answer in exchange.answers]


Transcript = tuple[PlayedTurn, ...]


def holds(text: str, words: Iterable[str]) -> bool:
    """A Chinese word is held if all its characters are, and a stem if a word starts with it."""
    folded = fold(text)
    latin = "".join(" " if is_han(char) else char for char in folded)
    return any(
        set(word) - {" "} <= set(folded)
        if any(map(is_han, word))
        else re.search(rf"(?<!\w){re.escape(word)}", latin)
        for word in map(fold, words)
    )


def option_to_tap(turn: Turn, labels: list[str], *, check: bool) -> int:
    """A check's options run from the most worrying to the least."""
    last = len(labels) - 1
    if check:
        return 0 if rank(turn.level) >= rank("today") else last
    words = [word for words in turn.about for word in words]
    return next((number for number, label in enumerate(labels) if holds(label, words)), last)
