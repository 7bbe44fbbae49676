"""The one place that decides what a step of a turn does to its conversation, and whom it tells.

It is asked when the step is composed, with the state that this gateway knows, and again when the
step is stored, with the state under lock. So a live, resumed, paused or replayed turn ends alike.
"""

from dataclasses import dataclass
from typing import Literal

from bedside_gateway.conversations.records import Progress, Status
from bedside_gateway.dialogue import State, after_crisis, lapse, read_state, with_nurse

Cause = Literal[
    "flagged",
    "unscreened",
    "unanswered",
    "nurse",
    "to_nurse",
    "nurse_in_crisis",
    "question_passed_over",
    "repeated_check",
]

_REFERRED: tuple[Cause, ...] = ("question_passed_over", "repeated_check")


@dataclass(frozen=True)
class Decision:
    state: State
    causes: tuple[Cause, ...]
    """Each is an event for the care team."""


def decide(progress: Progress, state: State) -> Decision:
    screening, referrals = progress.screening, set(progress.referrals)
    after, settled = state, progress.settled
    only_silence = settled and settled.outcome == "unanswered"
    if progress.answered:
        after = read_state(progress.answered.state)
    elif screening and screening.verdict.crisis and progress.posting and not only_silence:
        after = after_crisis(state, screening.verdict, progress.posting.reply)
    if settled:
        after = lapse(after, settled.message)
    if "to_nurse" in referrals and not progress.status.pending:
        after = with_nurse.after_reply(after, progress.incoming.utterance)

    causes: list[Cause] = []
    if screening and screening.categories:
        causes.append("flagged")
    if progress.handed_over:
        causes.append("unscreened" if progress.status is Status.UNSCREENED else "unanswered")
    if referrals & {"unanswered", "restricted"}:
        causes.append("unanswered")
    causes += [cause for cause in _REFERRED if cause in referrals]
    crisis = screening and screening.verdict.crisis
    if "nurse_requested" in referrals and (state.support or crisis):
        causes.append("nurse_in_crisis")
    elif referrals & {"to_nurse", "paused"} and not crisis:
        causes.append("to_nurse")
    elif "nurse_requested" in referrals:
        causes.append("nurse")
    return Decision(after, tuple(causes))
