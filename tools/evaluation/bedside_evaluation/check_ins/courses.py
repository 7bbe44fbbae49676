"""Invented patients: how each really is on each day, and how they answer. All is seeded."""

import random
from dataclasses import dataclass, field
from typing import Literal

Kind = Literal["recovering", "steady", "declining", "silent", "crisis"]
Habit = Literal["at_once", "later", "when_reminded", "never"]

_MIX: tuple[Kind, ...] = (
    *("recovering", "declining", "crisis", "silent", "steady"),
    *("recovering", "declining", "steady", "recovering", "steady"),
)
_DECLINES = ("pain", "weight", "mood", "intake", "wound")
_DAYS_TO_DECLINE = {"pain": 9, "weight": 16, "mood": 8, "intake": 8, "wound": 3}
_DECLINE = {"pain": 3, "mood": 2, "intake": 2, "wound": 2}
"""What counts as having declined, from the patient's own level. For weight it is 5%."""
_HABITS: dict[Habit, int] = {"at_once": 78, "later": 6, "when_reminded": 13, "never": 3}
_NOT_SURE = 0.005


@dataclass(kw_only=True)
class Course:
    number: int
    kind: Kind
    usual: dict[str, float]
    turns_on: int
    """The day on which the decline begins, the silence falls or the crisis comes."""
    decline: str = ""
    opens_link: bool = True
    reachable: bool = True
    luck: random.Random = field(repr=False)

    @property
    def declined_on(self) -> int:
        return self.turns_on + _DAYS_TO_DECLINE[self.decline]

    def truth(self, measure: str, day: int) -> float:
        value = self.usual.get(measure, 0)
        if self.kind == "recovering" and measure in ("pain", "intake"):
            return value * max(0, 1 - day / 28)
        if measure != self.decline:
            return value
        share = min(max(0, day - self.turns_on) / _DAYS_TO_DECLINE[measure], 1.6)
        return (
            value * (1 - 0.05 * share) if measure == "weight" else value + _DECLINE[measure] * share
        )

    def answer(self, measure: str, day: int) -> float | None:
        """The truth, with the scatter of a home scale or of a day's mood. None is "Not sure"."""
        value = self.truth(measure, day)
        if measure == "weight":
            return round(value + self.luck.gauss(0, 0.3), 1)
        if self.luck.random() < _NOT_SURE:
            return None
        scatter = {"pain": 0.7, "mood": 0.3, "intake": 0.25}.get(measure, 0)
        # A slow decline never becomes an emergency, which would be found whatever the trend.
        ceiling = {"pain": 8, "mood": 3, "intake": 2, "wound": 2}.get(measure, 0)
        return min(value + self.luck.gauss(0, scatter), ceiling)

    def habit(self, day: int) -> Habit:
        falls_silent = self.kind == "silent" or (self.kind == "crisis" and not self.reachable)
        if not self.opens_link or (falls_silent and day >= self.turns_on):
            return "never"
        return self.luck.choices(list(_HABITS), list(_HABITS.values()))[0]


def courses(count: int, *, days: int, seed: int) -> list[Course]:
    """Of ten, three recover, three are steady, two decline, one falls silent, one has a crisis."""
    made: list[Course] = []
    for number in range(count):
        luck, kind = random.Random(f"{seed} {number}"), _MIX[number % len(_MIX)]
        before = sum(each.kind == kind for each in made)
        usual = {
            "pain": luck.uniform(0, 3),
            "weight": luck.uniform(48, 80),
            "mood": luck.uniform(0, 0.6),
        }
        if kind == "recovering":
            usual |= {"pain": luck.uniform(2, 4.5), "intake": luck.uniform(0, 1)}
        elif kind == "steady" and before % 5 == 1:
            # One in five lives with a symptom that is bad enough to alert.
            usual |= {"pain": 6} if before % 10 == 1 else {"intake": 2}
        decline = _DECLINES[before % len(_DECLINES)] if kind == "declining" else ""
        latest = days - 4 - _DAYS_TO_DECLINE.get(decline, 0)
        made.append(
            Course(
                number=number,
                kind=kind,
                usual=usual,
                turns_on=luck.randint(2, max(2, latest)),
                decline=decline,
                opens_link=not (kind == "silent" and before % 4 == 1),
                reachable=not (kind == "crisis" and before % 2 == 0),
                luck=luck,
            )
        )
    return made
