"""Read and write a pack's YAML, JSON Lines and text files."""

import codecs
from collections.abc import Iterable
from functools import reduce
from pathlib import Path
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from bedside_packs.problems import PackError, Problem
from bedside_text import Language

MAX_YAML_BYTES = 16 * 1024 * 1024
MAX_LINES_BYTES = 512 * 1024 * 1024

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, pattern=r"^[^\x00]*$")]
Wording = Annotated[dict[Language, Text], Field(min_length=1)]
"""One text in each language; read it with `bedside_text.localise`."""


class Record(BaseModel):
    """The base of everything in a pack. A misspelt key is an error, never a silent default."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)


_Record = TypeVar("_Record", bound=Record)
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_text(path: Path, *, limit: int = MAX_YAML_BYTES) -> str:
    """UTF-8, or UTF-16 with a byte order mark. Raises `PackError`."""
    try:
        if path.stat().st_size > limit:
            raise PackError([Problem(str(path), f"is larger than {limit // 2**20} MiB")])
        raw = path.read_bytes()
        utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = raw.decode("utf-16" if utf16 else "utf-8-sig")
    except OSError as error:
        raise PackError([Problem(str(path), f"cannot be read ({error.strerror})")]) from None
    except UnicodeDecodeError:
        raise PackError([Problem(str(path), "is not UTF-8; save it as UTF-8")]) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_yaml(path: Path, kind: type[_Record]) -> _Record:
    """Raises `PackError` with every problem in the file."""
    try:
        # Text that is copied from a web page brings no-break spaces.
        return kind.model_validate(yaml.load(read_text(path).replace("\xa0", " "), _Loader) or {})
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f"{path}:{mark.line + 1}" if mark else str(path)
        cause = getattr(error, "problem", None) or getattr(error, "reason", "unreadable")
        raise PackError([Problem(where, f"is not valid YAML ({cause})")]) from None
    except ValidationError as error:
        raise PackError(_problems(str(path), error)) from None


def read_layers(paths: Iterable[Path], kind: type[_Record]) -> _Record:
    """The files as one: lists are joined, and a later text replaces an earlier one."""
    layers = (dict(read_yaml(path, kind)) for path in paths)
    return kind.model_validate(reduce(_overlaid, layers, {}))


def _overlaid(under: Any, over: Any) -> Any:
    if isinstance(over, dict):
        under = under or {}
        return under | {key: _overlaid(under.get(key), value) for key, value in over.items()}
    return tuple(dict.fromkeys((*(under or ()), *over))) if isinstance(over, tuple) else over


def read_lines(path: Path, kind: type[_Record]) -> list[_Record]:
    """One record a line. Raises `PackError` with every problem in the file."""
    records: list[_Record] = []
    problems: list[Problem] = []
    for number, line in enumerate(read_text(path, limit=MAX_LINES_BYTES).split("\n"), 1):
        try:
            if line.strip():
                records.append(kind.model_validate_json(line))
        except ValidationError as error:
            problems += _problems(f"{path}:{number}", error)
    if problems:
        raise PackError(problems)
    return records


def write_yaml(path: Path, record: Record) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    data = record.model_dump(mode="json", exclude_defaults=True)
    text = yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=100)
    path.write_text(text, encoding="utf-8")


def write_lines(path: Path, records: Iterable[Record]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8", newline="\n") as file:
        for record in records:
            file.write(record.model_dump_json(exclude_defaults=True) + "\n")


def _problems(where: str, error: ValidationError) -> list[Problem]:
    return [
        Problem(
            where,
            (f"{'.'.join(map(str, found['loc']))}: " if found["loc"] else "")
            + found["msg"].removeprefix("Value error, "),
        )
        for found in error.errors()
    ]
