"""Check-ins as a patient answers them, and the care that a nurse reads."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bedside_database import now
from tests.support.waiting import eventually
from tests.support.ward import CRISIS, body

TAIPEI = ZoneInfo("Asia/Taipei")
WELL = ("No pain", "No, the same or better", "No, as usual", "No", "No, all of it", "No")


class Care:
    """One patient, from both sides. Day 0 is ahead, since tokens expire by the real clock."""

    def __init__(self, ward, nurse, chat, move_to):
        self.ward, self.nurse, self.chat, self.move_to = ward, nurse, chat, move_to
        self.path = f"/v1/patients/{chat.patient_id}"
        self.reply = None

    async def at(self, day, hour, minute=0):
        """Move the clock, and let the gateway do what is due."""
        await self.ward.stored()
        # A round that the jump overtakes leaves what fell due for a second later.
        await self.ward.gateway.scheduler.round()
        self.move_to(moment(day, hour, minute))
        await self.ward.gateway.scheduler.round()

    async def started(self, chat=None):
        """The replies that Bedside began by itself, after the welcome."""
        messages = (await (chat or self.chat).messages())[1:]
        return [it["reply"] for it in messages if it["reply"] and not it["in_reply_to"]]

    async def asked(self, chat=None):
        found = [each for each in await self.started(chat) if each["menu"]]
        self.reply = found[-1] if found else None
        return found

    async def send(self):
        sent = body(await self.nurse.post(f"{self.path}/check-ins"), 201)
        await self.asked()
        return sent

    async def say(self, text="", chat=None, **message):
        turn = await (chat or self.chat).say(text, **message)
        self.reply = turn["reply"]
        return turn

    async def tap(self, *labels, chat=None):
        for label in labels:
            offered = [*(self.reply["menu"] or {}).get("options", ()), *self.reply["actions"]]
            (choice,) = [each["id"] for each in offered if each["label"] == label]
            turn = await self.say(choice=choice, chat=chat)
        return turn

    async def read(self, what):
        await self.ward.stored()
        return body(await self.nurse.get(f"{self.path}/{what}"))

    async def values(self, measure):
        found = (await self.read("observations"))["observations"]
        return [each["value"] for each in found if each["measure"] == measure]

    async def outcomes(self):
        return [each["outcome"] for each in reversed((await self.read("care"))["check_ins"])]

    async def alerts(self):
        """The unresolved ones, once all that was raised has arrived."""
        await self.ward.stored()
        await eventually(lambda: not len(self.ward.gateway.relay), "delivery")
        query = {"patient_id": self.chat.patient_id, "kind": "safety"}
        return body(await self.nurse.get("/v1/alerts", params=query))["alerts"]

    async def resolve(self, reason="contacted", **more):
        (alert,) = await self.alerts()
        resolution = {"seen_events": alert["event_count"], "reason": reason, **more}
        return body(await self.nurse.post(f"/v1/alerts/{alert['id']}/resolve", json=resolution))

    async def follow_up(self, reason="contacted", **more):
        await self.say(CRISIS)
        return await self.resolve(reason, **more)

    async def reasons(self):
        await self.ward.stored()
        listed = body(await self.nurse.get("/v1/worklist"))["patients"]
        own = (it["reasons"] for it in listed if it["patient_id"] == self.chat.patient_id)
        return [reason["why"] for reason in next(own, ())]

    async def caregiver(self, *, named=False):
        added = body(await self.nurse.post(f"{self.path}/caregivers", json={"name": "Mei"}), 201)
        if named:
            body(
                await self.nurse.patch(
                    f"{self.path}/plan", json={"caregiver_id": added["caregiver"]["id"]}
                )
            )
        return await self.ward.join(added["link"], self.chat.patient_id)


_DAY_0 = now().astimezone(TAIPEI).date() + timedelta(days=2)


def day(number):
    return _DAY_0 + timedelta(days=number)


def moment(number, hour, minute=0):
    return datetime(*day(number).timetuple()[:3], hour, minute, tzinfo=TAIPEI)
