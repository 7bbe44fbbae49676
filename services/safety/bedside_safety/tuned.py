"""A small encoder that was fine-tuned on the built-in examples, and its heads. No word lists.

It ships with the program, not in a release, so it serves any release and any other encoder.
`make train-safety` makes it.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from bedside_encoder import Encoder, Vectors
from bedside_encoder.shipped import load_shipped
from bedside_safety.classifier import Scores

FORMAT = 1
FOLDER = Path(__file__).with_name("models") / "encoder"
ABOUT_WRITER = "about_writer"


@dataclass(frozen=True)
class TunedModel:
    encoder: Encoder
    heads: tuple[str, ...]
    """The four categories, `about_writer`, and a `kind:` or `remark:` for each of those."""
    weight: Scores
    bias: Scores

    def scores(self, vectors: Vectors) -> Scores:
        """Log-odds. Computed one by one: a matrix product rounds by batch size."""
        return np.array([self.weight @ vector + self.bias for vector in vectors])


@cache
def tuned_model() -> TunedModel:
    """Blocks at first. Raises `EncoderError`."""
    model = load_shipped(FOLDER, FORMAT)
    weights = model.weights
    return TunedModel(
        model.encoder, tuple(model.about["heads"]), weights["weight"], weights["bias"]
    )
