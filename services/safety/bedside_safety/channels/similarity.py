"""Cue similarity: the highest cosine between a part and each category's cues."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bedside_encoder import Vectors
from bedside_packs.safety import Category
from bedside_safety.passages import Part, Passage
from bedside_safety.verdicts import Signal

PUBLISHED_THRESHOLD = 0.5


@dataclass(frozen=True)
class CueVectors:
    category: Category
    cues: tuple[str, ...]
    vectors: Vectors
    threshold: float

    def closest(self, vectors: Vectors) -> tuple[float, int, int]:
        """The highest cosine, and the numbers of its vector and its cue."""
        cosines = (self.vectors @ vector for vector in vectors)
        return max((float(row.max()), at, int(row.argmax())) for at, row in enumerate(cosines))

    def signals(
        self, passage: Passage, parts: Sequence[Part], vectors: Vectors
    ) -> Iterator[Signal]:
        cosine, part, cue = self.closest(vectors)
        if cosine > self.threshold:
            span = passage.tokens.original_span(parts[part].start, parts[part].end)
            rationale = f"Close to the cue “{self.cues[cue]}”"
            yield Signal("similarity", self.category, min(cosine, 1), *span, rationale=rationale)
