"""The sheets of a file, read as a draft."""

import hashlib
import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import yaml

from bedside_builder.importing.columns import find_columns
from bedside_builder.importing.draft import Change, Draft, ImportedRow, Report
from bedside_builder.importing.extra_sheets import read_extra_sheets
from bedside_builder.importing.faceting import Faceting
from bedside_builder.importing.rows import RowReader
from bedside_builder.likeness import answer_key, likeness
from bedside_packs.files import read_yaml
from bedside_packs.items import Item
from bedside_packs.pack import BASE, MANIFEST, Pack
from bedside_packs.problems import PackError, Problem, collecting
from bedside_packs.restrictions import FILE, Restrictions, load_restrictions
from bedside_releases.release import ID_PATTERN
from bedside_sheets import Table
from bedside_sheets.table import HEADER_WITHIN_ROWS, MAX_ROWS
from bedside_text import squeeze


def read_sheets(
    tables: Sequence[Table],
    report: Report,
    *,
    name: str,
    mapping: Mapping[str, str] | None = None,
    over: Pack | None = None,
    references: Mapping[str, str] | None = None,
) -> Draft:
    """`over` is the pack being updated. Raises `PackError` with every problem."""
    problems: list[Problem] = []
    draft, tables = read_extra_sheets(tables, report, problems)
    facets = over.facets if over and MANIFEST not in draft.files else ()
    faceting, restrictions = Faceting(draft.facets or facets), _restrictions(draft, over)
    fields: set[str] = set()
    only_gaps = True
    for table in tables:
        try:
            header = find_columns(table, mapping or {}, faceting, report)
        except PackError as error:
            problems += error.problems
            continue
        if header is None:
            if table.rows:
                report.note(Change.IGNORED, f"{table.name}: no question and answer headings")
            continue
        fields.update(header.columns)
        reader = RowReader(table, header, faceting, report, references or {}, restrictions)
        only_gaps &= "times_asked" in header.columns
        for row in header.body(table):
            with collecting(problems):
                if entry := reader.read(row):
                    draft.entries.append(entry)
            if "origin" in header.columns:
                draft.releases.update(re.findall(ID_PATTERN, row.cell(header.columns["origin"])))
    draft.adds = only_gaps and MANIFEST not in draft.files
    if fields:
        absent = {f: heading for f, heading in (mapping or {}).items() if f not in fields}
        problems += [Problem(f"--map {f}", f"no column is headed {h}") for f, h in absent.items()]
    draft.entries = _with_unique_ids(draft.entries, report, over)
    if len(draft.entries) > MAX_ROWS:
        problems.append(Problem(name, f"has more than {MAX_ROWS:,} rows"))
    if not problems and not draft.entries:
        problems.append(Problem(name, "has no rows under its header" if fields else _NO_HEADER))
    if problems:
        raise PackError(dict.fromkeys(problems))
    report.rows = len(draft.entries)
    draft.facets = faceting.schema(entry.item for entry in draft.entries if not entry.crisis)
    return draft


_NO_HEADER = (
    f"has no question and answer headings in its first {HEADER_WITHIN_ROWS} rows; head them "
    "question and answer, or 問題 and 答案, or name them with --map question=HEADING"
)


def _restrictions(draft: Draft, over: Pack | None) -> list[str]:
    known = [it.id for it in read_yaml(BASE / FILE, Restrictions).restrictions]
    known += load_restrictions(over) if over else ()
    # A broken file is reported when the pack is checked.
    with suppress(ValueError, yaml.YAMLError):
        own = Restrictions.model_validate(yaml.safe_load(str(draft.files.get(FILE, "{}"))))
        known += [it.id for it in own.restrictions]
    return list(dict.fromkeys(known))


def _with_unique_ids(
    entries: Sequence[ImportedRow], report: Report, over: Pack | None
) -> list[ImportedRow]:
    """Sheets often number their rows from 1 each, and a question can have two answers.

    Of a row and its copy, the one that is more like the item keeps the id, wherever it stands.
    """
    contents: dict[str, dict[tuple[str, ...], int]] = {}
    unique, old = list(entries), {item.id: item for item in over.items} if over else {}

    def unlikeness(at: int) -> float:
        now, was = entries[at].item, old.get(entries[at].item.id)
        if was is None or (was.question, was.answer) == (now.question, now.answer):
            return -2
        return -likeness(was.question, now.question) - likeness(was.answer, now.answer)

    taken = {entry.item.id for entry in entries} | old.keys()
    for at in sorted(range(len(entries)), key=unlikeness):
        entry, item = entries[at], entries[at].item
        seen = contents.setdefault(item.id, {})
        content = item.language, item.topic, squeeze(item.question), answer_key(item.answer)
        if (number := seen.setdefault(content, len(seen) + 1)) > 1:
            name = _numbered(item, number, taken, old)
            report.note(Change.RENAMED, f"{entry.where}: {name}")
            unique[at] = replace(entry, item=item.model_copy(update={"id": name}), repeats=item.id)
    return unique


def _numbered(item: Item, number: int, taken: Collection[str], old: Mapping[str, Item]) -> str:
    """A number that an earlier import gave to another question is not used again."""
    name = f"{item.id}~{number}"
    if name in taken and not (
        name in old and squeeze(old[name].question) == squeeze(item.question)
    ):
        return f"{item.id}~{hashlib.sha256(item.answer.encode()).hexdigest()[:6]}"
    return name
