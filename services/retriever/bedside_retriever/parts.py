"""Part a message that asks several things, so that each can be searched for."""

from collections.abc import Iterator
from itertools import islice

from bedside_packs.concepts import ConceptFinder
from bedside_packs.language import read_patterns
from bedside_packs.vocabulary import Vocabulary
from bedside_retriever.reader import Reader, joined
from bedside_text import fold, fold_aligned, squeeze, tokenise

SEVERAL = 0.5
_PERHAPS_SEVERAL = 0.1
_BREAKS = read_patterns(None, "breaks")
_MOST_PARTS, _MOST_CUTS = 4, 10
_MOST_CHARACTERS = 600
_SHORTEST = 2
_LEAST_ASKING = 0.3
_SAME = 0.8
"""Halves whose vectors are this close ask one thing twice."""
_UNRELATED = 0.45
_SURELY_ASKING = 0.9


class Parter:
    def __init__(self, vocabulary: Vocabulary, reader: Reader) -> None:
        self._finder, self._reader = ConceptFinder(vocabulary), reader
        self._modifiers = frozenset(vocabulary.modifiers)
        self._foreign = frozenset(vocabulary.foreign)

    def parts(self, text: str, several: float) -> list[str]:
        """In the writer's own words. Empty where it cannot be parted. Blocks."""
        if several < _PERHAPS_SEVERAL or len(text) > _MOST_CHARACTERS:
            return []
        done: list[str] = []
        left = [(text, several)] if several >= SEVERAL else self._plainly_two(text)
        while left:
            part, several = left.pop(0)
            room = len(done) + len(left) + 2 <= _MOST_PARTS
            if room and several >= SEVERAL and (halves := self._halves(part)):
                left[:0] = halves
            else:
                done.append(part)
        return done if len(done) > 1 else []

    def without_asides(self, text: str) -> str:
        """What follows an opening that names only other illnesses and the like. Else empty."""
        for aside, rest in islice(self._apart(text[:_MOST_CHARACTERS]), _MOST_CUTS):
            before, after = (
                {each.concept for each in self._finder.read(half).mentions} - self._modifiers
                for half in (aside, rest)
            )
            if before and before <= self._foreign and after and not after & self._foreign:
                return "" if aside[-1] in "?？" else rest
        return ""

    def _plainly_two(self, text: str) -> list[tuple[str, float]]:
        """Two whole questions, or two joined subjects, though the reader doubts it."""
        questions = (pair for pair in self._apart(text) if all(it[-1] in "?？" for it in pair))
        for pair in islice([*self._shared(text), *questions], _MOST_CUTS):
            vectors, signs = self._reader.read([joined(fold(each), "") for each in pair])
            named = all(self._subjects(each) for each in pair)
            asking = all(it.asks >= _SURELY_ASKING for it in signs)
            if named and asking and vectors[0] @ vectors[1] < _UNRELATED:
                return [(half, each.several) for half, each in zip(pair, signs, strict=True)]
        return []

    def _subjects(self, text: str) -> list[tuple[int, int]]:
        mentions = self._finder.read(text).mentions
        return [(start, end) for concept, start, end in mentions if concept not in self._modifiers]

    def _halves(self, text: str) -> list[tuple[str, float]]:
        """The cut that best leaves one thing asked on each side, with each side's `several`."""
        best: list[tuple[str, float]] = []
        highest = 0.0
        cuts = dict.fromkeys([*self._shared(text), *self._apart(text)])
        for pair in islice(cuts, _MOST_CUTS):
            vectors, signs = self._reader.read([joined(fold(each), "") for each in pair])
            alike = float(vectors[0] @ vectors[1])
            asking = min(each.asks for each in signs)
            merit = asking * (1 - alike) * (2 - max(each.several for each in signs))
            if asking >= _LEAST_ASKING and alike < _SAME and merit > highest:
                highest = merit
                best = [(half, each.several) for half, each in zip(pair, signs, strict=True)]
        return best

    def _apart(self, text: str) -> Iterator[tuple[str, str]]:
        folded = fold_aligned(text)
        for end in _BREAKS["thing_end"].finditer(folded.text):
            if end.end() < len(folded.text):
                at = folded.origins[end.end()]
                if min(len(squeeze(text[:at])), len(squeeze(text[at:]))) >= _SHORTEST:
                    yield text[:at].strip(), text[at:].strip()

    def _shared(self, text: str) -> Iterator[tuple[str, str]]:
        """In "can I have tea and wine", each subject takes the words around both."""
        tokens = tokenise(text, literal=True)
        spans = [tokens.original_span(*span) for span in self._subjects(text)]
        folded = fold_aligned(text)
        for join in _BREAKS["joins"].finditer(folded.text):
            start, end = folded.original_span(*join.span())
            ahead = len(text[:start].rstrip())
            behind = len(text) - len(text[end:].lstrip())
            firsts = [first for first, last in spans if last == ahead]
            lasts = [last for first, last in spans if first == behind]
            if firsts and lasts:
                yield text[:ahead] + text[max(lasts) :], text[: min(firsts)] + text[behind:]
