"""A ward whose patients are on LINE."""

from functools import partial

from sqlalchemy import func, select

from bedside_gateway.channels.line.tables import line_events
from tests.support.phone import Phone
from tests.support.waiting import eventually
from tests.support.ward import Ward, body


class LineWard(Ward):
    def __init__(self, ward, line):
        vars(self).update(vars(ward), line=line)

    def phone(self):
        return Phone(self.line, self.client(), self.url)

    async def linked(self, **details):
        """A new patient's phone, with `patient_id`, `link` and the conversation's `id`."""
        enrolment = await self.enrol(**details)
        return await self.link(enrolment["link"], enrolment["patient"]["id"])

    async def link(self, link, patient_id, phone=None):
        phone = phone or self.phone()
        await phone.say(link["line_text"])
        await self.settled()
        record = body(await (await self.nurse()).get(f"/v1/patients/{patient_id}"))
        theirs = (it for it in record["conversations"] if it["writer_id"] == link["writer_id"])
        phone.patient_id, phone.link, phone.id = patient_id, link, next(theirs)["id"]
        return phone

    async def settled(self):
        """Every event so far has been dealt with."""
        due = select(func.count()).where(line_events.c.due_at.is_not(None))
        count = partial(self.gateway.database.read, lambda connection: connection.scalar(due))

        async def done():
            return not len(self.gateway.line.inbox.spool) and not await count()

        await eventually(done, "LINE's events to be dealt with")
        await self.stored()

    async def transcript(self, phone, author=None):
        await self.stored()
        found = body(await (await self.nurse()).get(f"/v1/transcripts/{phone.id}"))["messages"]
        return [each for each in found if author in (None, each["author"])]

    async def delivery(self, phone, message_id, state):
        async def reached():
            found = await self.transcript(phone)
            return any((each["id"], each["delivery"]) == (message_id, state) for each in found)

        await eventually(reached, f"the message to be {state}")
