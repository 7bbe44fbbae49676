"""A sheet of text, and the row that names its columns."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from openpyxl.utils import get_column_letter

from bedside_packs.problems import PackError, Problem
from bedside_text import fold, squeeze

MAX_ROWS = 200_000
MAX_COLUMNS = 200
HEADER_WITHIN_ROWS = 20

_REMARK = re.compile(r"\([^)]*\)")
_CONTROL = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\ud800-\udfff\ufeff\ufffe\uffff]")
_LINE_BREAK = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    """As a spreadsheet counts it."""
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    name: str
    rows: tuple[Row, ...]
    """Without the blank ones."""

    def where(self, row: int, column: int | None = None) -> str:
        place = f"{self.name}, row {row}"
        return place if column is None else f"{place}, column {get_column_letter(column + 1)}"


@dataclass(frozen=True)
class Header:
    row: Row
    columns: dict[str, int]

    def body(self, table: Table) -> Iterator[Row]:
        """The rows below, without the copies of the header that printed layouts repeat."""
        return (r for r in table.rows if r.number > self.row.number and r.cells != self.row.cells)

    def records(self, table: Table) -> Iterator[tuple[int, dict[str, str]]]:
        for row in self.body(table):
            yield row.number, {field: row.cell(column) for field, column in self.columns.items()}


def table_of(name: str, rows: Iterable[tuple[int, Iterable[str]]]) -> Table:
    """Raises `PackError` past the limits, before the rest is read."""
    kept: list[Row] = []
    for number, raw in rows:
        cells = [_CONTROL.sub("", _LINE_BREAK.sub("\n", cell)) for cell in raw]
        while cells and not cells[-1].strip():
            cells.pop()
        if len(cells) > MAX_COLUMNS:
            where = f"{name}, row {number}"
            raise PackError([Problem(where, f"has more than {MAX_COLUMNS} columns")])
        if cells:
            kept.append(Row(number, tuple(cells)))
        if len(kept) > MAX_ROWS:
            raise PackError([Problem(name, f"has more than {MAX_ROWS:,} rows")])
    return Table(name, tuple(kept))


def find_header(
    table: Table,
    headings: Mapping[str, Collection[str]],
    *,
    required: Collection[str],
    repeatable: Collection[str] = (),
) -> Header | None:
    """The first row that names every required field. Raises `PackError` if it names one twice.

    A further column of a `repeatable` field is named after it, with `+` and its number.
    """
    fields = {squeeze(name): field for field, names in headings.items() for name in names}
    for row in table.rows[:HEADER_WITHIN_ROWS]:
        named = [(_field(cell, fields), column) for column, cell in enumerate(row.cells)]
        columns = {field: column for field, column in reversed(named) if field}
        if all(field in columns for field in required):
            if twice := [
                Problem(
                    table.where(row.number, column),
                    f"is a second {field} column, after {get_column_letter(columns[field] + 1)}",
                )
                for field, column in named
                if field and columns[field] != column and field not in repeatable
            ]:
                raise PackError(twice)
            further = {f"{it}+{at}": at for it, at in named if it and columns[it] != at}
            return Header(row, columns | further)
    return None


def _field(heading: str, fields: Mapping[str, str]) -> str | None:
    """Reads "Question (required)" and "問題 Question" as "question"."""
    plain = _REMARK.sub("", fold(heading))
    if found := fields.get(squeeze(heading)) or fields.get(squeeze(plain)):
        return found
    halves = {fields.get(squeeze(half)) for half in re.findall(r"[ -~]+|[^ -~\n]+", plain.strip())}
    return halves.pop() if len(halves) == 1 else None
