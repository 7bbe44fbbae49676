"""Format 1: phrases with brackets, and conditions with signs. It is read, and no longer written."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import Field

from bedside_packs.files import Record, Text, read_yaml
from bedside_packs.problems import PackError, Problem
from bedside_packs.rules.model import Link, Rule, RuleFile, Step
from bedside_packs.safety import Category, Line, Name, SafetyFile
from bedside_text import wordings

_BUILT_IN = """
    a_trace accessory affairs afraid_of_dying again alarm as_a_side_effect as_always
    asking_for_ways at_hand attempted belly bereaved better_dead bleeding blocked blocked_nose
    blood blue bridge burden by_accident calf came_out cannot_breathe chemotherapy chest
    chest_pain comforting consulting contrast coughing crushing death decided deliberately
    delirious denial despair discoloured earlier euthanasia everyday_life everyday_reason face
    farewell feeding fever fever_number fever_reading figurative filler flap for_a_long_time
    gastrostomy giving_up gums harm_to_others harmless having_stroke_or_fit heavily
    heavy_bleeding hoarding hopeless how_high how_many how_to_cope how_to_die hurt_self
    in_general in_the_news leaking lethal lips living long_ago longing looking_ahead low_mood
    low_oxygen me means medicine method mouth moved nasogastric neck never_wake newly
    no_response normal_reading nose not_a_denial not_body_heat not_live now on_exertion opened
    other_bleeding other_person overdosed own_suicide oxygen planned pointless poison
    preparing_to_part pulse pus reaching_out reason_to_stay release resolved retracted
    saliva_or_feed says_of_themselves sedative self_harm set_time short_of_breath stroke_sign
    suddenly suicide suicide_note swollen temperature the_act thoughts too_many took
    took_too_many tracheostomy tube unbearable unresponsive usual_dose wanting what_if
    will_not_go_back will_not_stop wish_to_die wishing worsening would_it_kill wound wrote
"""
BUILT_IN_LISTS = frozenset(_BUILT_IN.split())
"""The names that a pack in this format may use or extend, so the base must keep them."""

_PHASE = "phase_"
_SIGN = re.compile(r"\s*([+&>])\s*")
_LINKS: dict[str, Link] = {"": "", "+": "near", "&": "with", ">": "then"}


class _Rule(Record):
    id: Name
    category: Category
    meaning: Line
    when: Annotated[tuple[Line, ...], Field(min_length=1)]
    unless: tuple[Name, ...] = ()
    unless_before: tuple[Name, ...] = ()
    unless_after: tuple[Name, ...] = ()
    given: tuple[Name, ...] = ()
    after: tuple[Category, ...] = ()
    imminent: bool = False
    about_other: bool = False


class _File(SafetyFile):
    words: dict[Name, Text] = Field(default_factory=dict)
    rules: tuple[_Rule, ...] = ()


def read(path: Path) -> RuleFile:
    """Raises `PackError`."""
    file = read_yaml(path, _File)
    lists: dict[str, tuple[str, ...]] = {}
    problems: list[Problem] = []
    for name, listed in file.words.items():
        try:
            lists[name] = tuple(wordings(listed))
        except ValueError as error:
            problems.append(Problem(f"{path}, safety word list {name}", str(error)))
    if problems:
        raise PackError(problems)
    return RuleFile(1, str(path), lists, tuple(_rule(path, rule) for rule in file.rules))


def kept_apart(files: Sequence[RuleFile], taken: set[str]) -> list[RuleFile]:
    """Renames a pack's own lists where the base has since come to use the same name."""
    own = {name for file in files if file.format == 1 for name in file.lists}
    clashes = (own & taken) - BUILT_IN_LISTS
    new = {no + name: f"{no}{name} (own)" for name in clashes for no in ("", "not_")}

    def renamed(names: Sequence[str]) -> tuple[str, ...]:
        return tuple(new.get(name, name) for name in names)

    def moved(rule: Rule) -> Rule:
        return replace(
            rule,
            when=tuple(
                tuple(replace(step, lists=renamed(step.lists)) for step in steps)
                for steps in rule.when
            ),
            unless=renamed(rule.unless),
            unless_before=renamed(rule.unless_before),
            unless_after=renamed(rule.unless_after),
            given=renamed(rule.given),
        )

    return [
        replace(
            file,
            lists={new.get(name, name): phrases for name, phrases in file.lists.items()},
            rules=tuple(map(moved, file.rules)),
        )
        if file.format == 1
        else file
        for file in files
    ]


def _rule(path: Path, rule: _Rule) -> Rule:
    return Rule(
        f"{path}, safety rule {rule.id}",
        rule.id,
        rule.category,
        rule.meaning,
        tuple(map(_steps, rule.when)),
        rule.unless,
        rule.unless_before,
        rule.unless_after,
        given=tuple(name for name in rule.given if not name.startswith(_PHASE)),
        on_record=tuple(it.removeprefix(_PHASE) for it in rule.given if it.startswith(_PHASE)),
        after=rule.after,
        imminent=rule.imminent,
        about_other=rule.about_other,
    )


def _steps(condition: str) -> tuple[Step, ...]:
    pieces = ["", *_SIGN.split(condition)]
    return tuple(
        Step(_LINKS[sign], tuple(name.strip() for name in names.split("|")))
        for sign, names in zip(pieces[::2], pieces[1::2], strict=True)
    )
