"""Find listed phrases among a text's words."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

MAX_WORDINGS = 5000
_MOST_SKIPS = 3
_SEPARATOR = re.compile(r"[,，、\n]")
_MARK = re.compile(r"([()|])")
_RANGE = re.compile(r"(\d{1,4}(?:\.\d)?)~(\d{1,4}(?:\.\d)?)")


class Hit(NamedTuple):
    """The words from `start` up to `end` are a phrase of the list `name`."""

    start: int
    end: int
    name: str


class Detour(NamedTuple):
    """The words from some place up to `end` may also be read as `word`, or skipped if it is ""."""

    end: int
    word: str
    value: float | None = None


class PhraseMatcher:
    """One pass over a text finds every list, so more phrases cost a message nothing."""

    def __init__(
        self, lists: Iterable[tuple[str, Iterable[str]]], cut: Callable[[str], Sequence[str]]
    ) -> None:
        """`cut` gives a phrase's words, in the form in which `find` will be given a text's."""
        # Every beginning of a phrase is a key too, so that a search knows when to stop.
        self._names: dict[str, tuple[str, ...]] = {}
        for name, phrases in lists:
            for phrase in phrases:
                key = ""
                for word in cut(phrase):
                    key = f"{key} {word}" if key else word
                    self._names.setdefault(key, ())
                if key and name not in self._names[key]:
                    self._names[key] += (name,)

    def find(self, words: Sequence[str]) -> list[Hit]:
        """Every hit, overlapping or not, in order of start, then end, then list."""
        hits = []
        for start, key in enumerate(words):
            end = start + 1
            while (names := self._names.get(key)) is not None:
                hits += [Hit(start, end, name) for name in names]
                if end == len(words):
                    break
                key = f"{key} {words[end]}"
                end += 1
        return hits

    def trace(
        self, words: Sequence[str], detours: Mapping[int, Sequence[Detour]]
    ) -> dict[Hit, float | None]:
        """Every hit by any way through the words, with the first value met on its way.

        A phrase may skip three times, and never at its ends.
        """
        found: dict[Hit, float | None] = {}
        for start, first in enumerate(words):
            if first not in self._names and start not in detours:
                continue
            ways: list[tuple[str, int, int, float | None]] = [("", start, 0, None)]
            while ways:
                key, at, skips, held = ways.pop()
                if at == len(words):
                    continue
                for end, word, value in ((at + 1, words[at], None), *detours.get(at, ())):
                    if not word:
                        if key and skips < _MOST_SKIPS:
                            ways.append((key, end, skips + 1, held))
                        continue
                    longer = f"{key} {word}" if key else word
                    if (names := self._names.get(longer)) is not None:
                        value = value if held is None else held
                        for name in names:
                            if found.get(hit := Hit(start, end, name)) is None:
                                found[hit] = value
                        ways.append((longer, end, skips, value))
        return found

    def longest(self, words: Sequence[str], *, overlap: bool) -> list[Hit]:
        """No hit inside a longer one. Without `overlap`, none that starts in an earlier one."""
        hits = self.find(words)
        kept: dict[int, int] = {}
        reached = 0
        for start, end in {hit.start: hit.end for hit in hits}.items():
            if end > reached if overlap else start >= reached:
                kept[start] = reached = end
        return [hit for hit in hits if kept.get(hit.start) == hit.end]


def wordings(phrases: str) -> Iterator[str]:
    """Spell out a word list. Raises `ValueError` for a phrase that cannot be."""
    for phrase in filter(None, map(str.strip, _SEPARATOR.split(phrases))):
        # One entry for each open bracket: its finished options, and the one being read.
        levels: list[tuple[list[str], list[str]]] = [([], [""])]
        for piece in _MARK.split(phrase):
            if piece in ("|", ")") and len(levels) == 1:
                raise ValueError(f'"{phrase}" has a {piece} outside any bracket')
            if piece == "(":
                levels.append(([], [""]))
            elif piece == "|":
                levels[-1] = ([*levels[-1][0], *levels[-1][1]], [""])
            else:
                endings = [*chain(*levels.pop())] if piece == ")" else _numbers(piece)
                finished, current = levels[-1]
                if len(finished) + len(current) * len(endings) > MAX_WORDINGS:
                    raise ValueError(f'"{phrase}" has more than {MAX_WORDINGS:,} wordings')
                levels[-1] = (finished, [start + end for start in current for end in endings])
        if len(levels) > 1:
            raise ValueError(f'"{phrase}" has a bracket that is not closed')
        yield from levels[0][1]


def _numbers(option: str) -> list[str]:
    """`3~5` is 3, 4 and 5. With a decimal point, a range goes in tenths."""
    if not (bounds := _RANGE.fullmatch(option)):
        return [option]
    low, high = (round(float(bound) * 10) for bound in bounds.groups())
    return [f"{tenths / 10:g}" for tenths in range(low, high + 1, 1 if "." in option else 10)]
