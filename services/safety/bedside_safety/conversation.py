"""What rules find in a message, read with the turns before it and the patient's record."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bedside_packs.rules.model import Rule
from bedside_safety.compiled_rules import CompiledRules
from bedside_safety.mending import mended
from bedside_safety.passages import Passage
from bedside_safety.rulebook import Background
from bedside_safety.verdicts import Utterance

_FRAGMENT_TOKENS = 24


@dataclass(frozen=True, slots=True)
class Finding:
    rule: Rule
    span: tuple[int, int]
    """In the newest message, as it was typed."""
    joined: bool = False
    """Its words began in an earlier message."""


def findings(rules: CompiledRules, passage: Passage, utterance: Utterance) -> list[Finding]:
    """At most one for each rule. Each has words in the newest message, which `passage` is."""
    turns = [*map(rules.read, utterance.recent)]
    background = Background(
        frozenset(name for turn in turns for name in turn.by_name),
        frozenset((utterance.treatment_phase, *utterance.conditions)),
    )
    kinds = {concern.kind for concern in utterance.concerns}
    for at, turn in enumerate(turns):
        earlier = _found(rules, turn, turns[:at], background)
        kinds.update(finding.rule.kind for finding in earlier)
    first: dict[Rule, Finding] = {}
    for finding in _found(rules, passage, turns, replace(background, kinds=frozenset(kinds))):
        first.setdefault(finding.rule, finding)
    return list(first.values())


def _found(
    rules: CompiledRules, passage: Passage, turns: list[Passage], background: Background
) -> Iterator[Finding]:
    matches, text = rules.rulebook.matches, passage.tokens.original
    for match in matches(passage, background):
        yield Finding(match.rule, passage.tokens.original_span(match.start, match.end))
    if second := mended(text, rules.glossary.vocabulary):
        yield from (
            Finding(it.rule, (0, len(text))) for it in matches(rules.read(second), background)
        )
    if not 0 < len(passage.tokens.words) <= _FRAGMENT_TOKENS:
        return
    # One thought is often sent in several messages: "my neck", "there is blood", "it won't stop".
    before = ""
    told: set[Rule] = set()
    for turn in reversed(turns):
        long = len(turn.tokens.words) > _FRAGMENT_TOKENS
        if before and long:
            return
        # Two spaces, so that no spelt-out word runs over the seam.
        earlier = rules.read(f"{turn.tokens.original}  {before}") if before else turn
        before = earlier.tokens.original
        across = matches(rules.read(f"{before}  {text}"), background, len(earlier.tokens.words))
        if across:
            told.update(match.rule for match in matches(earlier, background))
        yield from (Finding(it.rule, (0, len(text)), True) for it in across if it.rule not in told)
        if long:
            return
