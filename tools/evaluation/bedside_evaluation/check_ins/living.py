"""Lives through the days: moves the clock, lets the gateway do what is due, and has people act."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import httpx
from rich.console import Console
from rich.progress import track

from bedside_database import clock, now
from bedside_evaluation.check_ins.courses import Course
from bedside_evaluation.check_ins.people import Caller, Nurse, Patient, Questions
from bedside_gateway.app import create_app
from bedside_gateway.assembly import Gateway
from bedside_gateway.identity.callers import Role
from bedside_gateway.local import DEMONSTRATION, staff_token
from bedside_gateway.services.alerts import every_alert
from bedside_text import LANGUAGES, localise

_AT_ONCE = 4
_RETURN_SECONDS = 30


@dataclass(frozen=True)
class Lived:
    patients: list[Patient]
    nurse: Nurse
    sent: dict[str, list[int]]
    """By patient, the day of each check-in."""


async def live(
    gateway: Gateway, courses: Sequence[Course], *, days: int, unattended: int = 0
) -> Lived:
    """Discharges them all `days` ago, and plays up to the present.

    The nurse leaves the last `unattended` days' work undone. The gateway must have no rate limits.
    """
    duty = gateway.wards.duty()
    zone, present = ZoneInfo(duty.time_zone if duty else "UTC"), now()
    discharged = present.astimezone(zone).date() - timedelta(days=days + 1)
    token = await staff_token(gateway.access, Role.NURSE, name="Demo nurse")
    transport = httpx.ASGITransport(create_app(gateway))
    async with httpx.AsyncClient(
        transport=transport, base_url="http://localhost", trust_env=False
    ) as client:
        nurse, console = Nurse(Caller(client, token)), Console(stderr=True)
        with clock.movable() as move_to:
            move_to(datetime.combine(discharged, time(15), zone))
            patients = [await _enrol(nurse.call, course, discharged) for course in courses]
            ward = _Ward(gateway, {each.id: each for each in patients}, nurse, move_to, present)
            for day in track(
                range(1, days + 1),
                "Living the days",
                console=console,
                transient=True,
                disable=not console.is_terminal,
            ):
                midnight = datetime.combine(discharged + timedelta(days=day), time(), zone)
                await ward.live(day, midnight, attended=day <= days - unattended)
        sent = {}
        for patient in patients:
            check_ins = (await nurse.call("GET", f"/v1/patients/{patient.id}/care"))["check_ins"]
            numbers = sorted((date.fromisoformat(it["day"]) - discharged).days for it in check_ins)
            sent[patient.id] = [day for day in numbers if day <= days]
    return Lived(patients, nurse, sent)


async def _enrol(call: Caller, course: Course, discharged: date) -> Patient:
    language = "en" if course.number % 4 == 3 else "zh-Hant"
    details = {
        "reference": f"DEMO-{course.number + 1:03}" if course.number else DEMONSTRATION,
        "name": f"{'Invented patient' if language == 'en' else '虛構病人'} {course.number + 1}",
        "language": language,
        "discharge_date": discharged.isoformat(),
        "treatment_phase": "after_surgery",
        "can_speak": course.number % 3 == 0,
        "restrictions": {"tracheostomy": "yes" if course.number % 7 == 6 else "no"},
    }
    enrolled = await call("POST", "/v1/patients", details)
    patient = Patient(course=course, id=enrolled["patient"]["id"], language=language)
    if course.opens_link:
        joined = await Caller(call.client, "")("POST", httpx.URL(enrolled["link"]["url"]).path)
        patient.call = Caller(call.client, joined["token"])
        begun = await patient.call("POST", "/v1/conversations")
        patient.path, patient.cursor = f"/v1/conversations/{begun['id']}", begun["cursor"]
    return patient


@dataclass
class _Ward:
    gateway: Gateway
    patients: dict[str, Patient]
    nurse: Nurse
    move_to: Callable[[datetime], None]
    present: datetime

    async def live(self, day: int, midnight: datetime, *, attended: bool) -> None:
        book = self.gateway.releases.current.book
        timing = book.plan.timing
        morning = midnight + timedelta(hours=timing.from_hour)
        questions = {
            (book.fill(localise(question.ask, language)), len(question.options) + 1): question
            for protocol in book.protocols.values()
            for question in protocol.questions
            for language in LANGUAGES
            if protocol.about
        }
        # Half an hour after each thing falls due, which leaves a slow machine time for all.
        for hours in (0, timing.later_hours + 0.5, timing.reminder_hours + 0.5):
            if await self._at(morning + timedelta(hours=hours)):
                await self._everyone(day, questions, first=not hours)
        for patient in self.patients.values():
            if patient.course.kind == "crisis" and patient.course.turns_on == day:
                await patient.cry_out()
        for hours in (timing.missed_hours_under_follow_up + 0.5, timing.missed_hours + 0.5):
            if await self._at(morning + timedelta(hours=hours)) and attended:
                await self._returns()
                await self.nurse.do_rounds(day, self.patients)

    async def _everyone(self, day: int, questions: Questions, *, first: bool) -> None:
        waiting = iter(self.patients.values())

        async def work() -> None:
            for patient in waiting:
                await patient.look(day, questions, first=first)

        await asyncio.gather(*(work() for _ in range(_AT_ONCE)))

    async def _at(self, moment: datetime) -> bool:
        """False if that is still to come."""
        if moment > self.present:
            return False
        await self._settled()
        # A round that the jump overtakes leaves what fell due for a second later.
        await self.gateway.scheduler.round()
        self.move_to(moment)
        await self.gateway.scheduler.round()
        await self._settled()
        return True

    async def _settled(self) -> None:
        while len(self.gateway.relay) or len(self.gateway.recorder.spool):  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    async def _returns(self) -> None:
        """Alerts keeps its own rounds, so wait for it to bring back what is due."""
        async with asyncio.timeout(_RETURN_SECONDS):
            while any(  # noqa: ASYNC110
                alert.returns_at.ToDatetime(UTC) <= now()
                for alert in await every_alert(self.gateway.services, most=500, returning=True)
            ):
                await asyncio.sleep(0.1)
