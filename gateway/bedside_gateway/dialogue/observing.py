"""What an answer or a figure comes to, beside the patient's earlier ones."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from bedside_gateway.dialogue.facts import (
    PHYSICAL,
    PSYCHOLOGICAL,
    Concern,
    EarlierReading,
    Finding,
    Profile,
    Reading,
    Utterance,
    Verdict,
)
from bedside_gateway.dialogue.phrasebook import Phrasebook
from bedside_packs.measures import Measure
from bedside_packs.protocols import Level, soonest

_DAY = 86_400
_CORRECTED_WITHIN = _DAY / 2
_STEADY_FOR = 15 * _DAY
"""A symptom that has not been told for this long is new when it returns."""
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Told:
    """A reading as it was given. One with no measure has only its level."""

    reading: Reading
    about: str
    red_flag: bool = False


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


def concern_about(about: str) -> Concern:
    if about in PSYCHOLOGICAL:
        return Concern(about)
    return Concern("contact_today", "" if about in PHYSICAL else about)


def figure(measure: Measure, value: float, check_in: str = "") -> Told:
    reached = [level for level, edge in measure.levels.items() if _worse(measure, value, edge) >= 0]
    level = soonest("none", *reached)
    return Told(
        Reading(measure=measure.id, value=value, level=level, check_in=check_in), measure.about
    )


def weigh(book: Phrasebook, told: Iterable[Told], patient: Profile, said: Utterance) -> Verdict:
    verdict = Verdict()
    for each in told:
        reading, measure = each.reading, book.measures.get(each.reading.measure)
        kept = measure is not None and not (measure.private and patient.caregiver)
        if measure and kept:
            earlier = [
                it
                for it in patient.readings
                if it.measure == measure.id and it.message != said.id and it.at <= said.at
            ]
            reading = _weighed(measure, each, earlier, said.at)
        verdict = verdict.joined(at_level(concern_about(each.about), reading.level)).joined(
            Verdict(readings=(reading,) * kept, worsening=reading.finding == "trend")
        )
    return verdict


def _weighed(measure: Measure, told: Told, earlier: Sequence[EarlierReading], at: float) -> Reading:
    reading = told.reading
    finding = "severe" if reading.level != "none" else _trend(measure, reading, earlier, at)
    level = "today" if finding == "trend" else reading.level
    could_be_known = finding and level in ("today", "none") and not told.red_flag
    if could_be_known and _known(measure, replace(reading, level=level), earlier, at):
        return replace(reading, level="none", finding="steady")
    return replace(reading, level=level, finding=finding)


def _trend(
    measure: Measure, reading: Reading, earlier: Sequence[EarlierReading], at: float
) -> Finding:
    trend, value = measure.trend, reading.value
    if trend is None or value is None:
        return ""
    if trend.reaching is not None and _worse(measure, value, trend.reaching) < 0:
        return ""
    changes, later = [0.0], float("inf")
    for each in earlier:
        # A second tap in one check-in corrects the first, as a second weight on one day does.
        corrected = bool(reading.check_in) and each.check_in == reading.check_in
        corrected |= measure.daily and later - each.at < _CORRECTED_WITHIN
        later = each.at
        if each.value is not None and not corrected and at - each.at <= trend.days * _DAY:
            changes.append(_change(measure, value, each.value) + _ROUNDING)
    if max(changes) >= trend.alert:
        return "trend"
    return "watch" if trend.watch and max(changes) >= trend.watch else ""


def _known(
    measure: Measure, reading: Reading, earlier: Sequence[EarlierReading], at: float
) -> bool:
    """A nurse has acknowledged as much, and it has been there ever since."""
    for each in (it for it in earlier if it.finding):
        if at - each.at > _STEADY_FOR:
            return False
        at = each.at
        if each.acknowledged and soonest(each.level, reading.level) == each.level:
            if reading.value is None or each.value is None:
                if reading.value == each.value:
                    return True
            elif _change(measure, reading.value, each.value) <= measure.again:
                return True
    return False


def _worse(measure: Measure, value: float, than: float) -> float:
    return value - than if measure.worse == "higher" else than - value


def _change(measure: Measure, value: float, than: float) -> float:
    percent = measure.trend and measure.trend.percent and than
    return _worse(measure, value, than) * (100 / than if percent else 1)
