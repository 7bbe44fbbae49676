"""How a patient replies to a menu, and so what a menu is expected to tell.

A reply is a set of the values shown, held as bits; the empty set is "other". For each item, the
chances of all replies sum to 1, however many values the item has.
"""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from bedside_clarifier.exchange import Candidate, Reply

Chances = NDArray[np.float64]

MOST_VALUES = 7
_MISTAKEN = 0.1
_TICKS_ALL = 0.5
"""The share of patients who tick every value that applies. The rest name one."""


def reply_chances(
    facet: str, shown: Sequence[str], candidates: Sequence[Candidate], *, lasting: bool
) -> Chances:
    """The chance of each reply (across), were each candidate (down) the item wanted."""
    table = _table(len(shown), lasting)
    # Where a facet describes the patient, an item without values suits every patient.
    blank = len(table) - 1 if lasting else 0
    rows = [
        _bits(values, shown) if (values := candidate.facets.get(facet)) else blank
        for candidate in candidates
    ]
    return table[rows]


def likelihood(reply: Reply, candidates: Sequence[Candidate], *, lasting: bool) -> Chances:
    """The chance of this reply for each candidate. A typed value counts as if it were shown."""
    if reply.skipped:
        return np.ones(len(candidates))
    shown = list(dict.fromkeys([*sorted(reply.chosen), *reply.shown]))[:MOST_VALUES]
    chances = reply_chances(reply.facet, shown, candidates, lasting=lasting)
    return chances[:, _bits(reply.chosen, shown)]


def expected_gain(belief: Chances, chances: Chances) -> float:
    """The mutual information between the item wanted and the reply, in nats."""
    return max(0.0, float(entropy(belief @ chances) - belief @ entropy(chances)))


def entropy(chances: Chances) -> Chances:
    return np.asarray(-(chances * np.log(np.maximum(chances, 1e-300))).sum(axis=-1))


def _bits(values: Iterable[str], shown: Sequence[str]) -> int:
    return sum(1 << shown.index(value) for value in values if value in shown)


@cache
def _table(count: int, lasting: bool) -> Chances:
    """A row for each set of true values, and a column for each reply."""
    sets = np.arange(1 << count)
    sizes = np.bitwise_count(sets).astype(float)
    shared = np.bitwise_count(sets[:, None] & sets).astype(float)
    one = (sizes == 1) * shared / np.maximum(sizes, 1)[:, None]
    one[0, 0] = 1
    ticks_all = _TICKS_ALL / 5 if lasting else _TICKS_ALL
    faithful = ticks_all * np.eye(len(sets)) + (1 - ticks_all) * one
    # Mistakes are mostly short replies, and more often half right than wholly wrong.
    mistaken = 0.3 ** np.maximum(sizes, 1) * (1 + 3 * shared / np.maximum(sizes, 1))
    mistaken /= mistaken.sum(axis=1, keepdims=True)
    return np.asarray((1 - _MISTAKEN) * faithful + _MISTAKEN * mistaken)
