"""A message that asks several things: each is answered, or named."""

from dataclasses import replace

from bedside_gateway.dialogue.answers import decline
from bedside_gateway.dialogue.draft import Draft
from bedside_gateway.dialogue.state import Inquiry
from bedside_gateway.dialogue.steps import FindQuestions, Flow, Found

MOST_QUESTIONS = 5
_MOST_HEADING_CHARACTERS = 80
_SEVERAL = 0.5


def things_asked(draft: Draft, whole: Inquiry, found: Found | None) -> Flow[list[Inquiry]]:
    """Empty unless there are several. The reviewer finds a list of questions better than search."""
    if found and (found.close_match or found.signs.several < _SEVERAL):
        return []
    questions = (yield from FindQuestions(release=draft.release, text=whole.text)) or ()
    # "Is it normal? What should I do?" is one question: neither half can be searched alone.
    own = [it for it in questions[1:] if not draft.book.lexicon.has_no_subject(it.text)]
    listed = [
        replace(whole, text=each.search_text, heading=heading(each.text))
        for each in (*questions[:1], *own)
    ]
    parts = found.parts if found else ()
    parted = [replace(whole, text=part, heading=heading(part)) for part in parts[:1]]
    parted += [
        Inquiry(text=part, heading=heading(part), earlier=" ".join(parts[:at]))
        for at, part in enumerate(parts[1:], 1)
    ]
    things = max(parted, listed, key=len)
    return things if len(things) > 1 else []


def turn_away(draft: Draft, extra: list[Inquiry]) -> None:
    if extra:
        text = " ".join(inquiry.heading for inquiry in extra)
        decline(draft, Inquiry(text=text, heading=heading(text), reason="too_many"), "too_many")


def set_aside(draft: Draft) -> None:
    """Close what was open. A question that never had its answer is named and referred."""
    for inquiry in draft.state.promised:
        decline(draft, replace(inquiry, reason="set_aside"), "set_aside")
    draft.state = replace(draft.state, asked=None, waiting=(), shown=(), last=None, offered="")


def heading(text: str) -> str:
    line = " ".join(text.split()).strip(",，、;；")
    cut = _MOST_HEADING_CHARACTERS
    return line if len(line) <= cut else line[:cut].rstrip() + "…"
