"""How well unanswered questions are told from answered ones."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from pydantic import BaseModel, Field, model_validator

from bedside_reviewer.extractors.interface import Extractor
from bedside_reviewer.schema import Exchange


class Label(BaseModel):
    about: str = Field(min_length=1)
    """Words of the message that lie in this question and in no earlier one."""
    answered: bool


class Pair(BaseModel):
    title: str = ""
    message: str
    reply: str
    questions: list[Label]

    @model_validator(mode="after")
    def _labels_quote_the_message(self) -> Self:
        if any(one.about not in f"{self.title}\n{self.message}" for one in self.questions):
            raise ValueError('an "about" is not in the message')
        return self


@dataclass(frozen=True)
class Outcome:
    unanswered: int
    unanswered_found: int
    answered: int
    answered_called_unanswered: int
    not_extracted: int
    """Each also counts as an error above, whichever its label."""


async def score_pairs(extractor: Extractor, pairs: Iterable[Pair]) -> Outcome:
    results: list[tuple[bool, bool | None]] = []
    for pair in pairs:
        exchange = Exchange(title=pair.title, messages=(pair.message,), reply=pair.reply)
        analysis = await extractor.analyse(exchange)
        for label in pair.questions:
            found = [q.id for q in analysis.questions if label.about in q.text and not q.implicit]
            results.append((label.answered, found[0] in analysis.answered if found else None))
    return Outcome(
        unanswered=sum(not gold for gold, _ in results),
        unanswered_found=results.count((False, False)),
        answered=sum(gold for gold, _ in results),
        answered_called_unanswered=sum(gold and not said for gold, said in results),
        not_extracted=sum(said is None for _, said in results),
    )
