"""A release's items: by id, by exact wording, and in the reader's language."""

import re
from collections import defaultdict
from collections.abc import Sequence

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
        self.languages = max(map(len, self._translations.values()), default=1)
        """The most translations that any item has."""
        self._common = [item for item in items if item.common]

    def worded_as(self, text: str) -> list[int]:
        """The items whose question or phrasing this is, but for script, punctuation and asides."""
        return self._worded.get(squeeze(text)) or self._worded.get(
            squeeze(_ASIDE.sub("", text)), []
        )

    def subject(self, number: int) -> str:
        """Equal for items that a patient could not tell apart on a menu."""
        return self._subjects[number]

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
