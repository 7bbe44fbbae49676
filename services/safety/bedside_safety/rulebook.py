"""Finds where rules match a passage."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from bedside_packs.safety import Rule
from bedside_safety.passages import Passage
from bedside_text import COMMA, STOP, Hit

NOW, AGAIN = ("now", "contrast"), ("again",)
"""Word lists that end the reach of `unless_before` and `unless_after`."""

_NEARBY = 24
_CLOSELY = 3
_OPERATOR = re.compile(r"\s*([+&>])\s*")


@dataclass(frozen=True, slots=True)
class RuleMatch:
    rule: Rule
    start: int
    end: int


def steps(condition: str) -> list[tuple[str, list[str]]]:
    """Each operator with the word lists after it, any of which will do."""
    pieces = ["", *_OPERATOR.split(condition.strip())]
    return [
        (operator, [name.strip() for name in names.split("|")])
        for operator, names in zip(pieces[::2], pieces[1::2], strict=True)
    ]


class Rulebook:
    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules = tuple(rules)
        self._by_first: dict[str, list[tuple[int, list[tuple[str, list[str]]]]]] = {}
        for number, rule in enumerate(self.rules):
            for condition in rule.when:
                (_, first), *rest = steps(condition)
                for name in first:
                    self._by_first.setdefault(name, []).append((number, rest))

    def matches(
        self, passage: Passage, known: Collection[str] = (), *, past: int = 0
    ) -> list[RuleMatch]:
        """The first match of each rule that ends after token `past`.

        `known` names the word lists found in the record and in recent turns.
        """
        found: dict[int, RuleMatch] = {}
        present = passage.by_name
        for name, hits in present.items():
            for number, rest in self._by_first.get(name, ()):
                rule = self.rules[number]
                if number in found or any(present.keys().isdisjoint(names) for _, names in rest):
                    continue
                if rule.given and not any(it in present or it in known for it in rule.given):
                    continue
                for start, end in _spans(passage, hits, rest):
                    if end > past and not _cancelled(rule, passage, start, end):
                        found[number] = RuleMatch(rule, start, end)
                        break
        return [found[number] for number in sorted(found)]


def _spans(
    passage: Passage, firsts: Sequence[Hit], rest: Sequence[tuple[str, list[str]]]
) -> Iterator[tuple[int, int]]:
    """Takes the nearest word at each step and never backs up, so no text can make it slow."""
    for hit in firsts:
        start, end = hit.start, hit.end
        for operator, names in rest:
            if operator == "+":
                low, high = start - _NEARBY, end + _NEARBY
            else:
                low, high = _widened(passage, hit.start, hit.end, (COMMA, STOP))
            if operator == ">":
                low, high = hit.end, min(high, hit.end + _CLOSELY + 1)
            if not (options := _starting(passage, names, low, high)):
                break
            anchor = hit.start
            hit = min(options, key=lambda option: abs(option.start - anchor))
            start, end = min(start, hit.start), max(end, hit.end)
        else:
            yield start, end


def _cancelled(rule: Rule, passage: Passage, start: int, end: int) -> bool:
    low, high = _widened(passage, start, end, (COMMA, STOP))
    # A space may stand for a comma. A match reaches across it, but what cancels one does not.
    low = max([low, *(at for at in range(low + 1, start + 1) if passage.is_spaced(at))])
    high = min([high, *(at for at in range(end, high) if passage.is_spaced(at))])
    if _starting(passage, rule.unless, low, high):
        return True
    opening, closing = _widened(passage, start, end, (STOP,))
    return any(
        not _starting(passage, NOW, hit.end, closing)
        for hit in _starting(passage, rule.unless_before, opening, end)
    ) or any(
        not _starting(passage, AGAIN, hit.end, hit.end + _NEARBY)
        for hit in _starting(passage, rule.unless_after, start, end + _NEARBY // 2)
    )


def _widened(passage: Passage, start: int, end: int, marks: Collection[str]) -> tuple[int, int]:
    words = passage.tokens.words
    low, high = max(0, start - _NEARBY), min(len(words), end + _NEARBY)
    while start > low and words[start - 1] not in marks:
        start -= 1
    while end < high and words[end] not in marks:
        end += 1
    return start, end


def _starting(passage: Passage, names: Iterable[str], low: int, high: int) -> list[Hit]:
    found: list[Hit] = []
    for name in names:
        if hits := passage.by_name.get(name):
            found += hits[bisect_left(hits, (low,)) : bisect_left(hits, (high,))]
    return found
