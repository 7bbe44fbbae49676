"""What the wording of a reply's sentence says about its job."""

from collections.abc import Collection
from typing import get_args

from bedside_packs.language import Patterns
from bedside_packs.review import Directive, Mark
from bedside_reviewer.schema import Marks

# Fitted models depend on the order.
CUES = (
    *("problem", "test", "treatment", "followup", "severe", "conditional", "prognosis"),
    *("waived", "defers", "replies", "period", "reassures", "all", "refers_back"),
)
MARKS: tuple[Mark, ...] = get_args(Mark)


def cues_in(sentence: str, patterns: Patterns) -> frozenset[str]:
    return frozenset(name for name in CUES if patterns[f"cue_{name}"].search(sentence))


def marks_from(found: Collection[str]) -> Marks:
    """As in the paper, only a follow-up can be conditional, and only a directive severe."""
    directive = tuple(name for name in get_args(Directive) if name in found)
    return Marks(
        directive=directive,
        severe="severe" in found and "followup" in found and "waived" not in found,
        conditional="conditional" in found and "followup" in found,
        prognosis="prognosis" in found,
    )
