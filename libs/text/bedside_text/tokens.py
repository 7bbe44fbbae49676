"""Cut text into Chinese characters, Latin words, numbers and the marks between clauses."""

import re
from dataclasses import dataclass
from functools import cached_property

from bedside_text.folding import Folded, fold, fold_aligned

COMMA, STOP = ",", "."
"""Every mark that ends a clause or a sentence becomes one of these two tokens."""

_PLAIN = (
    r"(?P<number>[0-9]{1,9}(?:\.[0-9]+)?)"
    r"|(?P<stop>(?:[。!?\n]|\.(?=\s|$))[。!?\s.]*)"
    r"|(?P<comma>[,;、]+|\.{2,})"
    r"|[^\W_]"
)
_LITERAL = re.compile(rf"[a-z]+(?:'[a-z]+)?|{_PLAIN}|(?P<aside>[:().])")
_DISGUISED = re.compile(
    r"(?P<spelt>(?<![a-z'])(?:[a-z][ .*_-]){2,}[a-z](?![a-z']))"
    rf"|(?P<word>[a-z]+(?:(?:'|[013@*!](?=[a-z]))[a-z]+)*)|{_PLAIN}|[°%]"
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


def tokenise(text: str, *, literal: bool = False) -> Tokens:
    """Spaces and symbols are dropped, and disguises undone: "su1c1de", "d.i.e", "自(殺)".

    A `literal` reading expects no disguise: "we'll" is not "well", and a bracket ends a clause.
    Stored indexes and fitted models hold these words, so a change here changes their meaning.
    """
    folded = fold(text)
    words: list[str] = []
    spans: list[tuple[int, int]] = []
    for match in (_LITERAL if literal else _DISGUISED).finditer(folded):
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
