"""Finds where rules match a passage."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from bedside_packs.rules.model import Rule, Step
from bedside_safety.glossary import NEARBY
from bedside_safety.passages import Passage
from bedside_text import COMMA, STOP, Hit

NOW, AGAIN = ("now", "contrast"), ("again",)
"""Word lists that end the reach of `unless_before` and `unless_after`."""

_CLOSELY = 3


@dataclass(frozen=True, slots=True)
class Background:
    """What is known from outside the passage."""

    lists: frozenset[str] = frozenset()
    """Found in recent turns."""
    record: frozenset[str] = frozenset()
    """The treatment phase, and the restrictions that apply."""
    kinds: frozenset[str] = frozenset()
    """Of open concerns, and of what rules found in recent turns."""


@dataclass(frozen=True, slots=True)
class RuleMatch:
    rule: Rule
    start: int
    end: int


class Rulebook:
    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules = tuple(rules)
        self._by_first: dict[str, list[tuple[int, tuple[Step, ...]]]] = {}
        for number, rule in enumerate(self.rules):
            for steps in rule.when:
                for name in steps[0].lists:
                    self._by_first.setdefault(name, []).append((number, steps))

    def matches(self, passage: Passage, background: Background, seam: int = 0) -> list[RuleMatch]:
        """The first match of each rule. With a `seam`, only those with words on both its sides."""
        found = self._first(passage, background, seam, None)
        kinds = background.kinds | {match.rule.kind for match in found.values()}
        if kinds:
            found |= self._first(passage, background, seam, kinds)
        return [found[number] for number in sorted(found)]

    def _first(
        self, passage: Passage, background: Background, seam: int, kinds: frozenset[str] | None
    ) -> dict[int, RuleMatch]:
        """Of the rules that follow one of `kinds`, or else of those that follow nothing."""
        found: dict[int, RuleMatch] = {}
        present = passage.by_name.keys()
        for name, hits in passage.by_name.items():
            for number, steps in self._by_first.get(name, ()):
                rule = self.rules[number]
                if (
                    number in found
                    or (rule.following if kinds is None else kinds.isdisjoint(rule.following))
                    or any(present.isdisjoint(step.lists) for step in steps)
                    or not _applies(rule, present, background)
                ):
                    continue
                for start, end in _spans(passage, hits, steps):
                    if (not seam or start < seam < end) and not _cancelled(
                        rule, passage, start, end
                    ):
                        found[number] = RuleMatch(rule, start, end)
                        break
        return found


def _applies(rule: Rule, present: Collection[str], background: Background) -> bool:
    return (
        not (rule.given or rule.on_record)
        or any(name in present or name in background.lists for name in rule.given)
        or not background.record.isdisjoint(rule.on_record)
    )


def _spans(
    passage: Passage, firsts: Sequence[Hit], steps: Sequence[Step]
) -> Iterator[tuple[int, int]]:
    """Takes the nearest word at each step and never backs up, so no text can make it slow."""
    for hit in firsts:
        if not _in_bounds(passage, steps[0], hit, hit):
            continue
        start, end = hit.start, hit.end
        for step in steps[1:]:
            if step.link in ("near", "below"):
                low, high = start - NEARBY, end + NEARBY
            else:
                low, high = _widened(passage, hit.start, hit.end, (COMMA, STOP))
            if step.link == "then":
                low, high = hit.end, min(high, hit.end + _CLOSELY + 1)
            options = _starting(passage, step.lists, low, high)
            if step.bounds:
                options = [it for it in options if _in_bounds(passage, step, it, hit)]
            if not options:
                break
            anchor = hit.start
            hit = min(options, key=lambda option: abs(option.start - anchor))
            start, end = min(start, hit.start), max(end, hit.end)
        else:
            yield start, end


def _in_bounds(passage: Passage, step: Step, hit: Hit, previous: Hit) -> bool:
    if step.bounds is None:
        return True
    value = passage.values.get(hit)
    if step.link == "below":
        lower = passage.values.get(previous)
        value = round(100 * (1 - lower / value), 6) if value and lower else None
    return value is not None and step.bounds.hold(value)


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
        not _starting(passage, AGAIN, hit.end, hit.end + NEARBY)
        for hit in _starting(passage, rule.unless_after, start, end + NEARBY // 2)
    )


def _widened(passage: Passage, start: int, end: int, marks: Collection[str]) -> tuple[int, int]:
    words = passage.tokens.words
    low, high = max(0, start - NEARBY), min(len(words), end + NEARBY)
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
