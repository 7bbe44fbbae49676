"""JSON Lines, read as a table whose header, row 0, holds the keys."""

import json

from bedside_packs.problems import PackError, Problem
from bedside_sheets.table import MAX_COLUMNS, Table, table_of


def read_json_lines(text: str, name: str) -> Table:
    columns: dict[str, int] = {}
    rows: list[tuple[int, list[str]]] = []
    problems: list[Problem] = []
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        if not line.strip():
            continue
        try:
            cells = _cells(json.loads(line.lstrip("\ufeff")))
        except (ValueError, RecursionError):
            problems.append(Problem(f"{name}, row {number}", "is not a JSON object on one line"))
            continue
        for key in cells:
            columns.setdefault(key, len(columns))
        if len(columns) > MAX_COLUMNS:
            raise PackError([Problem(name, f"has more than {MAX_COLUMNS} different keys")])
        rows.append((number, [cells.get(key, "") for key in columns]))
    if problems:
        raise PackError(problems)
    return table_of(name, [(0, list(columns)), *rows])


def _cells(record: object) -> dict[str, str]:
    if not isinstance(record, dict):
        raise ValueError
    if isinstance(facets := record.get("facets"), dict):
        record = {key: value for key, value in record.items() if key != "facets"}
        record |= {f"facet:{facet}": values for facet, values in facets.items()}
    return {key: _cell(value) for key, value in record.items()}


def _cell(value: object) -> str:
    if isinstance(value, list):
        return "\n".join(map(_cell, value))
    if isinstance(value, dict):
        return " ".join(map(_cell, value.values()))
    return "" if value is None else value if isinstance(value, str) else json.dumps(value)
