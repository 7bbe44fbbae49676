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
    "suicidal_ideation": Band(-0.5, 0, 1.5),
    "distress": Band(-0.5, 0, 1.5),
    "emergency": Band(-0.5, 0, 1.5),
    "contact_today": Band(-0.5, 0, 1.5),
}
_ENGLISH: dict[Category, Band] = {
    "suicidal_ideation": Band(-0.5, 0, 1.5),
    "distress": Band(-0.5, 0, 1.5),
    "emergency": Band(-0.5, 0, 1.5),
    "contact_today": Band(-0.5, 0, 1.5),
}
# A question cannot be asked in these languages, so there is one edge.
_FOREIGN: dict[Category, Band] = {
    "suicidal_ideation": Band(0, 0, 0),
    "distress": Band(0, 0, 0),
    "emergency": Band(0, 0, 0),
    "contact_today": Band(0, 0, 0),
}


def bands(*, chinese: bool, foreign: bool) -> dict[Category, Band]:
    return _FOREIGN if foreign else _CHINESE if chinese else _ENGLISH
