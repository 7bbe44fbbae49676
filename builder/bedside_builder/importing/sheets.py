"""The sheets of a file, read as a draft."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bedside_builder.importing.columns import find_columns
from bedside_builder.importing.draft import Change, Draft, ImportedRow, Report
from bedside_builder.importing.extra_sheets import read_extra_sheets
from bedside_builder.importing.faceting import Faceting
from bedside_builder.importing.rows import RowReader
from bedside_builder.likeness import answer_key
from bedside_packs.facets import Facet
from bedside_packs.pack import MANIFEST
from bedside_packs.problems import PackError, Problem, collecting
from bedside_sheets import Table
from bedside_sheets.table import HEADER_WITHIN_ROWS, MAX_ROWS
from bedside_text import squeeze


def read_sheets(
    tables: Sequence[Table],
    report: Report,
    *,
    name: str,
    mapping: Mapping[str, str] | None = None,
    facets: Sequence[Facet] = (),
    references: Mapping[str, str] | None = None,
) -> Draft:
    """`facets` are those of the pack being updated. Raises `PackError` with every problem."""
    problems: list[Problem] = []
    draft, tables = read_extra_sheets(tables, report, problems)
    faceting = Faceting(draft.facets if draft.facets or MANIFEST in draft.files else facets)
    fields: set[str] = set()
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
        reader = RowReader(table, header, faceting, report, references or {})
        for row in header.body(table):
            with collecting(problems):
                if entry := reader.read(row):
                    draft.entries.append(entry)
    if fields:
        absent = {f: heading for f, heading in (mapping or {}).items() if f not in fields}
        problems += [Problem(f"--map {f}", f"no column is headed {h}") for f, h in absent.items()]
    draft.entries = _with_unique_ids(draft.entries, report)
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


def _with_unique_ids(entries: Sequence[ImportedRow], report: Report) -> list[ImportedRow]:
    """Sheets often number their rows from 1 each, and a question can have two answers."""
    contents: dict[str, dict[tuple[str, ...], int]] = {}
    unique = []
    for entry in entries:
        item = entry.item
        seen = contents.setdefault(item.id, {})
        content = item.language, item.topic, squeeze(item.question), answer_key(item.answer)
        if (number := seen.setdefault(content, len(seen) + 1)) > 1:
            name = f"{item.id}~{number}"
            report.note(Change.RENAMED, f"{entry.where}: {name}")
            entry = replace(entry, item=item.model_copy(update={"id": name}))
        unique.append(entry)
    return unique
