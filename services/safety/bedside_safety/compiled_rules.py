"""A pack's cues, word lists and rules, checked and made ready to match."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from weakref import WeakValueDictionary

from bedside_packs.pack import Pack
from bedside_packs.problems import PackError, Problem
from bedside_packs.safety import (
    PSYCHOLOGICAL,
    Category,
    Cues,
    Layer,
    Rule,
    Rules,
    read_cues,
    read_rules,
)
from bedside_safety.glossary import DENIED, Glossary
from bedside_safety.passages import Passage
from bedside_safety.rulebook import Rulebook, steps
from bedside_text import wordings

PHASE = "phase_"
"""In a rule's `given`, this and a treatment phase stands for the patient's record."""


@dataclass(frozen=True)
class CompiledRules:
    glossary: Glossary
    rulebook: Rulebook
    cues: dict[Category, tuple[str, ...]]

    @classmethod
    def load(cls, pack: Pack, layer: Layer) -> "CompiledRules":
        """The base's alone, or the base's with the pack's. Raises `PackError`."""
        layers: list[Layer] = ["base"] if layer == "base" else ["base", "pack"]
        cues = [file for each in layers for file in read_cues(pack, each)]
        rules = [file for each in layers for file in read_rules(pack, each)]
        key = hashlib.sha256(repr((cues, rules)).encode()).digest()
        if (compiled := _IN_USE.get(key)) is None:
            compiled = _IN_USE[key] = cls.compile(cues, rules)
        return compiled

    @classmethod
    def compile(cls, cues: Sequence[Cues], rules: Sequence[Rules]) -> "CompiledRules":
        phrases: dict[Category, tuple[str, ...]] = {
            category: tuple(dict.fromkeys(cue for file in cues for cue in getattr(file, category)))
            for category in PSYCHOLOGICAL
        }
        lists = [(f"cue_{category}", list(found)) for category, found in phrases.items()]
        problems: list[Problem] = []
        for file in rules:
            for name, listed in file.words.items():
                try:
                    lists.append((name, list(wordings(listed))))
                except ValueError as error:
                    problems.append(Problem(f"safety word list {name}", str(error)))
        written = [rule for file in rules for rule in file.rules]
        names = {name for file in rules for name in file.words}
        problems += _unknown_lists(written, names | {name for name, _ in lists})
        if problems:
            raise PackError(problems)
        keywords = [
            Rule(id="cue", category=category, meaning="A listed cue", when=(f"cue_{category}",))
            for category in PSYCHOLOGICAL
        ]
        return cls(Glossary(lists), Rulebook([*written, *keywords]), phrases)

    def read(self, text: str) -> Passage:
        return Passage.read(text, self.glossary)


# Releases mostly share their rules, and compiling them takes half a second.
_IN_USE: WeakValueDictionary[bytes, CompiledRules] = WeakValueDictionary()


def _unknown_lists(rules: Sequence[Rule], known: set[str]) -> Iterator[Problem]:
    for rule in rules:
        used = {name for when in rule.when for _, names in steps(when) for name in names}
        used.update(rule.unless, rule.unless_before, rule.unless_after)
        used.update(name for name in rule.given if not name.startswith(PHASE))
        for name in sorted(used - known):
            if name.removeprefix(DENIED) not in known:
                yield Problem(f"safety rule {rule.id}", f'there is no word list "{name}"')
