"""Rows as an XLSX workbook in which text stays text."""

import io
from collections.abc import Callable, Iterable, Mapping, Sequence

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
Value = str | float | None

_WRAPPED = Alignment(wrap_text=True, vertical="top")
_BOLD = Font(bold=True)
_TEXT = "@"


def workbook(
    sheets: Mapping[str, Iterable[Sequence[Value]]], width: Callable[[str, Value], int]
) -> bytes:
    """Each sheet's first row is its headings. `width` is given a sheet's title and a heading."""
    book = Workbook(write_only=True)
    for title, (headings, *rows) in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for column, heading in enumerate(headings, 1):
            dimension = sheet.column_dimensions[get_column_letter(column)]
            dimension.width = width(title, heading)
            # What is typed below stays text too: no formula, and no 1-2 turned into a date.
            dimension.number_format = _TEXT
        for row in (headings, *rows):
            cells = []
            for value in row:
                if isinstance(value, str):
                    cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", value))
                    cell.data_type, cell.number_format = "s", _TEXT
                else:
                    cell = WriteOnlyCell(sheet, value)
                cell.alignment = _WRAPPED
                if row is headings:
                    cell.font = _BOLD
                cells.append(cell)
            sheet.append(cells)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
