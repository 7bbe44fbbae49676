"""A release's items: by id, by exact wording, and in the reader's language."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from bedside_packs.facets import TREATMENT_PHASE
from bedside_packs.items import Item
from bedside_text import Language, squeeze
from bedside_text.languages import closest

MOST_COMMON = 12
_ASIDE = re.compile(r"[(（][^()（）]{0,40}[)）]")


class Catalogue:
    """An item's number is its place in `items`."""

    def __init__(self, items: Sequence[Item]) -> None:
        self.items = items
        self.by_id = {item.id: item for item in items}
        self._translations: defaultdict[str, dict[Language, Item]] = defaultdict(dict)
        self._worded: defaultdict[str, list[int]] = defaultdict(list)
        for number, item in enumerate(items):
            if item.topic:
                self._translations[item.topic].setdefault(item.language, item)
            for wording in {squeeze(each) for each in (item.question, *item.phrasings)} - {""}:
                self._worded[wording].append(number)
        self._subjects = [_subject(item) for item in items]
        self._of_topic: defaultdict[str, list[int]] = defaultdict(list)
        for number, item in enumerate(items):
            self._of_topic[item.topic or item.id].append(number)
        self.languages = max(map(len, self._translations.values()), default=1)
        """The most translations that any item has."""
        self._common = [item for item in items if item.common]

    def worded_as(self, text: str) -> list[int]:
        """The items whose question this is, or else phrasing, but for punctuation and asides."""
        for wording in (squeeze(text), squeeze(_ASIDE.sub("", text))):
            if found := self._worded.get(wording):
                own = [at for at in found if squeeze(self.items[at].question) == wording]
                return own or found
        return []

    def distinct(self, numbers: Iterable[int], limit: int) -> list[int]:
        """The places of the first items that are neither translations nor copies of earlier ones.

        One question with an answer for each phase of treatment is not a copy.
        """
        places: list[int] = []
        covered: dict[str, set[str]] = {}
        for place, number in enumerate(numbers):
            subject = self._subjects[number]
            phases = set(self.items[number].facets.get(TREATMENT_PHASE, ()))
            seen = covered.get(subject)
            if seen is not None and not (phases and seen and seen.isdisjoint(phases)):
                continue
            covered.setdefault(subject, set()).update(phases)
            places.append(place)
            if len(places) == limit:
                break
        return places

    def numbers(self, item: Item) -> list[int]:
        """Its own and its translations'."""
        return self._of_topic[item.topic or item.id]

    def translated(self, item: Item, language: Language) -> Item:
        if not item.topic or item.language == language:
            return item
        translations = self._translations[item.topic]
        return translations[closest(translations, language)]

    def common(self, language: Language) -> list[Item]:
        found = (self.translated(item, language) for item in self._common)
        return list({item.id: item for item in found}.values())[:MOST_COMMON]


def _subject(item: Item) -> str:
    return f"topic {item.topic}" if item.topic else squeeze(item.question) or item.id
