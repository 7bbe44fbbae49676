"""Rows that say the same thing become one item; rows that disagree stay apart."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeVar

from bedside_builder.importing.draft import Change, Report
from bedside_builder.likeness import answer_key, likeness
from bedside_packs.items import Item
from bedside_text import squeeze

_REWORDED = 0.3
_MOST_COMPARED = 20

_Value = TypeVar("_Value")


def merge(items: Sequence[Item], report: Report) -> list[Item]:
    """The same answer to the same question, however it is worded, is a duplicate."""
    groups: list[list[Item]] = []
    by_answer: defaultdict[tuple[str, str], list[list[Item]]] = defaultdict(list)
    for item in items:
        alike = by_answer[item.language, answer_key(item.answer)]
        for group in alike[-_MOST_COMPARED:]:
            if _same_question(item, group[0]):
                group.append(item)
                break
        else:
            groups.append([item])
            alike.append(groups[-1])
    merged = [_merged(group, report) for group in groups]
    for alike in by_answer.values():
        if len(alike) > 1:
            report.note(Change.SHARED, ", ".join(group[0].id for group in alike))
    by_question: defaultdict[tuple[str, str], list[Item]] = defaultdict(list)
    for item in merged:
        by_question[item.language, squeeze(item.question)].append(item)
    for rivals in by_question.values():
        if len(rivals) > 1:
            names = ", ".join(item.id for item in rivals)
            report.note(Change.DIFFERING, f"{names}: {rivals[0].question}")
    return merged


def _same_question(one: Item, other: Item) -> bool:
    # Items of two translation groups were told apart on purpose.
    return one.topic == other.topic and likeness(one.question, other.question) >= _REWORDED


def _merged(group: Sequence[Item], report: Report) -> Item:
    first = group[0]
    if len(group) == 1:
        return first
    report.note(Change.MERGED, f"{', '.join(item.id for item in group[1:])} into {first.id}")
    wordings: dict[str, str] = {}
    for item in group:
        for wording in (item.question, *item.phrasings):
            wordings.setdefault(squeeze(wording), wording)
    facets = sorted(_union(item.facets for item in group))
    return first.model_copy(
        update={
            "phrasings": tuple(wordings.values())[1:],
            "facets": {f: _union(item.facets.get(f, ()) for item in group) for f in facets},
            "conflicts": _union(item.conflicts for item in group),
            "sources": _union(item.sources for item in group),
            "source_ids": _union(item.source_ids for item in group),
            "common": any(item.common for item in group),
        }
    )


def _union(groups: Iterable[Iterable[_Value]]) -> tuple[_Value, ...]:
    return tuple(dict.fromkeys(value for group in groups for value in group))
