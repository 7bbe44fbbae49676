"""One answer and its translations, as the console shows and changes them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bedside_builder.importing.combining import put_items
from bedside_builder.importing.draft import Report
from bedside_builder.importing.pipeline import CrisisTest
from bedside_builder.importing.references import sources_in
from bedside_builder.importing.revising import attributed, outdates_review
from bedside_builder.importing.rows import is_no_answer, question_id
from bedside_packs.files import write_yaml
from bedside_packs.items import Item
from bedside_packs.pack import MANIFEST, Pack
from bedside_packs.problems import PackError, Problem
from bedside_text import Language, fold


@dataclass(frozen=True, kw_only=True)
class Text:
    id: str
    """Empty for a new one."""
    language: Language
    question: str
    phrasings: Sequence[str]
    answer: str
    sources: Sequence[str]
    reviewed_by: str
    """Who reviews it now. An earlier review stands for as long as it holds."""


@dataclass(frozen=True, kw_only=True)
class Edit:
    group: str
    """Empty for a new answer."""
    texts: Sequence[Text]
    """All that the group is to have. With none, it is retired."""
    conflicts: Sequence[str]


def group_of(item: Item) -> str:
    return item.topic or item.id


def groups(pack: Pack, search: str = "") -> dict[str, list[Item]]:
    """Those that hold every word of `search`, the ones with it in a question first."""
    found: defaultdict[str, list[Item]] = defaultdict(list)
    for item in pack.items:
        found[group_of(item)].append(item)
    if not (words := fold(search).split()):
        return dict(found)

    def holds(name: str, *fields: str) -> bool:
        text = fold(str([getattr(item, field) for item in found[name] for field in fields]))
        return all(word in text for word in words)

    names = [name for name in found if holds(name, "question", "phrasings", "answer")]
    return {name: found[name] for name in sorted(names, key=lambda it: not holds(it, "question"))}


def apply_edit(base: Pack, edit: Edit, out: Path, crisis_test: CrisisTest) -> Report:
    """Writes the pack to `out`. Raises `PackError`."""
    report, old = Report(), {item.id: item for item in groups(base).get(edit.group, ())}
    if (edit.group and not old) or {text.id for text in edit.texts} - {"", *old}:
        raise PackError([Problem(edit.group, "is not in this release; reload the page")])
    name = edit.group or question_id(edit.texts[0].question)
    topic = name if len(edit.texts) > 1 or any(it.topic for it in old.values()) else ""
    sibling = next(iter(old.values()), None)
    new = {}
    for text in edit.texts:
        item = settled(base, text, edit.conflicts, report)
        named = {"id": f"{name[:100]}.{text.language}", "facets": sibling.facets if sibling else {}}
        item = item.model_copy(update={"topic": topic, **({} if text.id else named)})
        new[item.id] = item
    if problems := _faults(base, old, new, crisis_test, given=len(edit.texts)):
        raise PackError(problems)
    kept = {item.id: item for item in base.items if item.id in new or item.id not in old}
    items = list((kept | new).values())
    base.copy(out)
    put_items(out, items)
    if base.manifest.clinically_reviewed and tuple(items) != base.items:
        write_yaml(out / MANIFEST, base.manifest.model_copy(update={"clinically_reviewed": False}))
    return report


def settled(base: Pack, text: Text, conflicts: Sequence[str], report: Report) -> Item:
    was = next((item for item in base.items if item.id == text.id), None)
    fields = {
        **(dict(was) if was else {"id": "new"}),
        **{key: getattr(text, key) for key in ("language", "question", "answer")},
        "phrasings": tuple(dict.fromkeys(text.phrasings)),
        "conflicts": was.conflicts if was and {*was.conflicts} == {*conflicts} else conflicts,
        "sources": sources_in("\n".join(text.sources), report),
    }
    item = attributed(Item.model_validate(fields), was, base)
    stands = was.reviewed_by if was and not outdates_review(item, was) else ""
    return item.model_copy(update={"reviewed_by": text.reviewed_by or stands})


def _faults(
    base: Pack, old: dict[str, Item], new: dict[str, Item], crisis_test: CrisisTest, *, given: int
) -> list[Problem]:
    known = {text for item in old.values() for text in (item.question, *item.phrasings)}
    asked = [
        it for item in new.values() for it in (item.question, *item.phrasings) if it not in known
    ]
    crises = [
        text
        for text, crisis in zip(asked, crisis_test(asked) if asked else (), strict=True)
        if crisis
    ]
    others = {item.id for item in base.items} - old.keys()
    taken = [it for it in new.values() if it.id in others or len(new) < given]
    return [
        *(
            Problem(f"“{it}”", "reads as a crisis, which gets the crisis reply and no answer")
            for it in crises
        ),
        *(Problem(f"“{it.question}”", "has an answer already; edit that one") for it in taken),
        *(
            Problem(f"“{it.question}”", f"“{it.answer[:40]}” is no answer; write one")
            for it in new.values()
            if is_no_answer(it.answer)
        ),
    ]
