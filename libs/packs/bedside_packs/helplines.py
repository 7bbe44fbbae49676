"""`helplines/<region>.yaml`: who can be reached at any hour."""

import glob
from typing import Annotated, Literal

from pydantic import Field, field_validator

from bedside_packs.files import Record, Text, Wording, read_yaml
from bedside_packs.pack import Pack
from bedside_packs.problems import PackError, Problem

Purpose = Literal["emergency", "support", "ward"]


class Line(Record):
    purpose: Purpose
    name: Wording
    number: Text
    url: Annotated[str, Field(pattern=r"^((tel|sms):[+0-9][0-9,;#*-]*|https://\S+)?$")] = ""
    """What a tap opens. Without one, the number is dialled."""
    note: Wording | None = None
    needs_speech: bool = True

    @field_validator("number", mode="before")
    @classmethod
    def _quoted(cls, given: object) -> object:
        """YAML reads a bare 0255501234 as octal, which would dial somebody else."""
        if isinstance(given, int | float):
            raise ValueError('must be in quotes, as in number: "119"')
        return given


class LinesFile(Record):
    format: Literal[1]
    lines: tuple[Line, ...]


def read_help_lines(pack: Pack) -> tuple[Line, ...]:
    """The pack's lines for its region, then the base's. Raises `PackError`."""
    region = pack.manifest.region
    lines: dict[tuple[str, str], Line] = {}
    for path in reversed(pack.files(f"helplines/{glob.escape(region)}.yaml")):
        for line in read_yaml(path, LinesFile).lines:
            lines.setdefault((line.number, line.url), line)
    missing = {"emergency", "support"} - {line.purpose for line in lines.values()}
    if missing:
        raise PackError(
            Problem(f"helplines/{region}.yaml", f"region {region} needs a line for {purpose}")
            for purpose in sorted(missing)
        )
    return tuple(lines.values())
