"""A small encoder that was fine-tuned on the built-in examples, and its heads. No word lists.

It ships with the program, not in a release, so it serves any release and any other encoder.
`make train-safety` makes it.
"""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file

from bedside_encoder import Encoder, EncoderError, EncoderSettings, Vectors
from bedside_safety.classifier import Scores

FORMAT = 1
FOLDER = Path(__file__).with_name("models") / "encoder"
HEAD_NAMES, HEAD_WEIGHTS = "heads.json", "heads.safetensors"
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
    # Imported late: cues and rules alone need no CTranslate2.
    from bedside_encoder.local import LocalEncoder

    try:
        names = json.loads((FOLDER / HEAD_NAMES).read_text(encoding="utf-8"))
        if names["format"] != FORMAT:
            raise ValueError(f"its format is {names['format']}, not {FORMAT}")
        weights = load_file(FOLDER / HEAD_WEIGHTS)
        encoder = LocalEncoder(FOLDER, threads=EncoderSettings.load().local_threads())
    except (OSError, ValueError, SafetensorError, EncoderError) as error:
        raise EncoderError(f"the model in {FOLDER} is damaged; install Bedside again") from error
    return TunedModel(encoder, tuple(names["heads"]), weights["weight"], weights["bias"])
