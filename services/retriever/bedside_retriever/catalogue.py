"""A release's items: by id, by exact wording, and in the reader's language."""

from collections import defaultdict
from collections.abc import Sequence

from bedside_packs.items import Item
from bedside_text import Language, squeeze
from bedside_text.languages import closest

MOST_COMMON = 12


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
            self._worded[squeeze(item.question)].append(number)
        self._common = [item for item in items if item.common]

    def worded_as(self, text: str) -> list[int]:
        """The items whose question is this text, but for script, case and punctuation."""
        return self._worded.get(key, []) if (key := squeeze(text)) else []

    def translated(self, item: Item, language: Language) -> Item:
        if not item.topic or item.language == language:
            return item
        translations = self._translations[item.topic]
        return translations[closest(translations, language)]

    def common(self, language: Language) -> list[Item]:
        found = (self.translated(item, language) for item in self._common)
        return list({item.id: item for item in found}.values())[:MOST_COMMON]
