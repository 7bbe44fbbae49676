"""`wording/*.yaml`: the fixed messages that patients read, and the small talk that they write."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from bedside_packs.files import Record, Text, read_yaml
from bedside_packs.pack import BASE, Pack
from bedside_packs.problems import PackError, Problem
from bedside_text import Language

PATTERN = "wording/*.yaml"
INSTRUCTIONS = ("now.", "today.", "next.")
"""Followed by a kind of physical problem. The only names that a pack may add."""
PLACEHOLDER = re.compile(r"\{(\w+)\}")

Variants = Annotated[
    tuple[Annotated[Text, Field(max_length=2000)], ...],
    BeforeValidator(lambda given: [given] if isinstance(given, str) else given),
    Field(min_length=1),
]
Message = Annotated[dict[Language, Variants], Field(min_length=1)]


class WordingFile(Record):
    format: Literal[1]
    messages: dict[str, Message] = Field(default_factory=dict)
    phrases: dict[str, tuple[Annotated[Text, Field(max_length=80)], ...]] = Field(
        default_factory=dict
    )


class Fallback(Record):
    """All that Bedside can say in a language that it screens but does not answer in."""

    emergency: Text
    suicidal_ideation: Text
    contact_today: Text
    unanswered: Text


class OtherLanguages(Record):
    format: Literal[1]
    languages: dict[str, Fallback]


@dataclass(frozen=True)
class Catalogue:
    messages: Mapping[str, Message]
    phrases: Mapping[str, tuple[str, ...]]
    """Words that a patient may write, by what they mean."""


def read_wording(pack: Pack) -> Catalogue:
    """The pack's wording over the base's. Raises `PackError` with every problem."""
    paths = pack.files(PATTERN)
    built_in = [path for path in paths if path.is_relative_to(pack.base_for(PATTERN))]
    messages: dict[str, Message] = {}
    phrases: dict[str, tuple[str, ...]] = {}
    # An older release's base lacks the wording of what the dialogue has learnt to say since.
    for path in dict.fromkeys([*sorted(BASE.glob(PATTERN)), *built_in]):
        file = read_yaml(path, WordingFile)
        messages |= file.messages
        for meaning, listed in file.phrases.items():
            phrases[meaning] = tuple(dict.fromkeys((*phrases.get(meaning, ()), *listed)))
    problems: list[Problem] = []
    for path in paths[len(built_in) :]:
        try:
            file = read_yaml(path, WordingFile)
        except PackError as error:
            problems += error.problems
            continue
        for name, message in file.messages.items():
            problems += [Problem(str(path), what) for what in _faults(name, message, messages)]
            messages[name] = _replaced(messages.get(name, {}), message)
        for meaning, added in file.phrases.items():
            if meaning in phrases:
                phrases[meaning] += added
            else:
                problems.append(Problem(str(path), f"phrases.{meaning}: no such meaning"))
    if problems:
        raise PackError(problems)
    return Catalogue(messages, phrases)


def read_other_languages(pack: Pack) -> dict[str, Fallback]:
    """Raises `PackError`."""
    files = [read_yaml(path, OtherLanguages) for path in pack.files("other-languages.yaml")]
    return {name: wording for file in files for name, wording in file.languages.items()}


def _replaced(old: Message, new: Message) -> Message:
    """New Chinese in either script replaces both, and leaves the English as it was."""
    chinese = new.keys() != {"en"}
    return {key: texts for key, texts in old.items() if key == "en" or not chinese} | new


def _faults(name: str, message: Message, known: Mapping[str, Message]) -> list[str]:
    if name not in known and not name.startswith(INSTRUCTIONS):
        return [f"messages.{name}: no such message"]
    allowed = _placeholders(known.get(name, {})) | {"emergency_number"}
    return [
        f"messages.{name}: {{{found}}} has no value in this message"
        for found in sorted(_placeholders(message) - allowed)
    ]


def _placeholders(message: Message) -> set[str]:
    return {
        name for texts in message.values() for text in texts for name in PLACEHOLDER.findall(text)
    }
