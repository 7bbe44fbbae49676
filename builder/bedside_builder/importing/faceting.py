"""Facet values in cells, and the schema that words them for patients."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from bedside_packs.facets import TREATMENT_PHASE, Facet, FacetSchema, FacetValue
from bedside_packs.files import read_yaml
from bedside_packs.items import Item
from bedside_sheets.cells import WORDS, values_in
from bedside_text import detect_language, squeeze

TOPIC = "topic"
_LONG_TAIL = "other_condition"
_CODE = re.compile(r".*_.*|[A-Za-z]{1,2}|[\d\W]+")


class Faceting:
    """Gives each value one id, however it is spelt. `own` are the facets that the pack has."""

    def __init__(self, own: Sequence[Facet]) -> None:
        self._own = {facet.id: facet for facet in own}
        builtin = read_yaml(Path(__file__).with_name("facets.yaml"), FacetSchema).facets
        self._builtin = {facet.id: facet for facet in builtin}
        self._ids: dict[tuple[str, str], str] = {}
        for phase, names in WORDS.phases.items():
            self._ids |= {(TREATMENT_PHASE, squeeze(name)): phase for name in names}
        for facet in (*builtin, *own):
            for value in facet.values:
                for label in (*value.mentions, *(value.label or {}).values()):
                    self._ids[facet.id, squeeze(label)] = value.id
            self._ids |= {(facet.id, squeeze(value.id)): value.id for value in facet.values}
        self._known = frozenset(self._ids)

    def names(self) -> list[str]:
        return list(self._own | self._builtin)

    def knows(self, facet: str, value: str) -> bool:
        return (facet, squeeze(value)) in self._known

    def values(self, facet: str, cell: str) -> tuple[str, ...]:
        """Raises `ValueError` for a treatment phase that enrolment could never match."""
        names = values_in(cell, whole=lambda name: self.knows(facet, name))
        return tuple(dict.fromkeys(self.identify(facet, name) for name in names))

    def identify(self, facet: str, name: str) -> str:
        if not self.knows(facet, name):
            if facet == TREATMENT_PHASE:
                raise ValueError(
                    f"“{name}” is not a treatment phase; use {', '.join(WORDS.phases)}, "
                    "or 手術前, 手術後, 化放療, 存活期"
                )
            for value in self._builtin[facet].values if facet == _LONG_TAIL else ():
                if any(mention in name for mention in value.mentions):
                    return value.id
        return self._ids.setdefault((facet, squeeze(name) or name), name)

    def schema(self, items: Iterable[Item]) -> tuple[Facet, ...]:
        """The pack's own facets, with whatever else the items use."""
        used: dict[str, set[str]] = {}
        for item in items:
            for facet, values in item.facets.items():
                used.setdefault(facet, set()).update(values)
        names = dict.fromkeys([*self._own, *(n for n in self._builtin if n in used), *sorted(used)])
        return tuple(self._facet(name, used.get(name, set())) for name in names)

    def _facet(self, name: str, used: set[str]) -> Facet:
        builtin = self._builtin.get(name)
        worded = {value.id: value for value in builtin.values} if builtin else {}
        facet = self._own.get(name) or Facet(
            id=name,
            question=builtin.question if builtin else None,
            lasting=bool(builtin and builtin.lasting),
        )
        new = used - {value.id for value in facet.values}
        added = [worded[value] for value in worded if value in new]
        added += [_own_words(value) for value in sorted(new - set(worded))]
        return facet.model_copy(update={"values": (*facet.values, *added)})


def _own_words(value: str) -> FacetValue:
    """What a nurse typed can be shown to a patient; a code cannot."""
    if _CODE.fullmatch(value):
        return FacetValue(id=value)
    language = "en" if value.isascii() else detect_language(value, "zh-Hant")
    return FacetValue(id=value, label={language: value}, mentions=(value,))
