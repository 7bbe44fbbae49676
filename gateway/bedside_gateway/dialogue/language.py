"""The language to reply in."""

import re

from bedside_gateway.dialogue.facts import Profile
from bedside_gateway.dialogue.phrasebook import Phrasebook
from bedside_gateway.dialogue.state import State
from bedside_text import Language, detect_language

_ENGLISH_WORD = re.compile(r"\W*(?!ok\b)[a-z]{2,}\W*", re.IGNORECASE | re.ASCII)


def reply_language(book: Phrasebook, patient: Profile, state: State | None, text: str) -> Language:
    """That of the text; where it does not tell, the conversation's, enrolment's or the pack's."""
    known = (state.language if state else None) or patient.language
    if known is None and _ENGLISH_WORD.fullmatch(text):
        return "en"  # "hi" or "pain" is too short to change a language, but enough to choose one.
    return detect_language(text, known or book.manifest.language)
