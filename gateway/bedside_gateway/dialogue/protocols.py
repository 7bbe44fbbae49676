"""Runs a protocol: puts its question, and reads the answer.

An option's id says all that it means, so a tap is understood with no state, on any gateway.
"""

import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from bedside_gateway.dialogue import menus, observing
from bedside_gateway.dialogue.facts import (
    PHYSICAL,
    PSYCHOLOGICAL,
    Concern,
    Profile,
    Reading,
    Settled,
    Step,
    Utterance,
    Verdict,
)
from bedside_gateway.dialogue.observing import Told, at_level
from bedside_gateway.dialogue.phrasebook import Phrasebook
from bedside_gateway.dialogue.reply import Menu, Option
from bedside_gateway.dialogue.state import Run, State
from bedside_packs import protocols as written
from bedside_packs.measures import Measure
from bedside_packs.protocols import Protocol, Question, Threshold, soonest
from bedside_text import Language, localise

_CATEGORIES = (*PHYSICAL, *PSYCHOLOGICAL)
# The message checked, the question, what is suspected, the points so far, and the option.
# A check-in has its own id for the first, and `c` for the third.
_CHOICE = re.compile(r"q\.([0-9a-f]{32}|)\.([0-9a-f]{8})\.([0-3c])\.([0-9]{1,5})\.([0-7]|u)")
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


def start_check_in(book: Phrasebook, name: str, patient: Profile, check_in: str) -> Run | None:
    """None if there is no such protocol, or it has nothing to ask of this writer."""
    protocol = book.protocols.get(name)
    first = _for_writer(protocol, protocol.questions[0].id, patient) if protocol else None
    if first is None:
        return None
    return Run(
        suspected=Concern("contact_today"), protocol=name, question=first.id, check_in=check_in
    )


def menu(book: Phrasebook, run: Run, patient: Profile, language: Language) -> Menu | None:
    """None if a new release has taken the question away."""
    if not (found := _question(book, run)):
        return None
    protocol, question = found
    place = "c" if run.check_in else _CATEGORIES.index(run.suspected.category)
    stem = f"q.{run.message or run.check_in}.{_mark(protocol, question)}.{place}.{run.points}"
    options = [
        Option(id=f"{stem}.{number}", label=book.fill(localise(option.label, language)))
        for number, option in enumerate(question.options)
    ]
    neither = book.say("check.not_sure" if options else "check_in.skip", language)
    options.insert(-1, Option(id=f"{stem}.{_NOT_SURE}", label=neither))
    hint = "check_in.which" if question.options else "check_in.hint_figure"
    ask = (patient.caregiver and question.ask_caregiver) or question.ask
    return Menu(
        prompt=book.fill(localise(ask, language)),
        options=tuple(options),
        check=True,
        numbered=not typed_measure(book, run),
        hint=book.say(hint if typed_measure(book, run) else "check.hint", language),
    )


def typed_measure(book: Phrasebook, run: Run) -> Measure | None:
    """The measure whose figure would answer this question."""
    found = _question(book, run) if run.check_in else None
    measure = book.measures.get(found[1].measure or "") if found else None
    return measure if measure and measure.words else None


def wants_figure(book: Phrasebook, run: Run) -> bool:
    found = _question(book, run)
    return found is not None and not found[1].options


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
        # To a question about pain, "7" may be the seventh option or a score.
        scored = not shown.numbered and len(shown.options) > 1
        if not (scored and menus.numbers(utterance.text)):
            choices = menus.typed_choices(shown, utterance.text)
    answers = [
        _in_check_in(book, run, position, patient, utterance, language)
        if run.check_in
        else _answer(book, run, position)
        for choice in choices
        if (run := _parse(book, choice)) and (position := choice.rpartition(".")[2])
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


def worded_in_check_in(
    book: Phrasebook, state: State, patient: Profile, said: Utterance
) -> Answer | None:
    """A figure, a clear no or "I don't know". Other words are no answer, and no reason to worry."""
    run, text = state.run, said.text.strip()
    if not (run and (found := _question(book, run))):
        return None
    options, language = found[1].options, state.language or book.manifest.language
    if measure := typed_measure(book, run):
        position = bool(options) and set(menus.numbers(text)) & set(range(1, len(options) + 2))
        values = book.figures.read(text, about="" if position else measure.id).values
        if measure.id in values:
            told = [
                observing.figure(book.measures[name], value, run.check_in)
                for name, value in values.items()
            ]
            return _going_on(book, run, told, None, patient, said)
    if book.lexicon.denies(text) or book.lexicon.read(text).only("unsure"):
        last = str(len(options) - 1) if options and book.lexicon.denies(text) else _NOT_SURE
        return _in_check_in(book, run, last, patient, said, language)
    return None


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
    if option.about:
        run = replace(run, suspected=observing.concern_about(option.about))
    if name := option.next or question.then:
        following = replace(run, question=name, points=points)
        if level == "none":
            return Answer(run=run, verdict=Verdict(), advice=advice, following=following)
        told = at_level(run.suspected, level)
        following = replace(following, message="", lapsed=False, suspected=told.concerns[0])
        return _settling(Answer(run=run, verdict=told, advice=advice, following=following), "yes")
    if band := _band(protocol, points):
        level, advice = soonest(level, band.level), band.advice or advice
    answer = Answer(run=run, verdict=at_level(run.suspected, level), advice=advice)
    return _settling(answer, "no" if level == "none" else "yes")


def _in_check_in(
    book: Phrasebook, run: Run, position: str, patient: Profile, said: Utterance, language: Language
) -> Answer:
    if not (found := _question(book, run)):
        return Answer(run=run, verdict=Verdict())
    protocol, question = found
    if not question.options:
        return _going_on(book, run, [], None, patient, said)
    if position == _NOT_SURE or int(position) >= len(question.options):
        not_sure = {language: book.say("check.not_sure", language)}
        option = written.Option(label=not_sure, level=question.unsure)
    else:
        option = question.options[int(position)]
    reading = Reading(
        measure=question.measure or "",
        value=option.value,
        answer=book.fill(localise(option.label, language)),
        level=option.level,
        check_in=run.check_in,
    )
    told = Told(reading, option.about or question.about or protocol.about or "", option.red_flag)
    return _going_on(book, run, [told], option, patient, said)


def _going_on(
    book: Phrasebook,
    run: Run,
    told: list[Told],
    option: written.Option | None,
    patient: Profile,
    said: Utterance,
) -> Answer:
    found = _question(book, run)
    assert found
    protocol, question = found
    points, advice = (run.points + option.points, option.advice) if option else (run.points, None)
    coming = _for_writer(protocol, (option and option.next) or question.then, patient)
    whole = not (patient.caregiver and any(each.private for each in protocol.questions))
    if whole and not coming and (protocol.thresholds or protocol.measure):
        band = _band(protocol, points)
        total = Reading(
            measure=protocol.measure or "",
            value=points,
            level=band.level if band else "none",
            check_in=run.check_in,
        )
        told, advice = [*told, Told(total, protocol.about or "")], (band and band.advice) or advice
    verdict = observing.weigh(book, told, patient, said)
    # A figure may be left out, so one who has got that far is neither reminded nor missed.
    finished = verdict.crisis or not (coming and (coming.options or coming.then))
    return Answer(
        run=run,
        verdict=replace(verdict, step=Step("finished" if finished else "answered", run.check_in)),
        advice=advice,
        following=replace(run, question=coming.id, points=points, repeats=0) if coming else None,
    )


def _for_writer(protocol: Protocol, name: str | None, patient: Profile) -> Question | None:
    """That question, or the next after it that may be put to this writer."""
    question = next((each for each in protocol.questions if each.id == name), None)
    if question and question.private and patient.caregiver:
        return _for_writer(protocol, question.then, patient)
    return question


def _band(protocol: Protocol, points: int) -> Threshold | None:
    reached = (each for each in protocol.thresholds if each.points <= points)
    return max(reached, key=lambda each: each.points, default=None)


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
    known = ((p, q) for p in book.protocols.values() for q in p.questions if _mark(p, q) == mark)
    protocol, question = next(((p.id, q.id) for p, q in known), ("", ""))
    run = Run(
        suspected=Concern("contact_today"), protocol=protocol, question=question, points=int(points)
    )
    if place == "c":
        return replace(run, check_in=message) if message else None
    suspected = Concern(_CATEGORIES[int(place)], "" if protocol in _CATEGORIES else protocol)
    return replace(run, suspected=suspected, message=message)


def _question(book: Phrasebook, run: Run) -> tuple[Protocol, Question] | None:
    protocol = book.protocols.get(run.protocol)
    questions = protocol.questions if protocol else ()
    return next(
        ((protocol, each) for each in questions if protocol and each.id == run.question), None
    )


def _mark(protocol: Protocol, question: Question) -> str:
    """Names no risk, and changes with the options, so an old tap is never read against new ones."""
    options = ((each.level, each.points, each.value, each.about) for each in question.options)
    meaning = [protocol.id, question.id, *options]
    return f"{zlib.crc32(repr(meaning).encode()):08x}"
