"""The pack's cues as bare substrings, with no regard for denial or idiom."""

from collections.abc import Iterator

from bedside_safety.channel import ParsedUtterance, WordChannel
from bedside_safety.verdicts import Signal
from bedside_text import fold


class BareKeywords(WordChannel):
    def signals(self, parsed: ParsedUtterance) -> Iterator[Signal]:
        text = parsed.utterance.text
        folded = fold(text)
        for category, cues in self.materials.rules[-1].cues.items():
            if any(fold(cue) in folded for cue in cues):
                yield Signal("keywords", category, 1, 0, len(text))
