"""A text with its words looked up, and the parts in which it is screened."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from bedside_safety.glossary import Glossary, meant
from bedside_text import COMMA, STOP, Hit, Tokens, tokenise

_SHORT = 12
_SHORTEST_CLAUSE = 5
_LONGEST_CLAUSE = 32
_LONGEST_WINDOW = 64
_SPACED_OUT = re.compile(r"(?<![^\W\d])(?:[\u3400-\u9fff][ .*_/~-]+){2,}")
_HAN = re.compile("[\u3400-\u9fff]")
_SPACERS = re.compile(r"[ .*_/~-]+")


@dataclass(frozen=True, slots=True)
class PassagePart:
    """A range of tokens that gets a vector of its own."""

    start: int
    end: int
    text: str
    is_clause: bool
    """Cut out of a longer stretch, which may have had an "if" or a "not any more" in it."""


@dataclass(frozen=True)
class Passage:
    tokens: Tokens
    hits: list[Hit]
    """All of them, those inside an idiom too: the classifier weighs an idiom for itself."""
    values: dict[Hit, float]
    """The number in a hit, where its phrase has a place for one."""

    @classmethod
    def read(cls, text: str, glossary: Glossary) -> "Passage":
        tokens = tokenise(text)
        return cls(tokens, *glossary.find(tokens))

    @cached_property
    def by_name(self) -> dict[str, list[Hit]]:
        """The hits that rules go by."""
        found: dict[str, list[Hit]] = {}
        for hit in meant(self.hits, self.values):
            found.setdefault(hit.name, []).append(hit)
        return found

    @property
    def script(self) -> int:
        """0 if there is any Chinese in it, and otherwise 1."""
        return int(_HAN.search(self.tokens.folded) is None)

    def hits_in(self, start: int, end: int) -> list[Hit]:
        first, last = bisect_left(self.hits, (start,)), bisect_left(self.hits, (end,))
        return [hit for hit in self.hits[first:last] if hit.end <= end]

    def is_spaced(self, at: int) -> bool:
        """Whether a gap parts this Chinese character from one before it."""
        words, spans = self.tokens.words, self.tokens.spans
        return spans[at - 1][1] < spans[at][0] and min(words[at - 1], words[at]) >= "\u3400"

    def whole(self) -> PassagePart:
        return self._part(0, len(self.tokens.words), is_clause=False)

    def parts(self) -> list[PassagePart]:
        """Windows that cover the text, and their clauses: one vector dilutes a last clause."""
        words = self.tokens.words
        if all(word in (COMMA, STOP) for word in words):
            return []
        if len(words) <= _SHORT:
            return [self.whole()]
        cuts = self._cuts()
        parts: list[PassagePart] = []
        first = 0
        while first < len(cuts) - 1:
            last = self._window_end(cuts, first)
            parts.append(self._part(cuts[first], cuts[last], is_clause=False))
            if last > first + 1:
                clauses = pairwise(cuts[first : last + 1])
                parts += [self._part(start, end, is_clause=True) for start, end in clauses]
            first = last
        return parts

    def _cuts(self) -> list[int]:
        count = len(self.tokens.words)
        cuts = [0]
        for end in (*self._breaks(), count):
            pieces = -(-(end - cuts[-1]) // _LONGEST_CLAUSE)
            start = cuts[-1]
            if end - start >= _SHORTEST_CLAUSE or end == count > start:
                cuts += [start + (end - start) * (piece + 1) // pieces for piece in range(pieces)]
        if len(cuts) > 2 and count - cuts[-2] < 3:
            del cuts[-2]
        return cuts

    def _breaks(self) -> Iterator[int]:
        """After punctuation, and at a space between Chinese characters, which stands for it."""
        words = self.tokens.words
        for at in range(1, len(words)):
            if words[at - 1] in (COMMA, STOP) or self.is_spaced(at):
                yield at

    def _window_end(self, cuts: list[int], first: int) -> int:
        """As far as fits, but back to the end of a sentence if there is one on the way."""
        last = bisect_left(cuts, cuts[first] + _LONGEST_WINDOW + 1) - 1
        if last == len(cuts) - 1:
            return last
        stops = (at for at in range(last, first, -1) if self.tokens.words[cuts[at] - 1] == STOP)
        return next(stops, last)

    def _part(self, start: int, end: int, *, is_clause: bool) -> PassagePart:
        spans = self.tokens.spans
        text = self.tokens.folded[spans[start][0] : spans[end - 1][1]] if end else ""
        text = _SPACED_OUT.sub(lambda run: _SPACERS.sub("", run.group()), text)
        return PassagePart(start, end, text.strip(" \n,;、.。"), is_clause)
