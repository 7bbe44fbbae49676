"""Format 2: one phrase a line, conditions in words, and examples beside each rule."""

import math
import re
from pathlib import Path
from typing import Annotated, Literal, cast

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from bedside_packs.files import Record, Text, read_yaml
from bedside_packs.rules.model import Bounds, Case, Link, Rule, RuleFile, Step
from bedside_packs.safety import Category, Line, Name

MAX_PHRASES, MAX_CASES, MAX_STEPS = 5000, 200, 6

_NUMBER = r"\d{1,6}(?:\.\d+)?"
_NAME = r"[a-z][a-z0-9_]*"
_LINK = re.compile(rf" (near|with|then|{_NUMBER}% to {_NUMBER}% below) ")
_TERM = re.compile(
    rf"(?P<lists>{_NAME}(?: or {_NAME})*)"
    rf"(?: from (?P<low>{_NUMBER}) to (?P<high>{_NUMBER})"
    rf"| at least (?P<least>{_NUMBER})| under (?P<under>{_NUMBER}))?"
)
_NOT_ONE_PHRASE = re.compile(r"[|,，、()~]")


def _steps(condition: str) -> tuple[Step, ...]:
    """Raises `ValueError`."""
    pieces = ["", *_LINK.split(" ".join(condition.split()))]
    if len(pieces) > 2 * MAX_STEPS:
        raise ValueError(f'"{condition}" has more than {MAX_STEPS} steps')
    steps = []
    for link, text in zip(pieces[::2], pieces[1::2], strict=True):
        if not (term := _TERM.fullmatch(text)):
            raise ValueError(
                f'cannot read "{text}": join names of lists with or, near, with or then, and '
                'give a number as "at least 3", "under 70" or "from 38 to 43"'
            )
        bounds = None
        if term["low"]:
            bounds = Bounds(float(term["low"]), float(term["high"]))
        elif term["least"]:
            bounds = Bounds(float(term["least"]), math.inf)
        elif term["under"]:
            bounds = Bounds(0, float(term["under"]), open_above=True)
        if link.endswith("below"):
            if bounds:
                raise ValueError(f'"{text}" cannot have a threshold of its own after "below"')
            low, high = map(float, re.findall(_NUMBER, link))
            link, bounds = "below", Bounds(low, high)
        if bounds and bounds.low > bounds.high:
            raise ValueError(f'"{condition}" must give the lower number first')
        steps.append(Step(cast(Link, link), tuple(term["lists"].split(" or ")), bounds))
    return tuple(steps)


def _readable(condition: str) -> str:
    _steps(condition)
    return condition


def _lines(block: object) -> object:
    if isinstance(block, str):
        return [line for line in block.split("\n") if line.strip()]
    return block


def _one_phrase(phrase: str) -> str:
    if mark := _NOT_ONE_PHRASE.search(phrase):
        raise ValueError(f'"{phrase}" has a "{mark.group()}": write one phrase a line')
    return phrase


def _as_case(case: object) -> object:
    return case if isinstance(case, dict) else {"text": case}


_Phrase = Annotated[Text, StringConstraints(max_length=200), AfterValidator(_one_phrase)]
_Phrases = Annotated[
    tuple[_Phrase, ...], BeforeValidator(_lines), Field(min_length=1, max_length=MAX_PHRASES)
]


class _List(Record):
    description: Line
    phrases: _Phrases


class WrittenCase(Record):
    text: Line
    earlier: tuple[Line, ...] = Field(default=(), max_length=3)
    on_record: tuple[Text, ...] = ()

    def case(self) -> Case:
        return Case(self.text, self.earlier, self.on_record)


_Cases = Annotated[
    tuple[Annotated[WrittenCase, BeforeValidator(_as_case)], ...],
    Field(min_length=1, max_length=MAX_CASES),
]


class _Rule(Record):
    kind: Name | Literal[""] = ""
    category: Category
    description: Line
    when: Annotated[tuple[Annotated[Line, AfterValidator(_readable)], ...], Field(min_length=1)]
    unless: tuple[Name, ...] = ()
    unless_before: tuple[Name, ...] = ()
    unless_after: tuple[Name, ...] = ()
    given: tuple[Name, ...] = ()
    on_record: tuple[Text, ...] = ()
    following: tuple[Name, ...] = ()
    after: tuple[Category, ...] = ()
    imminent: bool = False
    about_other: bool = False
    about_writer: bool = False
    must_match: _Cases
    must_not_match: _Cases


class _File(Record):
    format: Literal[2]
    provenance: str = ""
    rules: tuple[_Rule, ...] = ()
    lists: dict[Name, _List] = Field(default_factory=dict)
    parts: dict[Name, _Phrases] = Field(default_factory=dict)


def read(path: Path) -> RuleFile:
    """Raises `PackError`."""
    file = read_yaml(path, _File)
    rules = tuple(
        Rule(
            f"{path}, rule {number} ({rule.kind or rule.category})",
            when=tuple(map(_steps, rule.when)),
            must_match=tuple(it.case() for it in rule.must_match),
            must_not_match=tuple(it.case() for it in rule.must_not_match),
            **rule.model_dump(exclude={"when", "must_match", "must_not_match"}),
        )
        for number, rule in enumerate(file.rules, 1)
    )
    lists = {name: listed.phrases for name, listed in file.lists.items()}
    return RuleFile(2, str(path), lists, rules, file.parts)
