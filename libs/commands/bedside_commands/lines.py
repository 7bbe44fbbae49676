"""JSON Lines in and out: one line out for each line in, in order, bad lines included."""

import codecs
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Annotated, BinaryIO, TypeVar

import typer
from pydantic import BaseModel, ConfigDict, ValidationError
from rich.console import Console
from rich.progress import track

from bedside_serving.errors import BedsideError
from bedside_text import clean

MAX_LINE_BYTES = 1024 * 1024
MAX_FILE_BYTES = 256 * 1024 * 1024
"""For a file that is read whole."""
_TOO_LONG = f"longer than {MAX_LINE_BYTES:,} bytes"
_NOT_JSON = "not valid JSON"
_BLANK = ": blank"
_BATCH = 128

FileArgument = Annotated[
    Path, typer.Argument(metavar="FILE", help="JSON Lines in UTF-8; - is standard input.")
]


class Line(BaseModel):
    """The base of a command's input line. Unknown keys are ignored."""

    model_config = ConfigDict(frozen=True, extra="ignore")


_Line = TypeVar("_Line", bound=BaseModel)
Answerer = Callable[[Sequence[_Line]], Iterable[Mapping[str, object]]]


def answer_lines(path: Path, kind: type[_Line], start: Callable[[], Answerer[_Line]]) -> None:
    """Print an answer or `{"error": …}` for each line, and raise at the end if any was bad.

    A blank line keeps its place, so that answers stay in step, but is no failure.
    `start` runs once the file has opened, so that a wrong name does not wait for a build.
    """
    bad = 0
    with _opened(path) as file:
        answer = start()
        # Whoever writes to a pipe may be waiting for each answer.
        size = _BATCH if file.seekable() else 1
        lines = iter(_with_progress(_parsed(file, kind), file))
        while batch := list(islice(lines, size)):
            good = [line for line in batch if not isinstance(line, str)]
            answers = iter(answer(good) if good else ())
            for line in batch:
                bad += isinstance(line, str) and not line.endswith(_BLANK)
                print_line({"error": line} if isinstance(line, str) else next(answers))
    if bad:
        raise BedsideError(f'{bad} line(s) could not be read; each has an "error" in the output')


def read_lines(path: Path, kind: type[_Line]) -> list[_Line]:
    return list(numbered_lines(path, kind).values())


def numbered_lines(path: Path, kind: type[_Line]) -> dict[int, _Line]:
    """Every line but the blank ones, by its number. Raises `BedsideError` at the first bad one."""
    with _opened(path) as file:
        data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise BedsideError(f"{path} is larger than {MAX_FILE_BYTES:,} bytes; split it")
    lines: dict[int, _Line] = {}
    for number, raw in enumerate(_in_utf8(data, path).splitlines(), 1):
        if not _is_blank(raw):
            found = _TOO_LONG if len(raw) > MAX_LINE_BYTES else _record(raw, kind)
            if isinstance(found, str):
                hint = "; each line must be one whole object" if found == _NOT_JSON else ""
                raise BedsideError(f"{path}: line {number}: {found}{hint}")
            lines[number] = found
    return lines


def _in_utf8(data: bytes, path: Path) -> bytes:
    encoding = json.detect_encoding(data)
    if encoding.startswith("utf-8"):
        return data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode(encoding).encode()
    except UnicodeDecodeError:
        raise BedsideError(f"{path} is not valid {encoding.upper()}; save it as UTF-8") from None


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    if str(path) == "-":
        yield sys.stdin.buffer
        return
    try:
        file = path.open("rb")
    except OSError as error:
        raise BedsideError(f"cannot read {path} ({error.strerror})") from None
    with file:
        yield file


def _parsed(file: BinaryIO, kind: type[_Line]) -> Iterator[_Line | str]:
    """A record for each line, or what is wrong with it. Blank lines at the end are not lines."""
    answered = 0
    for number, raw in enumerate(iter(lambda: file.readline(MAX_LINE_BYTES + 1), b""), 1):
        if number == 1 and raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raise BedsideError("the input is UTF-16 or UTF-32; save it as UTF-8")
        if _is_blank(raw) and len(raw) <= MAX_LINE_BYTES:
            continue
        yield from (f"line {blank}{_BLANK}" for blank in range(answered + 1, number))
        answered = number
        if len(raw) > MAX_LINE_BYTES:
            while raw and not raw.endswith(b"\n"):
                raw = file.readline(MAX_LINE_BYTES)
            yield f"line {number}: {_TOO_LONG}"
        else:
            found = _record(raw, kind)
            yield f"line {number}: {found}" if isinstance(found, str) else found


def _is_blank(raw: bytes) -> bool:
    return not raw.decode("utf-8-sig", "replace").strip()


def _record(raw: bytes, kind: type[_Line]) -> _Line | str:
    try:
        value = json.loads(raw.decode("utf-8-sig"))
        if not isinstance(value, dict):
            return "not a JSON object"
        return kind.model_validate(_cleaned(value))
    except UnicodeDecodeError:
        return "not UTF-8"
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        return (f"{where}: " if where else "") + first["msg"].removeprefix("Value error, ")
    except (ValueError, RecursionError):
        return _NOT_JSON


def _cleaned(value: object) -> object:
    if isinstance(value, dict):
        return {key: _cleaned(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_cleaned(item) for item in value]
    return clean(value) if isinstance(value, str) else value


def _with_progress(lines: Iterable[_Line | str], file: BinaryIO) -> Iterable[_Line | str]:
    # On one terminal the answers are their own progress, and a bar would tear them.
    if sys.stdout.isatty() or not sys.stderr.isatty() or not file.seekable():
        return lines
    start = file.tell()
    total = sum(block.count(b"\n") for block in iter(lambda: file.read(MAX_LINE_BYTES), b""))
    file.seek(start)
    return track(lines, "Reading", total=total, console=Console(stderr=True), transient=True)


def print_line(answer: Mapping[str, object]) -> None:
    # Written as bytes: JSON Lines is UTF-8 whatever the locale, and the bar redirects `stdout`.
    stream = getattr(sys.stdout, "rich_proxied_file", sys.stdout).buffer
    text = json.dumps(answer, ensure_ascii=False)
    for separator in "\x85\u2028\u2029":
        text = text.replace(separator, f"\\u{ord(separator):04x}")
    try:
        stream.write(text.encode(errors="replace") + b"\n")
        stream.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise SystemExit(141) from None
