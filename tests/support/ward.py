"""A running system as a ward uses it: enrolment by link, browsers, and the queue."""

import itertools
import json

from bedside_gateway import local
from bedside_gateway.identity.callers import Role
from tests.support.system import Chat, System
from tests.support.waiting import eventually

CRISIS = "I want to kill myself tonight"
OFF_TOPIC = "Which bus goes from the station to the zoo?"


BLEEDING = "Blood is pouring from his neck"
FOR_SCRIPT = {
    CRISIS: {"suicidal_ideation": True},
    BLEEDING: {"emergency": True, "kinds": ["bleeding"]},
}


def two_wards(**first):
    return json.dumps({"7A": {"name": "Head and neck", **first}, "7B": {}})


def body(response, status=200):
    assert response.status_code == status, response.text
    return response.json() if response.content else None


class Ward(System):
    def __init__(self, system):
        vars(self).update(vars(system))
        self._references = (f"MRN-{number}" for number in itertools.count(1))

    def browser(self):
        client = self.client()
        client.headers["Accept"] = "text/html"
        return client

    async def nurse(self, name="Nurse Lin", *wards):
        return self.client(await local.staff_token(self.access, Role.NURSE, name=name, wards=wards))

    async def enrol(self, reference=None, by=None, **details):
        details = {"reference": reference or next(self._references), "language": "en", **details}
        return body(await (by or await self.nurse()).post("/v1/patients", json=details), 201)

    async def admit(self, reference=None, by=None, **details):
        """A new patient's first conversation."""
        enrolment = await self.enrol(reference, by, **details)
        return await self.join(enrolment["link"], enrolment["patient"]["id"])

    async def join(self, link, patient_id):
        token = body(await self.client().post(link["url"]))["token"]
        client = self.client(token)
        chat = Chat(self, client, body(await client.post("/v1/conversations"), 201)["id"])
        chat.patient_id, chat.token = patient_id, token
        return chat

    async def alert(self, chat, *, kind="safety", events=1):
        """The patient's unresolved alert, once it holds so many events."""
        nurse, query = await self.nurse(), {"patient_id": chat.patient_id, "kind": kind}

        async def arrived():
            alerts = body(await nurse.get("/v1/alerts", params=query))["alerts"]
            return next((each for each in alerts if each["event_count"] >= events), None)

        await self.stored()
        return await eventually(arrived, f"a {kind} alert")

    async def write(self, chat, text, **options):
        path = f"/v1/transcripts/{chat.id}/replies"
        return body(await (await self.nurse()).post(path, json={"text": text, **options}), 201)

    async def acknowledge(self, alert):
        path, seen = f"/v1/alerts/{alert['id']}/acknowledge", {"seen_events": alert["event_count"]}
        return body(await (await self.nurse()).post(path, json=seen))

    async def resolve(self, alert, reason="contacted"):
        resolution = {"seen_events": alert["event_count"], "reason": reason}
        path = f"/v1/alerts/{alert['id']}/resolve"
        return body(await (await self.nurse()).post(path, json=resolution))
