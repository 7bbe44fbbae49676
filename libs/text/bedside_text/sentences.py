"""Sentence boundaries, as offsets into the original text."""

import re
from typing import NamedTuple

_BOUNDARY = re.compile(r"""(?:[。！？!?]+|\.+(?=["')]*(?:\s|$)))[」』”’"'）)]*|\n""")
_ABBREVIATION = re.compile(
    r"(?:\b(?:dr|mr|mrs|ms|prof|vs|approx|e\.g|i\.e|[a-z]\.[a-z])|^\s*\d{1,2})$", re.IGNORECASE
)
_LONGEST_ABBREVIATION = 8


class Span(NamedTuple):
    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]


def split_sentences(text: str) -> list[Span]:
    """Spans without surrounding space. "Dr. Lin", "38.5" and a list's "1." end no sentence."""
    spans: list[Span] = []
    start = 0
    for boundary in _BOUNDARY.finditer(text):
        before = text[max(start, boundary.start() - _LONGEST_ABBREVIATION) : boundary.start()]
        if boundary.group() == "." and _ABBREVIATION.search(before):
            continue
        spans += _trimmed(text, start, boundary.end())
        start = boundary.end()
    return spans + _trimmed(text, start, len(text))


def _trimmed(text: str, start: int, end: int) -> list[Span]:
    part = text[start:end]
    length = len(part.strip())
    start += len(part) - len(part.lstrip())
    return [Span(start, start + length)] if length else []
