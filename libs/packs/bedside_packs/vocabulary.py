"""`vocabulary/*.yaml`: the different words that patients and clinicians use for one thing."""

from typing import Annotated

from pydantic import Field

from bedside_packs.files import Record, Text, read_yaml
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
    fillers: tuple[Term, ...] = ()
    """Words that say nothing about the subject of a question."""


def load_vocabulary(pack: Pack) -> Vocabulary:
    """The base's vocabulary with the pack's added. Raises `PackError`."""
    concepts: dict[str, tuple[str, ...]] = {}
    implies: dict[str, tuple[str, ...]] = {}
    fillers: tuple[str, ...] = ()
    for path in pack.files(FILES):
        found = read_yaml(path, Vocabulary)
        for merged, added in ((concepts, found.concepts), (implies, found.implies)):
            for name, entries in added.items():
                merged[name] = tuple(dict.fromkeys(merged.get(name, ()) + entries))
        fillers += found.fillers
    return Vocabulary(concepts=concepts, implies=implies, fillers=fillers)
