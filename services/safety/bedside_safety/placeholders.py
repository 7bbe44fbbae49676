"""Spell out the braces in a phrase: another list, a part, a number, or a range of numbers."""

import re
from collections.abc import Mapping, Sequence
from itertools import product
from math import prod

from bedside_text import MAX_WORDINGS

NUMBER = "qnumberq"
"""Stands for any number. It is spelt as a word so that a phrase can be cut like any text."""

_BRACES = re.compile(r"\{([^{}]*)\}")
_RANGE = re.compile(r"(\d{1,4}(?:\.\d)?) to (\d{1,4}(?:\.\d)?)")
_DEEPEST = 4


def spelt_out(phrase: str, named: Mapping[str, Sequence[str]], depth: int = 0) -> list[str]:
    """Raises `ValueError`."""
    if "{" not in phrase and "}" not in phrase:
        return [phrase]
    pieces = _BRACES.split(phrase)
    if any("{" in piece or "}" in piece for piece in pieces):
        raise ValueError(f'"{phrase}" has a brace without its partner')
    if depth == _DEEPEST:
        raise ValueError(f'"{phrase}" leads back to itself, or through over {_DEEPEST} lists')
    choices = [
        _choices(piece, named, depth) if at % 2 else [piece] for at, piece in enumerate(pieces)
    ]
    if prod(map(len, choices)) > MAX_WORDINGS:
        raise ValueError(f'"{phrase}" has more than {MAX_WORDINGS:,} wordings')
    return [" ".join(filter(None, map(str.strip, chosen))) for chosen in product(*choices)]


def _choices(name: str, named: Mapping[str, Sequence[str]], depth: int) -> list[str]:
    if name == "number":
        return [NUMBER]
    if bounds := _RANGE.fullmatch(name):
        low, high = (round(float(bound) * 10) for bound in bounds.groups())
        return [f"{tenths / 10:g}" for tenths in range(low, high + 1, 1 if "." in name else 10)]
    if name not in named:
        raise ValueError(f'there is no list or part "{name}"')
    found: list[str] = []
    for phrase in named[name]:
        found += spelt_out(phrase, named, depth + 1)
        if len(found) > MAX_WORDINGS:
            raise ValueError(f'"{name}" has more than {MAX_WORDINGS:,} wordings')
    return found
