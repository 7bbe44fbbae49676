"""The default extractor: a tuned model finds the questions, and reads the reply with the pack's."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial

import numpy as np

from bedside_encoder import Encoder, Vectors
from bedside_encoder.memory import VectorMemory, digest
from bedside_packs.language import Patterns
from bedside_reviewer.extractors.equivalence import number_questions
from bedside_reviewer.learning.evidence import link_inputs
from bedside_reviewer.learning.expectations import expectations
from bedside_reviewer.learning.finding import asking_clauses
from bedside_reviewer.learning.inputs import Query
from bedside_reviewer.learning.linking import link
from bedside_reviewer.learning.models import Models
from bedside_reviewer.learning.readings import TYPES, Asked, Said
from bedside_reviewer.reading.askings import asking_from, find_askings, question_from
from bedside_reviewer.reading.cues import MARKS, marks_from
from bedside_reviewer.reading.fragments import in_full, only_acknowledges
from bedside_reviewer.reading.subjects import SubjectReader
from bedside_reviewer.reading.values import value_of
from bedside_reviewer.schema import Analysis, Answer, Exchange, Given, Marks, Question, Unit
from bedside_text import fold

_NEAR_THE_BEST = 1.0
"""In log-odds."""
_AROUND_CHARACTERS = 200
_WARNINGS = {"severe", "conditional"}
_REMEMBERED_VECTORS = 10_000


class LocalExtractor:
    def __init__(
        self,
        models: Models,
        reader: SubjectReader,
        encoder: Encoder,
        curated: Mapping[bytes, Vectors] | None = None,
    ) -> None:
        self._models = models
        self._reader = reader
        self._patterns = reader.patterns
        self._memory = VectorMemory(encoder, size=_REMEMBERED_VECTORS, stored=curated)
        self._curated = curated or {}
        self._read_once = lru_cache(len(self._curated))(partial(Said.read, reader=reader))

    async def analyse(self, exchange: Exchange, given: Given | None = None) -> Analysis:
        return await asyncio.to_thread(self.analyse_now, exchange, given)

    def questions(self, exchange: Exchange) -> list[Question]:
        """Typed by wording alone. Encodes only to tell whether two look-alikes are the same."""
        askings = find_askings(exchange, self._patterns, asking_clauses)
        if len(askings) == 1:
            return [question_from(askings[0], 1, self._patterns)]
        asked = [Asked.read(asking, self._reader) for asking in askings]
        questions = self._numbered(asked)
        return [
            replace(question, search_text=text)
            for question, text in zip(questions, self._search_texts(asked), strict=True)
        ]

    def analyse_now(self, exchange: Exchange, given: Given | None = None) -> Analysis:
        askings = (
            list(map(asking_from, given.questions))
            if given
            else find_askings(exchange, self._patterns, asking_clauses)
        )
        spans = exchange.sentences()
        asked = [Asked.read(asking, self._reader) for asking in askings]
        sentences = [span.of(exchange.reply) for span in spans]
        # After "what should I use?", a bare "a soft brush" is no diagnosis.
        if any(one.want.name == "identity" for one in asked):
            sentences = [in_full(sentence, self._patterns) for sentence in sentences]
        said = list(map(self._said, sentences))
        vectors = self._memory.vectors(
            [text for one in asked for text in one.texts]
            + [text for one in said for text in (one.texts if asked else [one.text])]
        )
        questions = given.questions if given else self._typed(asked, vectors)
        if not said:
            return Analysis(questions=tuple(questions), units=(), extractor="local")
        inputs = np.array([one.mark_inputs(vectors[one.text]) for one in said])
        chances = self._models.mark_chances(inputs)
        marks = [_marks(one, row) for one, row in zip(said, chances, strict=True)]
        answers: list[list[Answer]] = [[] for _ in said]
        # The last wording of a repeated question speaks for it: a title says less.
        distinct = {question.id: one for question, one in zip(questions, asked, strict=True)}
        linked = self._linked(exchange, list(distinct.values()), said, vectors, chances)
        for (number, question), row in zip(distinct.items(), linked, strict=True):
            for column in range(len(said)) if given and given.all_answer else row:
                answers[column].append(
                    _answer(number, question, said[column], marks[column], vectors, self._patterns)
                )
        units = tuple(
            Unit(text=span.of(exchange.reply), span=span, marks=marked, answers=tuple(found))
            for span, marked, found in zip(spans, marks, answers, strict=True)
        )
        return Analysis(questions=tuple(questions), units=units, extractor="local")

    def _said(self, sentence: str) -> Said:
        """Only the pack's own sentences are remembered: any other may be about a patient."""
        if digest(fold(sentence)) in self._curated:
            return self._read_once(sentence)
        return Said.read(sentence, self._reader)

    def _numbered(self, asked: Sequence[Asked]) -> list[Question]:
        def cosine(one: str, other: str) -> float:
            vectors = self._memory.vectors((one, other))
            return float(vectors[one] @ vectors[other])

        numbered = zip(asked, number_questions(asked, cosine), strict=True)
        return [question_from(one.asking, number, self._patterns) for one, number in numbered]

    def _typed(self, asked: Sequence[Asked], vectors: Mapping[str, Vectors]) -> list[Question]:
        questions = self._numbered(asked)
        for at, one in enumerate(asked):
            if not one.asking.implicit:
                scores = self._models.type_scores(one.type_inputs(vectors))
                questions[at] = replace(questions[at], type=TYPES[int(scores.argmax())])
        return questions

    def _linked(
        self,
        exchange: Exchange,
        asked: Sequence[Asked],
        said: Sequence[Said],
        vectors: Mapping[str, Vectors],
        marks: Vectors,
    ) -> list[list[int]]:
        """For each question, its best sentence if that will do, and any that is nearly as good."""
        if not asked:
            return []
        chances = self._models.link_chances(link_inputs(asked, said, vectors, marks))
        chances *= [
            [not only_acknowledges(one.text, question.core, self._patterns) for one in said]
            for question in asked
        ]
        queries = [_query(exchange, one) for one in asked]
        expected = expectations(exchange, asked, said, vectors)
        scores = link(queries, [one.text for one in said], chances, expected)
        linked = scores >= np.maximum(scores.max(axis=1, keepdims=True) - _NEAR_THE_BEST, 0)
        return [np.flatnonzero(row).tolist() for row in linked]

    def _search_texts(self, asked: Sequence[Asked]) -> list[str]:
        """A question that names nothing takes the statement, or else the subject, before it.

        It never takes the earlier question whole, which would find that one's answer again.
        """
        texts = []
        carried = ""
        for one in asked:
            asking = one.asking
            text = asking.completed or asking.text
            written = self._reader.subject(fold(text))
            leans = one.refers or (not written.concepts and (one.bare or bool(written.background)))
            carried = asking.context or carried
            texts.append(f"{carried} {text}".strip() if leans else text)
            if self._reader.subject(fold(asking.lead_in)).focus:
                carried = asking.lead_in.strip()
            elif written.concepts and not (leans and carried):
                carried = written.focus
        return texts


def _query(exchange: Exchange, asked: Asked) -> Query:
    asking = asked.asking
    if asking.implicit:
        return Query(asked.core, fold(asking.text[-_AROUND_CHARACTERS:]))
    sources = exchange.sources
    text = sources.get(asking.source, "")
    earlier = (it for source, it in sources.items() if source < asking.source)
    later = (it for source, it in sources.items() if source > asking.source)
    before = " ".join([*earlier, text[: asking.span.start] + asking.lead_in])
    after = " ".join([text[asking.span.end :], *later])
    return Query(asked.core, fold(before[-_AROUND_CHARACTERS:]), fold(after[:_AROUND_CHARACTERS]))


def _marks(said: Said, chances: Vectors) -> Marks:
    """When to seek care is never left to the model alone."""
    found = {name for name, chance in zip(MARKS, chances, strict=True) if chance >= 0.5}
    if "followup" in said.cues and said.cues & _WARNINGS:
        found |= {name for name in MARKS if name in said.cues & {"followup", *_WARNINGS}}
    return marks_from(found | (said.cues & {"waived"}))


def _answer(
    number: int,
    asked: Asked,
    said: Said,
    marks: Marks,
    vectors: Mapping[str, Vectors],
    patterns: Patterns,
) -> Answer:
    if asked.polarity != "binary":
        return Answer(number)

    def closeness(clause: str) -> float:
        named = sum(word in clause for word in asked.subject.words)
        return named + float(vectors[clause] @ vectors[asked.core])

    opens = "replies" in said.cues and not any(word in said.text for word in asked.subject.words)
    clause = said.clauses[0] if opens else max(said.clauses, key=closeness)
    return Answer(number, value_of(asked.core, said.text, clause, marks, patterns))
