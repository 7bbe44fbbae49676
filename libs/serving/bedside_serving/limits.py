"""Checks on a request's fields. Each raises `BedsideError` with the field's name."""

from collections.abc import Sized

from bedside_serving.errors import BedsideError
from bedside_text import LANGUAGES, Language

MAX_TEXT_CHARACTERS = 4000


def at_most(limit: int, **fields: Sized) -> None:
    for name, value in fields.items():
        if len(value) > limit:
            unit = "characters" if isinstance(value, str) else "entries"
            raise BedsideError(f"{name} may have at most {limit:,} {unit}")


def known_language(name: str) -> Language | None:
    """None for an empty name."""
    if name and name not in LANGUAGES:
        raise BedsideError(f"language must be one of {', '.join(LANGUAGES)}")
    return next((language for language in LANGUAGES if language == name), None)
