"""An encoder that remembers the vectors that were needed lately."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from bedside_encoder.encoder import Encoder, Vectors


class VectorMemory:
    """Keyed by hash, so that no patient's words outlive their call. Thread-safe."""

    def __init__(
        self, encoder: Encoder, *, size: int, stored: Mapping[bytes, Vectors] | None = None
    ) -> None:
        self._stored = stored or {}
        self._encoder = encoder
        self._size = size
        self._known: OrderedDict[bytes, Vectors] = OrderedDict()
        self._lock = threading.Lock()

    @property
    def identity(self) -> str:
        return self._encoder.identity

    def encode(self, texts: Sequence[str]) -> Vectors:
        known = self.vectors(texts)
        return np.array([known[text] for text in texts]) if texts else self._encoder.encode(texts)

    def vectors(self, texts: Iterable[str]) -> dict[str, Vectors]:
        keys = {text: digest(text) for text in texts}
        stored = {text: self._stored[key] for text, key in keys.items() if key in self._stored}
        keys = {text: key for text, key in keys.items() if text not in stored}
        with self._lock:
            found = {text: self._known[key] for text, key in keys.items() if key in self._known}
        if missing := [text for text in keys if text not in found]:
            rows = self._encoder.encode(missing)
            # A row would keep its whole batch alive.
            found |= {text: row.copy() for text, row in zip(missing, rows, strict=True)}
        with self._lock:
            for text, key in keys.items():
                self._known[key] = found[text]
                self._known.move_to_end(key)
            while len(self._known) > self._size:
                self._known.popitem(last=False)
        return found | stored


def digest(text: str) -> bytes:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=16).digest()
