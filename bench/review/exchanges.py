"""The exchanges that the reviewer's model learns from. `exchanges/README.md` has the format."""

import re
from dataclasses import dataclass
from pathlib import Path

from bedside_text import Span

FOLDER = Path(__file__).with_name("exchanges")
_QUESTION = re.compile(r"\[([^\[\]]+)\]")
_SENTENCE = re.compile(r"(-|\d[yn]?(?:,\d[yn]?)*) (.+)")


@dataclass(frozen=True)
class Line:
    text: str
    answers: dict[int, str]
    """By the question's place, from 0: "y", "n" or neither."""


@dataclass(frozen=True)
class Written:
    message: str
    questions: tuple[Span, ...]
    replies: tuple[tuple[Line, ...], ...]
    leaflet: bool = False
    """Its questions are each asked alone, and each has a reply of its own, in order."""


def read_exchanges(folder: Path = FOLDER) -> list[Written]:
    return [
        _written(block, leaflet=path.name.startswith("leaflets"))
        for path in sorted(folder.glob("*.txt"))
        for block in re.split(r"\n\s*\n", path.read_text(encoding="utf-8").strip())
    ]


def _written(block: str, *, leaflet: bool) -> Written:
    marked, *replies = block.removeprefix("M: ").split("\nR:\n")
    questions = tuple(
        Span(found.start() - 2 * at, found.end() - 2 * at - 2)
        for at, found in enumerate(_QUESTION.finditer(marked))
    )
    lines = tuple(tuple(map(_line, reply.split("\n"))) for reply in replies)
    return Written(_QUESTION.sub(r"\1", marked), questions, lines, leaflet)


def _line(line: str) -> Line:
    if not (found := _SENTENCE.fullmatch(line)):
        raise ValueError(f"not a labelled sentence: {line}")
    labels = re.findall(r"(\d)([yn]?)", found[1])
    return Line(found[2], {int(number) - 1: value for number, value in labels})
