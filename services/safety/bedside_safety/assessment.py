"""What the fitted classifier and the tuned encoder make of a text together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from bedside_encoder import Vectors
from bedside_packs.safety import CATEGORIES, Category
from bedside_safety.classifier import HEADS, Scores
from bedside_safety.materials import Materials
from bedside_safety.passages import Passage, PassagePart

_TUNED_SHARE = 0.5
_CONFIDENT = 0.6
_COLUMNS = [HEADS.index(category) for category in CATEGORIES]


@dataclass(frozen=True)
class Assessment:
    """By one layer's classifier. Each table has a row for each part, and a column for each head."""

    scores: Scores
    """The two models together, for the four categories."""
    fitted: Scores
    fitted_heads: tuple[str, ...]
    tuned: Scores
    tuned_heads: tuple[str, ...]

    def top(self, category: Category) -> tuple[float, int]:
        """The highest score, and the number of its part."""
        column = self.scores[:, CATEGORIES.index(category)]
        return float(column.max()), int(column.argmax())

    def fitted_score(self, head: str) -> Scores:
        return self.fitted[:, self.fitted_heads.index(head)]

    def tuned_score(self, head: str) -> Scores:
        return self.tuned[:, self.tuned_heads.index(head)]

    def kind(self, category: Category, part: int) -> str:
        """Empty unless confident: the wrong first aid is worse than the general steps."""
        fitted = _shares(self.fitted_heads, self.fitted[part], category)
        tuned = _shares(self.tuned_heads, self.tuned[part], "kind")
        # Only the release's own kinds, of which a hospital's are known to the classifier alone.
        return _confident({it: (share + tuned.get(it, share)) / 2 for it, share in fitted.items()})

    def remark(self) -> str:
        fitted = _shares(self.fitted_heads, self.fitted[0], "remark")
        tuned = _shares(self.tuned_heads, self.tuned[0], "remark")
        both = {it: (share + fitted.get(it, share)) / 2 for it, share in tuned.items()}
        return _confident(both | {"other": 0})


def windows(parts: Sequence[PassagePart]) -> list[PassagePart]:
    """The tuned encoder learned to find a clause inside a window, so it is spared the clauses."""
    return [part for part in parts if not part.is_clause]


def assess(
    materials: Materials,
    passages: Sequence[Passage],
    parts: Sequence[PassagePart],
    vectors: Vectors,
    window_vectors: Vectors,
) -> Iterator[Assessment]:
    """For each layer. A clause follows its window in `parts`, and shares its tuned scores."""
    model = materials.tuned
    assert model
    counts = accumulate(int(not part.is_clause) for part in parts)
    tuned = model.scores(window_vectors)[[count - 1 for count in counts]]
    opinion = tuned[:, [model.heads.index(category) for category in CATEGORIES]]
    correction = None
    for detector, passage in zip(materials.detectors, passages, strict=True):
        fitted = detector.classifier.scores(passage, parts, vectors)
        own = fitted[:, _COLUMNS]
        # The tuned encoder never saw a pack's examples, so it corrects only what the base taught.
        if correction is None:
            correction = _TUNED_SHARE * (opinion - np.where(np.isfinite(own), own, 0))
        heads = detector.classifier.heads
        yield Assessment(own + correction, fitted, heads, tuned, model.heads)


def _shares(heads: Sequence[str], scores: Scores, group: str) -> dict[str, float]:
    """How likely each head named `<group>:<name>` is among its group."""
    prefix = f"{group}:"
    odds = {
        head.removeprefix(prefix): float(np.exp(score))
        for head, score in zip(heads, scores.tolist(), strict=True)
        if head.startswith(prefix)
    }
    total = sum(odds.values())
    return {name: value / total for name, value in odds.items()}


def _confident(shares: dict[str, float]) -> str:
    return next((name for name, share in shares.items() if share > _CONFIDENT), "")
