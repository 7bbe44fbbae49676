"""A verdict read in its conversation: the open questions, and the writer's open concerns."""

from dataclasses import replace

from bedside_gateway.dialogue import commands, menus, observing, protocols, with_nurse
from bedside_gateway.dialogue.facts import (
    PHYSICAL,
    PSYCHOLOGICAL,
    STICKERS,
    UNSCREENABLE,
    Concern,
    Profile,
    Settled,
    Utterance,
    Verdict,
)
from bedside_gateway.dialogue.phrasebook import Phrasebook
from bedside_gateway.dialogue.protective import disclosed_by, disclosed_in
from bedside_gateway.dialogue.protocols import Answer
from bedside_gateway.dialogue.state import State

# The other remarks need an answer, but no second look from a nurse.
_FOR_THE_NURSE = frozenset({"worse", "wait", "medicine", "alone"})


def read(
    book: Phrasebook, state: State, patient: Profile, utterance: Utterance, verdict: Verdict
) -> tuple[Verdict, Answer | None]:
    """With the answer to a protocol, if it is one. Needs no service; reading twice is harmless."""
    verdict, answer = _read(book, state, patient, utterance, verdict)
    section = commands.section_written(utterance.choices)
    if section in book.safety_plan and not patient.caregiver:
        verdict = replace(verdict, plan_section=section)
    if utterance.media and utterance.media not in STICKERS:
        verdict = replace(verdict, media=True)
    at_once = verdict.crisis or patient.being_checked or patient.follow_up
    return verdict.confirmed() if at_once else verdict, answer


def _read(
    book: Phrasebook, state: State, patient: Profile, utterance: Utterance, verdict: Verdict
) -> tuple[Verdict, Answer | None]:
    text, run = utterance.text.strip(), state.run
    verdict = replace(verdict, about=None, readings=(), step=None)
    if commands.section_written(utterance.choices) and not (run and run.timed):
        return replace(verdict, remark=""), None
    if verdict.rules == (UNSCREENABLE,) and _already_told(verdict, patient):
        verdict = replace(verdict, contact_today=False, rules=())
    # A message that was held may be older than the question. Words are for whoever asked last.
    nurse = with_nurse.nurse_in(state, utterance.at)
    asked = run if run and utterance.at >= run.at and not (nurse and run.lapsed) else None
    if asked and asked.check_in and not commands.under_way(state, utterance.at):
        asked = None
    answer = protocols.chosen(book, replace(state, run=asked), patient, utterance)
    if answer or (asked and not book.lexicon.read(text).rest):
        # A label or a bare "no" is not a new reason to wonder.
        verdict = replace(verdict, doubt=None)
    if not answer and asked and text and not asked.check_in:
        answer = protocols.worded(book, asked, text, worse=verdict.remark == "worse")
    if not answer and (command := commands.command_in(book, state, patient, utterance)):
        # "Stop" is about the questions, and says nothing of a bleed.
        verdict = replace(verdict, doubt=None, remark="") if not utterance.choices else verdict
        return verdict.joined(commands.verdict_of(command, state, patient)), None
    if not answer and asked and text and asked.check_in:
        answer = protocols.worded_in_check_in(book, state, patient, utterance)
        if answer and book.figures.read(text, about=_measure_of(answer)).alone:
            verdict = replace(verdict, doubt=None)
    verdict = _about_means(book, state, patient, text, verdict)
    if answer:
        suspected = answer.verdict == Verdict.of(answer.run.suspected)
        if suspected and _already_told(answer.verdict, patient):
            answer = replace(answer, verdict=Verdict())
        verdict = replace(verdict, remark="")
        # Beside a check-in's answer, other words can still be asked about.
        return (verdict if answer.run.check_in else verdict.confirmed()).joined(
            answer.verdict
        ), answer

    verdict = _about_a_concern(book, state, patient, text, verdict)
    verdict = _with_figures(book, state, patient, utterance, verdict)
    verdict = _as_reply_about_safety(book, state, patient, utterance, verdict)
    verdict = with_nurse.as_reply(book, state, utterance, verdict)
    if run and run.timed and (verdict.doubt or verdict.concerns):
        overtaken = replace(Verdict.of(run.suspected), settled=Settled(run.message, "overtaken"))
        verdict = verdict.confirmed().joined(overtaken)
    return verdict, None


def _measure_of(answer: Answer) -> str:
    return next((each.measure for each in answer.verdict.readings), "")


def figure_subject(book: Phrasebook, state: State, said: Utterance) -> str:
    """The measure that a bare number would be of."""
    if nurse := with_nurse.nurse_in(state, said.at):
        return book.figures.named_in(nurse.question) if not nurse.reply else state.figure
    menu_open = state.asked or state.topics or state.run
    return "" if menu_open and menus.numbers(said.text) else state.figure


def _with_figures(
    book: Phrasebook, state: State, patient: Profile, said: Utterance, verdict: Verdict
) -> Verdict:
    found = book.figures.read(said.text, about=figure_subject(book, state, said))
    told = [observing.figure(book.measures[name], value) for name, value in found.values.items()]
    if found.alone and verdict.doubt and verdict.doubt.category == "contact_today":
        # A figure that has levels or a trend of its own says more than a question would.
        judged = (book.measures[name] for name in found.values)
        if all(measure.levels or measure.trend for measure in judged):
            verdict = replace(verdict, doubt=None)
    return verdict.joined(observing.weigh(book, told, patient, said)) if told else verdict


def _about_means(
    book: Phrasebook, state: State, patient: Profile, text: str, verdict: Verdict
) -> Verdict:
    if not (patient.follow_up and book.lexicon.read(text).rest):
        return verdict
    asked = book.means.asked(
        text, " ".join(state.recent[-1:]), is_question=book.lexicon.may_ask(text)
    )
    return verdict.joined(Verdict(dose_question=asked == "dose", means_question=asked == "means"))


def _as_reply_about_safety(
    book: Phrasebook, state: State, patient: Profile, utterance: Utterance, verdict: Verdict
) -> Verdict:
    text, support = utterance.text.strip(), state.support
    if disclosed := disclosed_by(utterance.choices) or disclosed_in(book, state, text):
        if verdict.about and verdict.about.category in PSYCHOLOGICAL:
            verdict = replace(verdict, remark="", about=None)
        return verdict.joined(disclosed)
    # A doubt about the body gets its check first, and the question about safety comes back after.
    if not (support and support.check) or (verdict.doubt and verdict.doubt.category in PHYSICAL):
        return verdict
    verdict = verdict.confirmed()
    if not (passes_over(book, state, patient, utterance) and _is_statement(book, state, text)):
        return verdict
    if not verdict.psychological:
        verdict = replace(verdict, unanswered_question=True, about_other=support.about_other)
    asked = "suicidal_ideation" if support.check == "acting" else "distress"
    return verdict.joined(Verdict.of(Concern(asked)))


def passes_over(book: Phrasebook, state: State, patient: Profile, utterance: Utterance) -> bool:
    """Whether this leaves the question about safety open. It is over once its concern is."""
    if not (state.support and state.support.check):
        return False
    denied = {"no", "carry_on"} & set(utterance.choices) or book.lexicon.denies(utterance.text)
    still = any(each.category in PSYCHOLOGICAL for each in patient.concerns)
    return not denied and (still or not state.support.has_concern)


def _already_told(verdict: Verdict, patient: Profile) -> bool:
    return verdict.contact_today and set(verdict.concerns) <= set(patient.concerns)


def _is_statement(book: Phrasebook, state: State, text: str) -> bool:
    talk = book.lexicon.read(text)
    picks = state.asked and menus.typed_choices(state.asked.menu, text)
    asks = talk.says("nurse", "help") or book.lexicon.may_ask(talk.rest)
    courtesy = talk.only("thanks", "greeting") and not talk.says("ok")
    return bool(text) and not (picks or asks or courtesy)


def _about_a_concern(
    book: Phrasebook, state: State, patient: Profile, text: str, verdict: Verdict
) -> Verdict:
    own = [each for each in patient.concerns if each.kind != UNSCREENABLE]
    # An emergency; else the one named; else a physical one, if the words are; else the latest.
    bodily = verdict.emergency or verdict.contact_today
    about = max(
        own,
        key=lambda it: (
            it.category == "emergency",
            it.kind in verdict.rules,
            bodily and it.category in PHYSICAL,
        ),
        default=None,
    )
    remark, in_emergency = verdict.remark, about and about.category == "emergency"
    if about and in_emergency and verdict.doubt and not remark:
        # No check holds up an ambulance, and the nurse who was paged will read this too.
        new = (
            verdict.confirmed()
            if verdict.doubt.category in PSYCHOLOGICAL
            else replace(verdict, doubt=None)
        )
        return new.joined(Verdict.of(about))
    if not about and remark == "worse" and patient.resolved and not verdict.concerns:
        # "It has started again."
        return replace(verdict, remark="", doubt=verdict.doubt or patient.resolved[0])
    # A new problem is not a remark on the old one.
    if not (about and remark) or not {each.kind for each in own}.issuperset(verdict.rules):
        return replace(verdict, remark="")
    if about.category in PSYCHOLOGICAL:
        # Words that are flagged by themselves must never be met with "I am glad that it has eased".
        same = verdict.concerns == (about,) and remark in _FOR_THE_NURSE and not verdict.imminent
        if (verdict.concerns and not same) or book.lexicon.denies(text):
            return replace(verdict, remark="")
        verdict = replace(verdict, about_other=bool(state.support and state.support.about_other))
    elif doubt := verdict.doubt:
        # "It won't stop" and "I am alone" only sound like despair. "Can I take more?" may be it.
        if doubt.category in PSYCHOLOGICAL and remark not in ("worse", "alone"):
            verdict = verdict.confirmed() if in_emergency else verdict
        elif in_emergency or doubt.category != "emergency":
            verdict = replace(verdict, doubt=None)
    verdict = replace(verdict, about=about)
    if remark == "worse" and not in_emergency:
        return verdict.joined(observing.at_level(about, book.protocol(about).worse))
    tells = remark in _FOR_THE_NURSE or (remark == "stopped" and about.category in PHYSICAL)
    return verdict.joined(Verdict.of(about)) if tells else verdict
