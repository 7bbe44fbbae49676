"""Tell small talk from a question, by the pack's phrases."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby

from bedside_text import COMMA, STOP, PhraseMatcher, tokenise

_CLAUSE = re.compile(r"[^,.;:!?~\n，。；：！？、～…]+[,.;:!?~\n，。；：！？、～…]*")
_CHINESE_PAUSE = re.compile(r"(?<=[^\x00-\u2fff]) +(?=[^\x00-\u2fff])")
_WEAK = frozenset({"filler", "reference", "follow_up"})
_GENERIC = _WEAK | {"generic", "yes", "ok", "wanting"}
_BACKGROUND = _WEAK | {"background"}
_NOT_SMALL_TALK = frozenset(
    {"generic", "background", "asking", "affirming", "reservation"}
    | {"pleading", "you", "speaker", "contacting", "wondering"}
)
_WORDS_BEFORE_CONTACTING = 4
_BARE_REPLIES = frozenset({"yes", "no", "ok", "maybe", "refusal"})
# Any other mixture says something new: "I'm not" and "ok" do not add up to "I'm not ok".
_GO_TOGETHER = (
    {"ok", "thanks", "greeting", "goodbye", "person", "help"},
    {"yes", "ok", "thanks", "passing_on", "wanting"},
    {"yes", "maybe", "both", "all"},
    {"no", "refusal", "none", "not_helped", "carry_on", "thanks"},
    {"ok", "carry_on"},
    {"ok", "refusal", "thanks"},
    {"help", "wanting"},
    {"greeting", "wanting"},
)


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
    return tuple(word for word in tokenise(text, literal=True).words if word not in (COMMA, STOP))


def _is_request(meanings: frozenset[str]) -> bool:
    return meanings >= {"person", "wanting"} and meanings.isdisjoint({"no", "refusal"})


class SmallTalk:
    def __init__(self, phrases: Mapping[str, Iterable[str]]) -> None:
        self._phrases = PhraseMatcher(phrases.items(), words)
        self._emoji = {
            sign: name for name, listed in phrases.items() for sign in listed if not words(sign)
        }
        self._small_talk = frozenset(phrases) - _NOT_SMALL_TALK

    def read(self, text: str) -> Talk:
        clauses = [clause for clause in _CLAUSE.finditer(text) if words(clause.group())]
        if not clauses:
            return Talk(frozenset(means for sign, means in self._emoji.items() if sign in text), "")
        read = [self._clause(clause.group()) for clause in clauses]
        kept = [clause for clause, meanings in zip(clauses, read, strict=True) if not meanings]
        meanings = {meaning for found in read for meaning in found} - _WEAK
        if not kept and meanings == {"person"}:
            meanings = {"nurse"}
        rest = text[kept[0].start() : kept[-1].end()].strip() if kept else ""
        return Talk(frozenset(meanings), rest)

    def asks(self, text: str) -> bool:
        """Whether the words make a question. A question mark alone may be a hesitant reply."""
        return any("asking" in found for _, _, found in self._matches(words(text)))

    def may_ask(self, text: str) -> bool:
        return text.endswith(("?", "？")) or self.asks(text)

    def has_no_subject(self, text: str) -> bool:
        """As in "how long will it last?"."""
        said = words(text)
        return "generic" in self._covers(said, _GENERIC).get(len(said), ())

    def is_filler(self, text: str) -> bool:
        """As in "um, I", which was sent before it was finished."""
        said = words(text)
        return len(said) in self._covers(said, _WEAK)

    def is_background(self, text: str) -> bool:
        """As in "I had surgery 3 weeks ago", which asks nothing."""
        said = tuple(word for word in words(text) if not word[0].isdigit())
        found = self._covers(said, _BACKGROUND).get(len(said), frozenset())
        return "background" in found

    def denies(self, text: str) -> bool:
        """A clear no: it opens with one, and nothing after it says yes, hesitates or has a but."""
        text = _CHINESE_PAUSE.sub("，", text)
        clauses = [self._clause(c.group()) for c in _CLAUSE.finditer(text) if words(c.group())]
        hesitates = any(meanings & {"yes", "maybe", "unsure"} for meanings in clauses)
        hesitates |= any("reservation" in found for _, _, found in self._matches(words(text)))
        said = [meanings for meanings in clauses if meanings != {"thanks"}]
        return bool(said and said[0] & {"no", "carry_on"}) and not hesitates

    def affirms(self, text: str) -> bool:
        """As in "yes most nights"."""
        said = words(text)
        return any(start == 0 and "affirming" in found for start, _, found in self._matches(said))

    def _clause(self, clause: str) -> frozenset[str]:
        """What a clause means as small talk; nothing if it is more than that."""
        said = words(clause)
        covers = self._covers(said, self._small_talk)
        whole = covers.get(len(said), frozenset()) - _WEAK
        if _is_request(whole) or self._asks_for_contact(said):
            return frozenset({"nurse"})
        # What follows a request, as in "I want a nurse to look at it", belongs to the request.
        if not whole and not self.may_ask(clause) and any(map(_is_request, covers.values())):
            return frozenset({"nurse"})
        if whole >= {"refusal", "person"}:
            return frozenset({"refusal"})
        if whole <= _BARE_REPLIES and self.asks(clause):
            return frozenset()
        if len(whole) > 1:
            together = any(whole <= group for group in _GO_TOGETHER)
            return whole - {"person", "wanting"} if together else frozenset()
        return whole - {"wanting"}

    def _asks_for_contact(self, said: tuple[str, ...]) -> bool:
        """As in "could a nurse call my wife", whatever else the clause holds."""
        matches = list(self._matches(said))
        meanings = {meaning for _, _, found in matches for meaning in found}
        if "pleading" not in meanings or meanings & {"wondering", "refusal"}:
            return False
        callers = [end for _, end, found in matches if found & {"person", "you"}]
        callers += [end for start, end, found in matches if start == 0 and "pleading" in found]
        calls = [start for start, _, found in matches if "contacting" in found]
        others = {start for start, _, found in matches if "speaker" in found}
        return any(
            0 <= call - caller <= _WORDS_BEFORE_CONTACTING
            and others.isdisjoint(range(caller, call))
            for call in calls
            for caller in callers
        )

    def _covers(self, said: tuple[str, ...], kinds: frozenset[str]) -> dict[int, frozenset[str]]:
        """For each opening that phrases of these kinds cover, the meanings of the fewest."""
        best: dict[int, tuple[int, frozenset[str]]] = {0: (0, frozenset())}
        for start, end, found in self._matches(said):
            if start not in best or found.isdisjoint(kinds):
                continue
            if end not in best or best[start][0] + 1 < best[end][0]:
                best[end] = (best[start][0] + 1, best[start][1] | (found & kinds))
        return {end: found for end, (_, found) in best.items()}

    def _matches(self, said: tuple[str, ...]) -> Iterator[tuple[int, int, set[str]]]:
        for (start, end), hits in groupby(self._phrases.find(said), lambda hit: hit[:2]):
            yield start, end, {hit.name for hit in hits}
