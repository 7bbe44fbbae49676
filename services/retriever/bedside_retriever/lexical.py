"""An inverted index from terms to passages, in flat arrays."""

from array import array
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from bedside_retriever.passages import Floats, Rows
from bedside_retriever.terms import SHARES, Terms

_FILE = "terms-{}.npy"
_SHARES = np.array(SHARES, dtype=np.float32)
_MOST_TERMS = 96
_MOST_POSTINGS = 300_000
"""Read in one search. The rarest terms come first, and the commonest tell least."""


@dataclass(frozen=True, slots=True)
class Query:
    """One entry for each term, rarest first."""

    terms: list[str]
    kinds: NDArray[np.intp]
    weights: Floats
    postings: list[Rows]


class LexicalWriter:
    """Keeps five bytes for each term of each passage until it writes."""

    def __init__(self) -> None:
        self._keys, self._kinds, self._sizes = array("I"), array("B"), array("I")

    def add(self, terms: Terms) -> None:
        self._keys.extend(map(_key, terms))
        self._kinds.extend(terms.values())
        self._sizes.append(len(terms))

    def write(self, folder: Path) -> None:
        total = len(self._sizes)
        every = np.frombuffer(self._keys, dtype=np.uint32)
        keys, counts = np.unique(every, return_counts=True)
        order = np.argsort(every, kind="stable")
        postings = np.repeat(np.arange(total, dtype=np.int32), self._sizes)[order]
        weights = _SHARES[np.frombuffer(self._kinds, dtype=np.uint8)[order]]
        del order
        weights *= np.repeat(rarity(counts, total), counts)
        squares = np.zeros(total, dtype=np.float32)
        np.add.at(squares, postings, np.square(weights, out=weights))
        arrays = {
            "keys": keys,
            "offsets": np.concatenate([[0], np.cumsum(counts)]),
            "postings": postings,
            "norms": np.sqrt(squares + 0.1),
        }
        for name, values in arrays.items():
            np.save(folder / _FILE.format(name), values)


class LexicalIndex:
    def __init__(self, folder: Path) -> None:
        self._keys, self._offsets, self._postings, self.norms = (
            np.load(folder / _FILE.format(name))
            for name in ("keys", "offsets", "postings", "norms")
        )

    def has(self, term: str) -> bool:
        key = np.uint32(_key(term))
        return bool(self._keys.searchsorted(key, "right") > self._keys.searchsorted(key, "left"))

    def query(self, terms: Terms) -> Query:
        names = list(terms)
        keys = np.fromiter(map(_key, names), dtype=np.uint32, count=len(names))
        starts = self._offsets[self._keys.searchsorted(keys, "left")]
        ends = self._offsets[self._keys.searchsorted(keys, "right")]
        counts = ends - starts
        kinds = np.fromiter(terms.values(), dtype=np.intp, count=len(names))
        weights = rarity(counts, len(self.norms)) * _SHARES[kinds]
        # In a long message, terms that the pack lacks must not crowd out those that it has.
        kept = np.argsort(-weights * np.where(counts, 1, 0.5), kind="stable")[:_MOST_TERMS]
        kept = kept[np.argsort(counts[kept], kind="stable")]
        spans = zip(starts[kept].tolist(), ends[kept].tolist(), strict=True)
        postings = [self._postings[start:end] for start, end in spans]
        return Query([names[at] for at in kept.tolist()], kinds[kept], weights[kept], postings)

    def best(self, query: Query, count: int) -> Rows:
        """The passages that share most with the query, for their length, in no order."""
        sizes = np.array([len(rows) for rows in query.postings], dtype=np.intp)
        used = int(np.count_nonzero(sizes.cumsum() - sizes < _MOST_POSTINGS))
        if not used:
            return np.empty(0, dtype=np.int32)
        rows = np.concatenate(query.postings[:used])
        shared = np.bincount(rows, np.repeat(query.weights[:used], sizes[:used]))
        found = np.flatnonzero(shared).astype(np.int32)
        if len(found) <= count:
            return found
        scores = shared[found] / np.sqrt(self.norms[found])
        return found[np.argpartition(-scores, count)[:count]]


def occurrences(query: Query, rows: Rows) -> Floats:
    """1 where a term (down) is in a passage (across)."""
    found = np.zeros((len(query.postings), len(rows)), dtype=np.float32)
    for term, postings in enumerate(query.postings):
        if len(postings):
            found[term] = postings.take(postings.searchsorted(rows), mode="clip") == rows
    return found


def rarity(counts: NDArray[np.intp], total: int) -> Floats:
    """Inverse frequency, from 0 for a term in every passage to 1 for one in none."""
    return np.asarray(np.log((total + 2) / (counts + 1)) / np.log(total + 2), dtype=np.float32)


def _key(term: str) -> int:
    return crc32(term.encode())
