"""Which column of a sheet holds what."""

import re
from collections.abc import Mapping

from bedside_builder.importing.draft import Change, Report
from bedside_builder.importing.faceting import TOPIC, Faceting
from bedside_packs.problems import PackError, Problem
from bedside_sheets import Header, Table, find_header
from bedside_sheets.cells import WORDS, plain, truth
from bedside_text import squeeze

FACET = "facet:"
FLAG = "flag:"
"""A yes-or-no column whose heading is a topic."""
RESTRICTION = "restriction:"
HEADINGS = WORDS.headings
_NAMED_FACET = re.compile(r"(?:facet|面向)\s*[:：]\s*(.+)", re.IGNORECASE)


def find_columns(
    table: Table, mapping: Mapping[str, str], faceting: Faceting, report: Report
) -> Header | None:
    """`mapping` gives fields other headings. None if the sheet has no questions and answers."""
    headings = _headings(mapping, faceting)
    header = find_header(table, headings, required=("question", "answer"), repeatable=("sources",))
    if header is None:
        # Passing over a sheet with one misspelt heading would withdraw all its answers.
        for present, absent in (("question", "answer"), ("answer", "question")):
            half = find_header(table, headings, required=(present,), repeatable=("sources",))
            if half and len(half.row.cells) > 1 and any(half.body(table)):
                wanted = mapping.get(absent, absent)
                cause = f"has no {absent} column; head it {wanted}, or use --map {absent}=HEADING"
                raise PackError([Problem(table.where(half.row.number), cause)])
        return None
    columns = dict(header.columns)
    for column, heading in enumerate(map(plain, header.row.cells)):
        if column in columns.values():
            continue
        cells = {row.cell(column) for row in header.body(table)} - {""}
        if named := _NAMED_FACET.fullmatch(heading):
            columns[FACET + named.group(1)] = column
        elif faceting.knows(TOPIC, heading) and any(map(_is_tick, cells)):
            columns[FLAG + heading] = column
        elif cells:
            kind = f"{FLAG}TOPIC" if all(map(_is_tick, cells)) else f"{FACET}NAME"
            hint = f"; to use it, --map {kind}={heading}" if heading else ""
            where = table.where(header.row.number, column)
            report.note(Change.IGNORED, f"{where}: {heading or 'no heading'}{hint}")
    return Header(header.row, columns)


def _headings(mapping: Mapping[str, str], faceting: Faceting) -> dict[str, tuple[str, ...]]:
    if unknown := [f for f in mapping if f not in HEADINGS and not f.startswith((FACET, FLAG))]:
        fields = ", ".join(field for field in HEADINGS if ":" not in field)
        cause = f"is not a field; use {fields}, {FACET}NAME or {FLAG}TOPIC"
        raise PackError([Problem(f"--map {field}", cause) for field in unknown])
    taken = {squeeze(heading) for heading in mapping.values()}
    usual = dict(HEADINGS)
    for name in faceting.names():
        usual[FACET + name] = (FACET + name, name, *HEADINGS.get(FACET + name, ()))
    # A facet of the pack's own may be named like a field, which keeps its heading.
    fields_first = dict(reversed(usual.items()))
    return {
        field: tuple(name for name in names if squeeze(name) not in taken)
        for field, names in fields_first.items()
    } | {field: (heading,) for field, heading in mapping.items()}


def _is_tick(cell: str) -> bool:
    try:
        return truth(cell) is not None
    except ValueError:
        return False
