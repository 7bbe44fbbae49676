"""The terms by which lexical search compares two texts."""

from enum import IntEnum

from bedside_packs.lexicon import BREAK, Lexicon


class Kind(IntEnum):
    """How a term arose. A text that gives one term in two ways keeps the earlier kind."""

    CONCEPT = 0
    BROADER = 1
    """A concept that the text only implies."""
    WORD = 2
    """A Latin word or a pair of Chinese characters that is part of a concept's term."""
    OTHER_WORD = 3
    """One that the vocabulary does not know."""
    CHARACTER = 4
    OTHER_CHARACTER = 5


def terms_of(text: str, lexicon: Lexicon) -> dict[str, Kind]:
    reading = lexicon.read(text)
    terms = {f"#{mention.concept}": Kind.CONCEPT for mention in reading.mentions}
    for mention in reading.mentions:
        for name in lexicon.broader(mention.concept):
            terms.setdefault(f"#{name}", Kind.BROADER)
    known = {at for _, start, end in reading.mentions for at in range(start, end)}
    previous = ""
    for at, unit in enumerate(reading.units):
        if unit == BREAK or at in reading.fillers or unit.isdigit():
            previous = ""
        elif unit.isascii():
            terms.setdefault(unit, Kind.WORD if at in known else Kind.OTHER_WORD)
            previous = ""
        else:
            terms.setdefault(unit, Kind.CHARACTER if at in known else Kind.OTHER_CHARACTER)
            if previous:
                inside = at in known or at - 1 in known
                terms.setdefault(previous + unit, Kind.WORD if inside else Kind.OTHER_WORD)
            previous = unit
    return terms
