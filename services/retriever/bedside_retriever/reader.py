"""A small encoder that was fine-tuned to read a message in its conversation.

It turns a message into a vector that lies near the items which answer it, among the default
encoder's vectors, so no index depends on it. `make train-retrieval` makes it.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from scipy.special import expit

from bedside_encoder import Encoder, Vectors
from bedside_encoder.encoder import unit
from bedside_encoder.shipped import load_shipped

FORMAT = 1
FOLDER = Path(__file__).with_name("models") / "reader"
_PAIRS = re.compile("(?=([\u4e00-\u9fff]{2}))")
_MOST_TEXT_BYTES, _MOST_CONTEXT_BYTES = 420, 200


class Signs(NamedTuple):
    """Each is a chance."""

    asks: float
    """It asks something or reports a problem, and is not only news."""
    several: float
    """It asks about more than one subject."""
    leans: float
    """It keeps to the subject of its context."""
    for_team: float
    """Only the hospital can answer: a result, an appointment, a refill."""
    by_mouth: float
    """It is about eating or drinking."""


def joined(text: str, context: str) -> str:
    """What the model reads. A long message keeps both ends, where the question usually is."""
    raw, half = text.encode(errors="replace"), _MOST_TEXT_BYTES // 2
    if len(raw) > _MOST_TEXT_BYTES:
        raw = raw[:half] + b" " + raw[-half:]
    if context:
        raw += b" | " + context.encode(errors="replace")[-_MOST_CONTEXT_BYTES:]
    return raw.decode(errors="ignore")


def is_read_whole(text: str) -> bool:
    return len(text.encode(errors="replace")) <= _MOST_TEXT_BYTES


@dataclass(frozen=True)
class Reader:
    encoder: Encoder
    made_for: str
    """The identity of the encoder whose vectors it searches."""
    weights: dict[str, Vectors]
    words: frozenset[str]
    """The pairs of Chinese characters that its vocabulary has in its words."""

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Blocks. Raises `EncoderError`."""
        model = load_shipped(folder, FORMAT)
        pieces = model.encoder.pieces
        words = frozenset(_PAIRS.findall("\n".join(pieces.id_to_piece(list(range(len(pieces)))))))
        return cls(model.encoder, model.about["made_for"], model.weights, words)

    def read(self, texts: Sequence[str]) -> tuple[Vectors, list[Signs]]:
        """Computed one by one: a matrix product rounds by batch size."""
        states, weights = self.encoder.encode(texts), self.weights
        vectors = unit(np.array([weights["vector"] @ state for state in states]))
        signs = (expit(weights["signs"] @ state + weights["bias"]) for state in states)
        return vectors, [Signs(*each.tolist()) for each in signs]


@cache
def shipped_reader() -> Reader:
    return Reader.load(FOLDER)
