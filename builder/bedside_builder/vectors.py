"""Vectors kept on disk by the hash of their text, so that only changed text is embedded."""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
from filelock import FileLock

from bedside_encoder import Encoder, Vectors
from bedside_serving.errors import BedsideError

FORMAT = 1
KEY_BYTES = 16
BATCH_TEXTS = 256
_BUSY_SECONDS = 120
_SCHEMA = """
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS shards (name TEXT PRIMARY KEY);
"""


def text_key(text: str) -> bytes:
    return hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=KEY_BYTES).digest()


def encoder_key(identity: str) -> str:
    return f"v{FORMAT}-{hashlib.sha256(identity.encode()).hexdigest()[:16]}"


def batches(texts: Iterable[str], size: int = BATCH_TEXTS) -> list[list[str]]:
    """The same texts give the same batches, of like length, which the encoder runs fastest."""
    ordered = sorted(texts, key=lambda text: (len(text), text))
    return [ordered[start : start + size] for start in range(0, len(ordered), size)]


class CachedEncoder:
    """An `Encoder` for a pack's text. It writes to disk, so never give it a patient's."""

    def __init__(self, encoder: Encoder, cache: Path) -> None:
        self.identity = encoder.identity
        self._encoder = encoder
        self._path = cache / "vectors" / f"{encoder_key(self.identity)}.sqlite"
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            # SQLite does not wait for its turn to change the journal mode.
            with FileLock(self._path.with_suffix(".lock")), self._database() as database:
                database.executescript(_SCHEMA)
        except OSError as error:
            raise BedsideError(
                f"cannot write to {cache} ({error.strerror}); set BEDSIDE_CACHE_DIR"
            ) from None

    def encode(self, texts: Sequence[str]) -> Vectors:
        if not texts:
            return self._encoder.encode(texts)
        for batch in batches(self.missing(texts)):
            self.embed(batch)
        query, raw = "SELECT vector FROM vectors WHERE key = ?", bytearray()
        with self._database() as database:
            for text in texts:
                raw += database.execute(query, (text_key(text),)).fetchone()[0]
        return np.frombuffer(raw, dtype="<f4").reshape(len(texts), -1)

    def missing(self, texts: Iterable[str]) -> set[str]:
        query = "SELECT 1 FROM vectors WHERE key = ?"
        with self._database() as database:
            return {
                text
                for text in set(texts)
                if not database.execute(query, (text_key(text),)).fetchone()
            }

    def embed(self, batch: Sequence[str]) -> None:
        """Skips what another process has embedded since the batch was planned."""
        if texts := sorted(self.missing(batch)):
            self.add([text_key(text) for text in texts], self._encoder.encode(texts))

    def add(self, keys: Sequence[bytes], vectors: Vectors, *, shard: str = "") -> None:
        """The first vector of a text stays, so that building again gives the same bytes."""
        rows = zip(keys, (vector.tobytes() for vector in vectors.astype("<f4")), strict=True)
        with self._database() as database:
            database.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows)
            if shard:
                database.execute("INSERT OR IGNORE INTO shards VALUES (?)", (shard,))

    def shards(self) -> set[str]:
        """The names of the workers' batches that have been added."""
        with self._database() as database:
            return {name for (name,) in database.execute("SELECT name FROM shards")}

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self._path, timeout=_BUSY_SECONDS)) as database, database:
                database.execute("PRAGMA synchronous = NORMAL")
                yield database
        except sqlite3.Error as error:
            raise BedsideError(
                f"the vector cache {self._path} cannot be used ({error}); deleting it is safe"
            ) from error
