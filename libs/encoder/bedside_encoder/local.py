"""The local encoder: CTranslate2 int8, mean-pooled."""

import json
import os
import sys
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import ctranslate2
import numpy as np
from sentencepiece import SentencePieceProcessor

from bedside_encoder.encoder import EncoderError, Vectors, unit
from bedside_encoder.models import FORMAT, MANIFEST, TOKENIZER
from bedside_text import clean

MAX_TOKENS = 128
"""The model was trained on no more; the rest of a text is ignored."""
# A text is always padded to the same width, alone or in company, and so always gets the same
# bits. Padding costs little: CTranslate2 leaves it out of every layer but attention.
_WIDTHS = (24, 48, 80, MAX_TOKENS)
_BATCH_TOKENS = 512
_NICENESS = 10
# The model's ids are SentencePiece's plus one, apart from these.
START, _PADDING, END, _UNKNOWN = 0, 1, 2, 3


def model_ids(pieces: Iterable[int]) -> list[int]:
    return [piece + 1 if piece else _UNKNOWN for piece in pieces]


def token_ids(vocabulary: SentencePieceProcessor, text: str) -> list[int]:
    return [START, *model_ids(vocabulary.encode(clean(text))[: MAX_TOKENS - 2]), END]


def _load(folder: Path, threads: int) -> ctranslate2.Encoder:
    """Its threads give way to those that take messages in, read cues and send pages.

    They inherit the priority of the thread that makes them. Only on Linux is that a thread's own.
    """

    def load() -> ctranslate2.Encoder:
        if sys.platform == "linux":
            os.nice(_NICENESS)
        return ctranslate2.Encoder(
            str(folder), compute_type="int8", inter_threads=threads, intra_threads=1
        )

    with ThreadPoolExecutor(1) as apart:
        return apart.submit(load).result()


class LocalEncoder:
    def __init__(self, folder: Path, *, threads: int = 1) -> None:
        try:
            manifest = json.loads((folder / MANIFEST).read_text(encoding="utf-8"))
            if manifest["format"] != FORMAT:
                raise ValueError(f"its format is {manifest['format']}, not {FORMAT}")
            self.identity: str = manifest["identity"]
            self._dimension: int = manifest["dimension"]
            self.pieces = SentencePieceProcessor(model_file=str(folder / TOKENIZER))
            self._model = _load(folder, threads)
        except (OSError, ValueError, KeyError, RuntimeError) as error:
            raise EncoderError(
                f"cannot load the encoder in {folder} ({error}); delete it to convert it again"
            ) from error

    def encode(self, texts: Sequence[str]) -> Vectors:
        vectors = np.empty((len(texts), self._dimension), dtype=np.float32)
        for row, states in self._run([token_ids(self.pieces, text) for text in texts]):
            vectors[row] = states.mean(axis=0)
        return unit(vectors)

    def states(self, tokens: Sequence[list[int]]) -> list[Vectors]:
        """For each list of at most `MAX_TOKENS` ids, a vector for each id."""
        found = dict(self._run(tokens))
        return [found[row] for row in range(len(tokens))]

    def _run(self, tokens: Sequence[list[int]]) -> Iterator[tuple[int, Vectors]]:
        by_width: defaultdict[int, list[int]] = defaultdict(list)
        for row, ids in enumerate(tokens):
            by_width[_WIDTHS[bisect_left(_WIDTHS, len(ids))]].append(row)
        for width, rows in by_width.items():
            size = _BATCH_TOKENS // width
            for start in range(0, len(rows), size):
                batch = rows[start : start + size]
                states = self._forward([tokens[row] for row in batch], width)
                yield from zip(batch, states, strict=True)

    def _forward(self, batch: list[list[int]], width: int) -> list[Vectors]:
        padded = np.array([ids + [_PADDING] * (width - len(ids)) for ids in batch], dtype=np.int32)
        lengths = np.array([len(ids) for ids in batch], dtype=np.int32)
        view = ctranslate2.StorageView.from_array
        try:
            output = self._model.forward_batch(view(padded), view(lengths))
        except RuntimeError as error:
            raise EncoderError("the local encoder failed") from error
        states = np.asarray(output.last_hidden_state)
        return [states[row, :length].copy() for row, length in enumerate(lengths)]
