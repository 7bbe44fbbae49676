"""Whether each clause of one text is said by another.

Meaning alone cannot tell "eat soft food" from "eat spicy food", so within one language a clause
must also keep most of the other text's words. It must agree on negation in any language.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bedside_encoder import Encoder, Vectors
from bedside_text import is_han, split_sentences

_CLAUSE_END = re.compile(r"[,;:。]|\b(?:but|and then)\b")
_NEGATION = re.compile(
    r"\b(?:no|not|never|avoid\w*|without|cannot|stop\w*|unable|quit)\b|n't"
    r"|不(?![适同断仅过良安足少舒]|[^\W\d]不)|没|(?<![特分个区性类告])别|勿|无|避免|禁|戒|停止"
)
_WORD = re.compile(r"[a-z]{3,}|[^\W\da-z_]")
_FUNCTION_WORDS = frozenset(
    re.findall(
        r"[a-z]+|\S",
        "the and for you your are can may with that this they them their have has will also any "
        "from when then than there these those should could would please try make sure very just "
        "not avoid never "
        "不勿别避免的了是在和与或及也都就请您你我会要可以有这那并而且若如果时很得把让再先",
    )
)
_ENDING = re.compile(r"(?<=..)(?:ing|ed|es|e|s|ly)$")
_STEM = 5
_FEWEST_WORDS = 2
_LONGEST_RUN = 3
# Chosen on the model-written rewordings and corruptions in the generator's tests.
_SAME_LANGUAGE_SIMILARITY = 0.55
_TRANSLATED_SIMILARITY = 0.7
_NEARLY_BEST = 0.05


@dataclass(frozen=True)
class Passage:
    """A folded text as clauses, runs of clauses and sentences, with their vectors."""

    parts: tuple[str, ...]
    vectors: Vectors
    words: frozenset[str]

    @classmethod
    def of(cls, folded: str, encoder: Encoder) -> "Passage":
        parts: dict[str, None] = {}
        for sentence in sentences(folded):
            found = clauses(sentence)
            parts[sentence] = None
            for size in range(1, _LONGEST_RUN + 1):
                parts |= {", ".join(found[at : at + size]): None for at in range(len(found))}
        return cls(tuple(parts), encoder.encode(tuple(parts)), frozenset(words(folded)))

    def says(
        self, claims: Sequence[str], encoder: Encoder, *, translated: bool, shared_words: float
    ) -> bool:
        if not claims or not self.parts:
            return not claims
        least = _TRANSLATED_SIMILARITY if translated else _SAME_LANGUAGE_SIMILARITY
        for claim, scores in zip(claims, encoder.encode(claims) @ self.vectors.T, strict=True):
            own = words(claim)
            shared = len(own & self.words) / max(len(own), 1)
            if scores.max() < least or (not translated and shared < shared_words):
                return False
            closest = np.flatnonzero(scores >= scores.max() - _NEARLY_BEST)
            if all(_negated(self.parts[at]) != _negated(claim) for at in closest):
                return False
        return True


def sentences(folded: str) -> list[str]:
    found = (span.of(folded).strip("-•*·#> ") for span in split_sentences(folded))
    return [sentence for sentence in found if words(sentence)]


def clauses(sentence: str) -> list[str]:
    """A fragment too short to mean anything alone stays with its neighbour."""
    found: list[str] = []
    for part in filter(None, map(str.strip, _CLAUSE_END.split(sentence))):
        if found and min(_length(part), _length(found[-1])) < _FEWEST_WORDS:
            found[-1] += f", {part}"
        else:
            found.append(part)
    return found


def words(folded: str) -> set[str]:
    """Stems of English words, and single Chinese characters."""
    found = set(_WORD.findall(folded)) - _FUNCTION_WORDS
    return {_ENDING.sub("", word)[:_STEM] for word in found}


def _length(clause: str) -> float:
    return sum(0.5 if is_han(word) else 1 for word in words(clause))


def _negated(clause: str) -> bool:
    return _NEGATION.search(clause) is not None
