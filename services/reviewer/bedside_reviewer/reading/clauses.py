"""Clause boundaries, also where the writer typed no punctuation."""

import re
from itertools import pairwise

from bedside_packs.language import Patterns
from bedside_reviewer.reading.interrogatives import (
    asks,
)
from bedside_text import Span

_PAUSE = re.compile(
    r"(?:[;~…]|[,:](?!\d)|\.{2,}| [-–—]+ )[\s,;.]*"
    r"|(?<=[\u4e00-\u9fff])(?:\s+(?=[\u4e00-\u9fff])|\.)"
)
_LOOK_BACK = 60


def split_at_pauses(text: str, span: Span) -> list[Span]:
    cuts = [pause.end() for pause in _PAUSE.finditer(text, span.start, span.end)]
    return _between(text, [span.start, *cuts, span.end])


def split_statements(sentence: str, patterns: Patterns) -> list[str]:
    """The parts of a reply's sentence that may each take a different side."""
    runs = split_at_pauses(sentence, Span(0, len(sentence)))
    return [part for run in runs for part in patterns["contrast"].split(run.of(sentence))]


def split_clauses(text: str, sentence: Span, patterns: Patterns) -> list[Span]:
    """Cut at pauses, and wherever a new question starts in a run of words."""
    clauses: list[Span] = []
    for run in split_at_pauses(text, sentence):
        words = run.of(text)
        cuts = sorted({*_english_cuts(words, patterns), *_han_cuts(words, patterns)})
        clauses += _between(text, [run.start, *(run.start + cut for cut in cuts), run.end])
    return clauses


def _english_cuts(run: str, patterns: Patterns) -> list[int]:
    cuts = [0]
    for found in patterns["english_start"].finditer(run):
        before = run[max(cuts[-1], found.start() - _LOOK_BACK) : found.start()]
        joined = patterns["joined"].match(found.group())
        if patterns["only_opener"].fullmatch(before):
            continue
        if joined and not patterns["plain_question"].search(found.group()):
            if not asks(run[cuts[-1] : found.start()], patterns):
                continue
        elif not joined and (
            patterns["continues"].search(before) or patterns["relative"].match(run, found.start())
        ):
            continue
        cuts.append(found.start())
    return cuts[1:]


def _han_cuts(run: str, patterns: Patterns) -> list[int]:
    ends = patterns["chinese_end"], patterns["chinese_second"]
    cuts = [found.end() for end in ends for found in end.finditer(run)]
    for found in patterns["chinese_start"].finditer(run):
        start = max((cut for cut in cuts if cut <= found.start()), default=0)
        before = run[max(start, found.start() - _LOOK_BACK) : found.start()]
        after = run[found.start() : found.start() + _LOOK_BACK]
        whole = not found["bare"] or (patterns["chinese_whole"].search(before) and len(after) > 4)
        if (
            whole
            and asks(before, patterns)
            and asks(after, patterns)
            and not patterns["embeds"].search(before)
        ):
            cuts.append(found.start())
    return cuts


def _between(text: str, cuts: list[int]) -> list[Span]:
    spans = []
    for start, end in pairwise(cuts):
        part = text[start:end]
        if any(char.isalnum() for char in part):
            spans.append(Span(end - len(part.lstrip()), start + len(part.rstrip())))
    return spans
