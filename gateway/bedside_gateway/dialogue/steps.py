"""The steps that the dialogue asks to have carried out, and their results."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from bedside_gateway.dialogue.reply import Mark, Option, Source
from bedside_gateway.dialogue.state import Fact
from bedside_gateway.dialogue.trace import Round, Scored
from bedside_text import Language

_Result = TypeVar("_Result")


class Step(Generic[_Result]):
    """`yield from step` gives the step out and takes its result in: None if it failed."""

    def __iter__(self) -> Generator["Step[Any]", Any, _Result | None]:
        result: _Result | None = yield self
        return result


Flow = Generator[Step[Any], Any, _Result]


@dataclass(frozen=True, kw_only=True)
class Item:
    id: str
    language: str
    question: str
    answer: str
    facets: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    conflicts: tuple[str, ...] = ()
    sources: tuple[Source, ...] = ()
    standing: str = "pack"


@dataclass(frozen=True, kw_only=True)
class Signs:
    """As in the retriever's contract. The defaults stand for not knowing."""

    asks: float = 1.0
    several: float = 1.0
    leans: float = 0.0
    for_team: float = 0.0
    by_mouth: float = 0.0


@dataclass(frozen=True, kw_only=True)
class Found:
    release: str
    items: tuple[Item, ...]
    """Best first."""
    scores: tuple[Scored, ...]
    answerable: bool
    confidence: float
    close_match: bool
    signs: Signs = Signs()
    parts: tuple[str, ...] = ()
    sentence: str = ""
    """Of the item given last, where that is among the leaders again."""
    sentence_chance: float = 0.0


@dataclass(frozen=True, kw_only=True)
class Question:
    text: str
    search_text: str


@dataclass(frozen=True, kw_only=True)
class Move:
    kind: Literal["ask", "offer", "commit", "decline"]
    reason: str
    options: tuple[Option, ...] = ()
    """Facet values to ask about, items to offer, or the one item committed to."""
    facet: str = ""
    prompt: str = ""
    lasting: bool = False
    gain: float = 0.0
    ranking: tuple[Scored, ...] = ()
    mentioned: tuple[Fact, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Worded:
    text: str
    language: str
    generated: bool = False
    fallback: str = ""


@dataclass(frozen=True, kw_only=True)
class Reviewed:
    marks: tuple[Mark, ...]
    answered: bool


@dataclass(frozen=True, kw_only=True)
class Search(Step[Found]):
    release: str
    text: str
    earlier: str
    last_item: str
    language: Language


@dataclass(frozen=True, kw_only=True)
class Fetch(Step[tuple[Item, ...]]):
    release: str
    ids: tuple[str, ...]
    language: Language


@dataclass(frozen=True, kw_only=True)
class FindQuestions(Step[tuple[Question, ...]]):
    release: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Clarify(Step[Move]):
    text: str
    earlier: str
    restrictions: Mapping[str, bool]
    language: Language
    found: Found
    known: tuple[Fact, ...]
    rounds: tuple[Round, ...]
    rejected: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Interpret(Step[tuple[Fact, ...]]):
    release: str
    text: str
    asked: Round = field(default_factory=Round)


@dataclass(frozen=True, kw_only=True)
class Generate(Step[Worded]):
    release: str
    item: Item
    question: str
    language: Language


@dataclass(frozen=True, kw_only=True)
class Screen(Step[bool]):
    """Whether generated text trips a psychological flag."""

    text: str


@dataclass(frozen=True, kw_only=True)
class Review(Step[Reviewed]):
    release: str
    answer: str
    question: str = ""
    """Without one, the answer is only marked."""
