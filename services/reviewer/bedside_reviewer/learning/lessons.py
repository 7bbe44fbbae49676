"""A pack's examples, read as the extractor will read real text."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from bedside_packs.language import Patterns
from bedside_packs.review import Example, QuestionType, Sentence
from bedside_reviewer.learning.readings import Asked, Said
from bedside_reviewer.reading.askings import Asking, find_askings
from bedside_reviewer.reading.clauses import split_at_pauses
from bedside_reviewer.reading.subjects import SubjectReader
from bedside_reviewer.schema import Exchange
from bedside_text import Span, detect_language, fold, split_sentences


@dataclass(frozen=True, eq=False)
class Labelled:
    said: Said
    sentence: Sentence


@dataclass(frozen=True, eq=False)
class Lesson:
    asked: Asked
    type: QuestionType
    english: bool
    answers: tuple[Labelled, ...]
    misses: tuple[Labelled, ...]

    @classmethod
    def read(cls, example: Example, reader: SubjectReader) -> "Lesson":
        def labelled(sentences: Sequence[Sentence]) -> tuple[Labelled, ...]:
            return tuple(Labelled(Said.read(one.text, reader), one) for one in sentences)

        text = example.question
        found = [
            one
            for one in find_askings(
                Exchange(messages=(text,)),
                reader.patterns,
                partial(_asking_clause, reader.patterns),
            )
            if not one.implicit
        ]
        whole = Asking(source=0, span=Span(0, len(text)), text=text, core=fold(text))
        language = detect_language(text, "en")
        return cls(
            asked=Asked.read(found[-1] if found else whole, reader),
            type=example.type,
            english=language == "en",
            answers=labelled(example.answers),
            misses=labelled(example.misses),
        )

    @property
    def sentences(self) -> tuple[Labelled, ...]:
        return self.answers + self.misses

    @property
    def texts(self) -> list[str]:
        return [*self.asked.texts, *(text for one in self.sentences for text in one.said.texts)]


def _asking_clause(patterns: Patterns, folded: str) -> list[Span]:
    """An example has one question. Needing no model, a build depends on the pack alone."""
    sentences = split_sentences(folded)
    sentence = ([it for it in sentences if "?" in it.of(folded)] or sentences)[-1]
    clauses = split_at_pauses(folded, sentence)
    asking = (it for it in clauses if patterns["baseline_question"].search(it.of(folded)))
    return [next(asking, sentence)]
