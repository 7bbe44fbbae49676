"""`generation.yaml`: the tone of generated answers, and the words that their checks look for."""

from pydantic import Field

from bedside_packs.files import Record, Text, read_yaml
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
    layers = [read_yaml(path, Generation) for path in pack.files("generation.yaml")]
    tones: dict[str, dict[str, str]] = {}
    warnings: dict[str, tuple[str, ...]] = {}
    for layer in layers:
        for facet, values in layer.tones.items():
            tones[facet] = tones.get(facet, {}) | values
        for kind, words in layer.warnings.items():
            warnings[kind] = warnings.get(kind, ()) + words
    return Generation(
        tones=tones,
        warnings=warnings,
        courtesies=tuple(line for layer in layers for line in layer.courtesies),
        drugs=tuple(names for layer in layers for names in layer.drugs),
        drug_endings=tuple(ending for layer in layers for ending in layer.drug_endings),
    )
