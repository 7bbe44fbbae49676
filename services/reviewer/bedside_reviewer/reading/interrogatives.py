"""Clauses that are worded as questions, and need no answer of their own."""

from bedside_packs.language import Patterns


def is_plea(clause: str, patterns: Patterns) -> bool:
    """A call for attention with no subject of its own: "can anyone help?"."""
    if patterns["call"].match(clause) and not patterns["call_subject"].search(clause):
        return True
    rest, pleas = patterns["plea"].subn("", clause)
    return pleas > 0 and len(patterns["plea_filler"].sub("", rest)) < 2


def is_social(clause: str, patterns: Patterns) -> bool:
    """Worded as a question, but nothing that a reply has to answer."""
    return patterns["social"].match(clause) is not None


def is_courtesy(text: str, patterns: Patterns) -> bool:
    """Nothing but greetings, thanks and punctuation."""
    return not patterns["courtesy"].sub("", text)
