"""What a clinician should look at in a pack that would nevertheless work."""

from collections.abc import Iterator
from contextlib import suppress

from bedside_builder.importing.references import links_in
from bedside_builder.likeness import answer_key, near_pairs
from bedside_builder.validation import faults
from bedside_packs.links import link_fault
from bedside_packs.pack import Pack
from bedside_packs.problems import PackError, Problem
from bedside_packs.restrictions import load_restrictions, propose_conflicts

_NEAR = 0.7


def check_pack(pack: Pack) -> list[Problem]:
    """Every error, then every warning."""
    problems = faults(pack)
    for find in (_rivals, _unworded, _untagged, _links, _unsourced):
        with suppress(PackError):  # It is among the faults already.
            problems += [Problem(where, what, "warning") for where, what in find(pack)]
    return sorted(problems, key=lambda problem: problem.severity)


def _rivals(pack: Pack) -> Iterator[tuple[str, str]]:
    for first, second in near_pairs([item.question for item in pack.items], least=_NEAR):
        one, other = pack.items[first], pack.items[second]
        translations = one.topic and one.topic == other.topic and one.language != other.language
        if not translations and answer_key(one.answer) != answer_key(other.answer):
            yield f"items {one.id} and {other.id}", "are near-duplicates with different answers"


def _unworded(pack: Pack) -> Iterator[tuple[str, str]]:
    for facet in pack.facets:
        if not facet.question:
            yield f"facet {facet.id}", "has no question wording, so it is never asked"
        for value in facet.values:
            if not value.label:
                yield f"facet {facet.id}={value.id}", "has no wording, so it is never offered"


def _untagged(pack: Pack) -> Iterator[tuple[str, str]]:
    restrictions = load_restrictions(pack).values()
    for item in pack.items:
        for found in propose_conflicts(item.answer, restrictions, question=item.question):
            if found.restriction not in item.conflicts:
                yield f"item {item.id}", f"may need the restriction {found.restriction}"


def _links(pack: Pack) -> Iterator[tuple[str, str]]:
    for item in pack.items:
        for link in (*links_in(item.answer), *(s.url for s in item.sources if s.url)):
            if fault := link_fault(link):
                yield f"item {item.id}", f"has a link that {fault}"


def _unsourced(pack: Pack) -> Iterator[tuple[str, str]]:
    return ((f"item {item.id}", "has no source") for item in pack.items if not item.sources)
