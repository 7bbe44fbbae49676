"""Replies to a crisis: fixed wording alone, from what is already in memory."""

import zlib
from collections.abc import Iterable
from dataclasses import replace

from bedside_gateway.dialogue.facts import PSYCHOLOGICAL, Profile, Verdict
from bedside_gateway.dialogue.instructions import with_instructions
from bedside_gateway.dialogue.language import reply_language
from bedside_gateway.dialogue.phrasebook import Phrasebook
from bedside_gateway.dialogue.reply import HelpLine, Option, Part, Reply
from bedside_gateway.dialogue.state import Check, State, Support
from bedside_text import Language

_OPENING_CHARACTERS = 200
# The button itself says what was asked, so that it works when no state could be stored.
_YES: dict[tuple[Check, bool], str] = {
    ("thoughts", False): "yes.1",
    ("acting", False): "yes.2",
    ("thoughts", True): "yes.3",
    ("acting", True): "yes.4",
}


def crisis_reply(
    book: Phrasebook,
    verdict: Verdict,
    patient: Profile,
    text: str = "",
    *,
    state: State | None = None,
    seed: str = "",
) -> Reply:
    """Without `state`, `seed` (a message's id) chooses among the variants of the wording."""
    language = reply_language(book, patient, state, "" if verdict.language else text)
    variant = state.supportive_replies if state else zlib.crc32(seed.encode())
    parts: list[Part] = []
    actions = [book.action("nurse", language)]
    if verdict.psychological:
        check = _check(verdict, state)
        voice = voice_of(verdict, patient, state)
        parts += _supportive_parts(book, verdict, patient, language, variant, check, voice)
        if check:
            actions[:0] = check_actions(book, language, check, verdict.about_other)
        if not verdict.about_other:
            actions += plan_action(book, patient, language)
    urgent = verdict.emergency or verdict.imminent
    lines = fitting_lines(book, language, psychological=verdict.psychological, urgent=urgent)
    reply = Reply(
        language=language, parts=tuple(parts), help_lines=lines, actions=tuple(actions), calm=True
    )
    return with_instructions(book, reply, verdict, patient, state)


def after_crisis(state: State, verdict: Verdict, reply: Reply) -> State:
    """Enter protective mode. Any open menu is closed; what is known or promised is kept."""
    buttons = {action.id for action in reply.actions}
    check = next((check for (check, _), yes in _YES.items() if yes in buttons), None)
    before = state.support or Support(psychological=False)
    return State(
        turns=state.turns + 1,
        language=reply.language,
        facts=state.facts,
        waiting=state.promised,
        same_day=state.same_day,
        nurse=state.nurse,
        support=Support(
            check=check,
            has_concern=True,
            about_other=verdict.about_other,
            involves_other=verdict.about_other or before.involves_other,
            psychological=verdict.psychological or before.psychological,
            urgent=verdict.emergency or verdict.imminent or before.urgent,
            rules=verdict.rules if verdict.emergency else before.rules,
        ),
        supportive_replies=state.supportive_replies + 1,
        reassurances=state.reassurances,
    )


def protected_as(state: State, other: State) -> State:
    """Protective mode is the writer's: take it from the conversation where it last changed."""
    if other.support:
        state = replace(state, asked=None, waiting=state.promised)
    return replace(state, support=other.support)


def after_resolution(state: State, patient: Profile) -> State:
    """Once a nurse has dealt with it, or its time is up, stop urging an ambulance."""
    if not (state.support and state.support.has_concern) or patient.concerns:
        return state
    calmer = replace(state.support, urgent=False, rules=())
    return replace(state, support=calmer if calmer.psychological else None)


def disclosed_in(book: Phrasebook, state: State, text: str) -> Verdict | None:
    """The verdict that a typed "yes", "maybe" or "I don't know" to the open question stands for."""
    if not state.support or not state.support.check:
        return None
    lexicon = book.lexicon
    talk = lexicon.read(text[:_OPENING_CHARACTERS])
    if talk.says("yes", "maybe", "unsure", "both") or (
        lexicon.affirms(talk.rest) and not lexicon.asks(talk.rest)
    ):
        return _disclosure(state.support.check, state.support.about_other)
    return None


def _disclosure(check: Check, about_other: bool) -> Verdict:
    """What "yes" to a question about safety means."""
    return Verdict(suicidal_ideation=True, imminent=check == "acting", about_other=about_other)


def disclosed_by(choices: Iterable[str]) -> Verdict | None:
    """The verdict that a tapped "yes" stands for."""
    tapped = set(choices)
    found = [_disclosure(*asked) for asked, choice in _YES.items() if choice in tapped]
    return max(found, key=lambda verdict: verdict.imminent, default=None)


def check_actions(
    book: Phrasebook, language: Language, check: Check, about_other: bool
) -> list[Option]:
    yes = replace(book.action("yes", language), id=_YES[check, about_other])
    return [yes, book.action("no", language)]


def plan_action(book: Phrasebook, patient: Profile, language: Language) -> list[Option]:
    return [book.action("my_plan", language)] if patient.safety_plan else []


def fitting_lines(
    book: Phrasebook, language: Language, *, psychological: bool, urgent: bool
) -> tuple[HelpLine, ...]:
    """The line that is needed most comes first."""
    if not psychological:
        return book.help_lines(language, "emergency", "ward")
    if urgent:
        return book.help_lines(language, "emergency", "support", "ward")
    return book.help_lines(language, "support", "ward", "emergency")


def _check(verdict: Verdict, state: State | None) -> Check | None:
    """Not for someone told to call an ambulance, nor one who just said no and is only unhappy."""
    if not verdict.psychological or verdict.imminent or verdict.emergency:
        return None
    if verdict.suicidal_ideation:
        return "acting"
    return None if state and state.support and state.support.denied else "thoughts"


def voice_of(verdict: Verdict, patient: Profile, state: State | None) -> str:
    if verdict.about_other:
        return "other"
    either = patient.caregiver or (state and state.support and state.support.involves_other)
    return "caregiver" if either else "self"


def _supportive_parts(
    book: Phrasebook,
    verdict: Verdict,
    patient: Profile,
    language: Language,
    variant: int,
    check: Check | None,
    voice: str,
) -> list[Part]:
    def say(name: str) -> str:
        return book.say(f"support.{name}", language, variant)

    question = Part(text=say(f"ask_{check}.{voice}" if check else "ask_company"))
    if verdict.about and verdict.about.category in PSYCHOLOGICAL:
        whose = "other" if verdict.about_other else verdict.about.category
        return [Part(text=book.say(f"next.{whose}.{verdict.remark}", language)), question]
    if verdict.unanswered_question and check:
        return [Part(text=say("listen")), question]
    parts = [Part(text=say(f"{'ideation' if verdict.suicidal_ideation else 'distress'}.{voice}"))]
    if verdict.imminent or (verdict.emergency and verdict.suicidal_ideation):
        parts.append(Part(kind="important", text=say(f"now.{voice}")))
    silent = patient.can_speak is False and not patient.caregiver
    parts.append(Part(text=say("reach_silently" if silent else "reach")))
    return [*parts, question]
