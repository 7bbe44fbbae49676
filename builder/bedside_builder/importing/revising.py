"""What follows from how a row differs from the pack that it was taken from."""

from collections.abc import Sequence
from dataclasses import replace

from bedside_builder.importing.columns import FACET
from bedside_builder.importing.draft import Change, ImportedRow, Report
from bedside_builder.likeness import answer_key, likeness
from bedside_packs.items import Item
from bedside_packs.pack import Pack
from bedside_packs.restrictions import load_restrictions, propose_conflicts
from bedside_text import detect_language, squeeze

_ANOTHER_SUBJECT = 0.15
_STILL_THE_SAME_TEXT = 0.5
_COLUMNS = {
    "topic": "group",
    **{it: it for it in ("phrasings", "sources", "source_ids", "common", "reviewed_by", "own")},
}


class _Originals:
    """Finds the item that a row was copied from, or written over."""

    def __init__(self, base: Pack, entries: Sequence[ImportedRow]) -> None:
        self.by_id = {item.id: item for item in base.items}
        self.by_answer = {answer_key(item.answer): item for item in base.items}
        present = {entry.item.id for entry in entries}
        self._holders = {
            (it.topic, it.language): it for it in base.items if it.topic and it.id in present
        }
        self._by_mark = {mark: it for it in base.items if it.id in present for mark in _marks(it)}

    def of(self, entry: ImportedRow) -> Item | None:
        item, was = entry.item, self.by_id.get(entry.item.id)
        if was and entry.exported and _another(item, was):
            return was
        rival = self._holders.get((item.topic, item.language))
        if rival and rival.id != item.id and not (was and was.topic == item.topic):
            return rival
        # A hospital's own sheet may repeat ids and sources too, but inherits nothing by that.
        if was or not entry.exported:
            return None
        marked = (self._by_mark[mark] for mark in _marks(item) if mark in self._by_mark)
        return self.by_id.get(entry.repeats) or next(marked, None)


def revised(
    entries: Sequence[ImportedRow], base: Pack, report: Report, *, adds: bool
) -> list[ImportedRow]:
    originals, restrictions = _Originals(base, entries), load_restrictions(base).values()

    def proposed(item: Item) -> set[str]:
        return {
            it.restriction
            for it in propose_conflicts(item.answer, restrictions, question=item.question)
        }

    found = []
    for entry in entries:
        was = originals.by_id.get(entry.item.id)
        if was and (adds or entry.exported):
            entry = _filled_in(entry, was)
        if (item := entry.item) == was:
            found.append(entry)
            continue
        original = originals.of(entry)
        if original and item.answer != original.answer:
            report.note(Change.COPIED, f"{entry.where}: {item.question}")
            item = _parted(item, original)
            entry = replace(entry, tagged=False, crisis=entry.crisis or None)
        elif was and item.answer != was.answer and item.conflicts == was.conflicts:
            # Her "none" was said of the earlier words.
            entry = replace(
                entry, tagged=entry.tagged and proposed(item) <= {*proposed(was), *item.conflicts}
            )
        if was and item.reviewed_by == was.reviewed_by != "" and outdates_review(item, was):
            report.note(Change.UNREVIEWED, f"{entry.where}: {item.question}")
            item = item.model_copy(update={"reviewed_by": ""})
        source = originals.by_answer.get(answer_key(item.answer)) or was or original
        found.append(replace(entry, item=attributed(item, source, base)))
    return found


def outdates_review(item: Item, reviewed: Item) -> bool:
    now, then = ((squeeze(it.question), it.answer, {*it.conflicts}) for it in (item, reviewed))
    return now != then


def attributed(item: Item, source: Item | None, base: Pack) -> Item:
    """Mending a word of the pack's answer does not make it the hospital's own."""
    if not base.manifest.notice:
        return item
    borrowed = source and likeness(item.answer, source.answer) >= _STILL_THE_SAME_TEXT
    return item.model_copy(update={"own": source.own if source and borrowed else True})


def _another(item: Item, was: Item) -> bool:
    alike = (likeness(item.question, was.question), likeness(item.answer, was.answer))
    return max(alike) < _ANOTHER_SUBJECT


def _marks(item: Item) -> list[object]:
    """What a copy would share with it, the most telling first."""
    signed = [(item.reviewed_by, item.sources)] * bool(item.reviewed_by)
    return [*item.source_ids, *item.phrasings, *signed]


def _filled_in(entry: ImportedRow, was: Item) -> ImportedRow:
    """A column that the sheet lacks says nothing, and so erases nothing."""
    columns = entry.columns
    kept: dict[str, object] = {
        name: getattr(was, name) for name, it in _COLUMNS.items() if it not in columns
    }
    kept["facets"] = {
        name: it for name, it in was.facets.items() if FACET + name not in columns
    } | entry.item.facets
    if not any(name.startswith("restriction") for name in columns):
        kept["conflicts"], entry = was.conflicts, replace(entry, tagged=True)
    return replace(entry, item=entry.item.model_copy(update=kept))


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
