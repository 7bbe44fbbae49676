"""Mend what typing by sound and dictation do to a message."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Set
from itertools import pairwise, product

from bedside_packs.concepts import ConceptFinder
from bedside_packs.language import read_patterns
from bedside_packs.vocabulary import Vocabulary
from bedside_text import fold
from bedside_text.sounds import ZHUYIN, blurred, sounds, sounds_like

_HAN = "\u4e00-\u9fff"
_INITIAL, _MEDIAL, _FINAL = "[\u3105-\u3119]", "[\u3127-\u3129]", "[\u311a-\u3126]"
_SYLLABLE = re.compile(
    f"[{_HAN}]|(?=[{ZHUYIN}]){_INITIAL}?{_MEDIAL}?{_FINAL}?[ˊˇˋ]?",
)
_TERM = re.compile(f"[{_HAN}]{{2,4}}")
_BREAKS = read_patterns(None, "breaks")
_DICTATED = {"dictated_comma": ",", "dictated_stop": ". ", "dictated_question": "?"}
_PARTICLES = str.maketrans("ㄇㄉㄌㄋㄅㄚㄛㄟㄍ", "吗的了呢不啊喔欸个")


class Speller:
    """A word is mended only into one of the vocabulary's terms."""

    def __init__(
        self, vocabulary: Vocabulary, words: Set[str], in_pack: Callable[[str], bool]
    ) -> None:
        """`words` and `in_pack` know the pairs of characters that go together."""
        self._finder = ConceptFinder(vocabulary)
        self._words, self._in_pack = words, in_pack
        self._common = frozenset("".join(words))
        self._fillers = {fold(word) for word in vocabulary.fillers}
        self._terms: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
        terms = (fold(term) for each in vocabulary.concepts.values() for term in each)
        for term in dict.fromkeys(filter(_TERM.fullmatch, terms)):
            for sound in product(*map(sounds, term)):
                self._terms[sound].append(term)

    def mend(self, text: str) -> str:
        """Folded, too."""
        text = fold(text)
        for name, mark in _DICTATED.items():
            text = _BREAKS[name].sub(mark, text)
        pieces, done = [], 0
        for start, end, term in self._slips(text):
            if start >= done:
                pieces += [text[done:start], term]
                done = end
        return "".join([*pieces, text[done:]]).translate(_PARTICLES)

    def _slips(self, text: str) -> Iterator[tuple[int, int, str]]:
        syllables = list(_SYLLABLE.finditer(text))
        for first in range(len(syllables)):
            for size in (4, 3, 2):
                run = syllables[first : first + size]
                typed = [each.group() for each in run]
                start, end = run[0].start(), run[-1].end()
                whole = len(run) == size and "".join(typed) == text[start:end]
                if whole and (term := self._meant(typed, text[:start][-1:], text[end:][:1])):
                    yield start, end, term
                    break

    def _meant(self, typed: list[str], before: str, after: str) -> str:
        spelt = [not _TERM.match(each * 2) for each in typed]
        heard = [(blurred(it),) if by else sounds(it) for it, by in zip(typed, spelt, strict=True)]
        terms = [term for sound in product(*heard) for term in self._terms.get(sound, ())]
        if not terms or "".join(typed) in terms:
            return ""
        term = max(terms, key=lambda term: sum(map(str.__eq__, term, typed)))
        wrong = [at for at, own in enumerate(term) if own != typed[at] and not spelt[at]]
        if not wrong:
            return term
        alike = 2 * len(wrong) <= len(term) and all(sounds_like(typed[i], term[i]) for i in wrong)
        if not alike or self._fillers.intersection([*term, *typed]):
            return ""
        if not all(self._in_pack(a + b) for a, b in pairwise(term)):
            return ""
        # Characters sound like some term all too often, so those that make sense as typed stay.
        around = [before, *typed, after]
        touched = {around[at] + around[at + 1] for place in wrong for at in (place, place + 1)}
        sensible = any(self._in_pack(pair) for pair in touched if _TERM.fullmatch(pair)) or any(
            map(self._is_word, (*touched, before + typed[0], typed[-1] + after))
        )
        # A character that is in no common word has no sense without its term.
        bound = any(it not in self._common for it in term if it in typed)
        return term if bound or not sensible else ""

    def _is_word(self, pair: str) -> bool:
        return pair in self._words or self._finder.is_term(pair)
