"""The paper's reading-comprehension baseline: an extractive QA model finds each answer's span.

The paper has it do that task alone. Questions and marks come from the local extractor.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.special import softmax

from bedside_encoder import Vectors
from bedside_encoder.pretrained import Pretrained
from bedside_packs.language import Patterns
from bedside_reviewer.extractors.local import LocalExtractor
from bedside_reviewer.reading.askings import asking_from
from bedside_reviewer.reading.values import value_of
from bedside_reviewer.schema import (
    Analysis,
    Answer,
    Exchange,
    Given,
    Question,
    Unit,
    require_at_most,
)
from bedside_text import Span, clean, fold

MAX_READ_CHARACTERS = 100_000
"""The reply is read once for each question."""
_MOST_SPAN_TOKENS = 64


class QaExtractor:
    def __init__(
        self, model: Pretrained, local: LocalExtractor, patterns: Patterns, least: float
    ) -> None:
        self._model = model
        self._local = local
        self._patterns = patterns
        self._least = least

    async def analyse(self, exchange: Exchange, given: Given | None = None) -> Analysis:
        return await asyncio.to_thread(self.analyse_now, exchange, given)

    def analyse_now(self, exchange: Exchange, given: Given | None = None) -> Analysis:
        questions = self._local.analyse_now(replace(exchange, reply=""), given).questions
        distinct = {question.id: question for question in questions}.values()
        read = len(distinct) * len(exchange.reply)
        require_at_most(MAX_READ_CHARACTERS, read, "characters of reply times questions")
        units = list(self._local.analyse_now(Exchange(reply=exchange.reply)).units)
        for question in distinct if units else ():
            whole = Span(0, len(exchange.reply))
            span = whole if given and given.all_answer else self._span(question, exchange.reply)
            for at, unit in enumerate(units):
                if span and unit.span.start < span.end and span.start < unit.span.end:
                    units[at] = replace(unit, answers=(*unit.answers, self._answer(question, unit)))
        return Analysis(questions=questions, units=tuple(units), extractor="qa")

    def _span(self, question: Question, reply: str) -> Span | None:
        windows = self._model.windows(self._wording(question), clean(reply))
        starts, ends = self._model.run(windows, "start_logits", "end_logits")
        found = []
        for row, offsets in enumerate(windows["offset_mapping"].tolist()):
            inside = [at for at, text in enumerate(windows.sequence_ids(row)) if text == 1]
            if inside and (best := best_span(starts[row], ends[row], inside)):
                chance, first, last = best
                found.append((chance, Span(offsets[first][0], offsets[last][1])))
        chance, span = max(found, default=(0, None))
        return span if chance >= self._least else None

    def _wording(self, question: Question) -> str:
        """An implicit question has no words, so it gets those of its type."""
        if question.implicit:
            return f"{asking_from(question).core.capitalize()}?".replace(" i ", " I ")
        text, room = clean(question.search_text or question.text), self._model.most_tokens // 2
        while self._model.count_tokens(text) > room:
            text = text[len(text) // 4 :]
        return text

    def _answer(self, question: Question, unit: Unit) -> Answer:
        if question.polarity != "binary":
            return Answer(question.id)
        asked, said = fold(question.text), fold(unit.text)
        return Answer(question.id, value_of(asked, said, said, unit.marks, self._patterns))


def best_span(
    starts: Vectors, ends: Vectors, inside: Sequence[int]
) -> tuple[float, int, int] | None:
    """Its chance, and its first and last token. None if the model prefers "no answer", token 0."""
    tokens = [0, *inside]
    chances = np.outer(softmax(starts[tokens]), softmax(ends[tokens]))
    spans = np.tril(np.triu(chances[1:, 1:]), _MOST_SPAN_TOKENS - 1)
    first, last = divmod(int(spans.argmax()), len(inside))
    best = float(spans[first, last])
    return (best, inside[first], inside[last]) if best > chances[0, 0] else None
