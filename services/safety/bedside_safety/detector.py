"""What a build fits for one layer of a pack, and its stored form."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from safetensors import SafetensorError
from safetensors.numpy import load_file, save_file

from bedside_encoder import Vectors
from bedside_releases.release import ReleaseError
from bedside_safety.channels.classifier import Classifier
from bedside_safety.channels.similarity import CueVectors
from bedside_safety.passages import Part, Passage
from bedside_safety.verdicts import Signal

FORMAT = 1


@dataclass(frozen=True)
class Detector:
    """The two channels that need vectors."""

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

    def signals(
        self, passage: Passage, parts: Sequence[Part], vectors: Vectors
    ) -> Iterator[Signal]:
        yield from self.classifier.signals(passage, parts, vectors)
        for cues in self.cues:
            yield from cues.signals(passage, parts, vectors)
