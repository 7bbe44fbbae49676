"""What a clinician should look at in a pack that would nevertheless work."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from bedside_builder.importing.references import links_in
from bedside_builder.likeness import answer_key, near_pairs
from bedside_builder.validation import faults
from bedside_packs.items import Item
from bedside_packs.links import link_fault
from bedside_packs.pack import Pack
from bedside_packs.problems import PackError, Problem
from bedside_packs.restrictions import load_restrictions, propose_conflicts

_NEAR = 0.7
_QUOTED = 120


@dataclass(frozen=True, kw_only=True)
class Doubt:
    what: str
    items: tuple[Item, ...] = ()
    facet: str = ""
    evidence: str = ""
    """For advice that may break a restriction, its sentence."""
    shifted: bool = False

    @property
    def where(self) -> str:
        ids = " and ".join(item.id for item in self.items)
        return f"facet {self.facet}" if self.facet else f"item{'s' * (len(self.items) > 1)} {ids}"


def check_pack(pack: Pack) -> list[Problem]:
    """Every error, then every warning."""
    problems = faults(pack)
    for find in _FINDERS:
        with suppress(PackError):  # It is among the faults already.
            problems += [Problem(it.where, it.what, "warning") for it in find(pack)]
    return sorted(problems, key=lambda problem: problem.severity)


def new_doubts(old: Pack | None, new: Pack) -> list[Doubt]:
    """Those that the change brings, the ones about restrictions first."""
    before, after = (
        {(it.where, it.what, it.evidence): it for find in _FINDERS for it in find(pack)}
        if pack
        else {}
        for pack in (old, new)
    )
    found = [it for key, it in after.items() if key not in before]
    found += [*_left_behind(old, new), *_lifted(old, new, found), *_mismatched(old, new)]
    return sorted(found, key=lambda doubt: not doubt.evidence)


def news(old: Pack | None, new: Pack, places: Mapping[str, str]) -> list[Problem]:
    return [located(doubt, places) for doubt in new_doubts(old, new)]


def located(doubt: Doubt, places: Mapping[str, str]) -> Problem:
    """As an editor knows it: by its row, or else by its question."""
    where = " & ".join(places.get(item.id, f"“{item.question}”") for item in doubt.items)
    what = f"{doubt.what}: “{doubt.evidence}”" if doubt.evidence else doubt.what
    return Problem(where or doubt.where, what, "warning")


def _left_behind(old: Pack | None, new: Pack) -> Iterator[Doubt]:
    was, now = ({item.id: item for item in pack.items} if pack else {} for pack in (old, new))
    same = [item for item in new.items if item.topic and item.id in was]
    same = [item for item in same if answer_key(item.answer) == answer_key(was[item.id].answer)]
    untouched: defaultdict[str, list[Item]] = defaultdict(list)
    for item in same:
        untouched[item.topic].append(item)
    for before in was.values():
        after = now.get(before.id)
        for other in untouched[before.topic]:
            if other.language == before.language:
                continue
            language = other.language
            if after is None or after.topic != before.topic:
                yield Doubt(
                    items=(after or before,),
                    what=f"is gone, but its {language} translation stays in service",
                )
            elif answer_key(after.answer) != answer_key(before.answer):
                yield Doubt(
                    items=(after,), what=f"has changed, but its {language} translation has not"
                )
            elif after.conflicts != before.conflicts and {*after.conflicts} != {*other.conflicts}:
                yield Doubt(
                    items=(after,), what=f"has other restrictions than its {language} translation"
                )


def _lifted(old: Pack | None, new: Pack, found: Sequence[Doubt]) -> Iterator[Doubt]:
    """Somebody put that restriction there, though no word of the answer may show why."""
    was = {item.id: item for item in old.items} if old else {}
    doubted = {doubt.items[0].id for doubt in found if doubt.evidence}
    for item in (it for it in new.items if it.id in was and it.id not in doubted):
        for name in set(was[item.id].conflicts) - set(item.conflicts):
            what = f"no longer has the restriction {name}"
            yield Doubt(items=(item,), what=what, evidence=item.answer[:_QUOTED])


def _mismatched(old: Pack | None, new: Pack) -> Iterator[Doubt]:
    """As when one column is sorted by itself, or a row is written over."""
    was = {item.id: item for item in old.items} if old else {}
    owners = {answer_key(item.answer): item for item in was.values()}
    for item in new.items:
        before, answer = was.get(item.id), answer_key(item.answer)
        if before is None or answer == answer_key(before.answer):
            continue
        if (owner := owners.get(answer)) and owner.question != item.question:
            yield Doubt(
                items=(item,),
                what=f"now has the answer that was given to “{owner.question}”",
                shifted=True,
            )
        elif item.question != before.question and item.phrasings == before.phrasings != ():
            yield Doubt(items=(item,), what="has a new question and answer, but its old phrasings")


def _rivals(pack: Pack) -> Iterator[Doubt]:
    for first, second in near_pairs([item.question for item in pack.items], least=_NEAR):
        one, other = pack.items[first], pack.items[second]
        translations = one.topic and one.topic == other.topic and one.language != other.language
        if not translations and answer_key(one.answer) != answer_key(other.answer):
            yield Doubt(items=(one, other), what="are near-duplicates with different answers")


def _unworded(pack: Pack) -> Iterator[Doubt]:
    for facet in pack.facets:
        if not facet.question:
            yield Doubt(facet=facet.id, what="has no question wording, so it is never asked")
        for value in facet.values:
            if not value.label:
                yield Doubt(
                    facet=f"{facet.id}={value.id}", what="has no wording, so it is never offered"
                )


def _untagged(pack: Pack) -> Iterator[Doubt]:
    restrictions = load_restrictions(pack).values()
    for item in pack.items:
        untagged = (each for each in restrictions if each.id not in item.conflicts)
        for found in propose_conflicts(item.answer, untagged, question=item.question):
            what = f"may need the restriction {found.restriction}"
            yield Doubt(items=(item,), what=what, evidence=found.evidence)


def _links(pack: Pack) -> Iterator[Doubt]:
    for item in pack.items:
        for link in (*links_in(item.answer), *(s.url for s in item.sources if s.url)):
            if fault := link_fault(link):
                yield Doubt(items=(item,), what=f"has a link that {fault}")


def _unsourced(pack: Pack) -> Iterator[Doubt]:
    return (Doubt(items=(item,), what="has no source") for item in pack.items if not item.sources)


_FINDERS = (_rivals, _unworded, _untagged, _links, _unsourced)
