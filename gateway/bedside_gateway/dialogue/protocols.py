"""Runs a protocol: puts its question, and reads the answer.

An option's id says all that it means, so a tap is understood with no state, on any gateway.
"""

import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from bedside_gateway.dialogue import menus
from bedside_gateway.dialogue.facts import (
    PHYSICAL,
    PSYCHOLOGICAL,
    Concern,
    Profile,
    Settled,
    Utterance,
    Verdict,
)
from bedside_gateway.dialogue.phrasebook import Phrasebook
from bedside_gateway.dialogue.reply import Menu, Option
from bedside_gateway.dialogue.state import Run, State
from bedside_packs.protocols import LEVELS, Level, Protocol, Question
from bedside_text import Language, localise

_CATEGORIES = (*PHYSICAL, *PSYCHOLOGICAL)
# The message checked, the question, what is suspected, the points so far, and the option.
_CHOICE = re.compile(r"q\.([0-9a-f]{32}|)\.([0-9a-f]{8})\.([0-3])\.([0-9]{1,5})\.([0-7]|u)")
_NOT_SURE = "u"


@dataclass(frozen=True, kw_only=True)
class Answer:
    run: Run
    verdict: Verdict
    """What it tells, and the check that it settles."""
    advice: Mapping[Language, str] | None = None
    following: Run | None = None


def start(book: Phrasebook, suspected: Concern, checked: Utterance | None = None) -> Run:
    protocol, checked = book.protocol(suspected), checked or Utterance()
    first = protocol.questions[0].id
    return Run(
        suspected=suspected,
        protocol=protocol.id,
        question=first,
        message=checked.id,
        at=checked.at,
        text=checked.text,
    )


def menu(book: Phrasebook, run: Run, patient: Profile, language: Language) -> Menu | None:
    """None if a new release has taken the question away."""
    if not (found := _question(book, run)):
        return None
    protocol, question = found
    place = _CATEGORIES.index(run.suspected.category)
    stem = f"q.{run.message}.{_mark(protocol, question)}.{place}.{run.points}"
    options = [
        Option(id=f"{stem}.{number}", label=book.fill(localise(option.label, language)))
        for number, option in enumerate(question.options)
    ]
    options.insert(-1, Option(id=f"{stem}.{_NOT_SURE}", label=book.say("check.not_sure", language)))
    ask = (patient.caregiver and question.ask_caregiver) or question.ask
    return Menu(
        prompt=book.fill(localise(ask, language)),
        options=tuple(options),
        check=True,
        hint=book.say("check.hint", language),
    )


def label(book: Phrasebook, choice: str, language: Language) -> str:
    run = _parse(book, choice)
    shown = menu(book, run, Profile(), language) if run else None
    options = shown.options if shown else ()
    return next((option.label for option in options if option.id == choice), "")


def chosen(book: Phrasebook, state: State, patient: Profile, utterance: Utterance) -> Answer | None:
    """The answer given by a tap, or by an option's number or label. Of several, the worst."""
    choices = utterance.choices
    language = state.language or book.manifest.language
    if not choices and state.run and (shown := menu(book, state.run, patient, language)):
        choices = menus.typed_choices(shown, utterance.text)
    answers = [
        _answer(book, run, choice.rpartition(".")[2])
        for choice in choices
        if (run := _parse(book, choice))
    ]
    return max(answers, key=lambda each: _gravity(each.verdict), default=None)


def worded(book: Phrasebook, run: Run, text: str, *, worse: bool) -> Answer | None:
    """To a check, words that are not a clear no count as yes. A question is no answer."""
    found, talk = _question(book, run), book.lexicon.read(text)
    last = len(found[1].options) - 1 if found else 0
    if book.lexicon.denies(text) and not worse:
        return _answer(book, run, str(last))
    if last == 1 and (talk.says("yes") or book.lexicon.affirms(text)):
        return _answer(book, run, "0")
    if talk.only("yes", "maybe", "unsure"):
        return _answer(book, run, _NOT_SURE)
    asks = talk.says("nurse", "confused", "again", "about") or book.lexicon.may_ask(talk.rest)
    return _answer(book, run, _NOT_SURE) if run.timed and not asks else None


def at_level(concern: Concern, level: Level) -> Verdict:
    """What a level of this concern's protocol comes to."""
    if level == "none":
        return Verdict()
    if concern.category in PSYCHOLOGICAL:
        ideation = level != "today"
        return Verdict(
            suicidal_ideation=ideation, distress=not ideation, imminent=level == "emergency"
        )
    category = "emergency" if level == "emergency" else "contact_today"
    return replace(Verdict.of(Concern(category, concern.kind)), urgent_symptom=level == "urgent")


def lapse(state: State, message: str) -> State:
    """Its deadline no longer matters, so words stop counting as yes. It can still be answered."""
    if state.run and state.run.message == message:
        return replace(state, run=replace(state.run, lapsed=True))
    return state


def _answer(book: Phrasebook, run: Run, position: str) -> Answer:
    found = _question(book, run)
    if not found or position == _NOT_SURE or int(position) >= len(found[1].options):
        return _settling(Answer(run=run, verdict=Verdict.of(run.suspected)), "unsure")
    protocol, question = found
    option = question.options[int(position)]
    points, level, advice = run.points + option.points, option.level, option.advice
    if option.next:
        following = replace(run, question=option.next, points=points)
        if level == "none":
            return Answer(run=run, verdict=Verdict(), advice=advice, following=following)
        told = at_level(run.suspected, level)
        following = replace(following, message="", lapsed=False, suspected=told.concerns[0])
        return _settling(Answer(run=run, verdict=told, advice=advice, following=following), "yes")
    reached = [each for each in protocol.thresholds if each.points <= points]
    if band := max(reached, key=lambda each: each.points, default=None):
        level, advice = min(level, band.level, key=LEVELS.index), band.advice or advice
    answer = Answer(run=run, verdict=at_level(run.suspected, level), advice=advice)
    return _settling(answer, "no" if level == "none" else "yes")


def _settling(answer: Answer, outcome: Literal["yes", "no", "unsure"]) -> Answer:
    settled = Settled(answer.run.message, outcome) if answer.run.message else None
    return replace(answer, verdict=replace(answer.verdict, settled=settled))


def _gravity(verdict: Verdict) -> tuple[bool, ...]:
    now = verdict.suicidal_ideation or verdict.urgent_symptom
    return verdict.emergency or verdict.imminent, now, bool(verdict.concerns)


def _parse(book: Phrasebook, choice: str) -> Run | None:
    """A question that is no longer in the pack gives a run with no protocol."""
    if not (match := _CHOICE.fullmatch(choice)):
        return None
    message, mark, place, points, _ = match.groups()
    category = _CATEGORIES[int(place)]
    known = ((p, q) for p in book.protocols.values() for q in p.questions if _mark(p, q) == mark)
    protocol, question = next(((p.id, q.id) for p, q in known), ("", ""))
    suspected = Concern(category, "" if protocol in _CATEGORIES else protocol)
    return Run(
        suspected=suspected,
        protocol=protocol,
        question=question,
        points=int(points),
        message=message,
    )


def _question(book: Phrasebook, run: Run) -> tuple[Protocol, Question] | None:
    protocol = book.protocols.get(run.protocol)
    questions = protocol.questions if protocol else ()
    return next(
        ((protocol, each) for each in questions if protocol and each.id == run.question), None
    )


def _mark(protocol: Protocol, question: Question) -> str:
    """Names no risk, and changes with the options, so an old tap is never read against new ones."""
    meaning = [protocol.id, question.id, *((each.level, each.points) for each in question.options)]
    return f"{zlib.crc32(repr(meaning).encode()):08x}"
