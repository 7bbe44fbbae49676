"""Once a nurse has written, the writer is talking to her, and Bedside does not answer over her."""

from dataclasses import replace

from bedside_gateway.dialogue.facts import Utterance, Verdict
from bedside_gateway.dialogue.phrasebook import Phrasebook
from bedside_gateway.dialogue.state import Nurse, State

LEAVING = ("bedside", "answer")
"""The actions that go back to Bedside. The second takes the waiting words along."""
_FOR_HER = frozenset({"no", "nurse"})
_DAY = 86_400
_MOST_WAITING = 4000


def nurse_in(state: State, at: float) -> Nurse | None:
    """She stays for a day after the last reply, or a week if there is none.

    Her question about safety waits for its reply however long that takes.
    """
    nurse = state.nurse
    if nurse is None or (nurse.about and not nurse.reply):
        return nurse
    until = nurse.replied_at + _DAY if nurse.reply else nurse.wrote_at + 7 * _DAY
    return nurse if at < until else None


def is_for_nurse(state: State, utterance: Utterance) -> bool:
    """A tap on one of Bedside's own menus is still for Bedside."""
    hers = _FOR_HER.issuperset(utterance.choices)
    return hers and nurse_in(state, utterance.at) is not None


def after_nurse(state: State, wrote: Nurse) -> State:
    """From now on, "yes" answers the nurse, and not what we last asked."""
    before = state.nurse
    if before and before.about and not (before.reply or wrote.about):
        # "Take your time" does not withdraw the question.
        wrote = before
    support = replace(state.support, check=None) if state.support else None
    run = replace(state.run, lapsed=True) if state.run and state.run.message else None
    return replace(
        state, nurse=wrote, support=support, run=run, offered="", topics=False, for_nurse=False
    )


def after_reply(state: State, utterance: Utterance) -> State:
    nurse = state.nurse
    if nurse is None or nurse.reply == utterance.id:
        return state
    waiting = f"{nurse.waiting}\n{utterance.text}".strip()[-_MOST_WAITING:]
    if utterance.at >= nurse.wrote_at:
        nurse = replace(nurse, reply=utterance.id, replied_at=utterance.at)
    return replace(state, nurse=replace(nurse, waiting=waiting))


def after_resolve(state: State) -> State:
    """A question that has had its reply is dealt with."""
    if state.nurse and state.nurse.reply:
        return replace(state, nurse=replace(state.nurse, about="", question=""))
    return state


def context_from(state: State | None, at: float) -> tuple[str, ...]:
    """Her question, so that "39.2" is screened as a temperature. One about safety flags itself."""
    nurse = nurse_in(state, at) if state else None
    asked = nurse and nurse.question and not (nurse.about or nurse.reply) and at >= nurse.wrote_at
    return (nurse.question,) if nurse and asked else ()


def as_reply(book: Phrasebook, state: State, utterance: Utterance, verdict: Verdict) -> Verdict:
    """To her question about safety, anything but a clear no is urgent."""
    nurse, lexicon, text = nurse_in(state, utterance.at), book.lexicon, utterance.text.strip()
    if not (nurse and nurse.about) or utterance.at < nurse.wrote_at:
        return verdict
    talk = lexicon.read(text)
    denied = "no" in utterance.choices or lexicon.denies(text)
    if nurse.no_worries:
        worrying = talk.says("maybe", "unsure") or (denied and not talk.says("carry_on"))
    else:
        worrying = talk.says("yes", "maybe", "unsure") or lexicon.affirms(text)
    # After the first reply, only going back on it counts.
    first = nurse.reply in ("", utterance.id)
    if not worrying and (not first or (denied and not nurse.no_worries)):
        return verdict
    disclosed = worrying and nurse.about == "feelings"
    return verdict.confirmed().joined(Verdict(nurse_question=True, suicidal_ideation=disclosed))
