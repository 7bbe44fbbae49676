"""Runs the checks, cheapest first, and names the first that fails."""

import re
from enum import StrEnum

from bedside_encoder import Encoder
from bedside_generator.checks.quantities import adds_quantity
from bedside_generator.checks.support import Passage, clauses, sentences
from bedside_generator.checks.terms import Terms, links
from bedside_generator.generation import Generation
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
    def __init__(self, generation: Generation, encoder: Encoder) -> None:
        self._terms = Terms(generation)
        self._courtesies = {squeeze(line) for line in generation.courtesies}
        self._encoder = encoder

    def fault(self, generated: str, curated: str, language: Language) -> Fault | None:
        """Blocks on the encoder, and raises `EncoderError`."""
        answer, item = fold(generated), fold(curated)
        said = [line for line in sentences(answer) if squeeze(line) not in self._courtesies]
        if not said or len(generated) > MAX_ANSWER_CHARACTERS:
            return Fault.LENGTH
        if _is_english(generated) != (language == "en"):
            return Fault.LANGUAGE
        if not set(_TAG.findall(answer)) <= set(_TAG.findall(item)):
            return Fault.TAG
        if not links(answer) <= links(item):
            return Fault.LINK
        if adds_quantity(answer, item):
            return Fault.NUMBER
        if not self._terms.drugs(answer) <= self._terms.drugs(item):
            return Fault.DRUG
        translated = _is_english(generated) != _is_english(curated)
        if not self._says(item, said, translated, _WORDS_FROM_THE_ITEM):
            return Fault.UNSUPPORTED
        warnings = [line for line in sentences(item) if self._terms.warnings(line)]
        kept = self._terms.warnings(item) <= self._terms.warnings(answer)
        if not (kept and self._says(answer, warnings, translated, _WORDS_OF_A_WARNING)):
            return Fault.WARNING_DROPPED
        return None

    def _says(self, text: str, lines: list[str], translated: bool, shared_words: float) -> bool:
        # Translation moves words between clauses, so it is compared sentence by sentence.
        claims = lines if translated else [part for line in lines for part in clauses(line)]
        return Passage.of(text, self._encoder).says(
            claims, self._encoder, translated=translated, shared_words=shared_words
        )


def _is_english(text: str) -> bool:
    return detect_language(text, "en") == "en"
