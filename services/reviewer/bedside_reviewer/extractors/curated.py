"""The vectors of the pack's own answers, made with the release so that no turn pays for them."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file, save_file

from bedside_encoder import Vectors
from bedside_encoder.memory import digest
from bedside_packs.items import Item
from bedside_releases.release import ReleaseError
from bedside_reviewer.learning.readings import Said
from bedside_reviewer.reading.subjects import SubjectReader
from bedside_reviewer.schema import Exchange, LimitError

FILE = "answers.safetensors"
FORMAT = 1
MOST_ITEMS = 256
"""An answer has some twenty vectors. The rest of a larger pack is encoded when first shown."""


def curated_texts(items: Sequence[Item], reader: SubjectReader) -> list[str]:
    texts: set[str] = set()
    for item in sorted(items, key=lambda item: not item.common)[:MOST_ITEMS]:
        try:
            spans = Exchange(reply=item.answer).sentences()
        except LimitError:
            continue  # It cannot be reviewed in a turn either.
        for span in spans:
            texts.update(Said.read(span.of(item.answer), reader).texts)
    return sorted(texts)


def save_curated(texts: Sequence[str], vectors: Vectors, folder: Path) -> None:
    arrays = {
        "format": np.array([FORMAT], "int32"),
        "keys": np.array([list(digest(text)) for text in texts], "uint8"),
        "vectors": vectors,
    }
    save_file(arrays, folder / FILE)


def load_curated(folder: Path) -> dict[bytes, Vectors]:
    """By the digest of each text. A release without the file is only slower."""
    if not (folder / FILE).exists():
        return {}
    try:
        arrays = load_file(folder / FILE)
        if arrays["format"].tolist() == [FORMAT]:
            return dict(zip(map(bytes, arrays["keys"]), arrays["vectors"], strict=True))
    except (OSError, KeyError, ValueError, SafetensorError):
        pass
    raise ReleaseError(f"the reviewer's {FILE} is not of format {FORMAT}; publish the pack again")
