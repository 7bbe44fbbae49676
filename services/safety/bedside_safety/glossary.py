"""Find the pack's word lists in a text, minding idioms and denials."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from bedside_safety.tokens import tokenise

HARMLESS, DENIAL, BRIDGE = "harmless", "denial", "bridge"
"""A word inside a harmless phrase is ignored. One after a denial and any bridges is denied."""
DENIED = "not_"
# "No longer" is listed as `resolved`, and still denies what follows it.
_STILL_DENYING = (DENIAL, BRIDGE, "resolved", "retracted")

MAX_WORDINGS = 5000
_SEPARATOR = re.compile(r"[,，、\n]")
_MARK = re.compile(r"([()|])")
_RANGE = re.compile(r"(\d{1,4}(?:\.\d)?)~(\d{1,4}(?:\.\d)?)")


class Hit(NamedTuple):
    start: int
    end: int
    name: str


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


class Glossary:
    """One pass over a text finds every list, so more words and rules cost a message nothing."""

    def __init__(self, lists: Iterable[tuple[str, Iterable[str]]]) -> None:
        # Every beginning of a phrase is a key too, so that a search knows when to stop.
        self._names: dict[str, tuple[str, ...]] = {}
        for name, phrases in lists:
            for phrase in phrases:
                key = ""
                for word in tokenise(phrase).words:
                    key = f"{key} {word}" if key else word
                    self._names.setdefault(key, ())
                if key and name not in self._names[key]:
                    self._names[key] += (name,)

    def find(self, words: Sequence[str]) -> list[Hit]:
        """In order of their start. A denied hit is renamed `not_<name>`."""
        hits = list(self._all(words))
        harmless: dict[int, int] = {}
        ending: defaultdict[int, list[Hit]] = defaultdict(list)
        for hit in hits:
            if hit.name == HARMLESS:
                harmless |= dict.fromkeys(range(hit.start, hit.end), hit.end)
            if hit.name in (DENIAL, BRIDGE):
                ending[hit.end].append(hit)
        if not harmless and not ending:
            return hits
        # "Can't stop" and 止不住 hold a denial that denies nothing.
        spoken_for = {
            at for hit in hits if hit.name not in _STILL_DENYING for at in range(*hit[:2])
        }
        denied: set[int] = set()
        for end in sorted(ending):
            for hit in ending[end]:
                if hit.start not in spoken_for if hit.name == DENIAL else hit.start in denied:
                    denied.add(end)
        # A denied 出血 takes the 血 inside it along.
        reach = {at: hit.end for hit in hits if hit.start in denied for at in range(*hit[:2])}
        return [
            hit._replace(name=DENIED + hit.name) if reach.get(hit.start, 0) >= hit.end else hit
            for hit in hits
            if hit.name == HARMLESS or harmless.get(hit.start, 0) < hit.end
        ]

    def _all(self, words: Sequence[str]) -> Iterator[Hit]:
        for start, key in enumerate(words):
            end = start + 1
            while (names := self._names.get(key)) is not None:
                for name in names:
                    yield Hit(start, end, name)
                if end == len(words):
                    break
                key = f"{key} {words[end]}"
                end += 1
