"""`generation.yaml`: the tone of generated answers, and the words that their checks look for."""

from pydantic import Field

from bedside_packs.files import Record, Text, read_layers
from bedside_packs.pack import Pack


class Generation(Record):
    tones: dict[str, dict[str, Text]] = Field(default_factory=dict)
    """An instruction on tone, by facet and value."""
    courtesies: tuple[Text, ...] = ()
    """Sentences of no clinical content that an answer may add."""
    drugs: tuple[tuple[Text, ...], ...] = ()
    """Medicines and remedies, each under all of its names."""
    drug_endings: tuple[Text, ...] = ()
    """Endings that mark a word as a medicine even if it is not listed."""
    warnings: dict[str, tuple[Text, ...]] = Field(default_factory=dict)
    """Words that mark a warning, by kind. An answer must keep each kind that its item has."""


def read_generation(pack: Pack) -> Generation:
    """A pack's tones replace the base's one by one; its lists add to the base's."""
    return read_layers(pack.files("generation.yaml"), Generation)
