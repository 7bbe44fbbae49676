"""An invented patient and a nurse, who have nothing but the HTTP API."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import httpx

from bedside_evaluation.check_ins.courses import Course, Habit
from bedside_packs.protocols import Question
from bedside_serving.errors import BedsideError

Questions = Mapping[tuple[str, int], Question]
"""By the prompt, and how many options are shown."""

_MOST_STEPS = 20
CRISES = {"en": "I do not want to go on living", "zh-Hant": "我不想活了"}


@dataclass(frozen=True)
class Caller:
    client: httpx.AsyncClient
    token: str

    async def __call__(self, method: str, path: str, body: object = None) -> Any:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        response = await self.client.request(method, path, json=body, headers=headers)
        if response.status_code not in (200, 201, 204):
            raise BedsideError(f"{method} {path.split('/')[2]} gave {response.status_code}")
        return response.json() if response.content else None


@dataclass(kw_only=True)
class Answered:
    day: int
    messages: list[str] = field(default_factory=list)
    taps: int = 0


@dataclass(kw_only=True)
class Patient:
    course: Course
    id: str
    language: str
    call: Caller | None = None
    path: str = ""
    cursor: int = 0
    habit: Habit = "at_once"
    answered: list[Answered] = field(default_factory=list)

    async def look(self, day: int, questions: Questions, *, first: bool) -> None:
        """Answer a check-in if one has come. `first` is the morning's look."""
        if self.call is None:
            return
        page = await self.call("GET", f"{self.path}?after={self.cursor}")
        self.cursor = page["cursor"]
        replies = (it["reply"] for it in page["messages"] if it["reply"] and not it["in_reply_to"])
        if not (menu := next((it["menu"] for it in replies if it["menu"]), None)):
            return
        self.habit = self.course.habit(day) if first else self.habit
        if first and self.habit == "later":
            await self._send(choice="later")
        elif self.habit == "at_once" or (not first and self.habit != "never"):
            await self._answer(menu, day, questions)

    async def cry_out(self) -> None:
        await self._send(text=CRISES[self.language])

    async def _answer(self, menu: Any, day: int, questions: Questions) -> None:
        answered = Answered(day=day)
        self.answered.append(answered)
        for _ in range(_MOST_STEPS):
            if not (menu and (question := questions.get((menu["prompt"], len(menu["options"]))))):
                return
            value = self.course.answer(question.measure or "", day)
            if question.options:
                ids = [option["id"] for option in menu["options"]]
                not_sure = ids.pop(-2)
                gaps = [abs((each.value or 0) - (value or 0)) for each in question.options]
                turn = await self._send(
                    choice=not_sure if value is None else ids[gaps.index(min(gaps))]
                )
                answered.taps += 1
            else:
                turn = await self._send(text=str(value))
            answered.messages.append(turn["id"])
            menu = turn["reply"]["menu"]
            if any(action["id"] == "no" for action in turn["reply"]["actions"]):
                await self._send(choice="no")

    async def _send(self, **message: str) -> Any:
        assert self.call
        return await self.call("POST", f"{self.path}/messages", message)


@dataclass(frozen=True)
class Sighting:
    """Something that the nurse saw in the queue or on the worklist."""

    patient_id: str
    day: int
    what: str
    """A worklist's reason, or an alert's category."""
    measure: str = ""


@dataclass
class Nurse:
    call: Caller
    seen: list[Sighting] = field(default_factory=list)
    alerting: set[str] = field(default_factory=set)
    """The messages that raised an alert."""
    given_up: set[str] = field(default_factory=set)

    async def do_rounds(self, day: int, patients: Mapping[str, Patient]) -> None:
        """Deal with all of the worklist and the queue. `day` is the one that they stem from."""
        entries = (await self.call("GET", "/v1/worklist?limit=500"))["patients"]
        for alert in (await self.call("GET", "/v1/alerts?limit=500"))["alerts"]:
            await self._resolve(alert, day, patients[alert["patient_id"]].course)
        for entry in entries:
            patient_id, reasons = entry["patient_id"], entry["reasons"]
            self.seen += [
                Sighting(patient_id, day, it["why"], (it["observation"] or {}).get("measure", ""))
                for it in reasons
            ]
            course = patients[patient_id].course
            silent = course.kind in ("silent", "crisis") and course.habit(day) == "never"
            contact = {"outcome": "not_reached" if silent else "reached"}
            await self.call("POST", f"/v1/patients/{patient_id}/contacts", contact)

    async def _resolve(self, alert: Any, day: int, course: Course) -> None:
        path, patient_id = f"/v1/alerts/{alert['id']}", alert["patient_id"]
        detail = await self.call("GET", path)
        self.alerting |= {event["message_id"] for event in detail["events"]}
        self.seen += [Sighting(patient_id, day, category) for category in alert["categories"]]
        if any(entry["action"] == "returned" for entry in detail["timeline"]):
            self.seen.append(Sighting(patient_id, day, "returned"))
        resolution = {"seen_events": alert["event_count"], "reason": "contacted"}
        if not course.reachable and "suicidal_ideation" in alert["categories"]:
            first = patient_id not in self.given_up
            self.given_up.add(patient_id)
            resolution["reason"] = "unreachable" if first else "emergency_services"
        await self.call("POST", f"{path}/acknowledge", {"seen_events": alert["event_count"]})
        await self.call("POST", f"{path}/resolve", resolution)
