"""The fitted models as plain arrays, so that serving needs neither pickles nor scikit-learn."""

from dataclasses import dataclass, fields
from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file, save_file

from bedside_encoder import Vectors
from bedside_releases.release import ReleaseError

FORMAT = 1
FILE = "models.safetensors"


@dataclass(frozen=True)
class Models:
    """The last row of each matrix is its bias."""

    types: Vectors
    marks: Vectors
    link_subject: Vectors
    link_kind: Vectors

    def type_scores(self, inputs: Vectors) -> Vectors:
        return affine(inputs, self.types)

    def mark_chances(self, inputs: Vectors) -> Vectors:
        return sigmoid(affine(inputs, self.marks))

    def link_chances(self, inputs: tuple[Vectors, Vectors]) -> Vectors:
        subject, kind = inputs
        return sigmoid(affine(subject, self.link_subject)) * sigmoid(affine(kind, self.link_kind))

    def save(self, folder: Path) -> None:
        arrays = {
            name: np.ascontiguousarray(array, "float32") for name, array in vars(self).items()
        }
        folder.mkdir(parents=True, exist_ok=True)
        save_file({**arrays, "format": np.array([FORMAT], "int32")}, folder / FILE)

    @classmethod
    def load(cls, folder: Path) -> "Models":
        """Raises `ReleaseError`."""
        try:
            arrays = load_file(folder / FILE)
            if arrays["format"].tolist() == [FORMAT]:
                return cls(**{field.name: arrays[field.name] for field in fields(cls)})
        except (OSError, KeyError, SafetensorError):
            pass
        raise ReleaseError(
            f"the release has no reviewer models of format {FORMAT}; publish the pack again"
        )


def affine(inputs: Vectors, weights: Vectors) -> Vectors:
    return np.asarray(inputs @ weights[:-1] + weights[-1], dtype=np.float32)


def sigmoid(scores: Vectors) -> Vectors:
    return np.asarray(0.5 + 0.5 * np.tanh(scores / 2), dtype=np.float32)
