"""Each head of the fitted classifier that passes its threshold."""

from collections.abc import Iterator, Sequence

import numpy as np

from bedside_encoder import Vectors
from bedside_packs.safety import PHYSICAL, PSYCHOLOGICAL, Category
from bedside_safety.channel import ParsedUtterance, VectorChannel
from bedside_safety.classifier import ABOUT_OTHER, FOLLOW_UP, HEADS, IMMINENT, Classifier
from bedside_safety.passages import Passage, PassagePart
from bedside_safety.verdicts import Signal

_FLAGS: list[tuple[str, Category]] = [
    *((category, category) for category in (*PSYCHOLOGICAL, *PHYSICAL)),
    (FOLLOW_UP, "suicidal_ideation"),
]
_OUTRANKED_BY = {"distress": "suicidal_ideation", "contact_today": "emergency"}
_CHECK, _SURE = -0.5, 1.5


class Classification(VectorChannel):
    def signals(self, parsed: ParsedUtterance, vectors: Vectors) -> Iterator[Signal]:
        for detector, passage in zip(self.materials.detectors, parsed.passages, strict=True):
            yield from _passed(detector.classifier, passage, parsed.parts, vectors)


def _passed(
    classifier: Classifier, passage: Passage, parts: Sequence[PassagePart], vectors: Vectors
) -> Iterator[Signal]:
    scores = classifier.scores(passage, parts, vectors)
    passed = [head for head, top in zip(HEADS, scores.max(axis=0), strict=False) if top > _CHECK]
    for head, category in _FLAGS:
        # The distress head also fires on ideation, and `contact_today` on an emergency.
        if head not in passed or _outranked(head, scores.max(axis=0).tolist()):
            continue
        best = int(scores[:, HEADS.index(head)].argmax())
        row = dict(zip(classifier.heads, scores[best].tolist(), strict=True))
        kinds = [name for name in classifier.heads if name.startswith(f"{head}:")]
        yield Signal(
            "context" if head == FOLLOW_UP else "classifier",
            category,
            1 / (1 + float(np.exp(-row[head]))),
            *passage.tokens.original_span(parts[best].start, parts[best].end),
            kind=max(kinds, key=row.__getitem__, default="").partition(":")[2],
            imminent=head == FOLLOW_UP or (head == "suicidal_ideation" and row[IMMINENT] > 0),
            about_other=head in PSYCHOLOGICAL and row[ABOUT_OTHER] > 0,
            after=PSYCHOLOGICAL if head == FOLLOW_UP else (),
            unsure=row[head] <= _SURE,
            faint=row[head] <= 0,
        )


def _outranked(head: str, tops: Sequence[float]) -> bool:
    def grade(name: str) -> int:
        return sum(tops[HEADS.index(name)] > edge for edge in (_CHECK, 0, _SURE))

    return head in _OUTRANKED_BY and grade(_OUTRANKED_BY[head]) >= grade(head)
