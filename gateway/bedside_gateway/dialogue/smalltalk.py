"""Tell small talk from a question, by the pack's phrases."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bedside_text import fold

_WORD = re.compile(r"[a-z0-9]+(?:'[a-z]+)?|[^\W_]")
_CLAUSE = re.compile(r"[^,.;:!?~\n，。；：！？、～…]+[,.;:!?~\n，。；：！？、～…]*")
_WEAK = frozenset({"filler", "reference", "follow_up", "asking", "affirming"})
_ADDRESSING = frozenset({"greeting", "thanks", "goodbye", "ok"})
_SHORT_WORDS = 10


@dataclass(frozen=True)
class Talk:
    meanings: frozenset[str]
    """Of the clauses that are small talk; "nurse" is a request for a person."""
    rest: str
    """The message without the small talk at its ends."""

    def says(self, *meanings: str) -> bool:
        return not self.meanings.isdisjoint(meanings)

    def only(self, *meanings: str) -> bool:
        return not self.rest and self.says(*meanings)


def words(text: str) -> tuple[str, ...]:
    """Latin words and single characters of other scripts; no punctuation or emoji."""
    return tuple(_WORD.findall(fold(text)))


class Lexicon:
    def __init__(self, phrases: Mapping[str, Iterable[str]]) -> None:
        meanings: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for meaning, listed in phrases.items():
            for phrase in listed:
                meanings[words(phrase)].add(meaning)
        self._meanings = dict(meanings)
        self._longest = max(map(len, meanings))

    def read(self, text: str) -> Talk:
        clauses = [clause for clause in _CLAUSE.finditer(text) if words(clause.group())]
        read = [self._clause(words(clause.group())) for clause in clauses]
        kept = [clause for clause, meanings in zip(clauses, read, strict=True) if not meanings]
        meanings = {meaning for found in read for meaning in found} - _WEAK
        if not kept and meanings == {"person"}:
            meanings = {"nurse"}
        rest = text[kept[0].start() : kept[-1].end()].strip() if kept else ""
        return Talk(frozenset(meanings), rest)

    def asks(self, text: str) -> bool:
        """Whether the words make a question. A question mark alone may be a hesitant reply."""
        return any("asking" in found for _, _, found in self._matches(words(text)))

    def has_no_subject(self, text: str) -> bool:
        """As in "how long will it last?"."""
        said = words(text)
        return "generic" in self._covers(said).get(len(said), ())

    def leans_back(self, text: str) -> bool:
        """As in "and at night?": short, and tied to what came before."""
        said = words(text)
        return len(said) <= _SHORT_WORDS and any(
            "reference" in found or ("follow_up" in found and (start == 0 or end == len(said)))
            for start, end, found in self._matches(said)
        )

    def affirms(self, text: str) -> bool:
        """As in "yes most nights"."""
        said = words(text)
        return any(start == 0 and "affirming" in found for start, _, found in self._matches(said))

    def _clause(self, said: tuple[str, ...]) -> frozenset[str]:
        """What a clause means as small talk; nothing if it is more than that."""
        covers = self._covers(said)
        whole = covers.get(len(said), frozenset())
        if "refusal" in whole:
            return whole
        # What follows a request, as in "I want a nurse to look at it", belongs to the request.
        if any(found >= {"person", "wanting"} for found in covers.values()):
            return whole | {"nurse"}
        if whole <= _WEAK | {"wanting"} or "generic" in whole:
            return frozenset()
        return whole - {"person"} if whole & _ADDRESSING else whole

    def _covers(self, said: tuple[str, ...]) -> dict[int, frozenset[str]]:
        """For each length of opening that phrases cover, the meanings of the fewest that do."""
        best: dict[int, tuple[int, frozenset[str]]] = {0: (0, frozenset())}
        for start, end, found in self._matches(said):
            if start not in best or found == {"asking"}:
                continue
            if end not in best or best[start][0] + 1 < best[end][0]:
                best[end] = (best[start][0] + 1, best[start][1] | found)
        return {end: found for end, (_, found) in best.items()}

    def _matches(self, said: tuple[str, ...]) -> list[tuple[int, int, set[str]]]:
        return [
            (start, end, self._meanings[said[start:end]])
            for start in range(len(said))
            for end in range(start + 1, min(start + self._longest, len(said)) + 1)
            if said[start:end] in self._meanings
        ]
