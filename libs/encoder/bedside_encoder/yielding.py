"""An encoder for work that can wait, where screening shares the process."""

import time
from collections.abc import Callable, Sequence

import numpy as np

from bedside_encoder.encoder import Encoder, Vectors

_TEXTS_AT_ONCE = 8
_LOOKS, _LOOK_SECONDS = 50, 0.02


class YieldingEncoder:
    """Before every few texts it waits while `wanted`: a second at most, so that a build ends."""

    def __init__(self, encoder: Encoder, wanted: Callable[[], bool]) -> None:
        self._encoder = encoder
        self._wanted = wanted

    @property
    def identity(self) -> str:
        return self._encoder.identity

    def encode(self, texts: Sequence[str]) -> Vectors:
        if self.identity.startswith("remote:") or not texts:
            return self._encoder.encode(texts)
        parts = []
        for start in range(0, len(texts), _TEXTS_AT_ONCE):
            for _ in range(_LOOKS):
                if not self._wanted():
                    break
                time.sleep(_LOOK_SECONDS)
            parts.append(self._encoder.encode(texts[start : start + _TEXTS_AT_ONCE]))
        return np.concatenate(parts)
