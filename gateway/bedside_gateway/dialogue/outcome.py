"""What a turn leaves behind. Only `reply` may reach the patient."""

from dataclasses import dataclass
from typing import Literal

from bedside_gateway.dialogue.facts import Verdict
from bedside_gateway.dialogue.reply import Reply
from bedside_gateway.dialogue.state import State
from bedside_gateway.dialogue.trace import Trace

Reason = Literal["unanswered", "restricted", "nurse_requested"]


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
    """The questions that no item fitted, passed on or not. These too are the patient's words."""
    disclosed: Verdict | None = None
    """What a "yes" to the question about safety told us. Raise it like a screened flag."""
    trace: Trace
