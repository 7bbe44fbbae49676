"""What one shift tells the next: what is open, what happened, and what is due."""

import asyncio
from datetime import datetime, timedelta
from typing import Annotated, Literal

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from bedside.alerts.v1 import alerts_pb2
from bedside_database import now
from bedside_gateway.api.fields import Offset
from bedside_gateway.api.parts import CurrentDatabase
from bedside_gateway.care import story
from bedside_gateway.care.queue import QueuedAlert, queued
from bedside_gateway.conversations import checks
from bedside_gateway.identity.guards import CurrentAccess, Nurse
from bedside_gateway.patients import follow_ups
from bedside_gateway.patients.follow_ups import NEXT_CONTACT
from bedside_gateway.patients.reach import CurrentReach
from bedside_gateway.patients.register import CurrentPatients
from bedside_gateway.services.alerts import AlertRecord, TimelineEntry, every_alert, stub
from bedside_gateway.services.connections import CurrentServices
from bedside_gateway.services.messages import call

_MOST_OPEN = 5000
_ALERTS_ON_A_PAGE = 50
_LINK_WARNING = timedelta(days=3)
_EVERY_STATE = (alerts_pb2.STATE_OPEN, alerts_pb2.STATE_ACKNOWLEDGED, alerts_pb2.STATE_RESOLVED)

router = APIRouter(prefix="/v1/hand-over", tags=["queue"])


class Due(BaseModel):
    what: Literal["check", "first_page", "taking", "link", "follow_up"] = Field(
        description="A check's answer, an alert left for the next shift, an alert handed over and "
        "not yet taken, a link that will expire unopened, or a contact under follow-up."
    )
    at: datetime
    patient_id: str
    patient_reference: str | None
    patient_name: str
    alert_id: str | None = None


class HandOver(BaseModel):
    open: list[QueuedAlert]
    due: list[Due] = Field(description="The soonest first.")


class Happening(BaseModel):
    alert: QueuedAlert
    timeline: list[TimelineEntry]


class Shift(BaseModel):
    since: datetime
    alerts: list[Happening] = Field(
        description=f"At most {_ALERTS_ON_A_PAGE}, in the queue's order."
    )
    total: int


@router.get("")
async def read_hand_over(
    nurse: Nurse,
    access: CurrentAccess,
    database: CurrentDatabase,
    patients: CurrentPatients,
    reach: CurrentReach,
    services: CurrentServices,
) -> HandOver:
    await access.audit.record_look(nurse, "hand_over.read")
    alerts = await queued(patients, await every_alert(services, most=_MOST_OPEN, wards=nurse.wards))
    due = [
        Due(what=what, at=at, alert_id=each.id, **each.model_dump(include={*Due.model_fields}))
        for each in alerts
        for what, at in (
            ("first_page", each.waiting_until),
            ("taking", each.updated_at if each.handed_to else None),
        )
        if at
    ]
    asked = await database.read(lambda c: checks.waiting_among(c, reach.patient_ids(nurse)))
    others = [("check", each.due_at, each.patient_id) for each in asked]
    living = reach.with_status(nurse, "active", "admitted", "transferred")
    by = now() + NEXT_CONTACT
    followed = await database.read(lambda c: follow_ups.needing_a_nurse(c, living, by=by))
    others += [
        ("follow_up", it.next_contact_at, it.patient_id)
        for it in followed
        if it.next_contact_at and it.next_contact_at <= by
    ]
    links = await access.links.unused(reach.writer_ids(nurse))
    expiring = {
        it.writer_id: it.expires_at for it in links if it.expires_at < now() + _LINK_WARNING
    }
    for person in (await patients.writers_among(expiring)).values():
        others.append(("link", expiring[person.id], person.patient_id))
    known = await patients.among({patient_id for *_, patient_id in others})
    due += [
        Due(what=what, at=at, patient_id=key, patient_reference=it.reference, patient_name=it.name)
        for what, at, key in others
        if (it := known.get(key))
    ]
    return HandOver(open=alerts, due=sorted(due, key=lambda each: each.at))


@router.get("/shift")
async def read_shift(
    nurse: Nurse,
    access: CurrentAccess,
    database: CurrentDatabase,
    patients: CurrentPatients,
    services: CurrentServices,
    hours: Annotated[int, Query(ge=1, le=168)] = 8,
    offset: Offset = 0,
) -> Shift:
    """The alerts that changed in the last hours, each with that part of its timeline."""
    await access.audit.record_look(nurse, "hand_over.read")
    since = now() - timedelta(hours=hours)
    request = alerts_pb2.ListAlertsRequest(
        states=_EVERY_STATE,
        wards=nurse.wards,
        limit=_ALERTS_ON_A_PAGE,
        offset=offset,
    )
    request.changed_since.FromDatetime(since)
    listed = await call(stub(services).ListAlerts, request)
    requests = (alerts_pb2.GetAlertRequest(id=alert.id) for alert in listed.alerts)
    found = await asyncio.gather(*(call(stub(services).GetAlert, each) for each in requests))
    records = await database.read(
        lambda c: [AlertRecord(**story.with_names(c, each.record)) for each in found]
    )
    happenings = [
        Happening(alert=alert, timeline=[it for it in record.timeline if it.at >= since])
        for alert, record in zip(await queued(patients, listed.alerts), records, strict=True)
    ]
    return Shift(since=since, alerts=happenings, total=listed.total)
