"""What a turn leaves behind. Only `reply` may reach the patient."""

from dataclasses import dataclass
from typing import Literal

from bedside_gateway.dialogue.facts import Verdict
from bedside_gateway.dialogue.reply import Reply
from bedside_gateway.dialogue.state import State
from bedside_gateway.dialogue.trace import Trace

Reason = Literal[
    "unanswered",
    "restricted",
    "nurse_requested",
    "to_nurse",
    "question_passed_over",
    "repeated_check",
]


@dataclass(frozen=True, kw_only=True)
class Referral:
    """Something for the care team's queue."""

    reason: Reason
    question: str = ""
    """The patient's words: store them with the message, never in an event."""


@dataclass(frozen=True, kw_only=True)
class Outcome:
    state: State
    reply: Reply
    """Never says that anything was recorded: `with_receipt` adds that once it is known."""
    referrals: tuple[Referral, ...] = ()
    gaps: tuple[str, ...] = ()
    """The questions that no item answered in full, passed on or not. In the patient's words."""
    verdict: Verdict
    """As read in its conversation. With a `doubt`, the reply is a check and needs a deadline."""
    trace: Trace
