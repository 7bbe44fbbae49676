"""What follows from how a row differs from the pack that it was taken from."""

from collections.abc import Sequence
from dataclasses import replace

from bedside_builder.importing.draft import Change, ImportedRow, Report
from bedside_builder.likeness import answer_key, likeness
from bedside_packs.items import Item
from bedside_packs.pack import Pack
from bedside_packs.restrictions import load_restrictions, propose_conflicts
from bedside_text import detect_language

_ANOTHER_SUBJECT = 0.15
_STILL_THE_SAME_TEXT = 0.5


def revised(entries: Sequence[ImportedRow], base: Pack, report: Report) -> list[ImportedRow]:
    old, restrictions = {item.id: item for item in base.items}, load_restrictions(base).values()
    holders = {(it.topic, it.language): it for it in base.items if it.topic}
    present = {entry.item.id for entry in entries}
    by_answer = {answer_key(item.answer): item for item in base.items}
    found = []
    for entry in entries:
        item, was = entry.item, old.get(entry.item.id)
        if item == was:
            found.append(entry)
            continue
        rival = holders.get((item.topic, item.language))
        rival = rival if rival and rival.id != item.id and rival.id in present else None
        original = (was if was and _another(item, was) else None) or rival or old.get(entry.repeats)
        # A hospital's own sheet may repeat ids, but only an export has these.
        if (
            original
            and item.answer != original.answer
            and (item.topic or _inherits(item, original))
        ):
            report.note(Change.COPIED, f"{entry.where}: {item.question}")
            item = _parted(item, original)
            entry = replace(entry, tagged=False, crisis=entry.crisis or None)
        elif was and item.answer != was.answer and item.conflicts == was.conflicts:
            # Her "none" was said of the earlier words.
            before, after = (
                {
                    it.restriction
                    for it in propose_conflicts(text, restrictions, question=item.question)
                }
                for text in (was.answer, item.answer)
            )
            entry = replace(entry, tagged=entry.tagged and after <= {*before, *item.conflicts})
        if was and item.reviewed_by == was.reviewed_by != "" and outdates_review(item, was):
            report.note(Change.UNREVIEWED, f"{entry.where}: {item.question}")
            item = item.model_copy(update={"reviewed_by": ""})
        source = by_answer.get(answer_key(item.answer)) or was or original
        found.append(replace(entry, item=attributed(item, source, base)))
    return found


def outdates_review(item: Item, reviewed: Item) -> bool:
    return (item.answer, set(item.conflicts)) != (reviewed.answer, set(reviewed.conflicts))


def attributed(item: Item, source: Item | None, base: Pack) -> Item:
    """Mending a word of the pack's answer does not make it the hospital's own."""
    if not base.manifest.notice:
        return item
    borrowed = source and likeness(item.answer, source.answer) >= _STILL_THE_SAME_TEXT
    return item.model_copy(update={"own": source.own if source and borrowed else True})


def _another(item: Item, was: Item) -> bool:
    alike = (likeness(item.question, was.question), likeness(item.answer, was.answer))
    return max(alike) < _ANOTHER_SUBJECT


def _inherits(item: Item, original: Item) -> bool:
    own_ids = item.source_ids and item.source_ids == original.source_ids and item.id != original.id
    return bool(own_ids or set(item.phrasings) & set(original.phrasings))


def _parted(item: Item, original: Item) -> Item:
    """Without what it has only because the row that it was copied from had it."""
    written = detect_language(f"{item.question} {item.answer[:200]}", item.language)
    translates = item.language != original.language
    changes: dict[str, object] = {
        name: tuple(it for it in getattr(item, name) if it not in getattr(original, name))
        for name in ("phrasings", "source_ids", *["sources"] * (not translates))
    }
    changes |= {
        "topic": "" if item.topic == original.topic and not translates else item.topic,
        "language": item.language if (written == "en") == (item.language == "en") else written,
        "reviewed_by": "" if item.reviewed_by == original.reviewed_by else item.reviewed_by,
        "common": item.common and not original.common,
    }
    return item.model_copy(update=changes)
