"""An inverted index from terms to passages, in flat arrays that are mapped from disk."""

from array import array
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from bedside_retriever.passages import Rows
from bedside_retriever.terms import Kind

Floats = NDArray[np.float32]

_MOST_TERMS = 96
_MOST_POSTINGS = 300_000
"""Read in one search. The rarest terms come first, and the commonest tell least."""
_SHARES = np.array([1.0, 0.5, 0.3, 0.5, 0.15, 0.25], dtype=np.float32)
"""By kind. Characters and their pairs repeat what a concept has already said."""


@dataclass(frozen=True, slots=True)
class Query:
    """One entry for each term, rarest first."""

    kinds: NDArray[np.intp]
    rarity: Floats
    """Inverse frequency, from 0 for a term in every passage to 1 for one in none."""
    weights: Floats
    postings: list[Rows]


class LexicalIndex:
    def __init__(self, folder: Path) -> None:
        self._keys, self._offsets, self._postings, self.lengths = (
            np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r"))
            for name in ("keys", "offsets", "postings", "lengths")
        )

    @staticmethod
    def write(passages: Iterable[Mapping[str, Kind]], folder: Path) -> None:
        hashes, kinds, sizes = array("I"), array("B"), array("I")
        for terms in passages:
            hashes.extend(map(_key, terms))
            kinds.extend(terms.values())
            sizes.append(len(terms))
        every = np.frombuffer(hashes, dtype=np.uint32)
        rows = np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)
        keys, counts = np.unique(every, return_counts=True)
        order = np.argsort(every, kind="stable")
        postings = rows[order]
        weights = np.repeat(_rarity(counts, len(sizes)), counts)
        weights *= _SHARES[np.frombuffer(kinds, dtype=np.uint8)[order]]
        del order, rows
        lengths = np.bincount(postings, weights, minlength=len(sizes)).astype(np.float32)
        np.save(folder / "keys.npy", keys)
        np.save(folder / "offsets.npy", np.concatenate([[0], np.cumsum(counts)]))
        np.save(folder / "postings.npy", postings)
        np.save(folder / "lengths.npy", lengths)

    def query(self, terms: Mapping[str, Kind]) -> Query:
        keys = np.fromiter(map(_key, terms), dtype=np.uint32, count=len(terms))
        starts = self._offsets[self._keys.searchsorted(keys, "left")]
        ends = self._offsets[self._keys.searchsorted(keys, "right")]
        kinds = np.fromiter(terms.values(), dtype=np.intp, count=len(terms))
        rarity = _rarity(ends - starts, len(self.lengths))
        weights = rarity * _SHARES[kinds]
        # In a long message, terms that the pack lacks must not crowd out those that it has.
        kept = np.argsort(-weights * np.where(ends > starts, 1, 0.5), kind="stable")[:_MOST_TERMS]
        kept = kept[np.argsort(-rarity[kept], kind="stable")]
        spans = zip(starts[kept].tolist(), ends[kept].tolist(), strict=True)
        postings = [self._postings[start:end] for start, end in spans]
        return Query(kinds[kept], rarity[kept], weights[kept], postings)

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
        scores = shared[found] / (self.lengths[found] + query.weights.sum()) ** 0.25
        return found[np.argpartition(-scores, count)[:count]]

    @staticmethod
    def contains(query: Query, rows: Rows) -> Floats:
        """1 where a term (down) is in a passage (across)."""
        found = np.zeros((len(query.postings), len(rows)), dtype=np.float32)
        for term, postings in enumerate(query.postings):
            if len(postings):
                found[term] = postings.take(postings.searchsorted(rows), mode="clip") == rows
        return found


def _key(term: str) -> int:
    return crc32(term.encode())


def _rarity(counts: NDArray[np.intp], total: int) -> Floats:
    return (np.log((total + 2) / (counts + 1)) / np.log(total + 2)).astype(np.float32)
