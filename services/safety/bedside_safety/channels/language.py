"""A text that cannot be screened never counts as safe."""

from collections.abc import Iterator

from bedside_safety.channel import ParsedUtterance, WordChannel
from bedside_safety.languages import OTHER
from bedside_safety.verdicts import Signal


class UnscreenedLanguage(WordChannel):
    def signals(self, parsed: ParsedUtterance) -> Iterator[Signal]:
        if parsed.language == OTHER:
            end, reason = len(parsed.utterance.text), "Written in a language that is not screened"
            yield Signal("language", "contact_today", 1, 0, end, kind="language", rationale=reason)
