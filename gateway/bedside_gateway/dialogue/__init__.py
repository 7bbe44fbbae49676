"""The dialogue policy and its replies. Nothing here waits for a network, a disk or a clock."""

from bedside_gateway.dialogue.facts import Concern, Profile, Settled, Utterance, Verdict
from bedside_gateway.dialogue.machine import asks_for_nurse
from bedside_gateway.dialogue.notices import (
    Notice,
    notice_reply,
    offering_to_answer,
    welcome_reply,
    with_receipt,
)
from bedside_gateway.dialogue.outcome import Outcome, Referral
from bedside_gateway.dialogue.phrasebook import Phrasebook
from bedside_gateway.dialogue.protective import (
    after_crisis,
    crisis_reply,
    protected_as,
)
from bedside_gateway.dialogue.protocols import lapse
from bedside_gateway.dialogue.reading import read
from bedside_gateway.dialogue.reply import HelpLine, Mark, Menu, Option, Part, Reply, Source
from bedside_gateway.dialogue.state import State
from bedside_gateway.dialogue.stored import read_reply, read_state, read_trace, to_json
from bedside_gateway.dialogue.trace import Trace
from bedside_gateway.dialogue.transcript import plain_text, tapped

__all__ = [
    "Concern",
    "HelpLine",
    "Mark",
    "Menu",
    "Notice",
    "Option",
    "Outcome",
    "Part",
    "Phrasebook",
    "Profile",
    "Referral",
    "Reply",
    "Settled",
    "Source",
    "State",
    "Trace",
    "Utterance",
    "Verdict",
    "after_crisis",
    "asks_for_nurse",
    "crisis_reply",
    "lapse",
    "notice_reply",
    "offering_to_answer",
    "plain_text",
    "protected_as",
    "read",
    "read_reply",
    "read_state",
    "read_trace",
    "tapped",
    "to_json",
    "welcome_reply",
    "with_receipt",
]
