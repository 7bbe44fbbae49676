"""The turns after a crisis reply: stay with the patient, and let them move on when they wish."""

from dataclasses import replace

from bedside_gateway.dialogue.draft import Draft
from bedside_gateway.dialogue.inquiries import begin, carry_on, search
from bedside_gateway.dialogue.instructions import first_steps, important
from bedside_gateway.dialogue.protective import fitting_lines, plan_action
from bedside_gateway.dialogue.reply import HelpLine, Part
from bedside_gateway.dialogue.smalltalk import Talk
from bedside_gateway.dialogue.state import Inquiry, Support
from bedside_gateway.dialogue.steps import Flow, Found, Interpret

_CLEAR_LEAD = 0.5


def stay(draft: Draft, support: Support, talk: Talk) -> Flow[None]:
    denies = support.check is not None and talk.says("no", "refusal", "carry_on")
    if denies:
        support = replace(support, check=None, denied=True)
    if talk.rest:
        asks = draft.book.lexicon.may_ask(talk.rest) or talk.says("carry_on")
        yield from _listen(draft, support, talk.rest, asks=asks)
    elif talk.says("carry_on"):
        move_on(draft, support)
        if draft.state.waiting:
            yield from carry_on(draft)
        else:
            draft.say("support.carry_on")
    elif denies:
        remain(draft, support, "support.denied")
    else:
        remain(draft, support, "call.reminder" if support.urgent else "support.stay")


def remain(draft: Draft, support: Support, message: str) -> None:
    draft.reading = "support"
    variant = draft.state.reassurances
    draft.parts.append(Part(text=draft.book.say(message, draft.language, variant)))
    draft.state = replace(draft.state, support=support, reassurances=variant + 1)
    draft.help_lines = _lines(draft, support)
    draft.calm = True
    draft.offer("nurse", "look_up" if support.held else "carry_on")
    if support.psychological and not support.about_other:
        draft.actions += plan_action(draft.book, draft.patient, draft.language)


def move_on(draft: Draft, support: Support) -> None:
    draft.reading = "carry_on"
    draft.state = replace(draft.state, support=None)
    if support.psychological:
        draft.offer("nurse")


def resume(draft: Draft, support: Support, text: str, found: Found | None = None) -> Flow[None]:
    """Answer as usual, and say that the way back is open."""
    move_on(draft, support)
    yield from begin(draft, text, found)
    if support.psychological:
        draft.parts.append(Part(kind="note", text=draft.text("support.door_open")))
    if support.urgent:
        steps = first_steps(draft.book, "now", support.rules)
        draft.parts[:0] = important(draft.book, draft.language, "call.still", *steps)
        draft.help_lines = _lines(draft, support)


def _listen(draft: Draft, support: Support, text: str, *, asks: bool) -> Flow[None]:
    """A care question is answered. Anything else must not meet a menu or a curt decline."""
    if draft.book.lexicon.has_no_subject(text):  # "What do I do?" is about the crisis.
        remain(draft, support, "call.reminder" if support.urgent else "support.next_step")
        return
    found = yield from search(draft, Inquiry(text=text))
    if found and (found.close_match or (asks and (yield from _about_care(text, found)))):
        yield from resume(draft, support, text, found)
        return
    fits = found is not None and found.answerable
    if support.urgent:
        message = "call.reminder"
        # "The ambulance is coming" or "nobody can come" is nothing to offer to look up.
        fits = found is not None and (yield from _about_care(text, found))
    else:
        message = "support.no_answer" if asks and not fits else "support.listen"
    remain(draft, replace(support, held=text if fits else ""), message)
    if fits:
        draft.parts.append(Part(kind="note", text=draft.text("support.look_up")))


def _about_care(text: str, found: Found) -> Flow[bool]:
    """Search finds something even for "what's the point?", so more is asked of it than that."""
    if not found.answerable:
        return False
    if found.scores[0].score >= _CLEAR_LEAD:
        return True
    return bool((yield from Interpret(release=found.release, text=text)))


def _lines(draft: Draft, support: Support) -> tuple[HelpLine, ...]:
    return fitting_lines(
        draft.book, draft.language, psychological=support.psychological, urgent=support.urgent
    )
