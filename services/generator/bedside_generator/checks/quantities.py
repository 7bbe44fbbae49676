"""Numbers with their units, alike in digits, English and Chinese."""

import re
from typing import NamedTuple

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_TEENS = "fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS: dict[str, float] = {word: at for at, word in enumerate(f"{_SMALL} {_TEENS}".split())}
_WORDS |= {word: 20 + 10 * at for at, word in enumerate(_TENS.split())}
_WORDS |= {"half": 0.5, "double": 2, "hundred": 100, "thousand": 1000}
_DIGITS = {char: value for value, char in enumerate("零一二三四五六七八九")} | {"两": 2}
_POWERS = {"十": 10, "百": 100, "千": 1000, "万": 10_000}
_UNITS = {
    "mg": r"mg|milligrams?|毫克",
    "mcg": r"mcg|μg|micrograms?|微克",
    "kg": r"kg|kilos?|kilograms?|公斤|千克",
    "g": r"g|grams?|公克|克",
    "ml": r"ml|cc|c\.c|millilit(?:re|er)s?|毫升|西西",
    "l": r"l|lit(?:re|er)s?|公升|升",
    "cm": r"cm|centimet(?:re|er)s?|公分|厘米",
    "percent": r"%|per ?cent",
    "degree": r"°[cf]?|degrees?|度",
    "tablet": r"tablets?|pills?|capsules?|颗|粒|锭|片",
    "minute": r"mins?|minutes?|分钟",
    "hour": r"hours?|个?小时|个?钟头",
    "day": r"days?|天|日",
    "week": r"weeks?|周|个?星期|个?礼拜",
    "month": r"months?|个月",
    "year": r"years?|年",
    "time": r"times?|次",
}
_NUMBER = rf"\d+(?:[.,]\d+)*|\b(?:{'|'.join(_WORDS)})\b|[{''.join([*_DIGITS, *_POWERS])}半]+"
_UNIT = "|".join(f"(?P<{name}>{pattern})" for name, pattern in _UNITS.items())
_QUANTITY = re.compile(
    rf"(?:(?P<low>{_NUMBER})\s*(?:-|–|~|to|or|到|至|或)\s*)?"
    rf"(?P<high>{_NUMBER})[\s-]*(?:(?:{_UNIT})(?![a-z]))?"
)
_LIST_NUMBER = re.compile(r"(?:^|(?<=[。:;]))\s*\(?\d{1,2}[.)、](?!\d)", re.MULTILINE)


class Quantity(NamedTuple):
    value: float
    unit: str


def quantities(folded: str) -> set[Quantity]:
    found: set[Quantity] = set()
    text = _LIST_NUMBER.sub(" ", folded).replace("twice", "2 times")
    for match in _QUANTITY.finditer(text):
        unit = next((name for name in _UNITS if match[name]), "")
        for number in filter(None, (match["low"], match["high"])):
            # Without a unit, "one" and most Chinese numerals are parts of ordinary phrases.
            if unit or (number.isascii() and number != "one"):
                found.add(Quantity(_value(number), unit))
    return found


def adds_quantity(answer: str, item: str) -> bool:
    """Both folded. "2 days" is not in an item that says "2 weeks"."""
    known = quantities(item)
    known |= {Quantity(quantity.value, "") for quantity in known}
    return not quantities(answer) <= known


def _value(number: str) -> float:
    if number in _WORDS:
        return _WORDS[number]
    if number[0].isdecimal():
        whole, _, fraction = number.replace(",", "").partition(".")
        return float(f"{whole}.{fraction.replace('.', '')}")
    total = digit = 0.0
    for char in number:
        if char in _POWERS:
            total, digit = total + (digit or 1) * _POWERS[char], 0
        else:
            digit = digit + 0.5 if char == "半" else digit * 10 + _DIGITS[char]
    return total + digit
