"""The fitted models that turn evidence into chances. `make train-retrieval` writes them."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

import numpy as np
from safetensors.numpy import load_file, save_file

from bedside_retriever.passages import Floats

FORMAT = 1
FOLDER = Path(__file__).with_name("models")


@dataclass(frozen=True)
class Scorer:
    """A weighted sum, and one small hidden layer for what depends on something else."""

    direct: Floats
    hidden: Floats
    bias: Floats
    out: Floats
    intercept: Floats

    def __call__(self, rows: Floats) -> Floats:
        bent = np.tanh(rows @ self.hidden + self.bias) @ self.out
        return np.asarray(rows @ self.direct + bent + self.intercept[0])


@dataclass(frozen=True)
class Calibration:
    """Each gives log odds."""

    item: Scorer
    answerable: Scorer
    sentence: Scorer

    @classmethod
    def load(cls, tuned: bool, folder: Path = FOLDER) -> Self:
        stored = load_file(_path(folder, tuned))
        return cls(
            *(
                Scorer(*(stored[f"{model.name}.{part.name}"] for part in fields(Scorer)))
                for model in fields(cls)
            )
        )

    def save(self, tuned: bool, folder: Path = FOLDER) -> None:
        weights = {
            f"{model}.{part}": np.ascontiguousarray(values)
            for model, scorer in vars(self).items()
            for part, values in vars(scorer).items()
        }
        save_file(weights, _path(folder, tuned), {"format": str(FORMAT)})


def _path(folder: Path, tuned: bool) -> Path:
    return folder / f"calibration-{'tuned' if tuned else 'plain'}.safetensors"
