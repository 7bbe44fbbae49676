"""Whether each clause of one text is said by another.

Meaning alone cannot tell "eat soft food" from "eat spicy food", so within one language a clause
must also keep most of the other text's words. It must agree on negation in any language.
"""

import re
from collections.abc import Sequence

import numpy as np

from bedside_encoder import Encoder
from bedside_packs.language import Patterns
from bedside_text import is_han, split_sentences

_WORD = re.compile(r"[a-z]{3,}|[^\W\da-z_]")
_ENDING = re.compile(r"(?<=..)(?:ing|ed|es|e|s|ly)$")
_STEM = 5
_FEWEST_WORDS = 2
_LONGEST_RUN = 3
# Chosen on the model-written rewordings and corruptions in the generator's tests.
_SAME_LANGUAGE_SIMILARITY = 0.55
_TRANSLATED_SIMILARITY = 0.7
_NEARLY_BEST = 0.05


class Support:
    """Every text is folded."""

    def __init__(self, patterns: Patterns, encoder: Encoder) -> None:
        self._patterns = patterns
        self._encoder = encoder

    def says(self, text: str, lines: Sequence[str], translated: bool, shared_words: float) -> bool:
        # Translation moves words between clauses, so it is compared sentence by sentence.
        claims = lines if translated else [part for line in lines for part in self._clauses(line)]
        parts, known = self._parts(text), self._words(text)
        if not claims or not parts:
            return not claims
        least = _TRANSLATED_SIMILARITY if translated else _SAME_LANGUAGE_SIMILARITY
        similarities = self._encoder.encode(claims) @ self._encoder.encode(parts).T
        for claim, scores in zip(claims, similarities, strict=True):
            own = self._words(claim)
            shared = len(own & known) / max(len(own), 1)
            if scores.max() < least or (not translated and shared < shared_words):
                return False
            closest = np.flatnonzero(scores >= scores.max() - _NEARLY_BEST)
            if all(self._negated(parts[at]) != self._negated(claim) for at in closest):
                return False
        return True

    def sentences(self, text: str) -> list[str]:
        found = (span.of(text).strip("-•*·#> ") for span in split_sentences(text))
        return [sentence for sentence in found if self._words(sentence)]

    def _parts(self, text: str) -> tuple[str, ...]:
        """Its sentences, clauses and runs of clauses."""
        parts: dict[str, None] = {}
        for sentence in self.sentences(text):
            found = self._clauses(sentence)
            parts[sentence] = None
            for size in range(1, _LONGEST_RUN + 1):
                parts |= {", ".join(found[at : at + size]): None for at in range(len(found))}
        return tuple(parts)

    def _clauses(self, sentence: str) -> list[str]:
        """A fragment too short to mean anything alone stays with its neighbour."""
        found: list[str] = []
        for part in filter(None, map(str.strip, self._patterns["clause_end"].split(sentence))):
            if found and min(self._length(part), self._length(found[-1])) < _FEWEST_WORDS:
                found[-1] += f", {part}"
            else:
                found.append(part)
        return found

    def _words(self, text: str) -> set[str]:
        """Stems of English words, and single Chinese characters."""
        is_empty = self._patterns["function_word"].fullmatch
        return {_ENDING.sub("", word)[:_STEM] for word in _WORD.findall(text) if not is_empty(word)}

    def _length(self, clause: str) -> float:
        return sum(0.5 if is_han(word) else 1 for word in self._words(clause))

    def _negated(self, clause: str) -> bool:
        return self._patterns["negation"].search(clause) is not None
