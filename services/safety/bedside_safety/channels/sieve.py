"""Of a long message, the windows that are worth the second encoder and a look at each clause."""

from itertools import accumulate

import numpy as np

from bedside_encoder import Vectors
from bedside_safety.assessment import assess, windows
from bedside_safety.channel import Order, ParsedUtterance, SiftingChannel
from bedside_safety.passages import PassagePart

READ_WHOLE = 12
"""Windows. Sifting fewer would cost more than it saves."""
_FOR_EACH_CATEGORY = 2


class LikeliestWindows(SiftingChannel):
    """Each category keeps its own, so that pages about pain cannot crowd out one line on dying."""

    def orders(self, parsed: ParsedUtterance) -> list[Order]:
        found, tuned = windows(parsed.parts), self.materials.tuned
        texts = tuple(part.text for part in found) if len(found) > READ_WHOLE else ()
        return [Order(tuned.encoder if tuned else None, texts)]

    def kept(self, parsed: ParsedUtterance, *vectors: Vectors) -> list[PassagePart]:
        found = windows(parsed.parts)
        # Without a vector the classifier still has its words, which know a hospital's examples.
        size = len(self.materials.detectors[0].classifier.weights.vector)
        blank = np.zeros((len(found), size), dtype=np.float32)
        chosen = {0}  # A remark on an open concern is read from the first.
        for layer in assess(self.materials, parsed.passages, found, blank, *vectors):
            best = np.argsort(-layer.scores, axis=0, kind="stable")[:_FOR_EACH_CATEGORY]
            chosen.update(best.ravel().tolist())
        counts = accumulate(int(not part.is_clause) for part in parsed.parts)
        return [part for part, n in zip(parsed.parts, counts, strict=True) if n - 1 in chosen]
