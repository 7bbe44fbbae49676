"""Find a vocabulary's concepts in a text."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import snowballstemmer

from bedside_packs.vocabulary import Vocabulary
from bedside_text import COMMA, STOP, PhraseMatcher, tokenise

BREAK = COMMA
"""Stands for any punctuation that ends a clause."""
_FILLER = ""
_PAIR_REACH = 5
_LONGEST_STEMMED = 30


class Mention(NamedTuple):
    """`start` and `end` count units."""

    concept: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Reading:
    units: list[str]
    """Folded Chinese characters, stems of Latin words, numbers and `BREAK`s."""
    mentions: list[Mention]
    fillers: set[int]
    """The positions of the units that say nothing."""


class ConceptFinder:
    def __init__(self, vocabulary: Vocabulary) -> None:
        lists = [*vocabulary.concepts.items(), (_FILLER, vocabulary.fillers)]
        self._terms = PhraseMatcher(lists, split_units)
        self._pairs: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
        for concept, pairs in vocabulary.pairs.items():
            for first, second in pairs:
                self._pairs[first].append((second, concept))
        self._broader = {name: _closure(name, vocabulary) for name in vocabulary.implies}

    def broader(self, concept: str) -> tuple[str, ...]:
        """Everything that a concept implies, directly or not."""
        return self._broader.get(concept, ())

    def is_term(self, word: str) -> bool:
        """Whether several units, as they stand, are a term or a filler."""
        units = split_units(word)
        return len(units) > 1 and any(
            hit.end - hit.start == len(units) for hit in self._terms.find(units)
        )

    def read(self, text: str) -> Reading:
        """A term inside a longer one does not count: "oral cancer" is not about the mouth."""
        units = split_units(text)
        hits = self._terms.longest(units, overlap=True)
        mentions = [Mention(name, start, end) for start, end, name in hits if name != _FILLER]
        fillers = {at for start, end, _ in hits for at in range(start, end)}
        fillers.difference_update(at for _, start, end in mentions for at in range(start, end))
        return Reading(units, [*mentions, *self._paired(mentions, units)], fillers)

    def _paired(self, mentions: list[Mention], units: list[str]) -> Iterator[Mention]:
        for at, one in enumerate(mentions):
            for partner, concept in self._pairs.get(one.concept, ()):
                for other in mentions[max(0, at - 2 * _PAIR_REACH) : at + 2 * _PAIR_REACH]:
                    if other.concept != partner:
                        continue
                    between = units[min(one.end, other.end) : max(one.start, other.start)]
                    if len(between) <= _PAIR_REACH and BREAK not in between:
                        start, end = min(one.start, other.start), max(one.end, other.end)
                        yield Mention(concept, start, end)


def split_units(text: str) -> list[str]:
    words = tokenise(text, literal=True).words
    return [_stem(word[:_LONGEST_STEMMED]) if word.isascii() else word for word in words]


@lru_cache(maxsize=1 << 16)
def _stem(word: str) -> str:
    # A stemmer holds the word that it is working on, so threads cannot share one.
    return BREAK if word == STOP else str(snowballstemmer.stemmer("english").stemWord(word))


def _closure(concept: str, vocabulary: Vocabulary) -> tuple[str, ...]:
    found = [concept]
    for name in found:
        found += [wider for wider in vocabulary.implies.get(name, ()) if wider not in found]
    return tuple(found[1:])
