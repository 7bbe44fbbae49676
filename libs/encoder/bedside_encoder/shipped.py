"""A fine-tuned model that ships with a service: a small encoder, and the heads on it."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from safetensors import SafetensorError
from safetensors.numpy import load_file

from bedside_encoder.encoder import EncoderError, Vectors
from bedside_encoder.settings import EncoderSettings

if TYPE_CHECKING:
    from bedside_encoder.local import LocalEncoder

HEAD_NAMES, HEAD_WEIGHTS = "heads.json", "heads.safetensors"


@dataclass(frozen=True)
class Shipped:
    encoder: "LocalEncoder"
    about: dict[str, Any]
    weights: dict[str, Vectors]


def load_shipped(folder: Path, version: int) -> Shipped:
    """Blocks. Raises `EncoderError`."""
    # Imported late: a process that reads by rules alone needs no CTranslate2.
    from bedside_encoder.local import LocalEncoder

    try:
        about = json.loads((folder / HEAD_NAMES).read_text(encoding="utf-8"))
        if about["format"] != version:
            raise ValueError(f"its format is {about['format']}, not {version}")
        encoder = LocalEncoder(folder, threads=EncoderSettings.load().local_threads())
        return Shipped(encoder, about, load_file(folder / HEAD_WEIGHTS))
    except (OSError, ValueError, KeyError, SafetensorError, EncoderError) as error:
        raise EncoderError(f"the model in {folder} is damaged; install Bedside again") from error
