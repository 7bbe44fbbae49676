"""Numbers with their units, alike in digits, English and Chinese."""

import re
from typing import NamedTuple

from bedside_packs.language import read_numbers, read_patterns
from bedside_packs.pack import Pack

_UNIT = "unit_"
_LIST_NUMBER = re.compile(r"(?:^|(?<=[。:;]))\s*\(?\d{1,2}[.)、](?!\d)", re.MULTILINE)


class Quantity(NamedTuple):
    value: float
    unit: str


class Quantities:
    def __init__(self, pack: Pack) -> None:
        self._numbers, patterns = read_numbers(pack), read_patterns(pack, "units")
        self._needs_unit = patterns["needs_unit"]
        self._units = [name.removeprefix(_UNIT) for name in patterns if name.startswith(_UNIT)]
        spelt, numerals = "|".join(self._numbers.words), "".join(self._numbers.numerals)
        number = rf"\d+(?:[.,]\d+)*|\b(?:{spelt})\b|[{numerals}]+"
        unit = "|".join(f"(?P<{name}>{patterns[_UNIT + name].pattern})" for name in self._units)
        self._quantity = re.compile(
            rf"(?:(?P<low>{number})\s*(?:{patterns['range'].pattern})\s*)?"
            rf"(?P<high>{number})[\s-]*(?:(?:{unit})(?![a-z]))?"
        )

    def find(self, folded: str) -> set[Quantity]:
        found: set[Quantity] = set()
        text = _LIST_NUMBER.sub(" ", folded)
        for short, full in self._numbers.short_for.items():
            text = text.replace(short, full)
        for match in self._quantity.finditer(text):
            unit = next((name for name in self._units if match[name]), "")
            for number in filter(None, (match["low"], match["high"])):
                if unit or not self._needs_unit.search(number):
                    found.add(Quantity(self._value(number), unit))
        return found

    def adds(self, answer: str, item: str) -> bool:
        """Both folded. "2 days" is not in an item that says "2 weeks"."""
        known = self.find(item)
        known |= {Quantity(quantity.value, "") for quantity in known}
        return not self.find(answer) <= known

    def _value(self, number: str) -> float:
        if number in self._numbers.words:
            return self._numbers.words[number]
        if number[0].isdecimal():
            whole, _, fraction = number.replace(",", "").partition(".")
            return float(f"{whole}.{fraction.replace('.', '')}")
        total = digit = 0.0
        for value in (self._numbers.numerals[char] for char in number):
            if value >= 10:
                total, digit = total + (digit or 1) * value, 0
            else:
                digit = digit + value if 0 < value < 1 else digit * 10 + value
        return total + digit
