"""The terms by which lexical search compares two texts."""

from enum import IntEnum

from bedside_packs.concepts import BREAK, ConceptFinder
from bedside_packs.vocabulary import Vocabulary

CONCEPT_MARK = "#"


class Kind(IntEnum):
    """How a term arose, which decides how much it counts."""

    CONCEPT = 0
    FOREIGN = 1
    """A concept outside the speciality."""
    MODIFIER = 2
    BROADER = 3
    """A concept that the text only implies."""
    BROADER_MODIFIER = 4
    WORD = 5
    """A Latin word or a pair of Chinese characters that touches a concept's term."""
    OTHER_WORD = 6
    """One that the vocabulary does not know."""
    CHARACTER = 7
    OTHER_CHARACTER = 8


SHARES = (1.0, 1.0, 0.5, 0.5, 0.25, 0.3, 0.5, 0.15, 0.25)
"""By kind. A concept's characters and their pairs repeat what it has already said."""

Terms = dict[str, Kind]


class Analyser:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._finder = ConceptFinder(vocabulary)
        self._kinds = dict.fromkeys(vocabulary.foreign, Kind.FOREIGN)
        self._kinds.update(dict.fromkeys(vocabulary.modifiers, Kind.MODIFIER))

    def terms(self, text: str) -> Terms:
        reading = self._finder.read(text)
        named = dict.fromkeys(mention.concept for mention in reading.mentions)
        terms = {CONCEPT_MARK + name: self._kinds.get(name, Kind.CONCEPT) for name in named}
        for name in (wider for each in named for wider in self._finder.broader(each)):
            slight = self._kinds.get(name) is Kind.MODIFIER
            terms.setdefault(CONCEPT_MARK + name, Kind.BROADER_MODIFIER if slight else Kind.BROADER)
        known = {at for _, start, end in reading.mentions for at in range(start, end)}
        previous = ""
        for at, unit in enumerate(reading.units):
            if unit == BREAK or at in reading.fillers or unit[0].isdigit():
                previous = ""
            elif unit.isascii():
                terms.setdefault(unit, Kind.WORD if at in known else Kind.OTHER_WORD)
                previous = ""
            else:
                terms.setdefault(unit, Kind.CHARACTER if at in known else Kind.OTHER_CHARACTER)
                if previous:
                    touches = at in known or at - 1 in known
                    terms.setdefault(previous + unit, Kind.WORD if touches else Kind.OTHER_WORD)
                previous = unit
        return terms
