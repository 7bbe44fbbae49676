"""One encoder for several services in a process, which often ask for the same message's vector."""

from collections.abc import Sequence

import numpy as np

from bedside_encoder import Encoder, Vectors
from bedside_reviewer.extractors.memory import VectorMemory

# Enough to last from a message's screening to its review, with many turns in between.
_REMEMBERED = 2048


class SharedEncoder:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._memory = VectorMemory(encoder, size=_REMEMBERED)

    @property
    def identity(self) -> str:
        return self._encoder.identity

    def encode(self, texts: Sequence[str]) -> Vectors:
        if not texts:
            return self._encoder.encode(texts)
        vectors = self._memory.vectors(texts)
        return np.array([vectors[text] for text in texts])
