"""Each passage as a blend of its concepts' vectors, so that related concepts partly match.

The encoder knows few lay words, but it knows the plain name of the concept that each one means.
"""

from array import array
from pathlib import Path

import numpy as np

from bedside_encoder import Encoder, Vectors
from bedside_encoder.encoder import unit
from bedside_packs.vocabulary import Vocabulary
from bedside_retriever.lexical import Query, rarity
from bedside_retriever.passages import Floats, Rows, ranges
from bedside_retriever.terms import CONCEPT_MARK, SHARES, Terms
from bedside_text import fold

_FILE = "concepts-{}.npy"


def concept_names(vocabulary: Vocabulary) -> list[str]:
    """Two for each concept: its id and its first term."""
    names = []
    for name in _numbers(vocabulary):
        plain = name.removeprefix(CONCEPT_MARK)
        terms = vocabulary.concepts.get(plain) or (plain,)
        names += [fold(each.replace("_", " ")) for each in (plain, terms[0])]
    return names


class ConceptWriter:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._numbers = _numbers(vocabulary)
        self._members, self._shares, self._starts = array("i"), array("f"), array("i", [0])

    def add(self, terms: Terms) -> None:
        for term, kind in terms.items():
            if not term.startswith(CONCEPT_MARK):
                break
            self._members.append(self._numbers[term])
            self._shares.append(SHARES[kind])
        self._starts.append(len(self._members))

    def write(self, encoder: Encoder, folder: Path) -> None:
        names = encoder.encode(concept_names(self._vocabulary))
        vectors = unit(names[::2] + names[1::2])
        vectors = unit(vectors - vectors.mean(axis=0))
        members, starts = np.array(self._members, np.int32), np.array(self._starts, np.int32)
        counts = np.bincount(members, minlength=len(vectors))
        weights = rarity(counts, len(starts) - 1)[members] * np.array(self._shares, np.float32)
        for start, end in zip(self._starts, self._starts[1:], strict=False):
            blend = weights[start:end] @ vectors[members[start:end]]
            weights[start:end] /= np.sqrt(blend @ blend) + 1e-6
        centre = names.mean(axis=0)
        arrays = {
            "vectors": vectors,
            "members": members,
            "weights": weights,
            "starts": starts,
            "background": np.array(centre @ centre),
        }
        for name, values in arrays.items():
            np.save(folder / _FILE.format(name), values)


class ConceptIndex:
    def __init__(self, vocabulary: Vocabulary, folder: Path) -> None:
        self._numbers = _numbers(vocabulary)
        self._vectors, self._members, self._weights, self._starts, background = (
            np.load(folder / _FILE.format(name))
            for name in ("vectors", "members", "weights", "starts", "background")
        )
        self.background = min(float(background), 0.99)
        """The mean cosine of unrelated texts, which differs widely between encoders."""

    def compare(self, query: Query, rows: Rows) -> Floats:
        """For each passage: its cosine with the query, and the share of it that the query names."""
        named = [at for at, term in enumerate(query.terms) if term in self._numbers]
        numbers = [self._numbers[query.terms[at]] for at in named]
        blend: Vectors = query.weights[named] @ self._vectors[numbers]
        closeness = self._vectors @ blend / (np.sqrt(blend @ blend) + 1e-6)
        asked = np.zeros(len(self._vectors), dtype=np.float32)
        asked[numbers] = 1
        counts = self._starts[rows + 1] - self._starts[rows]
        entries = ranges(self._starts[rows], counts)
        weights, members = self._weights[entries], self._members[entries]
        owners = np.repeat(np.arange(len(rows)), counts)
        cosines, shared, whole = (
            np.bincount(owners, weights * part, minlength=len(rows))
            for part in (closeness[members], asked[members], 1)
        )
        return np.array([cosines, shared / (whole + 1e-6)], dtype=np.float32)


def _numbers(vocabulary: Vocabulary) -> dict[str, int]:
    names = sorted({*vocabulary.concepts, *vocabulary.pairs, *vocabulary.undefined()})
    return {CONCEPT_MARK + name: number for number, name in enumerate(names)}
