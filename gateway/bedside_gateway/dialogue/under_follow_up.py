"""What is said under follow-up: the safety plan, caring messages, and what a nurse must answer."""

from dataclasses import replace

from bedside_gateway.dialogue.commands import PLAN
from bedside_gateway.dialogue.draft import Draft
from bedside_gateway.dialogue.facts import Profile
from bedside_gateway.dialogue.language import reply_language
from bedside_gateway.dialogue.phrasebook import Phrasebook
from bedside_gateway.dialogue.protective import fitting_lines, plan_action
from bedside_gateway.dialogue.reply import Part, Reply
from bedside_gateway.dialogue.state import State
from bedside_text import localise


def caring_reply(book: Phrasebook, state: State, patient: Profile, number: int) -> Reply:
    language = reply_language(book, patient, state, "")
    return Reply(
        language=language,
        parts=(Part(text=book.say("caring", language, number)),),
        actions=(book.action("nurse", language), *plan_action(book, patient, language)),
    )


def leave_to_a_nurse(draft: Draft) -> None:
    """A caregiver's wording gives away nothing of why."""
    draft.reading = "for_a_nurse"
    draft.state = replace(draft.state, run=None, asked=None, offered="", topics=False)
    if draft.patient.caregiver:
        draft.say("for_a_nurse.caregiver")
    elif draft.verdict.means_question:
        draft.say("for_a_nurse.means")
        _be_near(draft)
        draft.actions += plan_action(draft.book, draft.patient, draft.language)
    else:
        draft.say("for_a_nurse.dose")
    draft.offer("nurse")


def show_plan(draft: Draft) -> None:
    draft.reading = PLAN
    if draft.patient.caregiver:
        draft.say("stale_choice")
        return
    written = draft.patient.safety_plan
    draft.say("my_plan.opening" if written else "my_plan.empty")
    sections = draft.book.safety_plan
    # What was written under a heading that a later release has dropped is still the patient's.
    for name in (each for each in dict.fromkeys([*sections, *written]) if each in written):
        heading = localise(sections[name].heading, draft.language) if name in sections else ""
        draft.parts.append(Part(heading=heading, text=written[name]))
    _be_near(draft)
    draft.offer("nurse")


def confirm_entry(draft: Draft) -> None:
    draft.reading = PLAN
    kept = bool(draft.verdict.plan_section)
    draft.say("my_plan.saved" if kept else "stale_choice")
    draft.offer(*[PLAN] * kept)


def _be_near(draft: Draft) -> None:
    draft.calm = True
    draft.help_lines = fitting_lines(draft.book, draft.language, psychological=True, urgent=False)
