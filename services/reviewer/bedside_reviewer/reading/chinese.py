"""The clauses that ask, in Chinese. Its question words tell more surely than the tuned model."""

import re

from bedside_packs.language import Patterns
from bedside_reviewer.reading.clauses import between, split_at_pauses
from bedside_text import Span

_HAN, _LATIN = re.compile("[\u4e00-\u9fff]"), re.compile("[a-z]+")
_LOOK_BACK = 60


def is_chinese(sentence: str) -> bool:
    return len(_HAN.findall(sentence)) >= max(1, len(_LATIN.findall(sentence)))


def chinese_questions(text: str, sentence: Span, patterns: Patterns) -> list[Span]:
    """Each with the clause beside it, where the two are options of one question."""
    clauses: list[Span] = []
    for run in split_at_pauses(text, sentence):
        cuts = sorted(set(_cuts(run.of(text), patterns)))
        clauses += between(text, [run.start, *(run.start + cut for cut in cuts), run.end])
    asking = [_asks(clause.of(text), patterns) for clause in clauses]
    found: list[Span] = []
    for at, clause in enumerate(clauses):
        words, free = clause.of(text), at and not (found and found[-1].end == clauses[at - 1].end)
        if asking[at]:
            second = free and patterns["alternative"].match(words)
            found.append(Span(clauses[at - 1].start, clause.end) if second else clause)
        elif at and asking[at - 1] and patterns["second_option"].match(words):
            found[-1] = Span(found[-1].start, clause.end)
    return found


def _asks(clause: str, patterns: Patterns) -> bool:
    return bool(patterns["chinese_question"].search(patterns["chinese_statement"].sub("~", clause)))


def _cuts(run: str, patterns: Patterns) -> list[int]:
    """Wherever a new question starts in a run of characters."""
    ends = patterns["chinese_end"], patterns["chinese_second"]
    cuts = [found.end() for end in ends for found in end.finditer(run)]
    for found in patterns["chinese_start"].finditer(run):
        start = max((cut for cut in cuts if cut <= found.start()), default=0)
        before = run[max(start, found.start() - _LOOK_BACK) : found.start()]
        after = run[found.start() : found.start() + _LOOK_BACK]
        whole = not found["bare"] or (patterns["chinese_whole"].search(before) and len(after) > 4)
        if (
            whole
            and _asks(before, patterns)
            and _asks(after, patterns)
            and not patterns["embeds"].search(before)
        ):
            cuts.append(found.start())
    return cuts
