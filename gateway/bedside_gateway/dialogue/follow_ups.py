"""Read a question with what came before it, and never give the same long answer twice running."""

from dataclasses import replace

from bedside_gateway.dialogue.draft import Draft
from bedside_gateway.dialogue.state import Inquiry, State
from bedside_gateway.dialogue.steps import Found

MOST_CONTEXT_CHARACTERS = 400
_REMEMBERED_MESSAGES = 2
_LEANS = 0.5
_SAYS, _MAY_SAY = 0.5, 0.2
"""Between these chances, the closest sentence is given with a word that it may not be enough."""


def in_conversation(text: str, state: State) -> Inquiry:
    earlier = " ".join(state.recent) or state.subject[:MOST_CONTEXT_CHARACTERS]
    return Inquiry(text=text, earlier=earlier, last_item=state.last.item if state.last else "")


def heard(state: State, text: str) -> State:
    recent = (*state.recent, text[-MOST_CONTEXT_CHARACTERS:])
    return replace(state, recent=recent[-_REMEMBERED_MESSAGES:])


def with_subject(draft: Draft, inquiry: Inquiry, found: Found, before: State) -> Inquiry:
    """A nurse, or a language model, who gets the follow-up needs the question that it follows."""
    if found.close_match or found.signs.leans < _LEANS:
        return inquiry
    draft.reading = "follow_up"
    return replace(inquiry, context=(before.subject or inquiry.earlier)[:MOST_CONTEXT_CHARACTERS])


def on_last_item(inquiry: Inquiry, found: Found) -> Inquiry:
    """Note its sentence that answers. If it leads and has none, only other items can help."""
    if not found.sentence or inquiry.last_item in inquiry.rejected:
        return inquiry
    if found.sentence_chance < _MAY_SAY and found.items[0].id == inquiry.last_item:
        return replace(inquiry, rejected=(*inquiry.rejected, inquiry.last_item), not_said=True)
    return replace(inquiry, sentence=found.sentence, not_said=found.sentence_chance < _SAYS)
