"""What channels screen with, loaded from a release."""

from dataclasses import dataclass

from bedside_encoder import Encoder
from bedside_packs.pack import Pack
from bedside_packs.safety import Layer
from bedside_releases.release import Release
from bedside_safety.compiled_rules import CompiledRules
from bedside_safety.detector import Detector
from bedside_safety.tuned import TunedModel, tuned_model


@dataclass(frozen=True)
class Materials:
    """One layer for the base, and one for the base with a pack, so a pack can only add flags."""

    prompt: str
    rules: tuple[CompiledRules, ...]
    detectors: tuple[Detector, ...] = ()
    encoder: Encoder | None = None
    release: Release | None = None
    tuned: TunedModel | None = None

    @classmethod
    def load(cls, release: Release, encoder: Encoder | None) -> "Materials":
        """Blocks. Raises `BedsideError`."""
        if encoder:
            release.require_encoder(encoder.identity)
        folder = release.part("safety")
        layers: list[Layer] = ["base", "pack"] if (folder / "pack").is_dir() else ["base"]
        rules = tuple(CompiledRules.load(release.pack, layer) for layer in layers)
        detectors = tuple(Detector.load(folder / layer) for layer in layers)
        tuned = tuned_model() if encoder else None
        return cls(release.pack.prompt("safety"), rules, detectors, encoder, release, tuned)

    @classmethod
    def standby(cls, pack: Pack) -> "Materials":
        """The built-in cues and rules, for as long as no release can be loaded."""
        return cls(pack.prompt("safety"), (CompiledRules.load(pack, "base"),))
