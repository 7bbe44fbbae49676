"""The two learned models, on a message and then on the conversation that it continues."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from bedside_encoder import Vectors
from bedside_packs.safety import CATEGORIES, PHYSICAL, PSYCHOLOGICAL, Category
from bedside_safety.assessment import Assessment, assess, windows
from bedside_safety.bands import FAINT, SURE, Band, bands
from bedside_safety.channel import Order, ParsedUtterance, VectorChannel
from bedside_safety.classifier import ABOUT_OTHER, FOLLOW_UP, IMMINENT
from bedside_safety.passages import PassagePart
from bedside_safety.tuned import ABOUT_WRITER
from bedside_safety.verdicts import Note, Signal

# The distress head also fires on ideation, and `contact_today` on an emergency.
_OUTRANKED_BY: dict[Category, Category] = {
    "distress": "suicidal_ideation",
    "contact_today": "emergency",
}
_CLEARLY_OWN = 1.0
_CONTINUATION_TOKENS, _EARLIER_TOKENS = 32, 48
_NEAR_BAND, _LEAST_GAIN = 2.5, 1.5


class _Learned(VectorChannel):
    def _orders(self, parts: Sequence[PassagePart]) -> list[Order]:
        tuned = self.materials.tuned
        return [
            Order(self.encoder, tuple(part.text for part in parts)),
            Order(tuned.encoder if tuned else None, tuple(part.text for part in windows(parts))),
        ]


class Classification(_Learned):
    def orders(self, parsed: ParsedUtterance) -> list[Order]:
        return self._orders(parsed.parts)

    def signals(self, parsed: ParsedUtterance, *vectors: Vectors) -> Iterator[Signal | Note]:
        passage, edges = parsed.passages[0], _bands(parsed)

        def placed(signal: Signal, at: int) -> Signal:
            start, end = passage.tokens.original_span(parsed.parts[at].start, parsed.parts[at].end)
            return replace(signal, start=start, end=end)

        layers = list(assess(self.materials, parsed.passages, parsed.parts, *vectors))
        for found in layers:
            for signal, part in (*_banded(found, edges, CATEGORIES), *_follow_up(found)):
                yield placed(signal, part)
        near = any(layers[-1].top(it)[0] > edges[it].check - _NEAR_BAND for it in CATEGORIES)
        yield Note(
            remark=layers[-1].remark()
            if parsed.utterance.concerns or parsed.utterance.remarks
            else "",
            suggestive=near and len(passage.tokens.words) <= _CONTINUATION_TOKENS,
        )


class Continuation(_Learned):
    """Fragments, or a symptom added to an earlier one. Only what the message adds can flag."""

    second_look = True

    def orders(self, parsed: ParsedUtterance) -> list[Order]:
        rules = self.materials.rules[0]
        return self._orders([rules.read(text).whole() for text in self._without_and_with(parsed)])

    def signals(self, parsed: ParsedUtterance, *vectors: Vectors) -> Iterator[Signal]:
        def layers(at: int, text: str) -> Iterator[Assessment]:
            passages = [rules.read(text) for rules in self.materials.rules]
            own = (each[at : at + 1] for each in vectors)
            return assess(self.materials, passages, [passages[0].whole()], *own)

        both = map(layers, (0, 1), self._without_and_with(parsed))
        for before, after in zip(*both, strict=True):
            risen = [it for it in CATEGORIES if after.top(it)[0] > before.top(it)[0] + _LEAST_GAIN]
            for signal, _ in _banded(after, _bands(parsed), risen):
                if not signal.faint:
                    yield replace(signal, channel="context", end=len(parsed.utterance.text))

    def _without_and_with(self, parsed: ParsedUtterance) -> tuple[str, str]:
        passage = self.materials.rules[0].read(" ".join(parsed.utterance.recent))
        count = len(passage.tokens.words)
        start = (
            passage.tokens.original_span(max(count - _EARLIER_TOKENS, 0), count)[0] if count else 0
        )
        earlier = passage.tokens.original[start:]
        return earlier, f"{earlier} {parsed.utterance.text}"


def _bands(parsed: ParsedUtterance) -> dict[Category, Band]:
    return bands(chinese=parsed.passages[0].script == 0, foreign=bool(parsed.language))


def _banded(
    found: Assessment, edges: dict[Category, Band], categories: Sequence[Category]
) -> Iterator[tuple[Signal, int]]:
    """Each signal with the number of its part."""
    grades = {it: edges[it].grade(found.top(it)[0]) for it in CATEGORIES}
    for category in categories:
        grade = grades[category]
        if not grade or (category in _OUTRANKED_BY and grades[_OUTRANKED_BY[category]] >= grade):
            continue
        score, part = found.top(category)
        signal = Signal(
            "classifier",
            category,
            _likelihood(score - edges[category].flag),
            0,
            0,
            unsure=grade < SURE,
            faint=grade == FAINT,
        )
        if category in PHYSICAL:
            yield replace(signal, kind=found.kind(category, part)), part
            continue
        own = float(found.tuned_score(ABOUT_WRITER)[part])
        imminent = category == "suicidal_ideation" and found.fitted_score(IMMINENT)[part] > 0
        reported = own < 0 and found.fitted_score(ABOUT_OTHER)[part] > own
        signal = replace(signal, about_other=bool(reported), about_writer=own > _CLEARLY_OWN)
        yield replace(signal, imminent=bool(imminent)), part


def _follow_up(found: Assessment) -> Iterator[tuple[Signal, int]]:
    """A remark such as "I have them ready", which is grave only after talk of despair."""
    scores = found.fitted_score(FOLLOW_UP)
    if (score := float(scores.max())) > 0:
        signal = Signal("context", "suicidal_ideation", _likelihood(score), 0, 0, imminent=True)
        yield replace(signal, after=PSYCHOLOGICAL), int(scores.argmax())


def _likelihood(score: float) -> float:
    return 1 / (1 + float(np.exp(-score)))
