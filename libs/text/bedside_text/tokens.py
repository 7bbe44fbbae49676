"""Cut text into Chinese characters, Latin words, numbers and the marks between clauses."""

import re
import unicodedata
from dataclasses import dataclass, field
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
_LETTERS = "a-zà-öø-\u024f\u1e00-\u1eff"
_MARKS = "\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f"
_RUN = f"[{_LETTERS}][{_LETTERS}{_MARKS}]*"
_INSIDE = f"[{_LETTERS}{_MARKS}']"
_DISGUISED = re.compile(
    rf"(?P<spelt>(?<!{_INSIDE})(?:[a-z][ .*_-]){{2,}}[a-z](?!{_INSIDE}))"
    rf"|(?P<word>{_RUN}(?:['013@*!][{_MARKS}]*{_RUN})*)|{_PLAIN}|[°%]"
)
_MARK = re.compile(f"[{_MARKS}]")
_STROKES = str.maketrans("đøłı", "doli")
_DISGUISES = str.maketrans({"'": None, "0": "o", "1": "i", "3": "e", "@": "a", "*": "i", "!": "i"})
_SPACERS = str.maketrans("", "", " .*_-")


@dataclass(frozen=True)
class Tokens:
    original: str
    folded: str
    words: list[str]
    spans: list[tuple[int, int]]
    """Of each word, in the folded text."""
    accented: dict[int, str] = field(default_factory=dict)
    """Words as they were spelt, where that was with accents: they tell tự tử from từ từ."""

    def original_span(self, start: int, end: int) -> tuple[int, int]:
        """Where the tokens from `start` to `end`, at least one, lie in the original text."""
        return self._aligned.original_span(self.spans[start][0], self.spans[end - 1][1])

    @cached_property
    def _aligned(self) -> Folded:
        return fold_aligned(self.original)


def tokenise(text: str, *, literal: bool = False) -> Tokens:
    """Spaces and symbols are dropped, and disguises undone: "su1c1de", "d.i.e", "kíll", "自(殺)".

    A `literal` reading expects no disguise: "we'll" is not "well", and a bracket ends a clause.
    Stored indexes and fitted models hold these words, so a change here changes their meaning.
    """
    folded = fold(text)
    words: list[str] = []
    spans: list[tuple[int, int]] = []
    accented: dict[int, str] = {}
    for match in (_LITERAL if literal else _DISGUISED).finditer(folded):
        word, kind = match.group(), match.lastgroup
        if kind == "word":
            word = word.translate(_DISGUISES)
            if not word.isascii():
                accented[len(words)] = unicodedata.normalize("NFC", word)
                word = _MARK.sub("", unicodedata.normalize("NFD", word)).translate(_STROKES)
        elif kind == "spelt":
            word = word.translate(_SPACERS)
        elif kind == "number":
            whole, _, fraction = word.partition(".")
            word = f"{whole}.{fraction[:1]}" if fraction[:1].strip("0") else whole
        elif kind:
            word = STOP if kind == "stop" else COMMA
        words.append(word)
        spans.append(match.span())
    return Tokens(text, folded, words, spans, accented)
