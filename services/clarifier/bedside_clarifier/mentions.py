"""Which facet values a patient's own words name."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from bedside_clarifier.exchange import Values
from bedside_packs.concepts import BREAK, ConceptFinder, Mention, Reading, split_units
from bedside_packs.facets import Facet
from bedside_packs.vocabulary import Vocabulary

_MOST_ASIDE = 3
"""A complaint with more unexplained units than this says something of its own."""


@dataclass(frozen=True, slots=True)
class Statement:
    values: Values
    lasting: frozenset[str]
    """The facets whose values describe the patient, and so hold for later questions."""
    vague: bool
    concepts: frozenset[str]
    """All that it names or implies, and does not deny."""
    length: int
    """In Chinese characters and other words."""


class Interpreter:
    def __init__(self, facets: Sequence[Facet], vocabulary: Vocabulary) -> None:
        concepts = dict(vocabulary.concepts)
        self._facets: defaultdict[str, list[str]] = defaultdict(list)
        self._labels: dict[tuple[str, str], list[str]] = {}
        for facet in facets:
            for value in facet.values:
                labels = list((value.label or {}).values())
                concepts[value.id] = (*concepts.get(value.id, ()), *value.mentions)
                self._facets[value.id].append(facet.id)
                self._labels[facet.id, value.id] = labels
        self._lasting = {facet.id for facet in facets if facet.lasting}
        self._finder = ConceptFinder(vocabulary.model_copy(update={"concepts": concepts}))
        self._vague = frozenset(vocabulary.vague)
        self._modifiers = frozenset(vocabulary.modifiers)
        pairs = (pair for name in self._vague for pair in vocabulary.pairs.get(name, ()))
        self._general = self._vague.union(self._modifiers, *pairs)
        self._negations = [split_units(word) for word in vocabulary.negations]

    def read(self, text: str, *, facet: str = "", shown: Iterable[str] = ()) -> Statement:
        """`facet` and `shown` describe the menu that the text replies to, if any."""
        reading = self._finder.read(text)
        denied = [each for each in reading.mentions if self._denied(each, reading)]
        affirmed = [each for each in reading.mentions if not _inside(each, denied)]
        stated = self._values(mention.concept for mention in self._outermost(affirmed))
        implied = self._values(self._implied(affirmed, facet))
        values = implied | stated
        for name in implied.keys() & stated.keys() - self._lasting:
            values[name] |= implied[name]
        if facet not in stated or facet not in self._lasting:
            unused = [each for each in affirmed if each.concept not in self._facets]
            if echoed := self._echoed(reading, unused, facet, shown):
                values[facet] = values.get(facet, frozenset()) | echoed
        # "Do I need radiotherapy?" is about that phase, but does not say that the patient is in it.
        lasting = frozenset(self._lasting & values.keys() & {*stated, facet})
        named = {mention.concept for mention in affirmed}
        concepts = frozenset(named.union(*map(self._finder.broader, named)))
        return Statement(values, lasting, self._is_vague(reading), concepts, len(reading.units))

    def _values(self, concepts: Iterable[str]) -> dict[str, frozenset[str]]:
        found: defaultdict[str, set[str]] = defaultdict(set)
        for name in concepts:
            for owner in self._facets.get(name, ()):
                found[owner].add(name)
        return {owner: frozenset(names) for owner, names in found.items()}

    def _implied(self, mentions: list[Mention], facet: str) -> Iterator[str]:
        """Words that say where the patient is in treatment do not make treatment the topic."""
        phases = [each for each in mentions if self._is_lasting(each.concept)]
        for mention in mentions:
            broader = self._finder.broader(mention.concept)
            lasting = [name for name in broader if self._is_lasting(name)]
            inside = _inside(mention, phases)
            yield from lasting if inside or (lasting and facet in self._lasting) else broader

    def _outermost(self, mentions: list[Mention]) -> list[Mention]:
        """Without a lasting value that lies inside the words for another."""
        lasting = [each for each in mentions if self._is_lasting(each.concept)]
        inner = {one for one in lasting if _inside(one, (m for m in lasting if m[1:] != one[1:]))}
        return [each for each in mentions if each not in inner]

    def _is_lasting(self, concept: str) -> bool:
        return not self._lasting.isdisjoint(self._facets.get(concept, ()))

    def _denied(self, mention: Mention, reading: Reading) -> bool:
        before = reading.units[: mention.start]
        return any(word and before[-len(word) :] == word for word in self._negations)

    def _echoed(
        self, reading: Reading, mentions: list[Mention], facet: str, shown: Iterable[str]
    ) -> frozenset[str]:
        """Options that a word of the reply singles out by its label: "dry" for "Dry mouth"."""
        senses = {value: self._sense(self._labels.get((facet, value), ())) for value in shown}
        clues = [_unnamed(reading)]
        clues += [{each.concept} for each in mentions if each.concept not in self._modifiers]
        matches = (
            [value for value, sense in senses.items() if clue <= sense] for clue in clues if clue
        )
        return frozenset(found[0] for found in matches if len(found) == 1)

    def _sense(self, labels: Iterable[str]) -> set[str]:
        reading = self._finder.read("\n".join(labels))
        return {*reading.units, *(mention.concept for mention in reading.mentions)}

    def _is_vague(self, reading: Reading) -> bool:
        if self._vague.isdisjoint(each.concept for each in reading.mentions):
            return False
        phases = [each for each in reading.mentions if self._is_lasting(each.concept)]
        specific = any(
            mention.concept not in self._general and not _inside(mention, phases)
            for mention in reading.mentions
        )
        return not specific and len(_unnamed(reading)) <= _MOST_ASIDE


def _inside(mention: Mention, others: Iterable[Mention]) -> bool:
    return any(each.start <= mention.start and mention.end <= each.end for each in others)


def _unnamed(reading: Reading) -> set[str]:
    """The units that are neither fillers nor part of a concept."""
    named = {at for _, start, end in reading.mentions for at in range(start, end)} | reading.fillers
    return {unit for at, unit in enumerate(reading.units) if at not in named} - {BREAK}
