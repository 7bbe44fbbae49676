"""One spelling for matching: Simplified, half-width, lower-case, nothing invisible."""

import re
import unicodedata
from dataclasses import dataclass

from bedside_text.languages import is_han, simplify

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_NOT_WORD = re.compile(r"[\W_]+")
_QUOTES = {"‘": "'", "’": "'", "“": '"', "”": '"'}


class _Table(dict[int, str]):
    """Folds one character at a time, so that a word folds alike in any sentence."""

    def __missing__(self, point: int) -> str:
        char = chr(point)
        category = unicodedata.category(char)
        if category in {"Cn", "Co"}:
            return char  # Not remembered: there are a million of them.
        if category in {"Cf", "Cs", "Cc"} or 0xFE00 <= point <= 0xFE0F:
            folded = char if char.isspace() else ""
        else:
            plain = unicodedata.normalize("NFKC", _QUOTES.get(char, char)).casefold()
            folded = "".join(simplify(part) if is_han(part) else part for part in plain)
        self[point] = folded
        return folded


_TABLE = _Table()


@dataclass(frozen=True, slots=True)
class Folded:
    """Folded text, and for each of its characters the offset of the one it came from."""

    text: str
    origins: tuple[int, ...]

    def original_span(self, start: int, end: int) -> tuple[int, int]:
        """Map a span of the folded text, which must not be empty, to the original."""
        return self.origins[start], self.origins[end - 1] + 1


def clean(text: str) -> str:
    """Replace what protobuf and PostgreSQL cannot hold (NUL, lone surrogates); keeps offsets."""
    return _UNSTORABLE.sub("\ufffd", text)


def fold(text: str) -> str:
    return text.translate(_TABLE)


def fold_aligned(text: str) -> Folded:
    parts = [_TABLE[ord(char)] for char in text]
    origins = tuple(offset for offset, part in enumerate(parts) for _ in part)
    return Folded("".join(parts), origins)


def squeeze(text: str) -> str:
    """Folded letters and digits alone: the key under which two wordings are the same."""
    return _NOT_WORD.sub("", fold(text))
