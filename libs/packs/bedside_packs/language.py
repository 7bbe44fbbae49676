"""`language/` in the base: the word lists by which the services read Chinese and English.

A pack cannot change them: a careless regular expression could stall a service.
"""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from bedside_packs.files import Record, Text, read_yaml
from bedside_packs.pack import BASE, Pack
from bedside_packs.problems import PackError, Problem
from bedside_text import Language

FILE = "language/{}.yaml"
Patterns = Mapping[str, re.Pattern[str]]
"""Each list by its name, as one expression that matches any of its entries."""
_REFERENCE = re.compile(r"\{([a-z_]+)\}")


class _List(Record):
    words: tuple[str, ...] = ()
    """These match only as whole words."""
    patterns: tuple[str, ...] = ()


class _Lists(Record):
    format: Literal[1]
    lists: dict[Text, _List]


class Numbers(Record):
    format: Literal[1]
    words: dict[Text, float]
    numerals: dict[Text, float]
    short_for: dict[Text, Text]
    points: tuple[Text, ...] = ()
    units_as_points: tuple[Text, ...] = ()


class SheetWords(Record):
    format: Literal[1]
    headings: dict[Text, tuple[Text, ...]]
    roster: dict[Text, tuple[Text, ...]]
    care_plan: dict[Text, tuple[Text, ...]]
    care_plan_values: dict[Text, tuple[Text, ...]]
    unknown: tuple[Text, ...]
    ticked: tuple[Text, ...]
    unticked: tuple[Text, ...]
    no_restrictions: tuple[Text, ...]
    no_answer: tuple[Text, ...]
    languages: dict[Language, tuple[Text, ...]]
    either_script: tuple[Text, ...]
    phases: dict[Text, tuple[Text, ...]]


class NurseWords(Record):
    format: Literal[1]
    feelings: tuple[Text, ...]
    body: tuple[Text, ...]
    reassuring: tuple[Text, ...]
    asking: tuple[Text, ...]
    restated: dict[Text, str]


def read_patterns(pack: Pack | None, *files: str) -> Patterns:
    """The lists of these files. With no pack, the installed base's. Raises `PackError`."""
    patterns: dict[str, re.Pattern[str]] = {}
    for path in (_path(pack, file) for file in files):
        for name, listed in read_yaml(path, _Lists).lists.items():
            whole = [rf"\b(?:{'|'.join(listed.words)})\b"] if listed.words else []
            source = "|".join([*whole, *listed.patterns]).replace("\n", "") or "(?!)"
            try:
                source = _REFERENCE.sub(lambda used: f"(?:{patterns[used[1]].pattern})", source)
                patterns[name] = re.compile(source)
            except (KeyError, re.error) as error:
                cause = f"no earlier list is {error}" if isinstance(error, KeyError) else error
                raise PackError([Problem(str(path), f"lists.{name}: {cause}")]) from None
    return patterns


def read_numbers(pack: Pack) -> Numbers:
    """Raises `PackError`."""
    return read_yaml(_path(pack, "numbers"), Numbers)


def read_sheet_words() -> SheetWords:
    return read_yaml(_path(None, "sheets"), SheetWords)


def read_nurse_words() -> NurseWords:
    return read_yaml(_path(None, "nurses"), NurseWords)


def _path(pack: Pack | None, file: str) -> Path:
    name = FILE.format(file)
    return (pack.base_for(name) if pack else BASE) / name
