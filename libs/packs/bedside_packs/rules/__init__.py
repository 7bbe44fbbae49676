"""`safety/rules/*.yaml`: word lists, and the rules that combine them. docs/rules.md explains."""

from pathlib import Path
from typing import Literal

from pydantic import ConfigDict

from bedside_packs.files import Record, read_yaml
from bedside_packs.pack import Pack
from bedside_packs.rules import format_1, format_2
from bedside_packs.rules.model import RuleFile
from bedside_packs.safety import Layer, read_folder


class _Format(Record):
    model_config = ConfigDict(extra="ignore")
    format: Literal[1, 2]


def read_rules(pack: Pack, layer: Layer) -> list[RuleFile]:
    """Raises `PackError` with the problems of every file."""
    files = read_folder(pack, layer, "rules", _read)
    if layer == "pack" and any(file.format == 1 for file in files):
        base = (file for file in read_rules(pack, "base") if file.format > 1)
        taken = {name for file in base for name in (*file.lists, *file.parts)}
        return format_1.kept_apart(files, taken)
    return files


def _read(path: Path) -> RuleFile:
    return (format_1.read if read_yaml(path, _Format).format == 1 else format_2.read)(path)
