"""CSV and TSV, with whichever separator the spreadsheet chose."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from bedside_packs.problems import PackError, Problem
from bedside_sheets.table import Table, table_of

_SEPARATORS = "\t,;|"
_SAMPLE_ROWS = 200
_DECLARATION = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n|\r|\n)', re.IGNORECASE)


def read_delimited(text: str, name: str) -> Table:
    if declared := _DECLARATION.match(text):
        separator, text = declared.group(1), text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda option: _regularity(text, option))
    return table_of(name, _numbered(text, separator, name))


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    # Strict: an unclosed quote would otherwise swallow the rows below into one answer.
    file = io.StringIO(text, newline="")
    return csv.reader(file, delimiter=separator, strict=True, skipinitialspace=True)


def _regularity(text: str, separator: str) -> tuple[int, int]:
    """How many rows share one width under this separator, and that width."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        for row in islice(_rows(text, separator), _SAMPLE_ROWS):
            widths[len(row)] += 1
    return max(((rows, width) for width, rows in widths.items() if width > 1), default=(0, 0))


def _numbered(text: str, separator: str, name: str) -> Iterator[tuple[int, list[str]]]:
    number = 0
    try:
        for number, row in enumerate(_rows(text, separator), 1):
            yield number, row
    except (csv.Error, ValueError) as error:
        cause = "a cell is too long" if "limit" in str(error) else "its quotation marks do not pair"
        raise PackError([Problem(f"{name}, row {number + 1}", cause)]) from None
