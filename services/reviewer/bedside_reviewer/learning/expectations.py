"""How likely each question is to have been answered, before any sentence is read for it.

All is in log-odds, chosen on the development pairs, the starter pack and WoundcareVQA's posts.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from bedside_encoder import Vectors
from bedside_reviewer.learning.evidence import share
from bedside_reviewer.learning.readings import Asked, Said
from bedside_reviewer.schema import Exchange

_BASE = 0.3
# Each runs from one length in bytes to another. A reply with room for each question, or to a whole
# story, mostly answers, though often only by implication.
_ROOM = (70, 170), (0, 4.0)
_STORY = (130, 220), (0, 2.8)
# A leaflet has many chances to hold something like an answer, so its subject counts instead.
_LEAFLET = (320, 420), (0, 1)
_ON_THE_SUBJECT, _SEARCHED, _MOST_ASTRAY = 1.1, 2.1, 4.5
_NEEDED, _CLOSENESS, _WORDS, _BY_CONCEPT = 9.9, 9.7, 8.6, 0.6
_MOST_WORDS = 8


def expectations(
    exchange: Exchange, asked: Sequence[Asked], said: Sequence[Said], vectors: Mapping[str, Vectors]
) -> Vectors:
    reply = _size(exchange.reply)
    told = max(map(_size, exchange.messages), default=0)
    personal = _BASE + np.interp(reply / len(asked), *_ROOM) + np.interp(told, *_STORY)
    leaflet = np.interp(reply, *_LEAFLET)
    if exchange.searched:
        by_subject = np.full(len(asked), _SEARCHED)
    else:
        by_subject = _ON_THE_SUBJECT - _astray(asked, said, vectors)
    return np.asarray((1 - leaflet) * personal + leaflet * by_subject, dtype=np.float32)


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))


def _astray(
    asked: Sequence[Asked], said: Sequence[Said], vectors: Mapping[str, Vectors]
) -> Vectors:
    """For each question, how far the reply as a whole is from its subject."""
    words = frozenset().union(*(one.subject.words for one in said))
    concepts = frozenset().union(*(one.subject.concepts | one.subject.broader for one in said))
    sentences = np.array([vectors[one.text] for one in said])
    found = np.zeros(len(asked), dtype=np.float32)
    for row, one in enumerate(asked):
        subject = one.subject
        # The subject of a bare question is what leads up to it, unless that is a whole story.
        if subject.words and not (one.bare and len(subject.words) > _MOST_WORDS):
            near = (sentences @ vectors[one.setting if one.bare else one.core]).max()
            by_concept = _BY_CONCEPT * share(subject.concepts, concepts)
            named = max(share(subject.words, words), by_concept)
            found[row] = _NEEDED - _CLOSENESS * near - _WORDS * named
    return found.clip(0, _MOST_ASTRAY)
