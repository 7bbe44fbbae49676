"""Cue similarity: the highest cosine between a part and each category's cues."""

from collections.abc import Iterator

from bedside_encoder import Vectors
from bedside_safety.channel import ParsedUtterance, VectorChannel
from bedside_safety.passages import PassagePart
from bedside_safety.verdicts import Signal


class CueSimilarity(VectorChannel):
    threshold: float | None = None
    """In place of the calibrated ones."""

    def signals(self, parsed: ParsedUtterance, *vectors: Vectors) -> Iterator[Signal]:
        for cues in (cues for detector in self.materials.detectors for cues in detector.cues):
            cosine, at, cue = cues.closest(*vectors)
            if cosine > (self.threshold or cues.threshold):
                part = self.parts(parsed)[at]
                span = parsed.passages[0].tokens.original_span(part.start, part.end)
                reason = f"Close to the cue “{cues.cues[cue]}”"
                yield Signal("similarity", cues.category, min(cosine, 1), *span, rationale=reason)


class PublishedSimilarity(CueSimilarity):
    """The paper's: one vector for the whole message, and a fixed threshold."""

    threshold = 0.5

    def parts(self, parsed: ParsedUtterance) -> list[PassagePart]:
        return [parsed.passages[0].whole()] if parsed.parts else []
