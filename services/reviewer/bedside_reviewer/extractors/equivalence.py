"""Which questions are one question, asked again."""

from collections.abc import Callable, Sequence

from bedside_reviewer.learning.readings import Asked
from bedside_reviewer.schema import TITLE
from bedside_text import squeeze

_REWORDED = 0.9
_RESTATED_TITLE = 0.7


def number_questions(asked: Sequence[Asked], cosine: Callable[[str, str], float]) -> list[int]:
    """An id for each. In doubt they stay apart: a question merged by mistake goes unnoticed."""
    numbers: list[int] = []
    for at, question in enumerate(asked):
        same = (
            number
            for earlier, number in enumerate(numbers)
            if _same(asked[earlier], question, cosine, at - earlier == 1)
        )
        numbers.append(next(same, max(numbers, default=0) + 1))
    return numbers


def _same(one: Asked, other: Asked, cosine: Callable[[str, str], float], adjacent: bool) -> bool:
    if squeeze(one.setting) == squeeze(other.setting):
        return True
    if one.want is not other.want:
        return False
    named, renamed = one.subject.concepts, other.subject.concepts
    if one.asking.source == TITLE != other.asking.source:
        # A title sums up the message, whose own question then follows a long account.
        if (one.bare or other.bare) and one.want.name not in ("permission", "outcome", "fact"):
            return True
        nested = one.own.concepts <= other.own.concepts or other.own.concepts <= one.own.concepts
        return nested and cosine(one.core, other.core) >= _RESTATED_TITLE
    if one.polarity != other.polarity:
        return False
    if adjacent and other.bare and not other.around.focus and not other.asking.context:
        return one.want.name in ("method", "normal", "identity", "cause")
    if named != renamed or one.subject.background != other.subject.background:
        return False
    words, rewords = one.subject.words, other.subject.words
    if words and words == rewords:
        return True
    return bool(named) and cosine(one.setting, other.setting) >= _REWORDED
