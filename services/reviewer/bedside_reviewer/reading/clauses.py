"""Clause boundaries, also where the writer typed no punctuation."""

import re
from itertools import pairwise

from bedside_reviewer.reading.interrogatives import (
    A_NOT_A,
    AUXILIARY,
    INVERSION,
    OPENER,
    REPORTED,
    WH_QUESTION,
    WH_WORD,
    asks,
)
from bedside_text import Span

_PAUSE = re.compile(
    r"(?:[;~…]|[,:](?!\d)|\.{2,}| [-–—]+ )[\s,;.]*"
    r"|(?<=[\u4e00-\u9fff])(?:\s+(?=[\u4e00-\u9fff])|\.)"
)
_JOINER = r"(?:and also|and|also|plus|but|so)"
_ENGLISH_START = re.compile(
    rf"(?<= )(?:{_JOINER} )?(?:{WH_QUESTION}|{INVERSION})"
    rf"|(?<= ){_JOINER} (?:{WH_WORD}|whether|if (?:i|it|he|she) (?:can|should|need|is|will)"
    rf"|(?:is|are|does|will) \w+ \w+)\b"
)
# After these, a question word or an auxiliary continues the clause.
_CONTINUES = re.compile(
    rf"(?:\b(?:{WH_WORD}|(?<!\bi )(?<!\bwe ){AUXILIARY}|know|knows|me|us|sure|about|of|on|ask"
    r"|see|wonder\w*|explain"
    r"|idea|(?:figure|find|work) out|or|to|i|you|we|he|she|they|thing|problem|worry|concern"
    r"|question|told|said|learn\w*"
    r"|understand|forgot|remember|matter)"
    rf"|\b{WH_WORD} (?:kind of |type of |sort of |many |much )?(?!is |are |about )\w+"
    rf"|{REPORTED}) $"
)
_RELATIVE = re.compile(r"(?:which|who|where) (?:is|was|are|were|has|have|had|can|will)\b(?! i\b)")
_ONLY_OPENER = re.compile(rf"\W*{OPENER}")
_HAN_END = re.compile(
    r"(?:吗(?!啡)|呢|怎么办(?![理手])|怎么回事|是什么原因|怎么处理|多少钱|正不正常|要不要紧)"
    r"(?:才好|才行|比较好|好(?![痛疼痒像多]))?[啊呀呢啦]*+(?=[\u4e00-\u9fffa-z]{2})"
)
_HAN_START = re.compile(
    r"(?:另外|还有(?!没有|救|多|什么|哪|几|其他|别的|必要|机会)|顺便|再来|而且|然后|以及|还想问)"
    rf"|(?P<bare>(?:可不可以|能不能|要不要|需不需要|会不会|是不是|什么时候|要?多久)|{A_NOT_A})"
)
_HAN_WHOLE = re.compile(
    r"(?:多久|什么|怎么|如何|哪|几|可不可以|能不能|要不要|会不会|是不是).{2,}$|.{3}(?:多久|几天)$"
)
_EMBEDS = re.compile(r"(?:请问|想问)$|知道|判断|确定|分辨")
# A question word and a final 吗 do not belong to one question.
_HAN_SECOND = re.compile(
    r"(?<!有)(?:多久|几[天次]|多少|[吃喝擦用]什么)(?=(?:可以|能|需要|要|会)(?!不)[^吗]{1,12}吗"
    r"(?!啡))"
)
_LOOK_BACK = 60


def split_at_pauses(text: str, span: Span) -> list[Span]:
    cuts = [pause.end() for pause in _PAUSE.finditer(text, span.start, span.end)]
    return _between(text, [span.start, *cuts, span.end])


def split_statements(sentence: str) -> list[str]:
    """The parts of a reply's sentence that may each take a different side."""
    runs = split_at_pauses(sentence, Span(0, len(sentence)))
    return [part for run in runs for part in re.split(r" (?=but |unless )", run.of(sentence))]


def split_clauses(text: str, sentence: Span) -> list[Span]:
    """Cut at pauses, and wherever a new question starts in a run of words."""
    clauses: list[Span] = []
    for run in split_at_pauses(text, sentence):
        words = run.of(text)
        cuts = sorted({*_english_cuts(words), *_han_cuts(words)})
        clauses += _between(text, [run.start, *(run.start + cut for cut in cuts), run.end])
    return clauses


def _english_cuts(run: str) -> list[int]:
    cuts = [0]
    for found in _ENGLISH_START.finditer(run):
        before = run[max(cuts[-1], found.start() - _LOOK_BACK) : found.start()]
        joined = re.match(_JOINER + " ", found.group())
        if _ONLY_OPENER.fullmatch(before):
            continue
        if joined and not re.search(f"{WH_QUESTION}|{INVERSION}", found.group()):
            if not asks(run[cuts[-1] : found.start()]):
                continue
        elif not joined and (_CONTINUES.search(before) or _RELATIVE.match(run, found.start())):
            continue
        cuts.append(found.start())
    return cuts[1:]


def _han_cuts(run: str) -> list[int]:
    cuts = [found.end() for end in (_HAN_END, _HAN_SECOND) for found in end.finditer(run)]
    for found in _HAN_START.finditer(run):
        start = max((cut for cut in cuts if cut <= found.start()), default=0)
        before = run[max(start, found.start() - _LOOK_BACK) : found.start()]
        after = run[found.start() : found.start() + _LOOK_BACK]
        whole = not found["bare"] or (_HAN_WHOLE.search(before) and len(after) > 4)
        if whole and asks(before) and asks(after) and not _EMBEDS.search(before):
            cuts.append(found.start())
    return cuts


def _between(text: str, cuts: list[int]) -> list[Span]:
    spans = []
    for start, end in pairwise(cuts):
        part = text[start:end]
        if any(char.isalnum() for char in part):
            spans.append(Span(end - len(part.lstrip()), start + len(part.rstrip())))
    return spans
