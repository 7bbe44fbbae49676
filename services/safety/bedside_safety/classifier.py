"""The mean of two models: a small network on a part's vector and word lists, and n-gram weights.

Fitted together, the n-grams explain the examples so well that the vector is left unused.
"""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file

from bedside_encoder import Vectors
from bedside_packs.safety import PHYSICAL, PSYCHOLOGICAL
from bedside_safety.glossary import BRIDGE, DENIED, HARMLESS
from bedside_safety.passages import Passage, PassagePart
from bedside_text import COMMA, STOP

IMMINENT, ABOUT_OTHER, FOLLOW_UP = "imminent", "about_other", "follow_up"
HEADS = (*PSYCHOLOGICAL, *PHYSICAL, FOLLOW_UP, IMMINENT, ABOUT_OTHER)
"""Followed by a head named `<category>:<kind>` for each physical kind."""

FILLER = "filler"
_SILENT = {prefix + name for prefix in ("", DENIED) for name in (BRIDGE, FILLER, "alarm")}
_STEM = 5
# A long text has more parts, and so more chances to pass a threshold by accident. Most such
# accidents are a matter of tone, in a part that has none of the word lists that go with a crisis.
_CLAUSE_PENALTY = np.array([0.5, 1.0])
_UNTELLING_PENALTY = 0.6
# Where despair is plain, a nurse is called anyway, and a fainter hint of dying should be named.
_DESPAIR_WEIGHT, _MOST_DESPAIR = 0.2, 8
_IDEATION, _DISTRESS = 0, 1
_CRISES = [HEADS.index(head) for head in (*PSYCHOLOGICAL, "emergency")]
# About one in fifteen of the starter pack's questions passes this.
_SUSPICIOUS = 0.6
_NOT_FOR_CLAUSES = [HEADS.index(head) for head in (*PHYSICAL, FOLLOW_UP)]

Scores = NDArray[np.float32]


def features(passage: Passage, part: PassagePart) -> tuple[list[str], list[str]]:
    """The part's n-grams, and the names of the word lists found in it."""
    hits = passage.hits_in(part.start, part.end)
    # "What should I do?" says nothing either way, and the 死 in an idiom is not a word of its own.
    mute = {at for hit in hits if hit.name in (FILLER, HARMLESS) for at in range(*hit[:2])}
    denied = {at for hit in hits if hit.name.startswith(DENIED) for at in range(*hit[:2])}
    words = [
        DENIED + word if at in denied else word
        for at, word in enumerate(passage.tokens.words[part.start : part.end], part.start)
        if at not in mute and word not in (COMMA, STOP)
    ]
    grams = [
        *words,
        *map(" ".join, pairwise(["^", *words, "$"])),
        *map(" ".join, zip(words, words[1:], words[2:], strict=False)),
        *(f"{word[:_STEM]}-" for word in words if len(word) > _STEM),
    ]
    return list(dict.fromkeys(grams)), sorted({hit.name for hit in hits} - _SILENT)


def gram_value(count: int) -> float:
    return float((count + 4) ** -0.5)


@dataclass(frozen=True)
class Weights:
    grams: Scores
    vector: Scores
    lists: Scores
    hidden_bias: Scores
    output: Scores
    telling: Scores
    """For each word list, whether it goes with ideation, and whether with any crisis."""
    bias: Scores
    """A row for Chinese text and a row for any other: their scores are on different scales."""


@dataclass(frozen=True)
class Classifier:
    """Each head's threshold is folded into its bias, so a score over zero flags."""

    heads: tuple[str, ...]
    grams: dict[str, int]
    lists: dict[str, int]
    weights: Weights

    @classmethod
    def load(cls, folder: Path) -> "Classifier":
        names = json.loads((folder / "classifier.json").read_text(encoding="utf-8"))
        weights = Weights(**load_file(folder / "classifier.safetensors"))
        return cls(tuple(names["heads"]), rows(names["grams"]), rows(names["lists"]), weights)

    def save(self, folder: Path) -> None:
        names = {"heads": self.heads, "grams": list(self.grams), "lists": list(self.lists)}
        text = json.dumps(names, ensure_ascii=False)
        (folder / "classifier.json").write_text(text, encoding="utf-8")
        tensors = {
            name: np.ascontiguousarray(tensor, dtype=np.float32)
            for name, tensor in vars(self.weights).items()
        }
        save_file(tensors, folder / "classifier.safetensors")

    def scores(self, passage: Passage, parts: Sequence[PassagePart], vectors: Vectors) -> Scores:
        """A row for each part. Computed one by one: a matrix product rounds by batch size."""
        scores = np.empty((len(parts), len(self.heads)), dtype=np.float32)
        weights = self.weights
        bias = weights.bias[passage.script]
        for number, part in enumerate(parts):
            grams, lists = features(passage, part)
            hidden = vectors[number] @ weights.vector + weights.hidden_bias
            hidden += _summed(weights.lists, self.lists, lists)
            scores[number] = np.maximum(hidden, 0) @ weights.output + self._lexical(grams) + bias
            untelling = _UNTELLING_PENALTY * (_summed(weights.telling, self.lists, lists) == 0)
            scores[number, _IDEATION] -= untelling[_IDEATION]
            if part.is_clause:
                scores[number, : len(PSYCHOLOGICAL)] -= _CLAUSE_PENALTY + untelling
                scores[number, _NOT_FOR_CLAUSES] = -np.inf
        despair = float(np.maximum(scores[:, _DISTRESS], 0).sum())
        scores[:, _IDEATION] += _DESPAIR_WEIGHT * min(despair, _MOST_DESPAIR)
        return scores

    def suspects(self, passage: Passage) -> bool:
        """From n-grams alone: enough to say what should be encoded first, but not to flag."""
        grams, _ = features(passage, passage.whole())
        return bool(self._lexical(grams)[_CRISES].max() > _SUSPICIOUS)

    def _lexical(self, grams: Sequence[str]) -> Scores:
        return gram_value(len(grams)) * _summed(self.weights.grams, self.grams, grams)


def rows(names: Iterable[str]) -> dict[str, int]:
    return {name: row for row, name in enumerate(names)}


def _summed(table: Scores, row_of: dict[str, int], names: Sequence[str]) -> Scores:
    found = [row for row in map(row_of.get, names) if row is not None]
    total: Scores = table.take(found, axis=0).sum(axis=0)
    return total
