"""Replies that need no service: the welcome, and what the gateway says about a message."""

from dataclasses import replace
from datetime import datetime
from typing import Literal

from bedside_gateway.dialogue.facts import Profile, Verdict
from bedside_gateway.dialogue.instructions import with_instructions
from bedside_gateway.dialogue.language import reply_language
from bedside_gateway.dialogue.phrasebook import Phrasebook
from bedside_gateway.dialogue.reply import Part, Reply
from bedside_gateway.dialogue.state import State
from bedside_gateway.dialogue.topics import topics_menu

Notice = Literal[
    "holding",
    "handed_over",
    "too_long",
    "rate_limited",
    "paused",
    "nurse_seen",
    "nurse_unread",
    "check.lapsed",
    "media.refused",
    "media.lost",
    "media.not_stored",
]


def welcome_reply(book: Phrasebook, patient: Profile) -> Reply:
    language = reply_language(book, patient, None, "")
    parts = [Part(text=book.say("welcome", language))]
    if notice := book.notice(language):
        parts.append(Part(kind="note", text=notice))
    offered = patient.check_in and (patient.check_in.id or patient.caregiver)
    actions = ["nurse", *["check_in"] * bool(offered), *["my_plan"] * bool(patient.safety_plan)]
    return Reply(
        language=language,
        parts=tuple(parts),
        menu=topics_menu(book, patient, language),
        actions=tuple(book.action(name, language) for name in actions),
    )


def notice_reply(
    book: Phrasebook,
    name: Notice,
    patient: Profile,
    text: str = "",
    state: State | None = None,
    *,
    verdict: Verdict | None = None,
) -> Reply:
    """With a verdict of `contact_today`, the advice to do so comes first."""
    language = reply_language(book, patient, state, text)
    said = (Part(text=book.say(name, language)),)
    if name == "nurse_seen":
        return Reply(language=language, parts=said)
    reply = Reply(language=language, parts=said, help_lines=book.help_lines(language))
    return with_instructions(book, reply, verdict or Verdict(), patient, state)


def offering_to_answer(book: Phrasebook, reply: Reply) -> Reply:
    """Added to the last part, which says that the nurse may be a while."""
    *parts, last = reply.parts
    space = " " if reply.language == "en" else ""
    text = last.text + space + book.say("answer_meanwhile", reply.language)
    return replace(
        reply,
        parts=(*parts, replace(last, kind="text", text=text)),
        actions=(book.action("answer", reply.language), *reply.actions),
        help_lines=reply.help_lines or book.help_lines(reply.language),
    )


def with_receipt(
    book: Phrasebook,
    reply: Reply,
    *,
    recorded: bool,
    expected: datetime | None = None,
    to_nurse: bool = False,
) -> Reply:
    """Say whether the care team has it. `expected` is their next shift, in the ward's time."""
    language = reply.language
    if not recorded:
        failed = Part(kind="important", text=book.say("receipt.failed", language))
        lines = reply.help_lines or book.help_lines(language)
        return replace(reply, parts=(*reply.parts, failed), help_lines=lines)
    if expected:
        when = {"month": str(expected.month), "day": str(expected.day), "time": f"{expected:%H:%M}"}
        text = book.say(
            "receipt.nurse_off_duty" if to_nurse else "receipt.expected", language, 0, **when
        )
    else:
        text = book.say("receipt.nurse" if to_nurse else "receipt.recorded", language)
    reply = replace(reply, parts=(*reply.parts, Part(kind="note", text=text)))
    return offering_to_answer(book, reply) if to_nurse and expected else reply
