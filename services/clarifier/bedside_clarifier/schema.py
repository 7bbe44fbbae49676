"""The facets that can be put to a patient."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from bedside_clarifier.exchange import Candidate
from bedside_packs.facets import Facet

MOST_OPTIONS = 5


class Schema:
    def __init__(self, facets: Iterable[Facet]) -> None:
        facets = tuple(facets)
        self.lasting = frozenset(facet.id for facet in facets if facet.lasting)
        self.questions = {facet.id: facet.question for facet in facets if facet.question}
        self.labels = {
            facet.id: {value.id: value.label for value in facet.values if value.label}
            for facet in facets
        }

    def options(
        self, facet: str, candidates: Sequence[Candidate], weights: Iterable[float]
    ) -> tuple[str, ...]:
        """The five worded values with most weight. Those of a lasting facet keep their order."""
        labels = self.labels[facet]
        totals: defaultdict[str, float] = defaultdict(float)
        for candidate, weight in zip(candidates, weights, strict=True):
            for value in candidate.facets.get(facet, ()):
                totals[value] += weight
        ranked = sorted((name for name in labels if totals[name]), key=lambda name: -totals[name])
        shown = ranked[:MOST_OPTIONS]
        return tuple(sorted(shown, key=list(labels).index) if facet in self.lasting else shown)
