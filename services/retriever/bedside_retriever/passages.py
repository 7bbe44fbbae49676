"""The texts by which an item is found, and where each lies in the indexes."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bedside_packs.items import Item
from bedside_text import fold, split_sentences, squeeze

Rows = NDArray[np.int32]
Floats = NDArray[np.float32]

_FILE = "starts.npy"
_MOST_PARTS = 4
_SHORTEST_PART = 7


def questions_of(item: Item) -> list[str]:
    """The question, each of several in one cell, and the other phrasings; folded."""
    parts = [span.of(item.question) for span in split_sentences(item.question)][:_MOST_PARTS]
    # "Will it get better?" says nothing without the question before it.
    whole = [part for part in parts if len(squeeze(part)) >= _SHORTEST_PART]
    return list(dict.fromkeys(map(fold, (item.question, *whole, *item.phrasings))))


def passages_of(item: Item) -> list[str]:
    """Always the question first and the answer last."""
    return [*questions_of(item), fold(item.answer)]


@dataclass(frozen=True, slots=True)
class Pool:
    """Some items, and all their passages in order."""

    items: Rows
    rows: Rows
    firsts: NDArray[np.intp]
    """For each item, the place of its question in `rows`."""
    answers: NDArray[np.intp]
    """Likewise, of its answer."""


class Layout:
    def __init__(self, folder: Path) -> None:
        self.starts: Rows = np.load(folder / _FILE)
        """Each item's first row, then the number of rows."""

    @staticmethod
    def write(counts: Sequence[int], folder: Path) -> None:
        np.save(folder / _FILE, np.cumsum([0, *counts], dtype=np.int32))

    def owners(self, rows: Rows) -> Rows:
        return (self.starts.searchsorted(rows, "right") - 1).astype(np.int32)

    def pool(self, items: Rows) -> Pool:
        counts = self.starts[items + 1] - self.starts[items]
        ends = counts.cumsum()
        return Pool(items, ranges(self.starts[items], counts), ends - counts, ends - 1)


def ranges(starts: Rows, counts: Rows) -> Rows:
    """`counts[i]` numbers from each `starts[i]`, end to end."""
    offsets = np.repeat(starts - (counts.cumsum() - counts), counts)
    return np.asarray(offsets + np.arange(len(offsets)), dtype=np.int32)
