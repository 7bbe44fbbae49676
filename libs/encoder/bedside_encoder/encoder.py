"""What services may assume of an encoder."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from bedside_serving.errors import BedsideError

Vectors = NDArray[np.float32]


class EncoderError(BedsideError):
    """The encoder cannot be loaded or did not answer."""


class Encoder(Protocol):
    @property
    def identity(self) -> str:
        """Equal for two encoders only if their vectors can be compared."""

    def encode(self, texts: Sequence[str]) -> Vectors:
        """One unit vector for each text. Blocks, is thread-safe, and raises `EncoderError`."""


def unit(vectors: Vectors) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-12), dtype=np.float32)
