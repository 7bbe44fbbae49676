"""Links, medicines and warning words in folded text."""

import re
from collections.abc import Iterable

from bedside_generator.generation import Generation
from bedside_text import fold

_LINK = re.compile(
    r"(?:[a-z]+://|www\.)[!-~]+|\b[a-z0-9-]+(?:[.@][a-z0-9-]+)*\.[a-z]{2,6}\b(?:/[!-~]*)?", re.ASCII
)


def links(folded: str) -> set[str]:
    return {link.rstrip(".,;:!?)]") for link in _LINK.findall(folded)}


class Terms:
    def __init__(self, generation: Generation) -> None:
        self._drugs = {names[0]: _any_of(names) for names in generation.drugs if names}
        endings = "|".join(re.escape(fold(ending)) for ending in generation.drug_endings)
        self._unlisted = re.compile(rf"[a-z]*(?:{endings or '(?!)'})(?![a-z])")
        self._warnings = {kind: _any_of(words) for kind, words in generation.warnings.items()}

    def drugs(self, folded: str) -> set[str]:
        """Listed medicines by their first name, so that a translation names the same one."""
        listed = {name for name, pattern in self._drugs.items() if pattern.search(folded)}
        for name in listed:
            folded = self._drugs[name].sub(" ", folded)
        return listed | set(self._unlisted.findall(folded))

    def warnings(self, folded: str) -> set[str]:
        return {kind for kind, pattern in self._warnings.items() if pattern.search(folded)}


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
    options = "|".join(re.escape(fold(word)) for word in words) or "(?!)"
    return re.compile(rf"(?<![a-z])(?:{options})|(?=[^a-z])(?:{options})")
