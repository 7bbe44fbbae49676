"""The turns in which Bedside asks about safety, short of a crisis reply."""

from dataclasses import replace

from bedside_gateway.dialogue import protocols
from bedside_gateway.dialogue.draft import Draft
from bedside_gateway.dialogue.facts import (
    PHYSICAL,
    PSYCHOLOGICAL,
    Concern,
    Media,
    Utterance,
    Verdict,
)
from bedside_gateway.dialogue.protective import check_actions, fitting_lines, voice_of
from bedside_gateway.dialogue.protocols import Answer
from bedside_gateway.dialogue.reply import Part
from bedside_gateway.dialogue.state import Run, Support
from bedside_text import localise

_MOST_KEPT_CHARACTERS = 4000


def open_check(draft: Draft, doubt: Concern, checked: Utterance) -> None:
    draft.reading = "check"
    felt = doubt.category in PSYCHOLOGICAL
    draft.say("check.opening_gently" if felt else "check.opening")
    if felt and draft.patient.feelings_checked:
        draft.refer("repeated_check", "")
    ask(draft, protocols.start(draft.book, doubt, checked))


def insist(draft: Draft, run: Run, text: str) -> None:
    """The deadline runs on, so the question stays in view."""
    draft.reading = "check"
    text = draft.book.lexicon.read(text).rest
    draft.say("check.first" if text else "check.opening")
    ask(draft, replace(run, text=f"{run.text}\n{text}".strip()[-_MOST_KEPT_CHARACTERS:]))


def ask_again(draft: Draft, run: Run) -> None:
    """The writer is back after the deadline, and has not said how things are."""
    draft.reading = "check"
    draft.say("check.back")
    ask(draft, run)


def grading(draft: Draft) -> Run | None:
    """The protocol that tells how bad a newly reported same-day problem is."""
    if draft.state.support and draft.state.support.check:
        return None  # A "yes" must have only one question to belong to.
    known = {each.kind for each in draft.patient.concerns}
    new = (each for each in draft.verdict.concerns if each.kind not in known)
    problem = next((each for each in new if each.kind in draft.book.protocols), None)
    return protocols.start(draft.book, problem) if problem else None


def take_media(draft: Draft, media: Media) -> None:
    """A nurse has it already, so the question has no deadline, and can only raise the level."""
    draft.reading, run = "media", draft.state.run
    draft.say(f"media.{media}")
    if run and run.timed:
        ask(draft, run)
    elif draft.state.support and draft.state.support.check:
        keep_question_open(draft, draft.state.support)
    elif not any(each.category == "emergency" for each in draft.patient.concerns):
        ask(draft, protocols.start(draft.book, Concern("contact_today", "media")))


def take_answer(draft: Draft, answer: Answer) -> str:
    """Returns what the writer had asked, if the time has come to answer it."""
    draft.reading = "check_answered"
    run, told = draft.state.run, bool(draft.verdict.concerns)
    ours = run is not None and run.protocol == answer.run.protocol
    text = run.text if run and ours else ""
    if ours or not (run and run.timed):
        draft.state = replace(draft.state, run=None)
    suspected = answer.run.suspected
    graded = not (told or answer.run.message or answer.following)
    still = graded and suspected.category == "contact_today" and suspected in draft.patient.concerns
    if still:
        draft.say("check.still_today")
    elif answer.advice:
        draft.parts.append(Part(text=draft.book.fill(localise(answer.advice, draft.language))))
    elif not told:
        draft.say("check.thanks")
    if answer.following:
        ask(draft, replace(answer.following, text=text, at=run.at if run else 0))
        return ""
    if told or still:
        draft.offer("nurse")
    # A remark about the body may be an unspoken question. One about feelings is not for a search.
    remark_too = suspected.category in PHYSICAL and not (told or still)
    return text if remark_too or draft.book.lexicon.may_ask(text) else ""


def ask(draft: Draft, run: Run) -> None:
    draft.menu = protocols.menu(draft.book, run, draft.patient, draft.language)
    draft.state = replace(draft.state, run=run if draft.menu else None, asked=None, topics=False)
    felt = run.suspected.category in PSYCHOLOGICAL
    draft.help_lines = fitting_lines(draft.book, draft.language, psychological=felt, urgent=False)


def keep_question_open(draft: Draft, before: Support) -> None:
    """Whatever else was said has had its reply. Ask again, and tell the nurse once."""
    assert before.check
    if not before.reported and draft.reading != "nurse":
        draft.refer("question_passed_over", "")
    support = replace(draft.state.support or before, check=before.check, reported=True)
    draft.state = replace(draft.state, support=support)
    voice = voice_of(Verdict(about_other=before.about_other), draft.patient, draft.state)
    question = draft.book.say(
        f"support.ask_{before.check}.{voice}", draft.language, draft.state.turns
    )
    draft.parts.append(Part(text=question))
    buttons = check_actions(draft.book, draft.language, before.check, before.about_other)
    draft.actions = [*buttons, *(each for each in draft.actions if each.id != "carry_on")]
    draft.help_lines = fitting_lines(draft.book, draft.language, psychological=True, urgent=False)
