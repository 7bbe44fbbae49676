"""The questions in a question cell."""

import re

from bedside_builder.importing.draft import Change, Report
from bedside_packs.language import read_patterns
from bedside_text import is_han

_EDITORS_NOTE = read_patterns(None, "importing")["editors_note"]
# One space after a question mark starts a rider that cannot stand alone: "Will it heal? When?"
_NEXT_QUESTION = re.compile(r"(?<=[?？])(?:[^\S\n]?\n|\s{2})\s*")


def questions_in(cell: str, row: str, report: Report) -> list[str]:
    """The first is the item's question. The whole cell stays a phrasing: someone asked it so."""
    text = _EDITORS_NOTE.sub("", cell).strip() or cell
    if text != cell:
        report.note(Change.NOTE_REMOVED, f"{row}: {' '.join(_EDITORS_NOTE.findall(cell))}")
    questions = [one_line(part) for part in _NEXT_QUESTION.split(text)]
    if len(questions) == 1:
        return questions
    report.note(Change.SPLIT, f"{row}: {' | '.join(questions)}")
    return [*questions, " ".join(questions)]


def one_line(text: str) -> str:
    """A line that was broken only to fit its cell. Chinese takes no space at the break."""
    joined = ""
    for line in filter(None, map(str.strip, text.split("\n"))):
        tight = not joined or is_han(line[0]) or is_han(joined[-1])
        joined += line if tight else f" {line}"
    return " ".join(joined.split())
