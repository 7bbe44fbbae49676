"""The numbers in a text, in digits or in words: 38.5, 38,5, 三十八度五, 三百五, twenty five."""

from collections.abc import Iterator, Sequence

from bedside_packs.language import Numbers
from bedside_text import COMMA, Tokens

_LONGEST = 8


def numbers_in(tokens: Tokens, spelling: Numbers) -> Iterator[tuple[int, int, float]]:
    """Each number's first token, the token after its last, and its value."""
    words, spans = tokens.words, tokens.spans
    start = 0
    while start < len(words):
        end, value = _whole(tokens, start, spelling)
        if end == start:
            start += 1
            continue
        if value.is_integer() and end + 1 < len(words):
            after, tenths = _whole(tokens, end + 1, spelling)
            if after == end + 2 and tenths in range(10):
                close = spans[end - 1][1] + 1 == spans[end + 1][0]
                comma = words[end] == COMMA and close and words[end + 1].isdigit()
                if words[end] in spelling.points or (comma and words[start].isdigit()):
                    end, value = after, value + tenths / 10
                elif words[end] in spelling.units_as_points:
                    value += tenths / 10
        yield start, end, value
        start = end


def _whole(tokens: Tokens, start: int, spelling: Numbers) -> tuple[int, float]:
    words = tokens.words
    if words[start][0] in "0123456789":
        return start + 1, float(words[start])
    chinese = words[start] in spelling.numerals
    table = spelling.numerals if chinese else spelling.words
    values: list[float] = []
    for at in range(start, min(len(words), start + _LONGEST)):
        parted = chinese and at > start and tokens.spans[at - 1][1] < tokens.spans[at][0]
        if words[at] not in table or parted:
            break
        values.append(table[words[at]])
    return start + len(values), _chinese(values) if chinese else _english(values)


def _chinese(values: Sequence[float]) -> float:
    """Of two digits in a row, as in "three or four", the first."""
    total, digit, power = 0.0, 0.0, 1.0
    for value in values:
        if value >= 10:
            total, digit, power = total + (digit or 1) * value, 0, value
        elif value == 0:
            power = 1
        else:
            digit = digit or value
    # A last digit belongs to the next place down: 三百五 is 350.
    return total + digit * max(power / 10, 1)


def _english(values: Sequence[float]) -> float:
    total = 0.0
    for value in values:
        if value >= 100:
            total = (total or 1) * value
        elif total % 10 == 0:
            total += value
    return total
