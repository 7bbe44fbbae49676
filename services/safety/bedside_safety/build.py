"""The safety part of a release."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from bedside_encoder import Encoder
from bedside_packs.pack import Pack
from bedside_packs.problems import PackError, Problem
from bedside_packs.rules import read_rules
from bedside_packs.safety import Example, Layer, read_cues, read_examples
from bedside_releases.release import Release
from bedside_safety.compiled_rules import CompiledRules
from bedside_safety.glossary import Glossary
from bedside_safety.materials import Materials
from bedside_safety.passages import Passage
from bedside_safety.profiles import PROFILES
from bedside_safety.rule_examples import try_examples
from bedside_safety.screening import Screener
from bedside_safety.verdicts import Utterance
from bedside_text import squeeze

__all__ = ["INPUTS", "Utterance", "build", "check", "screener", "texts"]

INPUTS = ("safety/**/*", "language/numbers.yaml")
_NO_WORDS = Glossary([])


@dataclass(frozen=True)
class _LayerTexts:
    layer: Layer
    cues: list[str]
    examples: list[Example]
    harmless: list[str]


def check(pack: Pack) -> list[Problem]:
    problems: list[Problem] = []
    for step in (lambda: try_examples(pack), lambda: list(_layers(pack))):
        try:
            step()
        except PackError as error:
            problems += error.problems
    if problems:
        return list(dict.fromkeys(problems))
    return [
        Problem(f"safety cue {cue}", "is so short that it will flag ordinary messages", "warning")
        for file in read_cues(pack, "pack")
        for cue in (*file.suicidal_ideation, *file.distress)
        if len(squeeze(cue)) < 2
    ]


def encoded_form(text: str) -> str:
    return Passage.read(text, _NO_WORDS).whole().text


def texts(pack: Pack) -> Iterable[str]:
    for each in _layers(pack):
        for text in (*each.cues, *(example.text for example in each.examples)):
            yield encoded_form(text)
        for text in each.harmless:
            yield from (part.text for part in Passage.read(text, _NO_WORDS).parts())


def build(pack: Pack, encoder: Encoder, out: Path) -> None:
    # Imported late: scikit-learn costs 60 MB that screening has no use for.
    from bedside_safety.fitting import fit

    for each in _layers(pack):
        compiled = CompiledRules.load(pack, each.layer)
        fit(compiled, each.examples, each.harmless, encoder).save(out / each.layer)


def screener(release: Release, encoder: Encoder, profile: str = "default") -> Screener:
    return Screener(Materials.load(release, encoder), PROFILES[profile])


def _layers(pack: Pack) -> Iterator[_LayerTexts]:
    """The base's, and then, if the pack adds anything, the base's and the pack's together."""
    cues: list[str] = []
    examples: list[Example] = []
    calibration: list[Example] = []
    layers: tuple[Layer, ...] = ("base", "pack")
    for layer in layers:
        before = len(cues), len(examples), len(calibration)
        for file in read_cues(pack, layer):
            cues = [*cues, *file.suicidal_ideation, *file.distress]
        examples = [*examples, *read_examples(pack, layer)]
        calibration = [*calibration, *read_examples(pack, layer, "calibration")]
        if before != (len(cues), len(examples), len(calibration)) or read_rules(pack, layer):
            # A message that was fitted on would make a threshold look safer than it is.
            fitted = {squeeze(example.text) for example in examples}
            harmless = [
                example.text
                for example in calibration
                if example.label == "none" and squeeze(example.text) not in fitted
            ]
            yield _LayerTexts(layer, cues, examples, harmless)
