"""The paper's seven tasks, put to a language model in three requests.

The model quotes questions and otherwise refers to numbers, so nothing that it invents can reach
the result: a quotation that is not in the text, or an unknown number, is dropped.
"""

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel

from bedside_llm import Failure, LlmError
from bedside_packs.language import Patterns
from bedside_packs.pack import Pack
from bedside_packs.review import Directive, QuestionType
from bedside_reviewer.metrics import DROPPED
from bedside_reviewer.reading.askings import implicit_askings, question_from
from bedside_reviewer.reading.cues import marks_from
from bedside_reviewer.schema import (
    MAX_QUESTIONS,
    Analysis,
    Answer,
    Exchange,
    Given,
    Marks,
    Polarity,
    Question,
    Unit,
)
from bedside_text import Span, fold, fold_aligned

if TYPE_CHECKING:
    from bedside_llm.model import LanguageModel


class _Quoted(BaseModel):
    quote: str
    group: int
    polarity: Polarity
    type: QuestionType


class Questions(BaseModel):
    questions: list[_Quoted]


class _Link(BaseModel):
    question: int
    sentence: int
    value: Literal["yes", "no", "neither"]


class Answers(BaseModel):
    answers: list[_Link]


class _Marked(BaseModel):
    sentence: int
    directive: list[Directive]
    severe: bool
    conditional: bool
    prognosis: bool


class Sentences(BaseModel):
    sentences: list[_Marked]


class LlmExtractor:
    def __init__(self, model: "LanguageModel", pack: Pack, patterns: Patterns) -> None:
        self._model = model
        self._patterns = patterns
        self._prompts = {
            task: pack.prompt(f"review-{task}") for task in ("questions", "answers", "sentences")
        }

    async def analyse(self, exchange: Exchange, given: Given | None = None) -> Analysis:
        """Raises `LlmError`."""
        spans = exchange.sentences()
        sentences = {number: span.of(exchange.reply) for number, span in enumerate(spans, 1)}
        marking = asyncio.create_task(self._marks(sentences))
        try:
            questions = given.questions if given else await self._questions(exchange)
            answers = await self._answers(exchange, questions, sentences)
            marks = await marking
        finally:
            marking.cancel()
            await asyncio.gather(marking, return_exceptions=True)
        units = tuple(
            Unit(text=text, span=span, marks=marks.get(number, Marks()), answers=answers[number])
            for (number, text), span in zip(sentences.items(), spans, strict=True)
        )
        return Analysis(questions=tuple(questions), units=units, extractor="llm")

    async def _questions(self, exchange: Exchange) -> list[Question]:
        if not any(text.strip() for text in exchange.sources.values()):
            return []
        data = {"title": exchange.title, "messages": exchange.messages}
        reply = await self._model.structured(
            Questions, system=self._prompts["questions"], data=data
        )
        placed = await asyncio.to_thread(_place, exchange, reply.questions[:MAX_QUESTIONS])
        DROPPED.inc(len(reply.questions) - len(placed))
        if reply.questions and not placed:
            # "Nothing was asked" would hide the very questions that the model saw.
            raise LlmError(Failure.UNREADABLE)
        ids: dict[int, int] = {}
        return [
            Question(
                id=ids.setdefault(quoted.group, len(ids) + 1),
                text=span.of(exchange.sources[source]),
                source=source,
                span=span,
                polarity=quoted.polarity,
                type=quoted.type,
            )
            for (source, span), quoted in sorted(placed.items())
        ] or [
            question_from(asking, 1, self._patterns)
            for asking in implicit_askings(exchange, self._patterns)
        ]

    async def _answers(
        self, exchange: Exchange, questions: Sequence[Question], sentences: dict[int, str]
    ) -> dict[int, tuple[Answer, ...]]:
        found: dict[int, dict[int, Answer]] = {number: {} for number in sentences}
        asked = {question.id: question for question in questions}
        if asked and sentences:
            listed = {
                number: {"text": one.text, "polarity": one.polarity, "implicit": one.implicit}
                for number, one in asked.items()
            }
            data = {"messages": exchange.messages, "questions": listed, "sentences": sentences}
            reply = await self._model.structured(
                Answers, system=self._prompts["answers"], data=data
            )
            for link in reply.answers:
                if link.question not in asked or link.sentence not in sentences:
                    DROPPED.inc()
                    continue
                binary = asked[link.question].polarity == "binary"
                value = link.value if binary and link.value != "neither" else None
                found[link.sentence][link.question] = Answer(link.question, value)
        return {number: tuple(links.values()) for number, links in found.items()}

    async def _marks(self, sentences: dict[int, str]) -> dict[int, Marks]:
        if not sentences:
            return {}
        reply = await self._model.structured(
            Sentences, system=self._prompts["sentences"], data={"sentences": sentences}
        )
        DROPPED.inc(sum(one.sentence not in sentences for one in reply.sentences))
        flags = ("severe", "conditional", "prognosis")
        return {
            one.sentence: marks_from([*one.directive, *(f for f in flags if getattr(one, f))])
            for one in reply.sentences
        }


def _place(exchange: Exchange, quotes: Sequence[_Quoted]) -> dict[tuple[int, Span], _Quoted]:
    """Each quotation's first free place. Case, script and width may differ from the text's."""
    folded = {source: fold_aligned(text) for source, text in exchange.sources.items()}
    placed: dict[tuple[int, Span], _Quoted] = {}

    def free_place(words: str) -> tuple[int, Span] | None:
        for source, text in folded.items():
            at = -1
            while (at := text.text.find(words, at + 1)) >= 0:
                place = source, Span(*text.original_span(at, at + len(words)))
                if place not in placed:
                    return place
        return None

    for quoted in quotes:
        if (words := fold(quoted.quote).strip()) and (place := free_place(words)):
            placed[place] = quoted
    return placed
