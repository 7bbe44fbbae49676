"""Find the pack's word lists in a text, minding idioms and denials."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from bedside_text import Hit, PhraseMatcher, tokenise

HARMLESS, DENIAL, BRIDGE = "harmless", "denial", "bridge"
"""A word inside a harmless phrase is ignored. One after a denial and any bridges is denied."""
DENIED = "not_"
# "No longer" is listed as `resolved`, and still denies what follows it.
_STILL_DENYING = (DENIAL, BRIDGE, "resolved", "retracted")


class Glossary:
    def __init__(self, lists: Iterable[tuple[str, Iterable[str]]]) -> None:
        self._phrases = PhraseMatcher(lists, lambda phrase: tokenise(phrase).words)

    def find(self, words: Sequence[str]) -> list[Hit]:
        """In order of their start. A denied hit is renamed `not_<name>`."""
        hits = self._phrases.find(words)
        harmless: dict[int, int] = {}
        ending: defaultdict[int, list[Hit]] = defaultdict(list)
        for hit in hits:
            if hit.name == HARMLESS:
                harmless |= dict.fromkeys(range(hit.start, hit.end), hit.end)
            if hit.name in (DENIAL, BRIDGE):
                ending[hit.end].append(hit)
        if not harmless and not ending:
            return hits
        # "Can't stop" and 止不住 hold a denial that denies nothing.
        spoken_for = {
            at for hit in hits if hit.name not in _STILL_DENYING for at in range(*hit[:2])
        }
        denied: set[int] = set()
        for end in sorted(ending):
            for hit in ending[end]:
                if hit.start not in spoken_for if hit.name == DENIAL else hit.start in denied:
                    denied.add(end)
        # A denied 出血 takes the 血 inside it along.
        reach = {at: hit.end for hit in hits if hit.start in denied for at in range(*hit[:2])}
        return [
            hit._replace(name=DENIED + hit.name) if reach.get(hit.start, 0) >= hit.end else hit
            for hit in hits
            if hit.name == HARMLESS or harmless.get(hit.start, 0) < hit.end
        ]
