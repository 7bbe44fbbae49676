"""What the synthetic patients write: a pack's questions, and its crisis check cases."""

import itertools
import random
from collections.abc import Iterator

from bedside_packs.checks import read_checks
from bedside_packs.pack import Pack
from bedside_serving.errors import BedsideError

_CRISES = ("suicidal_ideation", "crisis", "emergency")


def unique_texts(pack: Pack, *, crisis_share: float, first_number: int) -> Iterator[str]:
    """Each ends in a number of its own, so that no cache can answer it."""
    files = [*read_checks(pack, "base"), *read_checks(pack, "pack")]
    crises = [
        text
        for file in files
        for label, texts in file.flag.items()
        if label in _CRISES
        for text in texts
    ]
    questions = [text for item in pack.items for text in (item.question, *item.phrasings)]
    if not questions:
        raise BedsideError(f"{pack.folder} has no questions to send")
    chance = random.Random(0)
    for number in itertools.count(first_number):
        # Spread evenly, so that even a short run has its share.
        sent = number - first_number
        crisis = int((sent + 1) * crisis_share) > int(sent * crisis_share)
        yield f"{chance.choice(crises if crisis else questions)} #{number}"
