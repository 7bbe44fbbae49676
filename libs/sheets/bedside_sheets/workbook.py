"""The visible sheets of an XLSX workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime, time
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils import range_boundaries

from bedside_packs.problems import PackError, Problem
from bedside_sheets.table import MAX_COLUMNS, Table, table_of

_LAST_ROW = 1_048_576
_MOST_MERGED_ROWS = 1000
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')


def read_workbook(raw: bytes, name: str, most_unpacked: int) -> list[Table]:
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive, warnings.catch_warnings():
            # zipfile stops at each member's declared size, so the declarations can be trusted.
            if sum(member.file_size for member in archive.infolist()) > most_unpacked:
                limit = most_unpacked // 2**20
                raise PackError([Problem(name, f"unpacks to more than {limit} MiB")])
            warnings.simplefilter("ignore")  # About styles and extensions, which are not read.
            book = load_workbook(io.BytesIO(raw), read_only=True, keep_links=False)
            return [
                table_of(f"sheet {sheet.title}", _rows(sheet, archive))
                for sheet in book.worksheets
                if sheet.sheet_state == "visible"
            ]
    except (PackError, MemoryError):
        raise
    except Exception:  # A damaged workbook can fail anywhere in the parser.
        raise PackError([Problem(name, "is not a readable XLSX workbook; save it again")]) from None


def _rows(sheet: Any, archive: zipfile.ZipFile) -> Iterator[tuple[int, list[str]]]:
    # Some programs write a wrong size, which would cut rows off.
    sheet.reset_dimensions()
    merged = _merged_down(archive.read(sheet._worksheet_path))
    carried: dict[int, tuple[int, str]] = {}
    for number, row in enumerate(sheet.iter_rows(), 1):
        if number > _LAST_ROW:
            raise ValueError("more rows than a sheet can have")
        cells = [_shown(cell) for cell in row]
        if not any(cells):
            continue
        for column, last in merged.get(number, ()):
            carried[column] = last, cells[column] if column < len(cells) else ""
        for column, (last, text) in carried.items():
            if number <= last:
                cells += [""] * (column + 1 - len(cells))
                cells[column] = text
        yield number, cells


def _merged_down(xml: bytes) -> dict[int, list[tuple[int, int]]]:
    """By first row, the column and last row of each cell that a reader sees beside several rows."""
    merged: dict[int, list[tuple[int, int]]] = {}
    for reference in _MERGED.findall(xml):
        column, first, _, last = (bound or 0 for bound in range_boundaries(reference.decode()))
        if 0 < last - first <= _MOST_MERGED_ROWS and column <= MAX_COLUMNS:
            merged.setdefault(first, []).append((column - 1, last))
    return merged


def _shown(cell: Any) -> str:
    """A chart number is often stored as 12345, and formatted to show as 0012345."""
    if type(cell.value) is int and re.fullmatch("0{2,20}", cell.number_format or ""):
        return str(cell.value).zfill(len(cell.number_format))
    return _text(cell.value)


def _text(value: object) -> str:
    """A formula is its own text: nothing is calculated."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if value is None:
        return ""
    return str(getattr(value, "text", value)).replace("_x000D_", "\r")
