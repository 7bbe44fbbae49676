"""The pack's cues and rules."""

from collections.abc import Iterator

from bedside_packs.safety import CATEGORIES, PHYSICAL, PSYCHOLOGICAL
from bedside_safety.channel import ParsedUtterance, WordChannel
from bedside_safety.conversation import Finding, findings
from bedside_safety.verdicts import Signal


class CuesAndRules(WordChannel):
    categories = CATEGORIES

    def signals(self, parsed: ParsedUtterance) -> Iterator[Signal]:
        for rules, passage in zip(self.materials.rules, parsed.passages, strict=True):
            found = map(_signal, findings(rules, passage, parsed.utterance))
            yield from (signal for signal in found if signal.category in self.categories)


class PhysicalRules(CuesAndRules):
    categories = PHYSICAL


class StandbyCues(CuesAndRules):
    categories = PSYCHOLOGICAL
    standby = True


def _signal(finding: Finding) -> Signal:
    rule = finding.rule
    channel = "rules" if rule.category in PHYSICAL else "cues"
    return Signal(
        "context" if finding.joined or rule.after else channel,
        rule.category,
        1.0,
        *finding.span,
        kind=rule.kind,
        rationale=rule.description,
        imminent=rule.imminent,
        about_other=rule.about_other,
        after=rule.after,
        about_writer=rule.about_writer,
    )
