"""Cut text into Chinese characters, Latin words and numbers, undoing common disguises."""

import re
from dataclasses import dataclass
from functools import cached_property

from bedside_text import Folded, fold, fold_aligned

COMMA, STOP = ",", "."
"""Every mark that ends a clause or a sentence becomes one of these two tokens."""

_TOKEN = re.compile(
    r"(?P<spelt>(?<![a-z'])(?:[a-z][ .*_-]){2,}[a-z](?![a-z']))"
    r"|(?P<word>[a-z]+(?:(?:'|[013@*!](?=[a-z]))[a-z]+)*)"
    r"|(?P<number>[0-9]{1,9}(?:\.[0-9]+)?)"
    r"|(?P<stop>(?:[。!?\n]|\.(?=\s|$))[。!?\s.]*)"
    r"|(?P<comma>[,;、]+|\.{2,})"
    r"|[^\W_]|[°%]"
)
_DISGUISES = str.maketrans({"'": None, "0": "o", "1": "i", "3": "e", "@": "a", "*": "i", "!": "i"})
_SPACERS = str.maketrans("", "", " .*_-")


@dataclass(frozen=True)
class Tokens:
    original: str
    folded: str
    words: list[str]
    spans: list[tuple[int, int]]
    """Of each word, in the folded text."""

    def original_span(self, start: int, end: int) -> tuple[int, int]:
        """Where the tokens from `start` to `end`, at least one, lie in the original text."""
        return self._aligned.original_span(self.spans[start][0], self.spans[end - 1][1])

    @cached_property
    def _aligned(self) -> Folded:
        return fold_aligned(self.original)


def tokenise(text: str) -> Tokens:
    """Spaces and symbols are dropped, so that "自 * 殺" reads as "自殺"."""
    folded = fold(text)
    words: list[str] = []
    spans: list[tuple[int, int]] = []
    for match in _TOKEN.finditer(folded):
        word, kind = match.group(), match.lastgroup
        if kind == "word":
            word = word.translate(_DISGUISES)
        elif kind == "spelt":
            word = word.translate(_SPACERS)
        elif kind == "number":
            whole, _, fraction = word.partition(".")
            word = f"{whole}.{fraction[:1]}" if fraction[:1].strip("0") else whole
        elif kind:
            word = STOP if kind == "stop" else COMMA
        words.append(word)
        spans.append(match.span())
    return Tokens(text, folded, words, spans)
