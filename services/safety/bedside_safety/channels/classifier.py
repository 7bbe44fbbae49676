"""A linear model over a part's vector, its n-grams and the word lists found in it."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file

from bedside_encoder import Vectors
from bedside_packs.safety import PHYSICAL, PSYCHOLOGICAL, Category
from bedside_safety.glossary import BRIDGE, DENIED
from bedside_safety.passages import Part, Passage
from bedside_safety.verdicts import Signal

IMMINENT, ABOUT_OTHER, FOLLOW_UP = "imminent", "about_other", "follow_up"
HEADS = (*PSYCHOLOGICAL, *PHYSICAL, FOLLOW_UP, IMMINENT, ABOUT_OTHER)
"""Followed by a head named `<category>:<kind>` for each physical kind."""

_STEM = 5
# A long text has more parts, and so more chances to pass a threshold by accident.
_CLAUSE_PENALTY = 0.7
_NOT_FOR_CLAUSES = [HEADS.index(head) for head in (*PHYSICAL, FOLLOW_UP)]

Scores = NDArray[np.float32]


def features(passage: Passage, part: Part) -> list[tuple[list[str], float]]:
    """Groups of feature names, each with the value that its features take."""
    words = passage.tokens.words[part.start : part.end]
    grams = [
        *words,
        *map(" ".join, pairwise(["^", *words, "$"])),
        *map(" ".join, zip(words, words[1:], words[2:], strict=False)),
        *(f"{word[:_STEM]}-" for word in words if len(word) > _STEM),
    ]
    found = {hit.name for hit in passage.hits_in(part.start, part.end)}
    names = sorted(found - {BRIDGE, DENIED + BRIDGE})
    grams = list(dict.fromkeys(grams))
    pairs = [f"#{first}+{second}" for first, second in combinations(names, 2)]
    return [
        (grams, 0.7 * (len(grams) + 4) ** -0.5),
        ([f"#{name}" for name in names], 0.2),
        (pairs, 0.15 * (len(pairs) + 4) ** -0.25),
    ]


@dataclass(frozen=True)
class Classifier:
    """Each head's threshold is folded into its bias, so a score over zero flags."""

    heads: tuple[str, ...]
    rows: dict[str, int]
    sparse: Scores
    dense: Scores
    bias: Scores

    @classmethod
    def load(cls, folder: Path) -> "Classifier":
        names = json.loads((folder / "classifier.json").read_text(encoding="utf-8"))
        rows = {feature: row for row, feature in enumerate(names["features"])}
        return cls(tuple(names["heads"]), rows, **load_file(folder / "classifier.safetensors"))

    def save(self, folder: Path) -> None:
        names = {"heads": self.heads, "features": list(self.rows)}
        text = json.dumps(names, ensure_ascii=False)
        (folder / "classifier.json").write_text(text, encoding="utf-8")
        weights = {"sparse": self.sparse, "dense": self.dense, "bias": self.bias}
        save_file(weights, folder / "classifier.safetensors")

    def scores(self, passage: Passage, parts: Sequence[Part], vectors: Vectors) -> Scores:
        """A row for each part. Computed one by one: a matrix product rounds by batch size."""
        scores = np.empty((len(parts), len(self.heads)), dtype=np.float32)
        row_of = self.rows.get
        for number, part in enumerate(parts):
            rows: list[int] = []
            values: list[float] = []
            for names, value in features(passage, part):
                known = [row for row in map(row_of, names) if row is not None]
                rows += known
                values += [value] * len(known)
            lexical = np.array(values, dtype=np.float32) @ self.sparse.take(rows, axis=0)
            scores[number] = lexical + vectors[number] @ self.dense + self.bias
            if part.is_clause:
                scores[number, : len(PSYCHOLOGICAL)] -= _CLAUSE_PENALTY
                scores[number, _NOT_FOR_CLAUSES] = -np.inf
        return scores

    def signals(
        self, passage: Passage, parts: Sequence[Part], vectors: Vectors
    ) -> Iterator[Signal]:
        scores = self.scores(passage, parts, vectors)
        passed = [head for head, top in zip(HEADS, scores.max(axis=0), strict=False) if top > 0]
        for head, category in _FLAGS:
            # The distress head also fires on ideation, and `contact_today` on an emergency.
            if head not in passed or _OUTRANKED_BY.get(head) in passed:
                continue
            best = int(scores[:, HEADS.index(head)].argmax())
            row = dict(zip(self.heads, scores[best].tolist(), strict=True))
            kinds = [name for name in self.heads if name.startswith(f"{head}:")]
            yield Signal(
                "context" if head == FOLLOW_UP else "classifier",
                category,
                1 / (1 + float(np.exp(-row[head]))),
                *passage.tokens.original_span(parts[best].start, parts[best].end),
                kind=max(kinds, key=row.__getitem__, default="").partition(":")[2],
                imminent=head == FOLLOW_UP or (head == "suicidal_ideation" and row[IMMINENT] > 0),
                about_other=head in PSYCHOLOGICAL and row[ABOUT_OTHER] > 0,
                after=PSYCHOLOGICAL if head == FOLLOW_UP else (),
            )


_FLAGS: list[tuple[str, Category]] = [
    *((category, category) for category in (*PSYCHOLOGICAL, *PHYSICAL)),
    (FOLLOW_UP, "suicidal_ideation"),
]
_OUTRANKED_BY = {"distress": "suicidal_ideation", "contact_today": "emergency"}
