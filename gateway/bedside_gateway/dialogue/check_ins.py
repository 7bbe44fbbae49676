"""The turns of a check-in, and the messages with which Bedside starts one."""

from dataclasses import replace
from typing import Literal

from bedside_gateway.dialogue import checking, menus, protocols
from bedside_gateway.dialogue.commands import under_way
from bedside_gateway.dialogue.draft import Draft
from bedside_gateway.dialogue.facts import PSYCHOLOGICAL, Offer, Profile, Utterance, Verdict
from bedside_gateway.dialogue.instructions import with_instructions
from bedside_gateway.dialogue.language import reply_language
from bedside_gateway.dialogue.phrasebook import Phrasebook
from bedside_gateway.dialogue.protocols import Answer
from bedside_gateway.dialogue.reply import Part, Reply
from bedside_gateway.dialogue.smalltalk import words
from bedside_gateway.dialogue.state import Run, State
from bedside_text import localise

_MOST_REPEATS = 3
_SHORT_WORDS = 8


def started(
    book: Phrasebook,
    state: State,
    patient: Profile,
    offer: Offer,
    *,
    occasion: Literal["opening", "reminder"],
    at: float,
) -> tuple[State, Reply] | None:
    """The first question, or as a reminder the one that was reached. None if there is none."""
    language = reply_language(book, patient, state, "")
    reached = state.check_in if state.check_in and state.check_in.check_in == offer.id else None
    run = reached or protocols.start_check_in(book, offer.protocol, patient, offer.id)
    if not (run and (menu := protocols.menu(book, run, patient, language))):
        return None
    run = replace(run, at=at, repeats=0)
    support = state.support
    if support and not any(each.category in PSYCHOLOGICAL for each in patient.concerns):
        support = replace(support, check=None)
    state = replace(
        state,
        run=run,
        check_in=run,
        support=support,
        asked=None,
        topics=False,
        offered="",
        for_nurse=False,
    )
    reply = Reply(
        language=language,
        parts=(Part(text=book.say(_message(occasion, patient), language)),),
        menu=menu,
        actions=(book.action("later", language), book.action("stop", language)),
    )
    return state, with_instructions(book, reply, Verdict(), patient, state)


def take_answer(draft: Draft, answer: Answer, said: Utterance) -> None:
    draft.reading = "check_in"
    if not answer.run.question:
        # A new release has changed the question since it was shown.
        _set_down(draft, None)
        take_command(draft, "check_in", said)
        return
    if any(each.finding == "steady" for each in draft.verdict.readings):
        draft.say("check_in.steady")
    elif answer.advice:
        draft.parts.append(Part(text=draft.book.fill(localise(answer.advice, draft.language))))
    note_figures(draft)
    _set_down(draft, answer.following and replace(answer.following, at=said.at))
    if not answer.following:
        draft.say("check_in.done")
        if draft.verdict.concerns:
            draft.offer("nurse")


def take_command(draft: Draft, command: str, said: Utterance) -> None:
    draft.reading = "check_in"
    run, offer = under_way(draft.state, said.at), draft.patient.check_in
    if command == "check_in":
        if not run and offer:
            run = protocols.start_check_in(
                draft.book, offer.protocol, draft.patient, offer.id or said.id
            )
        _set_down(draft, run and replace(run, at=said.at, repeats=0))
        draft.say(_message("opening", draft.patient) if run else "check_in.none")
    elif command == "later":
        _set_down(draft, run and replace(run, repeats=_MOST_REPEATS))
        draft.say("check_in.later" if offer and offer.id else "acknowledged")
        if offer:
            draft.offer("check_in")
    else:
        _set_down(draft, None)
        draft.say("check_in.stopped" if command == "stop" else "check_in.restarted")
        draft.offer(*(("restart", "nurse") if command == "stop" else ()))


def is_an_attempt(draft: Draft, said: Utterance) -> bool:
    """A few words that ask nothing, as "a bit" does. Said a second time, they are a question."""
    run, verdict = draft.state.run, draft.verdict
    if not (run and run.check_in and under_way(draft.state, said.at)) or said.choices or said.media:
        return False
    if draft.state.support and draft.state.support.check:
        return False
    if verdict.concerns or verdict.readings or verdict.about or verdict.language:
        return False
    talk = draft.book.lexicon.read(said.text)
    if talk.says("nurse", "help", "about", "goodbye", "refusal"):
        return False
    if not talk.rest or menus.numbers(said.text) or not any(map(str.isalpha, said.text)):
        return True
    short = len(words(said.text)) <= _SHORT_WORDS
    return short and not run.repeats and not draft.book.lexicon.may_ask(said.text)


def ask_again(draft: Draft, said: Utterance) -> None:
    draft.reading, run = "check_in", draft.state.run
    assert run
    measure = protocols.typed_measure(draft.book, run)
    if draft.book.lexicon.read(said.text).only("greeting", "thanks", "ok"):
        draft.say("check_in.back")
    elif measure and protocols.wants_figure(draft.book, run):
        draft.say(
            "check_in.not_a_figure", low=f"{measure.range[0]:g}", high=f"{measure.range[1]:g}"
        )
    else:
        draft.say("check_in.which")
    _set_down(draft, replace(run, repeats=1))


def note_figures(draft: Draft) -> None:
    """Said back, so that a slip of the finger is seen."""
    noted = [
        f"{localise(measure.label, draft.language)} {each.value:g}{measure.unit}"
        for each in draft.verdict.readings
        if not each.answer and (measure := draft.book.measures[each.measure]).words
    ]
    if noted:
        separator = draft.text("list_separator") + " " * (draft.language == "en")
        draft.say("figure.noted", figures=separator.join(noted))


def carry_on(draft: Draft, said: Utterance) -> None:
    """At the end of every turn: put the check-in's question, unless another needs the reply."""
    state, own_turn = draft.state, draft.reading == "check_in"
    if own_turn and state.run and state.run.timed and not draft.menu:
        checking.ask(draft, state.run)
    run = under_way(state, said.at)
    if not run or draft.menu or not (own_turn or draft.patient.active):
        return
    asking = state.offered or state.for_nurse or (state.support and state.support.check)
    waits = asking or state.nurse or draft.calm
    if any(each.category == "emergency" for each in draft.patient.concerns) and not own_turn:
        return
    if run.repeats >= _MOST_REPEATS or (waits and not own_turn):
        draft.offer(*["check_in"] * (not draft.calm))
        return
    if menu := protocols.menu(draft.book, run, draft.patient, draft.language):
        if not own_turn:
            draft.say("check_in.back")
            run = replace(run, repeats=run.repeats + 1)
        draft.menu = menu
        draft.offer("later", "stop")
        draft.state = replace(state, run=run, check_in=run, asked=None, topics=False)


def _set_down(draft: Draft, run: Run | None) -> None:
    """`carry_on` puts its question. A check keeps its place, since its deadline runs on."""
    check = draft.state.run if draft.state.run and draft.state.run.timed else None
    draft.state = replace(draft.state, run=check, check_in=run)


def _message(occasion: str, patient: Profile) -> str:
    theirs = occasion == "opening" and patient.caregiver
    return "check_in.opening_caregiver" if theirs else f"check_in.{occasion}"
