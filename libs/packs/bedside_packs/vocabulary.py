"""`vocabulary/*.yaml`: the different words that patients and clinicians use for one thing."""

from typing import Annotated

from pydantic import Field

from bedside_packs.files import Record, Text, read_layers
from bedside_packs.pack import Pack

FILES = "vocabulary/*.yaml"
MAX_TERM_CHARACTERS = 60

Term = Annotated[Text, Field(max_length=MAX_TERM_CHARACTERS)]


class Vocabulary(Record):
    concepts: dict[Text, tuple[Term, ...]] = Field(default_factory=dict)
    """The terms of each concept, in any language. A concept that has the id of a facet value
    also tells when a patient's text names that value."""
    implies: dict[Text, tuple[Text, ...]] = Field(default_factory=dict)
    """For a concept, the broader ones that it is a case of: coffee is a drink."""
    pairs: dict[Text, tuple[tuple[Text, Text], ...]] = Field(default_factory=dict)
    """For a concept, pairs of others that mean it when they stand close: mouth and dry."""
    vague: tuple[Text, ...] = ()
    """Concepts that are complaints with several causes. Alone, they are asked about first."""
    modifiers: tuple[Text, ...] = ()
    """Concepts that qualify a question and are seldom its subject: when, after, hospital."""
    foreign: tuple[Text, ...] = ()
    """Concepts outside the speciality. An item must name one to answer a question about it."""
    fillers: tuple[Term, ...] = ()
    """Words that say nothing about the subject of a question."""
    negations: tuple[Term, ...] = ()
    """Words that deny the facet value just after them."""

    def undefined(self) -> list[str]:
        """The concepts that are referred to and never defined."""
        named = {*self.implies, *self.vague, *self.modifiers, *self.foreign}
        named.update(name for names in self.implies.values() for name in names)
        named.update(name for pairs in self.pairs.values() for pair in pairs for name in pair)
        return sorted(named - {*self.concepts, *self.pairs})


def load_vocabulary(pack: Pack) -> Vocabulary:
    """The base's vocabulary with the pack's added. Raises `PackError`."""
    return read_layers(pack.files(FILES), Vocabulary)
