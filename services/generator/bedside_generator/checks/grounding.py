"""Runs the checks, cheapest first, and names the first that fails."""

import re
from enum import StrEnum

from bedside_encoder import Encoder
from bedside_generator.checks.quantities import Quantities
from bedside_generator.checks.support import Support
from bedside_generator.checks.terms import Terms, links
from bedside_generator.generation import read_generation
from bedside_packs.language import read_patterns
from bedside_packs.pack import Pack
from bedside_text import Language, detect_language, fold, squeeze

MAX_ANSWER_CHARACTERS = 2000
_WORDS_FROM_THE_ITEM = 0.7
# A warning that loses one of its symptoms still reads as the same sentence to the encoder.
_WORDS_OF_A_WARNING = 0.9
_TAG = re.compile(r"[<\[【{][^>\]】}]*[>\]】}]")


class Fault(StrEnum):
    LENGTH = "length"
    LANGUAGE = "language"
    TAG = "tag"
    LINK = "link"
    NUMBER = "number"
    DRUG = "drug"
    UNSUPPORTED = "unsupported"
    WARNING_DROPPED = "warning_dropped"


class Grounding:
    def __init__(self, pack: Pack, encoder: Encoder) -> None:
        generation = read_generation(pack)
        self._terms = Terms(generation)
        self._courtesies = {squeeze(line) for line in generation.courtesies}
        self._quantities = Quantities(pack)
        self._support = Support(read_patterns(pack, "claims"), encoder)

    def fault(self, generated: str, curated: str, language: Language) -> Fault | None:
        """Blocks on the encoder, and raises `EncoderError`."""
        answer, item = fold(generated), fold(curated)
        sentences, says = self._support.sentences, self._support.says
        said = [line for line in sentences(answer) if squeeze(line) not in self._courtesies]
        if not said or len(generated) > MAX_ANSWER_CHARACTERS:
            return Fault.LENGTH
        if _is_english(generated) != (language == "en"):
            return Fault.LANGUAGE
        if not set(_TAG.findall(answer)) <= set(_TAG.findall(item)):
            return Fault.TAG
        if not links(answer) <= links(item):
            return Fault.LINK
        if self._quantities.adds(answer, item):
            return Fault.NUMBER
        if not self._terms.drugs(answer) <= self._terms.drugs(item):
            return Fault.DRUG
        translated = _is_english(generated) != _is_english(curated)
        if not says(item, said, translated, _WORDS_FROM_THE_ITEM):
            return Fault.UNSUPPORTED
        warnings = [line for line in sentences(item) if self._terms.warnings(line)]
        kept = self._terms.warnings(item) <= self._terms.warnings(answer)
        if not (kept and says(answer, warnings, translated, _WORDS_OF_A_WARNING)):
            return Fault.WARNING_DROPPED
        return None


def _is_english(text: str) -> bool:
    return detect_language(text, "en") == "en"
