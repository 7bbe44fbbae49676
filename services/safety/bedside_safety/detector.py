"""What a build fits for one layer of a pack, and its stored form."""

import json
from dataclasses import dataclass
from pathlib import Path

from safetensors import SafetensorError
from safetensors.numpy import load_file, save_file

from bedside_encoder import Vectors
from bedside_packs.safety import Category
from bedside_releases.release import ReleaseError
from bedside_safety.classifier import Classifier

FORMAT = 1


@dataclass(frozen=True)
class CueVectors:
    category: Category
    cues: tuple[str, ...]
    vectors: Vectors
    threshold: float

    def closest(self, vectors: Vectors) -> tuple[float, int, int]:
        """The highest cosine, and the numbers of its vector and its cue."""
        cosines = (self.vectors @ vector for vector in vectors)
        return max((float(row.max()), at, int(row.argmax())) for at, row in enumerate(cosines))


@dataclass(frozen=True)
class Detector:
    classifier: Classifier
    cues: tuple[CueVectors, ...]

    @classmethod
    def load(cls, folder: Path) -> "Detector":
        try:
            stored = json.loads((folder / "detector.json").read_text(encoding="utf-8"))
            if stored["format"] != FORMAT:
                raise ValueError(f"its format is {stored['format']}, not {FORMAT}")
            vectors = load_file(folder / "cues.safetensors")
            cues = tuple(
                CueVectors(category, tuple(found["cues"]), vectors[category], found["threshold"])
                for category, found in stored["similarity"].items()
            )
            return cls(Classifier.load(folder), cues)
        except (OSError, ValueError, KeyError, SafetensorError) as error:
            raise ReleaseError(
                f"the safety detector cannot be read ({error}); publish the pack again"
            ) from None

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True)
        similarity = {it.category: {"cues": it.cues, "threshold": it.threshold} for it in self.cues}
        stored = json.dumps({"format": FORMAT, "similarity": similarity}, ensure_ascii=False)
        (folder / "detector.json").write_text(stored, encoding="utf-8")
        save_file({it.category: it.vectors for it in self.cues}, folder / "cues.safetensors")
        self.classifier.save(folder)
