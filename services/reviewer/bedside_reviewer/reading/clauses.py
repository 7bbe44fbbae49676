"""Clause boundaries."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from operator import attrgetter

from bedside_packs.language import Patterns
from bedside_text import Span

_PAUSE = re.compile(
    r"(?:[;~…]|[,:](?!\d)|\.{2,}| [-–—]+ )[\s,;.]*"
    r"|(?<=[\u4e00-\u9fff])(?:\s+(?=[\u4e00-\u9fff])|\.)"
)
_MID_WORD = re.compile(r"(?<=[a-z'])[a-z']")
_TAIL = re.compile(rf"(?:{_MID_WORD.pattern})*[?!.。]*")


def split_at_pauses(text: str, span: Span) -> list[Span]:
    cuts = [pause.end() for pause in _PAUSE.finditer(text, span.start, span.end)]
    return between(text, [span.start, *cuts, span.end])


def split_statements(sentence: str, patterns: Patterns) -> list[str]:
    """The parts of a reply's sentence that may each take a different side."""
    runs = split_at_pauses(sentence, Span(0, len(sentence)))
    return [part for run in runs for part in patterns["contrast"].split(run.of(sentence))]


def within(text: str, sentence: Span, clauses: Sequence[Span], patterns: Patterns) -> list[Span]:
    """The parts of ordered `clauses` in a sentence, as whole words with their punctuation."""
    parts: list[Span] = []
    for at in range(bisect_right(clauses, sentence.start, key=attrgetter("end")), len(clauses)):
        if clauses[at].start >= sentence.end:
            break
        start = max(clauses[at].start, parts[-1].end if parts else sentence.start)
        while start > sentence.start and _MID_WORD.match(text, start):
            start -= 1
        end = min(clauses[at].end, sentence.end)
        if tail := _TAIL.match(text, end, sentence.end):
            end = tail.end()
        if start >= end:
            continue
        if parts and patterns["before_option"].search(text, parts[-1].start, start):
            start = parts.pop().start
        cuts = (found.start() for found in patterns["english_second"].finditer(text, start, end))
        parts += between(text, [start, *cuts, end])
    return parts


def between(text: str, cuts: list[int]) -> list[Span]:
    spans = []
    for start, end in pairwise(cuts):
        part = text[start:end]
        if any(char.isalnum() for char in part):
            spans.append(Span(end - len(part.lstrip()), start + len(part.rstrip())))
    return spans
