"""Find the pack's word lists in a text, minding idioms and denials."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache

from bedside_packs.language import Numbers
from bedside_packs.numbers import numbers_in
from bedside_safety.placeholders import NUMBER
from bedside_text import Detour, Hit, PhraseMatcher, Tokens, tokenise

DENIAL, BRIDGE, ALSO_DENIED = "denial", "bridge", "also_denied"
"""A word after a denial and any bridges is denied, and so is one joined to it by "or"."""
DENIED = "not_"
LOOKALIKE, IDIOM, MEANS_OR_TIME = "lookalike", "idiom", "means_or_time"
"""Rules ignore a word inside a lookalike, or inside an idiom with no means or time near it."""
HARMLESS = "harmless"
"""Format 1's list of both. It hides a word from the classifier too, which was fitted that way."""
NEARBY = 24

# "No longer" is listed as `resolved`, and still denies what follows it.
_STILL_DENYING = (DENIAL, BRIDGE, "resolved", "retracted")
_Lists = Sequence[tuple[str, Iterable[str]]]


class Glossary:
    def __init__(
        self,
        exact: _Lists,
        loose: _Lists = (),
        padding: Iterable[str] = (),
        numbers: Numbers | None = None,
    ) -> None:
        """Inside a `loose` phrase, padding is skipped and a number may be written in words."""
        self.vocabulary: set[str] = set()
        cut = lru_cache(maxsize=None)(self._cut)

        # Phrases that were spelt out share most of their pieces.
        def by_piece(phrase: str) -> list[str]:
            return [word for piece in phrase.split() for word in cut(piece)]

        self._exact = PhraseMatcher(exact, self._cut)
        self._loose = PhraseMatcher((it for it in loose if it[0] != LOOKALIKE), by_piece)
        # Never padded: 血一直壓不住 is not about 血壓.
        self._lookalikes = PhraseMatcher((it for it in loose if it[0] == LOOKALIKE), by_piece)
        self._padding = PhraseMatcher([("", padding)], by_piece)
        self._numbers = numbers

    def find(self, tokens: Tokens) -> tuple[list[Hit], dict[Hit, float]]:
        """Hits in order of their start, and their numbers. A denied one is renamed `not_<name>`."""
        words = tokens.words
        detours = {at: [Detour(at + 1, word)] for at, word in tokens.accented.items()}
        found = self._exact.trace(words, detours)
        for start, end, value in numbers_in(tokens, self._numbers) if self._numbers else ():
            ways = detours.setdefault(start, [])
            ways += Detour(end, NUMBER, value), Detour(end, f"{value:g}", value)
        found |= self._lookalikes.trace(words, detours)
        for hit in self._padding.trace(words, detours):
            detours.setdefault(hit.start, []).append(Detour(hit.end, ""))
        found |= self._loose.trace(words, detours)
        values = {hit: value for hit, value in found.items() if value is not None}
        return _judged(sorted(found)), values

    def _cut(self, phrase: str) -> list[str]:
        """A word that is listed with accents must be typed with them."""
        tokens = tokenise(phrase)
        self.vocabulary.update(tokens.words)
        return [tokens.accented.get(at, word) for at, word in enumerate(tokens.words)]


def meant(hits: Sequence[Hit], numbered: Container[Hit]) -> Iterator[Hit]:
    """Those that are not just a piece of a longer word or of a figure of speech."""
    grave = [hit.start for hit in hits if hit.name == MEANS_OR_TIME]
    around: defaultdict[int, list[Hit]] = defaultdict(list)
    for hit in hits:
        if hit.name == LOOKALIKE or (
            hit.name == IDIOM
            and bisect_left(grave, hit.start - NEARBY) == bisect_left(grave, hit.end + NEARBY)
        ):
            for at in range(hit.start, hit.end):
                around[at].append(hit)
    for hit in hits:
        inside = any(it.end >= hit.end and it[:2] != hit[:2] for it in around.get(hit.start, ()))
        # The 3 of "sugar 3 times a day" belongs to what follows it.
        cut_short = hit in numbered and any(it.end > hit.end for it in around.get(hit.end - 1, ()))
        if not inside and not cut_short:
            yield hit


def _judged(hits: list[Hit]) -> list[Hit]:
    harmless: dict[int, int] = {}
    for hit in hits:
        if hit.name == HARMLESS:
            harmless |= dict.fromkeys(range(hit.start, hit.end), hit.end)
    denied = _denied(hits)
    # A denied 出血 takes the 血 inside it along.
    reach = {at: hit.end for hit in hits if hit.start in denied for at in range(*hit[:2])}
    return [
        hit._replace(name=DENIED + hit.name) if reach.get(hit.start, 0) >= hit.end else hit
        for hit in hits
        if hit.name == HARMLESS or harmless.get(hit.start, 0) < hit.end
    ]


def _denied(hits: Sequence[Hit]) -> set[int]:
    """The places at which a word is denied."""
    # "Can't stop" and 止不住 hold a denial that denies nothing.
    spoken_for = {at for hit in hits if hit.name not in _STILL_DENYING for at in range(*hit[:2])}
    denied: set[int] = set()
    after_denied: set[int] = set()
    for hit in hits:
        if hit.name == DENIAL:
            goes_on = hit.start not in spoken_for
        elif hit.name == ALSO_DENIED:
            goes_on = hit.start in after_denied or hit.start - 1 in denied
        else:
            goes_on = hit.name == BRIDGE and hit.start in denied
        if goes_on:
            denied.add(hit.end)
        elif hit.start in denied:
            after_denied.add(hit.end)
    return denied
