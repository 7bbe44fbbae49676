"""What a text is about: its content words, and the pack's concepts that it names."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from bedside_packs.language import Patterns, read_patterns
from bedside_packs.pack import Pack
from bedside_packs.review import Concept, read_concepts
from bedside_text import PhraseMatcher, tokenise

LANGUAGE = ("questions", "clauses", "wants", "replies", "fragments")
"""The files of word lists by which the reviewer reads."""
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


class SubjectReader:
    def __init__(self, patterns: Patterns, concepts: Sequence[Concept] = ()) -> None:
        self.patterns = patterns
        self._terms = PhraseMatcher(((concept.id, concept.terms) for concept in concepts), _stems)
        self._within: defaultdict[str, set[str]] = defaultdict(set)
        self._background = {concept.id for concept in concepts if concept.background}
        for concept in concepts:
            self._within[concept.id].update(concept.within)

    @classmethod
    def load(cls, pack: Pack) -> "SubjectReader":
        """Raises `PackError`."""
        return cls(read_patterns(pack, *LANGUAGE), read_concepts(pack))

    def subject(self, folded: str) -> Subject:
        runs = _WORD.findall(self.patterns["function_word"].sub(" ", folded))
        han = [run for run in runs if not run.isascii()]
        pairs = {run[at : at + 2] for run in han for at in range(max(1, len(run) - 1))}
        # The longest term wins, so that "mouth wash" names neither the mouth nor washing.
        named = {hit.name for hit in self._terms.longest(_stems(folded), overlap=False)}
        return Subject(
            focus=" ".join(runs),
            words=frozenset({_stem(run) for run in runs if run.isascii()} | pairs),
            characters=frozenset("".join(han)),
            concepts=frozenset(named - self._background),
            background=frozenset(named & self._background),
            broader=frozenset(name for one in named for name in self._within[one]),
        )


def _stems(text: str) -> list[str]:
    """Coarser than the retriever's stems. Stored models were fitted on these."""
    return [_stem(part) for word in tokenise(text, literal=True).words for part in word.split("'")]


def _stem(word: str) -> str:
    stem = _ENDING.sub("", _ENDING.sub("", word) if word.endswith("ings") else word)
    stem = stem.removesuffix("ing") if len(stem) > 5 else stem
    return stem[:-1] if len(stem) > 3 and stem[-1] == stem[-2] else stem
