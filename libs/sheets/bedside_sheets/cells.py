"""What people mean by what they type in a cell."""

import re
import unicodedata
from collections.abc import Callable

from bedside_packs.language import read_sheet_words
from bedside_text import fold

WORDS = read_sheet_words()
_YES, _NO = set(map(fold, WORDS.ticked)), set(map(fold, WORDS.unticked))
_SEPARATOR = re.compile(r"([、，,;；|\n])")
_HALF_WIDTH = {
    point: point - 0xFEE0 for point in range(0xFF10, 0xFF5B) if chr(point - 0xFEE0).isalnum()
} | {0xA0: 0x20, 0x200B: None}


def plain(cell: str) -> str:
    """Half-width letters and digits, and whole accents. Chinese punctuation is left as it is."""
    return unicodedata.normalize("NFC", cell.translate(_HALF_WIDTH)).strip()


def truth(cell: str) -> bool | None:
    """None for a blank. X is refused: it is a tick to some and a cross to others."""
    word = fold(cell).strip()
    if word and word not in _YES | _NO:
        raise ValueError(
            f"“{cell[:40]}” is neither yes nor no; write yes, 是, V or 1, or no, 否 or 0"
        )
    return word in _YES if word else None


def values_in(cell: str, *, whole: Callable[[str], bool] = lambda _: False) -> list[str]:
    """`whole` recognises a value that has a separator inside it."""
    parts = _SEPARATOR.split(cell)
    values: list[str] = []
    while parts:
        joined = len(parts) > 2 and parts[0].strip() and whole("".join(parts[:3]))
        taken = 3 if joined else 1
        values.append("".join(parts[:taken]).strip())
        parts = parts[taken + 1 :]
    return [value for value in values if value]


def lines_in(cell: str) -> list[str]:
    return [line.strip() for line in cell.split("\n") if line.strip()]
