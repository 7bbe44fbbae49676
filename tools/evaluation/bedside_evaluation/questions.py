"""Labelled questions, as `eval retrieval` and `eval clarification` read them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from pydantic import Field

from bedside_builder.starting import BuiltPack, built
from bedside_commands.lines import Line, read_lines
from bedside_packs.items import Item
from bedside_serving.errors import BedsideError
from bedside_serving.limits import MAX_TEXT_CHARACTERS

QuestionsFile = Annotated[
    Path,
    typer.Argument(
        metavar="FILE",
        help='JSON Lines: "text", and in "accept" the ids that answer it (none if unanswerable).',
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")]


class Question(Line):
    text: str = Field(min_length=1, max_length=MAX_TEXT_CHARACTERS)
    accept: frozenset[str]

    def answered_by(self, item: Item) -> bool:
        """An item goes by its id, its topic, and the ids of the rows merged into it."""
        return not self.accept.isdisjoint((item.id, item.topic, *item.source_ids))


def prepare(path: Path, pack: Path | None) -> tuple[list[Question], BuiltPack]:
    """The questions, and the pack that they are about."""
    if not (questions := read_lines(path, Question)):
        raise BedsideError(f"{path} has no questions")
    found = built(pack)
    require_items(questions, found.release.pack.items)
    return questions, found


def require_items(questions: Sequence[Question], items: Sequence[Item]) -> None:
    """Labels for another pack would score zero, which reads as a result."""
    names = {name for item in items for name in (item.id, item.topic, *item.source_ids)}
    labelled = [question for question in questions if question.accept]
    if labelled and all(question.accept.isdisjoint(names) for question in labelled):
        raise BedsideError('the pack has none of the ids in "accept"; name their pack with --pack')


def mean(values: Sequence[float]) -> float | None:
    return sum(values) / len(values) if values else None


def cell(value: float | None, form: str = ".1%") -> str:
    return f"{'-' if value is None else format(value, form):>10}"
