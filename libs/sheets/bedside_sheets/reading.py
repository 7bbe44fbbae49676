"""Choose a file's reader by what it holds: people rename files."""

from pathlib import Path

from bedside_packs.problems import PackError, Problem
from bedside_sheets.decoding import decode
from bedside_sheets.delimited import read_delimited
from bedside_sheets.lines import read_json_lines
from bedside_sheets.table import Table
from bedside_sheets.workbook import read_workbook

MAX_FILE_BYTES = 128 * 1024 * 1024
MAX_UNPACKED_BYTES = 256 * 1024 * 1024

_ZIP = b"PK\x03\x04"
_OLD_OR_LOCKED = b"\xd0\xcf\x11\xe0"


def read_tables(path: Path, *, encoding: str | None = None) -> list[Table]:
    """One table for each sheet. Raises `PackError`."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise PackError([Problem(str(path), f"cannot be read ({error.strerror})")]) from None
    if len(raw) > MAX_FILE_BYTES:
        raise PackError([Problem(path.name, f"is larger than {MAX_FILE_BYTES // 2**20} MiB")])
    return tables_in(raw, path.name, encoding=encoding, most_unpacked=MAX_UNPACKED_BYTES)


def tables_in(
    raw: bytes, name: str, *, encoding: str | None = None, most_unpacked: int
) -> list[Table]:
    """The same for a file in memory."""
    if raw.startswith(_OLD_OR_LOCKED):
        cause = "is an old .xls workbook, or has a password; save it as XLSX without one"
        raise PackError([Problem(name, cause)])
    if raw.startswith(_ZIP):
        return read_workbook(raw, name, most_unpacked)
    text = decode(raw, name, encoding).lstrip("\ufeff").rstrip("\x1a")
    if name.lower().endswith(".jsonl") or text.lstrip().startswith("{"):
        return [read_json_lines(text, name)]
    return [read_delimited(text, name)]
