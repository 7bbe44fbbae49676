"""The paper's baseline: a sentence with a question mark or a question starter is a question.

The paper has no rules for the other six tasks. Here they use the cue patterns alone, so this
extractor also serves when the encoder does not.
"""

import asyncio

from bedside_packs.language import Patterns
from bedside_reviewer.reading.askings import (
    asking_from,
    implicit_askings,
    matching_sentences,
    question_from,
)
from bedside_reviewer.reading.cues import cues_in, marks_from
from bedside_reviewer.reading.fragments import only_acknowledges
from bedside_reviewer.reading.subjects import SubjectReader
from bedside_reviewer.reading.values import value_of
from bedside_reviewer.reading.wants import want_of, wants_met
from bedside_reviewer.schema import (
    MAX_QUESTIONS,
    Analysis,
    Answer,
    Exchange,
    Given,
    Question,
    Unit,
    require_at_most,
)
from bedside_text import fold, squeeze


class RulesExtractor:
    def __init__(self, patterns: Patterns) -> None:
        self._patterns = patterns
        self._reader = SubjectReader(patterns)

    async def analyse(self, exchange: Exchange, given: Given | None = None) -> Analysis:
        return await asyncio.to_thread(self.analyse_now, exchange, given)

    def questions(self, exchange: Exchange) -> list[Question]:
        askings = matching_sentences(exchange, self._patterns["baseline_question"])
        require_at_most(MAX_QUESTIONS, len(askings), "questions")
        ids: dict[str, int] = {}
        return [
            question_from(
                asking, ids.setdefault(squeeze(asking.text), len(ids) + 1), self._patterns
            )
            for asking in askings or implicit_askings(exchange, self._patterns)
        ]

    def analyse_now(self, exchange: Exchange, given: Given | None = None) -> Analysis:
        questions = given.questions if given else self.questions(exchange)
        asked = []
        for question in {question.id: question for question in questions}.values():
            text = asking_from(question).core
            asked.append(
                (question, text, want_of(text, self._patterns), self._reader.subject(text).words)
            )
        units = []
        for span in exchange.sentences():
            sentence = fold(span.of(exchange.reply))
            marks = marks_from(cues_in(sentence, self._patterns))
            said = self._reader.subject(sentence).words
            gives = wants_met(sentence, self._patterns)
            answers = tuple(
                Answer(
                    question.id,
                    value_of(text, sentence, sentence, marks, self._patterns)
                    if question.polarity == "binary"
                    else None,
                )
                for question, text, want, words in asked
                if (given and given.all_answer)
                or (
                    (words & said or not words)
                    and want.name in gives
                    and not only_acknowledges(sentence, text, self._patterns)
                )
            )
            units.append(
                Unit(text=span.of(exchange.reply), span=span, marks=marks, answers=answers)
            )
        return Analysis(questions=tuple(questions), units=tuple(units), extractor="rules")
