"""Find a vocabulary's concepts in a text."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import snowballstemmer

from bedside_packs.vocabulary import Vocabulary
from bedside_text import fold

BREAK = ","
"""Stands for any punctuation that ends a clause."""
_UNIT = re.compile(r"[a-z]+(?:'[a-z]+)?|\d+|[^\W\d_]|[,;:!?。、()\n]|\.(?!\d)")
_BREAKS = frozenset(",;:!?。、()\n.")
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


class Lexicon:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._terms: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
        for concept, terms in vocabulary.concepts.items():
            for key in dict.fromkeys(tuple(split_units(term)) for term in terms):
                self._terms[key].append(concept)
        for word in vocabulary.fillers:
            self._terms.setdefault(tuple(split_units(word)), [_FILLER])
        self._prefixes = {key[:end] for key in self._terms for end in range(1, len(key) + 1)}
        self._pairs: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
        for concept, pairs in vocabulary.pairs.items():
            for first, second in pairs:
                self._pairs[first].append((second, concept))
        self._broader = {name: _closure(name, vocabulary) for name in vocabulary.implies}

    def broader(self, concept: str) -> tuple[str, ...]:
        """Everything that a concept implies, directly or not."""
        return self._broader.get(concept, ())

    def read(self, text: str) -> Reading:
        """A term inside a longer one does not count: "oral cancer" is not about the mouth."""
        units = split_units(text)
        mentions: list[Mention] = []
        fillers: set[int] = set()
        for start, end, concepts in self._longest_terms(tuple(units)):
            if concepts == [_FILLER]:
                fillers.update(range(start, end))
            else:
                mentions += [Mention(concept, start, end) for concept in concepts]
        fillers.difference_update(at for _, start, end in mentions for at in range(start, end))
        return Reading(units, [*mentions, *self._paired(mentions, units)], fillers)

    def _longest_terms(self, units: tuple[str, ...]) -> Iterator[tuple[int, int, list[str]]]:
        reached = 0
        for start in range(len(units)):
            end, longest = start + 1, 0
            while end <= len(units) and (key := units[start:end]) in self._prefixes:
                if key in self._terms:
                    longest = end
                end += 1
            if longest > reached:
                reached = longest
                yield start, longest, self._terms[units[start:longest]]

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
    return [
        unit if not unit.isascii() and unit not in _BREAKS else _plain(unit[:_LONGEST_STEMMED])
        for unit in _UNIT.findall(fold(text))
    ]


@lru_cache(maxsize=1 << 16)
def _plain(unit: str) -> str:
    # A stemmer holds the word that it is working on, so threads cannot share one.
    return BREAK if unit in _BREAKS else str(snowballstemmer.stemmer("english").stemWord(unit))


def _closure(concept: str, vocabulary: Vocabulary) -> tuple[str, ...]:
    found = [concept]
    for name in found:
        found += [wider for wider in vocabulary.implies.get(name, ()) if wider not in found]
    return tuple(found[1:])
