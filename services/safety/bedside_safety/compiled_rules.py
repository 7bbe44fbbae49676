"""A pack's cues, word lists and rules, checked and made ready to match."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from weakref import WeakValueDictionary

from bedside_packs.language import Numbers, read_numbers
from bedside_packs.pack import Pack
from bedside_packs.problems import PackError, Problem
from bedside_packs.rules import read_rules
from bedside_packs.rules.model import Rule, RuleFile, Step
from bedside_packs.safety import PSYCHOLOGICAL, Category, Cues, Layer, read_cues
from bedside_safety.glossary import DENIED, HARMLESS, Glossary
from bedside_safety.passages import Passage
from bedside_safety.placeholders import NUMBER, spelt_out
from bedside_safety.rulebook import Rulebook

_PADDING = "padding"
_MOST_WORDINGS = 500_000
_Lists = list[tuple[str, Sequence[str]]]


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
        files = [file for each in layers for file in read_rules(pack, each)]
        numbers = read_numbers(pack)
        unplaced = [
            (file.format, file.lists, file.parts, [replace(it, where="") for it in file.rules])
            for file in files
        ]
        key = hashlib.sha256(repr((cues, unplaced, numbers)).encode()).digest()
        if (compiled := _IN_USE.get(key)) is None:
            compiled = _IN_USE[key] = cls.compile(cues, files, numbers)
        return compiled

    @classmethod
    def compile(
        cls, cues: Sequence[Cues], files: Sequence[RuleFile], numbers: Numbers
    ) -> "CompiledRules":
        phrases: dict[Category, tuple[str, ...]] = {
            category: tuple(dict.fromkeys(cue for file in cues for cue in getattr(file, category)))
            for category in PSYCHOLOGICAL
        }
        exact: _Lists = [(f"cue_{category}", found) for category, found in phrases.items()]
        exact += [listed for file in files if file.format == 1 for listed in file.lists.items()]
        loose, padding = _spelt_out([file for file in files if file.format > 1])
        rules = [rule for file in files for rule in file.rules]
        if problems := list(_unknown_names(rules, exact, loose)):
            raise PackError(problems)
        rules += [
            Rule("cues", "cue", category, "A listed cue", ((Step("", (f"cue_{category}",)),),))
            for category in PSYCHOLOGICAL
        ]
        return cls(Glossary(exact, loose, padding, numbers), Rulebook(rules), phrases)

    def read(self, text: str) -> Passage:
        return Passage.read(text, self.glossary)


# Releases mostly share their rules, and compiling them takes half a second.
_IN_USE: WeakValueDictionary[bytes, CompiledRules] = WeakValueDictionary()


def _spelt_out(files: Sequence[RuleFile]) -> tuple[_Lists, Sequence[str]]:
    """The lists, and the padding. Raises `PackError`."""
    named: dict[str, tuple[str, ...]] = {}
    for file in files:
        for name, phrases in (*file.lists.items(), *file.parts.items()):
            named[name] = named.get(name, ()) + phrases
    lists: _Lists = []
    problems: list[Problem] = []
    count = 0
    for file in files:
        for name, phrases in file.lists.items():
            wordings: list[str] = []
            try:
                for phrase in phrases:
                    wordings += spelt_out(phrase, named)
                    if count + len(wordings) > _MOST_WORDINGS:
                        raise ValueError(f"the lists have over {_MOST_WORDINGS:,} wordings in all")
            except ValueError as error:
                problems.append(Problem(f"{file.where}, list {name}", str(error)))
            else:
                lists.append((name, wordings))
                count += len(wordings)
    if problems:
        raise PackError(problems)
    return lists, named.get(_PADDING, ())


def _unknown_names(rules: Sequence[Rule], exact: _Lists, loose: _Lists) -> Iterator[Problem]:
    known = {HARMLESS, *(name for name, _ in (*exact, *loose))}
    numeric = {name for name, wordings in loose if any(NUMBER in it for it in wordings)}
    kinds = {rule.kind for rule in rules}
    for rule in rules:
        steps = [step for when in rule.when for step in when]
        used = {name for step in steps for name in step.lists}
        used.update(rule.unless, rule.unless_before, rule.unless_after, rule.given)
        for name in sorted(used - known):
            if name.removeprefix(DENIED) not in known:
                yield Problem(rule.where, f'there is no word list "{name}"')
        measured = {name for step in steps if step.bounds for name in step.lists}
        for name in sorted((measured & known) - numeric):
            yield Problem(rule.where, f'"{name}" has a threshold, but no phrase with {{number}}')
        for kind in sorted(set(rule.following) - kinds):
            yield Problem(rule.where, f'no rule has the kind "{kind}"')
