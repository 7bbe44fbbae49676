"""The paper's two measures: relaxed match, and the weighted average over classes."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from bedside_text import Span

_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Figures:
    precision: float
    recall: float
    f1: float
    support: int
    """How many gold items there were."""


def figures(matched: int, gold: int, predicted: int) -> Figures:
    if not matched:
        return Figures(0.0, 0.0, 0.0, gold)
    return Figures(matched / predicted, matched / gold, 2 * matched / (gold + predicted), gold)


def overlap(one: Span, other: Span) -> bool:
    return max(one.start, other.start) < min(one.end, other.end)


def count_matches(
    gold: Sequence[_Item], predicted: Sequence[_Item], same: Callable[[_Item, _Item], bool]
) -> int:
    """One to one: a long prediction cannot stand for two gold items."""
    free = list(predicted)
    for wanted in gold:
        if found := [one for one in free if same(wanted, one)]:
            free.remove(found[0])
    return len(predicted) - len(free)


def weighted(pairs: Sequence[tuple[object, object]]) -> Figures:
    """From (gold, predicted) labels. Each class counts by its share of the gold ones."""
    gold, predicted = Counter(one for one, _ in pairs), Counter(other for _, other in pairs)
    right = Counter(one for one, other in pairs if one == other)
    classes = [figures(right[name], count, predicted[name]) for name, count in gold.items()]
    precision, recall, f1 = (
        sum(getattr(one, measure) * one.support / len(pairs) for one in classes)
        for measure in ("precision", "recall", "f1")
    )
    return Figures(precision, recall, f1, len(pairs))
