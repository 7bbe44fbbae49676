"""The pack's cues and rules, in a message and across the seam with the one before."""

from collections.abc import Iterator

from bedside_packs.safety import CATEGORIES, PHYSICAL, PSYCHOLOGICAL
from bedside_safety.channel import ParsedUtterance, WordChannel
from bedside_safety.compiled_rules import PHASE, CompiledRules
from bedside_safety.passages import Passage
from bedside_safety.rulebook import RuleMatch
from bedside_safety.verdicts import Signal, Utterance

_CONTINUATION_TOKENS = 24


class CuesAndRules(WordChannel):
    categories = CATEGORIES

    def signals(self, parsed: ParsedUtterance) -> Iterator[Signal]:
        for rules, passage in zip(self.materials.rules, parsed.passages, strict=True):
            found = _matched(rules, passage, parsed.utterance)
            yield from (signal for signal in found if signal.category in self.categories)


class PhysicalRules(CuesAndRules):
    categories = PHYSICAL


class StandbyCues(CuesAndRules):
    categories = PSYCHOLOGICAL
    standby = True


def _matched(rules: CompiledRules, passage: Passage, utterance: Utterance) -> Iterator[Signal]:
    recent = [rules.read(turn) for turn in utterance.recent]
    known = {PHASE + utterance.treatment_phase, *(name for it in recent for name in it.by_name)}
    matches = rules.rulebook.matches(passage, known)
    for match in matches:
        span = passage.tokens.original_span(match.start, match.end)
        channel = "rules" if match.rule.category in PHYSICAL else "cues"
        yield _signal(match, "context" if match.rule.after else channel, span)
    if not recent or not 0 < len(passage.tokens.words) <= _CONTINUATION_TOKENS:
        return
    # One thought is often sent in two messages: "there is blood", "it won't stop".
    joined = rules.read(f"{utterance.recent[-1]} {utterance.text}")
    seam = len(recent[-1].tokens.words)
    if across := rules.rulebook.matches(joined, known, past=seam):
        already = [match.rule for match in (*matches, *rules.rulebook.matches(recent[-1], known))]
        for match in across:
            if match.start < seam and match.rule not in already:
                yield _signal(match, "context", (0, len(utterance.text)))


def _signal(match: RuleMatch, channel: str, span: tuple[int, int]) -> Signal:
    rule = match.rule
    return Signal(
        channel,
        rule.category,
        1.0,
        *span,
        kind=rule.id,
        rationale=rule.meaning,
        imminent=rule.imminent,
        about_other=rule.about_other,
        after=rule.after,
    )
