"""The Response Content Units schema (Park et al., Appendix B), and the limits on its input."""

from dataclasses import dataclass
from typing import Literal

from bedside_packs.review import Directive, QuestionType, Value
from bedside_serving.errors import BedsideError
from bedside_text import Span, fold, split_sentences

Polarity = Literal["binary", "categorical", "open"]
ExtractorName = Literal["rules", "local", "qa", "llm"]

MAX_MESSAGES = 50
MAX_MESSAGE_CHARACTERS = 20_000
MAX_REPLY_CHARACTERS = 32_000
MAX_QUESTIONS = 100
MAX_SENTENCES = 1000
TITLE = -1
"""The `source` of a question in the title."""


class LimitError(BedsideError):
    """The input is larger than the reviewer takes."""


def require_at_most(limit: int, found: int, what: str) -> None:
    if found > limit:
        raise LimitError(f"{found:,} {what}; the limit is {limit:,}")


def _length(text: str) -> int:
    """A ligature can stand for a whole phrase, which is what would be read."""
    return max(len(text), len(fold(text[:MAX_REPLY_CHARACTERS])) // 2)


@dataclass(frozen=True, kw_only=True)
class Exchange:
    """A patient's messages, oldest first, and the reply. Raises `LimitError`."""

    title: str = ""
    messages: tuple[str, ...] = ()
    reply: str = ""
    searched: bool = False
    """Search chose the reply for this message, so its subject is not in doubt."""

    def __post_init__(self) -> None:
        written = sum(map(_length, (self.title, *self.messages)))
        require_at_most(MAX_MESSAGES, len(self.messages), "messages")
        require_at_most(MAX_MESSAGE_CHARACTERS, written, "characters in the title and message")
        require_at_most(MAX_REPLY_CHARACTERS, _length(self.reply), "characters in the reply")

    @property
    def sources(self) -> dict[int, str]:
        return {TITLE: self.title, **dict(enumerate(self.messages))}

    def sentences(self) -> list[Span]:
        spans = split_sentences(self.reply)
        require_at_most(MAX_SENTENCES, len(spans), "sentences in the reply")
        return spans


@dataclass(frozen=True, kw_only=True)
class Question:
    id: int
    text: str
    source: int
    """The index of the message that `span` points into, or `TITLE`."""
    span: Span
    polarity: Polarity
    type: QuestionType
    implicit: bool = False
    search_text: str = ""


@dataclass(frozen=True)
class Given:
    """What is already known, so that a later task can be scored without an earlier one's faults."""

    questions: tuple[Question, ...]
    all_answer: bool = False
    """Every sentence is known to answer them, and only yes or no is wanted."""


@dataclass(frozen=True, kw_only=True)
class Marks:
    directive: tuple[Directive, ...] = ()
    severe: bool = False
    conditional: bool = False
    prognosis: bool = False


@dataclass(frozen=True)
class Answer:
    id: int
    value: Value | None = None


@dataclass(frozen=True, kw_only=True)
class Unit:
    text: str
    span: Span
    marks: Marks
    answers: tuple[Answer, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Completeness:
    asked: int
    """Distinct explicit questions."""
    answered: int
    unanswered: tuple[int, ...]
    """Ids, implicit questions included."""
    directives: int
    prognoses: int
    proactive: int
    """Sentences with a directive or a prognosis that answer no explicit question."""


@dataclass(frozen=True, kw_only=True)
class Analysis:
    questions: tuple[Question, ...]
    units: tuple[Unit, ...]
    extractor: ExtractorName
    fallback: str = ""
    """Why the wanted extractor was not used."""

    @property
    def answered(self) -> frozenset[int]:
        return frozenset(answer.id for unit in self.units for answer in unit.answers)

    @property
    def completeness(self) -> Completeness:
        explicit = {question.id for question in self.questions if not question.implicit}
        return Completeness(
            asked=len(explicit),
            answered=len(explicit & self.answered),
            unanswered=tuple(sorted({question.id for question in self.questions} - self.answered)),
            directives=sum(bool(unit.marks.directive) for unit in self.units),
            prognoses=sum(unit.marks.prognosis for unit in self.units),
            proactive=sum(
                (bool(unit.marks.directive) or unit.marks.prognosis)
                and not any(answer.id in explicit for answer in unit.answers)
                for unit in self.units
            ),
        )
