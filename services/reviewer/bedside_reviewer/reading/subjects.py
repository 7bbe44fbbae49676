"""What a text is about: its content words, and the pack's concepts that it names."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from bedside_packs.review import Concept
from bedside_text import fold

_FUNCTION_WORDS = re.compile(
    r"\b(?:i|me|my|we|us|our|you|your|he|him|his|she|her|it|its|they|them|their|this|that|these"
    r"|those|there|here|an?|the|is|are|am|was|were|be|been|being|do|does|did|can|could|should|shall"
    r"|will|would|may|might|must|has|have|had|what|whats|how|why|when|where|which|who|and|or|but|so"
    r"|if|whether|also|to|of|in|on|at|for|with|about|from|by|as|up|out|any\w*|some\w*|not|no|yes"
    r"|please|ok|okay|safe|alright|fine|need\w*|necessary|normal|serious|long|often|much|many|soon"
    r"|get|got|go|going|take|use|using|still|again|now|yet|just|very|really|know|tell|wonder\w*"
    r"|want\w*|like|ask|help|best|good|kind|type|way|happen\w*|thanks?|hi|hello|then|than|more"
    r"|keep|make|sure|allowed|able|possible|treat|handle|deal|situation|case|else|times?|look"
    r"|worr\w+|problem|dangerous|advice|tips?|ever|start|don|doesn|isn|[stmd]|ll|ve|re)\b"
    r"|可不可以|需不需要|正不正常|严不严重|怎么办|怎么回事|怎么样|为什么|什么时候|多长时间|请问"
    r"|想问|可以|需要|应该|怎么|怎样"
    r"|如何|什么|多久|多少|还有|另外|还是|正常|严重|要紧|现在|一直|这样|这个|那个|已经|比较"
    r"|一下|处理|是否|能否|建议|情况"
    r"|有点|知道|大概|时候|一次|几次|原因|办法|注意|问题|顺便|最近|今天|自己|开始|继续|不是"
    r"|没有|危险|[要会能是有][不没][要会能是有]"
    r"|吗(?!啡)|[我你您他她它的了呢啊吧呀嘛么是在有要会能该很都也就还才又再请]"
    r"|[这那哪几不没和与或把被给对得着用去做好个些啥咋]"
)
_WORD = re.compile(r"[a-z][a-z0-9]+|[\u4e00-\u9fff]+")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|s|e|ly|y|ies|ness)$")


@dataclass(frozen=True)
class Subject:
    focus: str
    """The text without its function words."""
    words: frozenset[str]
    """English stems, and Chinese pairs of characters."""
    characters: frozenset[str]
    concepts: frozenset[str]
    """Without the background ones."""
    background: frozenset[str]
    broader: frozenset[str]


class Glossary:
    def __init__(self, concepts: Sequence[Concept]) -> None:
        self._named: defaultdict[str, set[str]] = defaultdict(set)
        self._within: defaultdict[str, set[str]] = defaultdict(set)
        self._background = {concept.id for concept in concepts if concept.background}
        for concept in concepts:
            self._within[concept.id].update(concept.within)
            for term in concept.terms:
                self._named["".join(_pieces(fold(term)))].add(concept.id)
        terms = (term for concept in concepts for term in concept.terms)
        self._longest = max((len(_pieces(fold(term))) for term in terms), default=0)

    def subject(self, folded: str) -> Subject:
        runs = _WORD.findall(_FUNCTION_WORDS.sub(" ", folded))
        han = [run for run in runs if not run.isascii()]
        pairs = {run[at : at + 2] for run in han for at in range(max(1, len(run) - 1))}
        named = self._concepts(folded)
        return Subject(
            focus=" ".join(runs),
            words=frozenset({_stem(run) for run in runs if run.isascii()} | pairs),
            characters=frozenset("".join(han)),
            concepts=frozenset(named - self._background),
            background=frozenset(named & self._background),
            broader=frozenset(name for one in named for name in self._within[one]),
        )

    def _concepts(self, folded: str) -> set[str]:
        """The longest term wins, so that "mouth wash" names neither the mouth nor washing."""
        pieces = _pieces(folded)
        named: set[str] = set()
        at = 0
        while self._longest and at < len(pieces):
            for length in range(min(self._longest, len(pieces) - at), 0, -1):
                if found := self._named.get("".join(pieces[at : at + length])):
                    named |= found
                    break
            at += length if found else 1
        return named


def _pieces(folded: str) -> list[str]:
    found = re.findall(r"[a-z0-9]+|\S", folded.replace("-", " "))
    return [f"{_stem(piece)} " if piece.isascii() else piece for piece in found]


def _stem(word: str) -> str:
    stem = _ENDING.sub("", _ENDING.sub("", word) if word.endswith("ings") else word)
    stem = stem.removesuffix("ing") if len(stem) > 5 else stem
    return stem[:-1] if len(stem) > 3 and stem[-1] == stem[-2] else stem
