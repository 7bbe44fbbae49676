"""Run the messages that are written beside each rule."""

from collections.abc import Iterator

from bedside_packs.pack import Pack
from bedside_packs.problems import PackError, Problem
from bedside_packs.rules import read_rules
from bedside_packs.rules.model import Case, Rule
from bedside_packs.safety import Layer
from bedside_safety.compiled_rules import CompiledRules
from bedside_safety.conversation import findings
from bedside_safety.verdicts import Utterance


def try_examples(pack: Pack) -> None:
    """Raises `PackError` for rules that do not compile, or with every example that fails."""
    problems: list[Problem] = []
    skipped = 0
    layers: tuple[Layer, ...] = ("base", "pack")
    # The base screens by itself as well, so a pack's words cannot fail one of its examples.
    for layer, compiled in [(layer, CompiledRules.load(pack, layer)) for layer in layers]:
        written = [rule for file in read_rules(pack, layer) for rule in file.rules]
        # Compiled rules are shared between copies of a pack, and know only the first one's path.
        for rule, same in zip(written, compiled.rulebook.rules[skipped:], strict=False):
            problems += [Problem(rule.where, cause) for cause in _failures(compiled, same)]
        skipped = len(written)
    if problems:
        raise PackError(problems)


def _failures(compiled: CompiledRules, rule: Rule) -> Iterator[str]:
    for case in rule.must_match:
        if not _matches(compiled, rule, case):
            yield f"must match “{case.text}”, and does not"
    for case in rule.must_not_match:
        if _matches(compiled, rule, case):
            yield f"must not match “{case.text}”, and does"


def _matches(compiled: CompiledRules, rule: Rule, case: Case) -> bool:
    def found(text: str, earlier: tuple[str, ...] = ()) -> list[Rule]:
        utterance = Utterance(text, earlier, conditions=case.on_record)
        return [finding.rule for finding in findings(compiled, compiled.read(text), utterance)]

    flagged = (it.category in rule.after for turn in case.earlier for it in found(turn))
    return rule in found(case.text, case.earlier) and (not rule.after or any(flagged))
