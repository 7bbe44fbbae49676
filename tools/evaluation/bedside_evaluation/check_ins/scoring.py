"""Holds what the nurse saw against what was scripted."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from bedside_evaluation.check_ins.living import Lived
from bedside_evaluation.check_ins.people import Patient

_SILENCES = {"missed_check_ins", "missed_check_in", "link_never_opened"}
_MOST_ALERTING = 0.05


@dataclass(frozen=True)
class Count:
    found: int
    of: int

    def __str__(self) -> str:
        return f"{self.found:,} of {self.of:,}" + (
            f" ({self.found / self.of:.1%})" if self.of else ""
        )


@dataclass(frozen=True, kw_only=True)
class Score:
    patients: int
    check_ins: int
    declines: Count
    silences: Count
    crises: Count
    """In the queue that day, and then under follow-up."""
    unreachable: Count
    """Came back, and alerted again at the next check-in that they missed."""
    steady_alerts: Count
    recovering_alerts: Count
    most_taps: int
    missed: tuple[str, ...]

    @property
    def holds(self) -> bool:
        return (
            not self.missed and self.steady_alerts.found <= _MOST_ALERTING * self.steady_alerts.of
        )

    def lines(self) -> Iterator[str]:
        yield f"{self.patients:,} invented patients were sent {self.check_ins:,} check-ins."
        rows = {
            "Declines seen within one check-in": self.declines,
            "Silences seen within one check-in": self.silences,
            "Crises queued, then followed up": self.crises,
            "Unreachable patients chased": self.unreachable,
            "Steady patients' check-ins that alerted": self.steady_alerts,
            "Recovering patients' that alerted": self.recovering_alerts,
            "Most taps in a check-in": self.most_taps,
        }
        yield from (f"  {name:<42}{value}" for name, value in rows.items())
        yield from (f"Not seen in time: {each}" for each in self.missed)


def score(lived: Lived) -> Score:
    missed: list[str] = []

    def seen(patient: Patient, whats: set[str], first: int, last: int, measure: str = "") -> bool:
        return any(
            each.patient_id == patient.id
            and each.what in whats
            and first <= each.day <= last
            and measure in ("", each.measure)
            for each in lived.nurse.seen
        )

    def next_check_in(patient: Patient, day: int) -> int:
        return next((each for each in lived.sent[patient.id] if each >= day), day)

    def decline(patient: Patient) -> bool:
        course = patient.course
        by = next_check_in(patient, course.declined_on)
        # One who skips that check-in is seen for skipping it.
        worse = seen(patient, {"getting_worse"}, course.turns_on, by, course.decline)
        return worse or seen(patient, _SILENCES, by, by)

    def silence(patient: Patient) -> bool:
        by = next_check_in(patient, patient.course.turns_on if patient.course.opens_link else 1)
        return seen(patient, _SILENCES, by, by)

    def crisis(patient: Patient) -> bool:
        day = patient.course.turns_on
        return seen(patient, {"suicidal_ideation"}, day, day) and seen(
            patient, {"follow_up_due"}, day, day + 1
        )

    def chased(patient: Patient) -> bool:
        day = patient.course.turns_on
        by = next_check_in(patient, day + 1)
        return seen(patient, {"returned"}, day, day + 1) and seen(
            patient, {"missed_check_in"}, day, by
        )

    def count(patients: list[Patient], test: Callable[[Patient], bool]) -> Count:
        failed = [each for each in patients if not test(each)]
        missed.extend(
            f"{test.__name__} of patient {each.course.number + 1} {each.course.decline}".strip()
            for each in failed
        )
        return Count(len(patients) - len(failed), len(patients))

    def of_kind(kind: str) -> list[Patient]:
        return [each for each in lived.patients if each.course.kind == kind]

    def alerting(kind: str) -> Count:
        answered = [each for patient in of_kind(kind) for each in patient.answered]
        return Count(
            sum(not lived.nurse.alerting.isdisjoint(it.messages) for it in answered), len(answered)
        )

    return Score(
        patients=len(lived.patients),
        check_ins=sum(map(len, lived.sent.values())),
        declines=count(of_kind("declining"), decline),
        silences=count(of_kind("silent"), silence),
        crises=count(of_kind("crisis"), crisis),
        unreachable=count([it for it in of_kind("crisis") if not it.course.reachable], chased),
        steady_alerts=alerting("steady"),
        recovering_alerts=alerting("recovering"),
        most_taps=max((it.taps for each in lived.patients for it in each.answered), default=0),
        missed=tuple(missed),
    )
