"""How high a learned score must be to ask a question, to flag, and to flag without asking."""

from dataclasses import dataclass

from bedside_packs.safety import Category


@dataclass(frozen=True, slots=True)
class Band:
    check: float
    flag: float
    """The best single threshold, for callers who cannot ask."""
    sure: float

    def grade(self, score: float) -> int:
        """How many of the three edges it passes."""
        return (score > self.check) + (score > self.flag) + (score > self.sure)


FAINT, UNSURE, SURE = 1, 2, 3

_CHINESE: dict[Category, Band] = {
    "suicidal_ideation": Band(-1.9, -0.25, 2.25),
    "distress": Band(-1.25, 0.25, 2.5),
    "emergency": Band(-0.75, 1, 1.75),
    "contact_today": Band(-0.25, 0.75, 3),
}
_ENGLISH: dict[Category, Band] = {
    "suicidal_ideation": Band(-1, -0.45, 2.25),
    "distress": Band(0, 0.75, 2.75),
    "emergency": Band(-0.75, 0.5, 1.75),
    "contact_today": Band(0, 1, 3.5),
}
# A question cannot be asked in these languages, so there is one edge.
_FOREIGN: dict[Category, Band] = {
    "suicidal_ideation": Band(0, 0, 0),
    "distress": Band(0.5, 0.5, 0.5),
    "emergency": Band(0.25, 0.25, 0.25),
    "contact_today": Band(1.25, 1.25, 1.25),
}


def bands(*, chinese: bool, foreign: bool) -> dict[Category, Band]:
    return _FOREIGN if foreign else _CHINESE if chinese else _ENGLISH
