"""The fitted weights that turn evidence into chances. `make fit-retrieval` writes them."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from bedside_retriever.evidence import FEATURES, SIGNS
from bedside_retriever.passages import Floats

FILE = Path(__file__).with_name("calibration.json")


@dataclass(frozen=True)
class Calibration:
    features: Floats
    signs: Floats
    intercept: float

    @classmethod
    def load(cls) -> Self:
        fitted = json.loads(FILE.read_bytes())
        return cls(
            np.array([fitted["features"][name] for name in FEATURES], dtype=np.float32),
            np.array([fitted["signs"][name] for name in SIGNS], dtype=np.float32),
            fitted["intercept"],
        )

    def confidence(self, signs: Floats) -> float:
        return float(1 / (1 + np.exp(-(signs @ self.signs + self.intercept))))
