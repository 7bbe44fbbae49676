"""The common questions that are offered to a patient who has not asked one."""

from bedside_gateway.dialogue.facts import Profile
from bedside_gateway.dialogue.phrasebook import Phrasebook
from bedside_gateway.dialogue.reply import Menu, Option
from bedside_packs.facets import TREATMENT_PHASE
from bedside_packs.items import Item
from bedside_text import Language, localise
from bedside_text.languages import closest

PREFIX = "topic:"
MOST_TOPICS = 6


def topics_menu(book: Phrasebook, patient: Profile, language: Language) -> Menu | None:
    """Leaves out what would be withheld, and leads with the patient's phase of treatment."""
    topics: dict[str, dict[Language, Item]] = {}
    for item in book.common:
        if not any(patient.restrictions.get(conflict) for conflict in item.conflicts):
            topics.setdefault(item.topic or item.id, {})[item.language] = item
    items = [translations[closest(translations, language)] for translations in topics.values()]
    items.sort(key=lambda item: not _suits(item, patient.treatment_phase))
    options = tuple(
        Option(id=PREFIX + item.id, label=localise({item.language: item.question}, language))
        for item in items[:MOST_TOPICS]
    )
    return Menu(prompt=book.say("common_topics", language), options=options) if options else None


def _suits(item: Item, phase: str) -> bool:
    phases = item.facets.get(TREATMENT_PHASE)
    return not phase or not phases or phase in phases
