"""An uploaded file is read by a child process, within caps: a small one can unpack to gigabytes."""

import json
import os
import resource
import signal
import subprocess
import sys
import threading

from bedside_packs.problems import PackError, Problem
from bedside_sheets.reading import tables_in
from bedside_sheets.table import Row, Table

MOST_MEMORY = 512 * 2**20
MOST_CPU_SECONDS = 30
MOST_CHARACTERS = 32_000_000
_MOST_SECONDS = 120
# So that a parser that is subverted finds no secret.
_PASSED_ON = ("LD_LIBRARY_PATH", "PYTHONPATH")
_ADVICE = "copy its rows into a new workbook, or split it"
_WAIT_SECONDS = 20
_children = threading.Semaphore(2)


def uploaded_tables(raw: bytes, name: str, *, most_unpacked: int) -> list[Table]:
    """As `tables_in`. Blocks. Raises `PackError`."""
    limits = json.dumps([name, most_unpacked, MOST_MEMORY, MOST_CPU_SECONDS])
    if not _children.acquire(timeout=_WAIT_SECONDS):
        raise PackError([Problem(name, "was not read, since others are being read; try again")])
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", __name__, limits],
            input=raw,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={key: os.environ[key] for key in _PASSED_ON if key in os.environ},
            timeout=_MOST_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        cause = f"was not read within {_MOST_SECONDS} s; try again when Bedside is less busy"
        raise PackError([Problem(name, cause)]) from None
    finally:
        _children.release()
    if child.returncode == -signal.SIGXCPU:
        raise PackError([Problem(name, f"takes over {MOST_CPU_SECONDS} s to read; {_ADVICE}")])
    if child.returncode:
        cause = f"cannot be read within {MOST_MEMORY // 2**20} MiB of memory; {_ADVICE}"
        raise PackError([Problem(name, cause)])
    # A line at a time, since one long parse would hold the interpreter for a second.
    problems, *sheets = map(json.loads, child.stdout.splitlines())
    if problems:
        raise PackError(Problem(*each) for each in problems)
    tables: list[tuple[str, list[Row]]] = []
    for line in sheets:
        if isinstance(line, str):
            tables.append((line, []))
        else:
            tables[-1][1].append(Row(line[0], tuple(line[1])))
    return [Table(title, tuple(rows)) for title, rows in tables]


def _read(name: str, most_unpacked: int, memory: int, seconds: int) -> None:
    """Prints the problems, and then each table's name and its rows."""
    os.nice(19)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + 1))
    resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
    try:
        tables = tables_in(sys.stdin.buffer.read(), name, most_unpacked=most_unpacked)
        # One shared string can stand in a million cells.
        size = sum(len(cell) + 4 for table in tables for row in table.rows for cell in row.cells)
        if size > MOST_CHARACTERS:
            raise PackError([Problem(name, f"holds over {MOST_CHARACTERS:,} characters; split it")])
    except PackError as error:
        return print(json.dumps([(it.where, it.what, it.severity) for it in error.problems]))
    print("[]")
    for table in tables:
        print(json.dumps(table.name))
        sys.stdout.writelines(f"{json.dumps((row.number, row.cells))}\n" for row in table.rows)
    return None


if __name__ == "__main__":
    _read(*json.loads(sys.argv[1]))
