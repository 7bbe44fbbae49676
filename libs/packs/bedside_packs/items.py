"""`items/*.jsonl`: the curated questions and answers."""

from typing import Annotated, Literal

from pydantic import Field

from bedside_packs.files import Record, Text
from bedside_text import Language

MAX_QUESTION_CHARACTERS = 2000
MAX_ANSWER_CHARACTERS = 32_000

Question = Annotated[Text, Field(max_length=MAX_QUESTION_CHARACTERS)]
Standing = Literal["pack", "own", "reviewed"]


class Source(Record):
    title: str = ""
    url: str = ""


class Item(Record):
    id: Annotated[Text, Field(max_length=128)]
    topic: str = ""
    """Shared by the translations of one item."""
    language: Language
    question: Question
    phrasings: tuple[Question, ...] = ()
    """Other ways to ask the same thing."""
    answer: Annotated[Text, Field(max_length=MAX_ANSWER_CHARACTERS)]
    facets: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    conflicts: tuple[str, ...] = ()
    """Restrictions under which this answer could do harm."""
    sources: tuple[Source, ...] = ()
    source_ids: tuple[str, ...] = ()
    """Ids of the imported rows merged into this item."""
    common: bool = False
    """Offered on an empty chat."""
    own: bool = False
    """The hospital wrote it, so the pack's title and notice do not speak of it."""
    reviewed_by: Annotated[str, Field(max_length=200)] = ""

    @property
    def standing(self) -> Standing:
        return "reviewed" if self.reviewed_by else "own" if self.own else "pack"
