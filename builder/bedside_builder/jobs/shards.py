"""Embedded batches in the release store, through which workers share their vectors."""

import hashlib
import logging
from collections.abc import Sequence

import numpy as np

from bedside_builder.vectors import KEY_BYTES, CachedEncoder, encoder_key, text_key
from bedside_encoder import Vectors
from bedside_releases.objects import Objects

_log = logging.getLogger(__name__)
_CHECKSUM_BYTES = 32
_COUNT_BYTES = 4


def shard_name(texts: Sequence[str]) -> str:
    return hashlib.sha256(b"".join(map(text_key, texts))).hexdigest()[:24]


class Shards:
    """Each is a checksum, a count, the texts' keys, and their vectors as little-endian float32."""

    def __init__(self, objects: Objects, identity: str) -> None:
        self._objects = objects
        self._folder = f"vectors/{encoder_key(identity)}"

    def names(self) -> set[str]:
        return set(self._objects.names(self._folder))

    def write(self, texts: Sequence[str], vectors: Vectors) -> None:
        keys = b"".join(map(text_key, texts))
        body = len(texts).to_bytes(_COUNT_BYTES) + keys + vectors.astype("<f4").tobytes()
        name = f"{self._folder}/{shard_name(texts)}"
        self._objects.write(name, hashlib.sha256(body).digest() + body)

    def pull(self, cache: CachedEncoder) -> None:
        """Add those that this machine lacks. A damaged one is dropped, and so embedded again."""
        for name in sorted(self.names() - cache.shards()):
            raw = self._objects.read(f"{self._folder}/{name}") or b""
            checksum, body = raw[:_CHECKSUM_BYTES], raw[_CHECKSUM_BYTES:]
            if hashlib.sha256(body).digest() != checksum:
                _log.warning("damaged vectors dropped", extra={"shard": name})
                self._objects.remove(f"{self._folder}/{name}")
                continue
            count = int.from_bytes(body[:_COUNT_BYTES])
            end = _COUNT_BYTES + count * KEY_BYTES
            keys = [body[at : at + KEY_BYTES] for at in range(_COUNT_BYTES, end, KEY_BYTES)]
            cache.add(keys, np.frombuffer(body[end:], "<f4").reshape(count, -1), shard=name)
