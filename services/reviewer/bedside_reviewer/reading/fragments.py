"""Replies that are less than a sentence: some say what a thing is, and some say nothing."""

from bedside_packs.language import Patterns
from bedside_reviewer.reading.wants import polarity_of
from bedside_text import fold


def in_full(sentence: str, patterns: Patterns) -> str:
    """With the words that a terse diagnosis leaves out: "[this is] most likely a seroma"."""
    terse = patterns["names_a_thing"].fullmatch(fold(sentence))
    return f"This is {sentence}" if terse else sentence


def only_acknowledges(sentence: str, core: str, patterns: Patterns) -> bool:
    """A bare "ok" grants a request. After a question it may only mean that it was read."""
    if patterns["request"].search(core) and patterns["assent"].search(sentence):
        return False
    # A bare "maybe" says nothing either, unless a yes or a no was wanted.
    if patterns["guess"].fullmatch(sentence.strip(" .!")):
        return polarity_of(core, patterns) != "binary"
    return not patterns["acknowledgement"].sub("", sentence)
