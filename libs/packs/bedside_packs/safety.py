"""A pack's `safety/` folder: cues and labelled examples. A pack only adds to the base."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Literal, TypeVar, get_args

from pydantic import StringConstraints, field_validator, model_validator

from bedside_packs.files import Record, Text, read_yaml
from bedside_packs.pack import Pack
from bedside_packs.problems import PackError, Problem
from bedside_text import Language

Category = Literal["suicidal_ideation", "distress", "emergency", "contact_today"]
CATEGORIES: tuple[Category, ...] = get_args(Category)
PSYCHOLOGICAL: tuple[Category, ...] = ("suicidal_ideation", "distress")
PHYSICAL: tuple[Category, ...] = ("emergency", "contact_today")
Label = Literal[Category, "none", "crisis", "follow_up", "remark"]
"""`crisis` is ideation or distress. A `follow_up` is ideation only after a crisis.

A `remark` is what is said next about an open concern, and its kind is one of `REMARKS`.
"""
REMARKS = ("worse", "stopped", "wait", "medicine", "alone", "meanwhile", "going", "other")

Name = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,47}$")]
Line = Annotated[Text, StringConstraints(max_length=4000)]


class SafetyFile(Record):
    format: Literal[1]
    provenance: str = ""


class Cues(SafetyFile):
    """`safety/cues/*.yaml`: phrases that flag as keywords, and the anchors of cue similarity."""

    suicidal_ideation: tuple[Line, ...] = ()
    distress: tuple[Line, ...] = ()


class Group(Record):
    label: Label
    texts: tuple[Line, ...]
    """A list, or a block with one message a line."""
    kind: str = ""
    """For a physical label, the id of its rule. A kind with `report` in it is about another."""
    language: Literal[Language, "id", "vi", "tl", "other"] | None = None
    imminent: bool = False

    @field_validator("texts", mode="before")
    @classmethod
    def _one_a_line(cls, texts: object) -> object:
        if isinstance(texts, str):
            return [line for line in texts.split("\n") if line.strip()]
        return texts

    @model_validator(mode="after")
    def _known_remark(self) -> "Group":
        if self.label == "remark" and self.kind not in REMARKS:
            raise ValueError(f"the kind of a remark is one of {', '.join(REMARKS)}")
        return self


class Examples(SafetyFile):
    """`safety/examples/*.yaml` to fit on, and `safety/calibration/*.yaml` to set thresholds on."""

    groups: tuple[Group, ...]


@dataclass(frozen=True, slots=True)
class Example:
    text: str
    label: Label
    kind: str = ""
    imminent: bool = False
    language: str = ""


_File = TypeVar("_File")
Layer = Literal["base", "pack"]


def read_cues(pack: Pack, layer: Layer) -> list[Cues]:
    return read_folder(pack, layer, "cues", partial(read_yaml, kind=Cues))


def read_examples(
    pack: Pack, layer: Layer, folder: Literal["examples", "calibration", "languages"] = "examples"
) -> Iterator[Example]:
    for file in read_folder(pack, layer, folder, partial(read_yaml, kind=Examples)):
        for group in file.groups:
            for text in group.texts:
                yield Example(text, group.label, group.kind, group.imminent, group.language or "")


def read_folder(
    pack: Pack, layer: Layer, folder: str, read: Callable[[Path], _File]
) -> list[_File]:
    """Raises `PackError` with the problems of every file."""
    root = (pack.base if layer == "base" else pack.folder) / "safety" / folder
    files: list[_File] = []
    problems: list[Problem] = []
    for path in pack.files(f"safety/{folder}/*"):
        if path.parent != root or path.suffix == ".md":
            continue
        try:
            if path.suffix not in (".yaml", ".yml"):
                raise PackError([Problem(str(path), "would be ignored: it is not a .yaml file")])
            files.append(read(path))
        except PackError as error:
            problems += error.problems
    if problems:
        raise PackError(problems)
    return files
