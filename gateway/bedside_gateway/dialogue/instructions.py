"""What to do about a physical problem, when it is first told and in the turns after."""

from collections.abc import Iterable
from dataclasses import replace

from bedside_gateway.dialogue.facts import PHYSICAL, UNSCREENABLE, Profile, Verdict
from bedside_gateway.dialogue.phrasebook import Phrasebook
from bedside_gateway.dialogue.reply import Part, Reply
from bedside_gateway.dialogue.state import State
from bedside_text import Language

_LEGACY_REMINDED_TURNS = 4


def physical_parts(book: Phrasebook, verdict: Verdict, language: Language) -> list[Part]:
    """Whom to call and what to do meanwhile, for an emergency or a same-day problem."""
    about, remark = verdict.about, verdict.remark
    if about and about.category in PHYSICAL:
        urgent = verdict.urgent_symptom and remark == "worse"
        level = "emergency" if verdict.emergency else "urgent" if urgent else about.category
        kinds = verdict.rules or (about.kind,)
        names = [f"next.{level}.{remark}", *(f"next.{kind}.{remark}" for kind in kinds)]
        if level != about.category or remark == "meanwhile":
            names += first_steps(book, "now" if level == "emergency" else "today", kinds)
        return important(book, language, *(name for name in names if name in book.messages))
    if verdict.emergency:
        return important(
            book, language, "call.now", *first_steps(book, "now", verdict.rules), "call.meanwhile"
        )
    if verdict.contact_today and verdict.rules != (UNSCREENABLE,):
        call = "call.urgent" if verdict.urgent_symptom else "call.today"
        return important(book, language, call, *first_steps(book, "today", verdict.rules))
    return []


def first_steps(book: Phrasebook, when: str, rules: Iterable[str]) -> list[str]:
    """The names of the instructions that the pack has for these kinds."""
    return [name for kind in dict.fromkeys(rules) if (name := f"{when}.{kind}") in book.messages]


def important(book: Phrasebook, language: Language, *names: str) -> list[Part]:
    return [Part(kind="important", text=book.say(name, language)) for name in names]


def in_their_language(book: Phrasebook, verdict: Verdict, language: Language) -> list[Part]:
    """For a writer whom Bedside cannot answer. Whatever follows is for a bystander."""
    if not verdict.language:
        return []
    if not (wording := book.other_languages.get(verdict.language)):
        return important(book, language, *["unscreenable"] * (not verdict.crisis))
    said = {
        wording.emergency: verdict.emergency,
        wording.suicidal_ideation: verdict.psychological,
        wording.contact_today: verdict.contact_today and not verdict.emergency,
    }
    texts = [text for text, applies in said.items() if applies] or [wording.unanswered]
    return [Part(kind="important", text=book.fill(text)) for text in texts]


def with_instructions(
    book: Phrasebook, reply: Reply, verdict: Verdict, patient: Profile, state: State | None
) -> Reply:
    """Put first what must be done about this message, or else about an open concern."""
    language = reply.language
    first = [*in_their_language(book, verdict, language), *physical_parts(book, verdict, language)]
    emergency = any(concern.category == "emergency" for concern in patient.concerns)
    # Told that the tube has slipped, we must not go on to explain feeding as if it had not. But
    # "take a photo to compare" is no advice for someone who should be calling an ambulance.
    if not (first or emergency) and any(part.kind == "answer" for part in reply.parts):
        kinds = _same_day_kinds(patient, state or State())
        steps = first_steps(book, "today", kinds)
        first = important(book, language, "call.still_today", *steps) if kinds else []
    leading = (*first, *reply.parts)[:1]
    has_number = any(book.emergency_number in part.text for part in leading)
    if emergency and not has_number:
        first[:0] = important(book, language, "call.still")
    if not first:
        return reply
    lines = reply.help_lines or book.help_lines(language, "ward", "emergency")
    return replace(reply, parts=(*first, *reply.parts), help_lines=lines)


def _same_day_kinds(patient: Profile, state: State) -> list[str]:
    kinds = [each.kind for each in patient.concerns if each.category == "contact_today"]
    if state.same_day and state.turns - state.same_day.turn <= _LEGACY_REMINDED_TURNS:
        kinds += state.same_day.rules or [""]
    return [kind for kind in kinds if kind != UNSCREENABLE]
