"""The dialogue policy: a state and the results of steps go in, the next step comes out."""

from dataclasses import replace

from bedside_gateway.dialogue import (
    aftercare,
    check_ins,
    checking,
    clarification,
    commands,
    menus,
    topics,
    under_follow_up,
    with_nurse,
)
from bedside_gateway.dialogue.answers import decline
from bedside_gateway.dialogue.draft import Draft
from bedside_gateway.dialogue.facts import PSYCHOLOGICAL, Profile, Utterance, Verdict
from bedside_gateway.dialogue.follow_ups import heard
from bedside_gateway.dialogue.inquiries import begin, carry_on, give, pursue, take_note
from bedside_gateway.dialogue.language import reply_language
from bedside_gateway.dialogue.outcome import Outcome
from bedside_gateway.dialogue.phrasebook import Phrasebook
from bedside_gateway.dialogue.protective import (
    after_crisis,
    after_resolution,
    crisis_reply,
)
from bedside_gateway.dialogue.reading import figure_subject, passes_over, read
from bedside_gateway.dialogue.reply import Part
from bedside_gateway.dialogue.several import set_aside
from bedside_gateway.dialogue.smalltalk import Talk, words
from bedside_gateway.dialogue.state import Asked, Inquiry, State, Support
from bedside_gateway.dialogue.steps import Flow
from bedside_gateway.dialogue.trace import Trace
from bedside_text import clean, squeeze

_MEANING_OF_ACTION = {
    "nurse": "nurse",
    "pass_on": "passing_on",
    "keep": "refusal",
    "helped": "thanks",
    "not_helped": "not_helped",
    "no": "no",
    "carry_on": "carry_on",
    "look_up": "look_up",
    "bedside": "bedside",
    "answer": "answer",
}
_LONGEST_TOPIC_WORDS = 3
"""A bare "radiotherapy" names a subject; a longer remark of such words tells us something."""
_COURTESIES = ("goodbye", "thanks", "about", "help", "greeting")


def turn(
    state: State,
    utterance: Utterance,
    *,
    patient: Profile,
    verdict: Verdict,
    book: Phrasebook,
    release: str,
) -> Flow[Outcome]:
    """Yields each step, is sent its result, and returns the outcome. It does nothing itself."""
    text = clean(utterance.text).strip()
    state = replace(
        after_resolution(state, patient), nurse=with_nurse.nurse_in(state, utterance.at)
    )
    verdict, answer = read(book, state, patient, replace(utterance, text=text), verdict)
    if verdict.crisis:
        reply = crisis_reply(book, verdict, patient, text, state=state)
        trace = Trace(release=release, reading="crisis")
        return Outcome(
            state=after_crisis(state, verdict, reply), reply=reply, verdict=verdict, trace=trace
        )
    draft = Draft(
        book=book,
        patient=patient,
        verdict=verdict,
        release=release,
        language=reply_language(book, patient, state, "" if verdict.language else text),
        state=state,
    )
    command = "" if answer else commands.command_in(book, state, patient, utterance)
    checking_in = answer is not None and bool(answer.run.check_in)
    typed = () if command or checking_in else _typed_choices(draft, text)
    said = replace(utterance, text="" if typed else text, choices=utterance.choices or typed)
    for_check_in = command or checking_in or check_ins.is_an_attempt(draft, said)
    if for_nurse := with_nurse.is_for_nurse(state, said) and not for_check_in:
        draft.refer("to_nurse", text)
    if answer and checking_in:
        check_ins.take_answer(draft, answer, said)
    if verdict.doubt:
        if asks_for_nurse(book, state, said):
            draft.refer("nurse_requested", text)
        checking.open_check(draft, verdict.doubt, replace(utterance, text=text))
    elif verdict.media:
        checking.take_media(draft, said.media)
    elif answer or command:
        if answer:
            asked = "" if checking_in else checking.take_answer(draft, answer)
            yield from _after_answer(draft, asked, said)
        elif command == commands.PLAN:
            under_follow_up.show_plan(draft)
        else:
            check_ins.take_command(draft, command, said)
        if draft.reading == "check_in":
            check_ins.carry_on(draft, said)
        if state.support and not draft.menu and passes_over(book, state, patient, Utterance()):
            checking.keep_question_open(draft, state.support)
    elif state.run and state.run.timed:
        if wants_nurse := asks_for_nurse(book, state, said):
            draft.refer("nurse_requested", text or state.run.text)
        checking.insist(draft, state.run, "" if wants_nurse else text)
    elif commands.section_written(said.choices):
        under_follow_up.confirm_entry(draft)
    elif for_nurse:
        _pass_to_nurse(draft, said)
    elif for_check_in and not (verdict.dose_question or verdict.means_question):
        check_ins.ask_again(draft, said)
    elif set(said.choices) & set(with_nurse.LEAVING):
        yield from _leave_nurse(draft, answer="answer" in said.choices)
    elif state.run and state.run.lapsed and _only_remarks(draft, said):
        checking.ask_again(draft, state.run)
    else:
        draft.state = replace(state, run=None)
        yield from _reply(draft, said)
        if state.support and passes_over(book, state, patient, said):
            checking.keep_question_open(draft, state.support)
    check_ins.carry_on(draft, said)
    volunteered = (each.measure for each in verdict.readings if not each.check_in)
    draft.state = replace(draft.state, figure=next(volunteered, ""))
    return draft.finish()


def _after_answer(draft: Draft, asked: str, said: Utterance) -> Flow[None]:
    """Take up what was asked before the check, and anything asked along with its answer."""
    rest = draft.book.lexicon.read(said.text).rest
    if asks_for_nurse(draft.book, draft.state, said):
        draft.refer("nurse_requested", asked or said.text)
    if draft.book.lexicon.may_ask(rest):
        asked = f"{asked}\n{rest}".strip()
    if draft.verdict.dose_question or draft.verdict.means_question:
        under_follow_up.leave_to_a_nurse(draft)
    elif asked and not (draft.menu or draft.state.nurse):
        yield from _route(draft, asked, ())


def _pass_to_nurse(draft: Draft, said: Utterance) -> None:
    """The reply is a receipt, led by any instructions that cannot wait for her."""
    draft.reading, state = "to_nurse", draft.state
    draft.state = replace(state, run=None)
    if asks_for_nurse(draft.book, state, said):
        draft.refer("nurse_requested", said.text)
    # Her arrival closed our question about safety, so this one was asked since.
    if state.support and passes_over(draft.book, state, draft.patient, said):
        checking.keep_question_open(draft, state.support)
    elif state.support and state.support.check:
        draft.state = replace(draft.state, support=replace(state.support, check=None, denied=True))
    if draft.verdict.nurse_question:
        draft.help_lines = draft.book.help_lines(draft.language)
    draft.offer("bedside")


def _leave_nurse(draft: Draft, *, answer: bool) -> Flow[None]:
    state = draft.state
    draft.state = replace(state, nurse=None)
    if answer and state.nurse and draft.book.lexicon.read(state.nurse.waiting).rest:
        set_aside(draft)
        yield from _route(draft, draft.book.lexicon.read(state.nurse.waiting).rest, ())
    else:
        draft.reading = "carry_on"
        draft.say("back_with_bedside")
    if state.support and passes_over(draft.book, state, draft.patient, Utterance()):
        checking.keep_question_open(draft, state.support)


def _only_remarks(draft: Draft, said: Utterance) -> bool:
    asks = draft.book.lexicon.may_ask(said.text) or asks_for_nurse(draft.book, draft.state, said)
    return not (asks or said.choices or draft.verdict.concerns or draft.verdict.about)


def _reply(draft: Draft, said: Utterance) -> Flow[None]:
    verdict, grading = draft.verdict, checking.grading(draft)
    check_ins.note_figures(draft)
    subject = figure_subject(draft.book, draft.state, said)
    only_figures = verdict.readings and draft.book.figures.read(said.text, about=subject).alone
    if verdict.dose_question or verdict.means_question:
        if asks_for_nurse(draft.book, draft.state, said):
            draft.refer("nurse_requested", said.text)
        under_follow_up.leave_to_a_nurse(draft)
    elif asks_for_nurse(draft.book, draft.state, said):
        yield from _route(draft, said.text, said.choices)
    elif said.media and draft.state.support:
        aftercare.remain(draft, draft.state.support, "support.stay")
    elif said.media:
        draft.reading = "small_talk"
        draft.say(f"media.{said.media}")
        draft.offer(*["nurse"] * (said.media == "sad_sticker"))
    elif verdict.about and verdict.about.category in PSYCHOLOGICAL:
        whose = "other" if verdict.about_other else verdict.about.category
        aftercare.remain(draft, draft.state.support or Support(), f"next.{whose}.{verdict.remark}")
    elif verdict.about or verdict.language:
        # The instructions that lead the reply are all of it.
        draft.reading = "remark" if verdict.about else "other_language"
        draft.offer("nurse")
    elif only_figures:
        draft.reading = "figure"
        draft.state = replace(draft.state, asked=None, topics=False)
        draft.offer("nurse")
    else:
        draft.reading = "check"
        if not grading or draft.book.lexicon.may_ask(said.text):
            yield from _route(draft, said.text, said.choices)
        if grading and not draft.menu:
            draft.say("check.grading")
            checking.ask(draft, grading)


def asks_for_nurse(book: Phrasebook, state: State, utterance: Utterance) -> bool:
    """Needs no service, so it can be told of a message that is not being answered."""
    return _wants_nurse(state, _talk(book, utterance.text, utterance.choices))


def _talk(book: Phrasebook, text: str, choices: tuple[str, ...]) -> Talk:
    talk = book.lexicon.read(text)
    tapped = {_MEANING_OF_ACTION[each] for each in choices if each in _MEANING_OF_ACTION}
    return replace(talk, meanings=talk.meanings | tapped)


def _wants_nurse(state: State, talk: Talk) -> bool:
    pleads = state.support is not None and talk.only("help") and not talk.says("thanks")
    return talk.says("nurse") or pleads


def _typed_choices(draft: Draft, text: str) -> tuple[str, ...]:
    """In a terminal, or for someone who would rather type, words and numbers stand for taps."""
    state = draft.state
    menu = state.asked.menu if state.asked else None
    if state.nurse:
        menu = None  # "7" may be her pain score.
    elif menu is None and (state.topics or not state.turns):
        menu = topics.topics_menu(draft.book, draft.patient, draft.language)
    if menu and (choices := menus.typed_choices(menu, text)):
        return choices
    return tuple(
        name
        for name in _MEANING_OF_ACTION
        if squeeze(text) == squeeze(draft.text(f"action.{name}"))
        and (name in with_nurse.LEAVING) == bool(state.nurse)
    )


def _route(draft: Draft, text: str, choices: tuple[str, ...]) -> Flow[None]:
    for_nurse = draft.state.for_nurse
    draft.state = replace(draft.state, topics=False, for_nurse=False)
    state = draft.state
    picked = tuple(choice for choice in choices if choice not in _MEANING_OF_ACTION)
    talk = _talk(draft.book, text, choices)
    if _wants_nurse(state, talk):
        yield from _ask_for_nurse(draft, text, talk)
    elif picked:
        yield from _choose(draft, picked, talk.rest)
    elif state.support and talk.says("look_up") and state.support.held:
        yield from aftercare.resume(draft, state.support, state.support.held)
    elif state.support:
        yield from aftercare.stay(draft, state.support, talk)
    elif state.asked:
        yield from _with_menu_open(draft, state.asked, talk, tapped=len(picked) < len(choices))
    elif state.offered and not talk.rest and _accepts(talk):
        draft.reading = "pass_on"
        draft.state = replace(state, offered="")
        draft.refer("unanswered", state.offered)
        draft.say("passed_on")
    elif talk.rest and not menus.numbers(talk.rest):
        yield from _hear(draft, talk.rest, for_nurse=for_nurse)
    elif talk.says("again") and state.last:
        draft.reading = "again"
        yield from give(draft, replace(state.last.inquiry, heading=""), (state.last.item,))
    elif talk.says("not_helped", "confused"):
        yield from _try_again(draft)
    else:
        _be_courteous(draft, talk)


def _accepts(talk: Talk) -> bool:
    return talk.says("yes", "ok", "passing_on") and not talk.says("no", "refusal")


def _ask_for_nurse(draft: Draft, text: str, talk: Talk) -> Flow[None]:
    state = draft.state
    pending = state.asked.inquiry.in_full if state.asked else state.offered
    draft.refer("nurse_requested", text if talk.rest else pending or text)
    if state.support:
        aftercare.remain(draft, state.support, "support.nurse")
    else:
        if talk.rest:
            yield from begin(draft, talk.rest)
        else:
            set_aside(draft)
        draft.say("nurse")
        draft.state = replace(draft.state, for_nurse=True)
        draft.help_lines = draft.book.help_lines(draft.language, "ward", "emergency")
    draft.actions = [action for action in draft.actions if action.id != "nurse"]
    draft.reading = "nurse"


def _choose(draft: Draft, choices: tuple[str, ...], detail: str) -> Flow[None]:
    asked = draft.state.asked
    common = {topics.PREFIX + item.id: item for item in draft.book.common}
    if asked and (reply := menus.read_choices(asked, choices)):
        inquiry = clarification.with_detail(asked.inquiry, detail)
        yield from clarification.take_reply(draft, replace(asked, inquiry=inquiry), reply)
    elif detail:
        yield from begin(draft, detail)
    elif item := common.get(choices[0]):
        draft.reading = "topic"
        set_aside(draft)
        draft.state = replace(heard(draft.state, item.question), support=None)
        yield from give(draft, Inquiry(text=item.question), (item.id,))
    elif asked:
        draft.reading = "wrong_choice"
        clarification.repeat_menu(draft, asked, "wrong_choice")
    else:
        draft.reading = "wrong_choice"
        draft.say("stale_choice")
        draft.offer("nurse")


def _with_menu_open(draft: Draft, asked: Asked, talk: Talk, *, tapped: bool) -> Flow[None]:
    # "That did not help" can be tapped on an earlier answer, and is then no reply to the menu.
    if tapped and talk.says("not_helped") and (last := draft.state.last):
        draft.reading = "not_helped"
        draft.state = replace(draft.state, last=None)
        decline(draft, replace(last.inquiry, reason="not_helped"), "declined_again")
        draft.menu = asked.menu
    elif talk.only("unsure") and not asked.round.facet and not asked.missed:
        clarification.ask_again(draft, asked, "say_more")
    elif reply := menus.read_talk(asked, talk):
        echo = talk.says("both") and len(reply.shown) > len(reply.chosen)
        yield from clarification.take_reply(draft, asked, reply, echo=echo)
    elif talk.rest:
        yield from clarification.take_text(draft, asked, talk.rest)
    elif talk.says("refusal", "goodbye"):
        draft.state = replace(draft.state, asked=None)
        _be_courteous(draft, talk)
        yield from carry_on(draft)
    else:
        draft.reading = "small_talk"
        courtesy = "about" if talk.says("about", "help") else "which_one"
        clarification.repeat_menu(draft, asked, courtesy)


def _hear(draft: Draft, text: str, *, for_nurse: bool) -> Flow[None]:
    """A new question, unless it is a note for the nurse or only says how far treatment is."""
    lexicon = draft.book.lexicon
    if lexicon.may_ask(text) or draft.verdict.contact_today:
        yield from begin(draft, text)
    elif for_nurse:
        draft.reading = "nurse"
        draft.refer("nurse_requested", text)
        draft.say("nurse_note")
        draft.state = replace(draft.state, for_nurse=True)
    elif lexicon.is_filler(text):
        _be_courteous(draft, Talk(frozenset(), ""))
    elif lexicon.is_background(text) and len(words(text)) > _LONGEST_TOPIC_WORDS:
        draft.state = heard(draft.state, text)
        yield from take_note(draft, text)
    else:
        yield from begin(draft, text)


def _try_again(draft: Draft) -> Flow[None]:
    draft.reading = "not_helped"
    last = draft.state.last
    if last is None:
        draft.say("not_helped_nothing")
        draft.offer("nurse")
        return
    draft.state = replace(draft.state, last=None, offered="")
    rejected = tuple(dict.fromkeys((*last.inquiry.rejected, last.item)))
    before = len(draft.parts)
    yield from pursue(draft, replace(last.inquiry, rejected=rejected))
    if draft.decisions[-1].result in {"asked", "answered"}:
        draft.parts.insert(before, Part(text=draft.text("not_helped")))
        draft.offer("nurse")


def _be_courteous(draft: Draft, talk: Talk) -> None:
    draft.reading = "small_talk"
    if talk.says("no", "refusal", "goodbye"):
        draft.state = replace(draft.state, offered="")
    message = next((name for name in _COURTESIES if talk.says(name)), None)
    if message is None or talk.says("refusal"):
        settled = talk.says("ok", "yes", "no", "refusal", "carry_on", "both", "all")
        message = "acknowledged" if settled else "unreadable"
    draft.say(message)
    if message in {"about", "help", "greeting", "unreadable"}:
        draft.offer("nurse")
        draft.menu = topics.topics_menu(draft.book, draft.patient, draft.language)
        draft.state = replace(draft.state, topics=True)
    if message == "help":  # A bare "help" may be all that someone in trouble can type.
        draft.help_lines = draft.book.help_lines(draft.language)
