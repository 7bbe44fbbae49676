"""Storing what arrives, once."""

import uuid
from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from operator import attrgetter

from sqlalchemy import Connection, bindparam, select

from bedside_alerts import alerts as life
from bedside_alerts.alerts import Alert, TimelineEntry
from bedside_alerts.events import DeadLetter, Event, Kind, Record, StaffReply
from bedside_alerts.ladder import Ladder
from bedside_alerts.paging.pages import nudge, unstored_page
from bedside_alerts.store import changes, deliveries, returns, rows
from bedside_alerts.store.notices import raise_notice
from bedside_alerts.store.tables import UNRESOLVED, alerts, dead_letters, events, receipts
from bedside_database import insert_new

_UNRESOLVED_OF_PATIENT = rows.SELECT_ALERTS.where(
    UNRESOLVED, alerts.c.synthetic_run == bindparam("run"), alerts.c.patient_id == bindparam("of")
).with_for_update(key_share=True)
_STILL_HELD = select(events.c.id).where(events.c.id.in_(bindparam("ids", expanding=True)))


def record(
    connection: Connection, records: Sequence[Record], ladder: Ladder, now: datetime
) -> list[Record]:
    """Returns those that were new. Locks are taken in sorted order, so replicas never deadlock."""
    distinct = {each.id: each for each in records}
    # An alert can outlive the receipts of its events.
    held = set(connection.scalars(_STILL_HELD, {"ids": list(distinct)}))
    unheld = sorted(distinct.keys() - held)
    fresh = {id_ for id_ in unheld if insert_new(connection, receipts, {"id": id_, "at": now})}
    new = [each for each in distinct.values() if each.id in fresh]
    patient = attrgetter("patient_id")
    readable = sorted((each for each in new if not isinstance(each, DeadLetter)), key=patient)
    for patient_id, group in groupby(readable, patient):
        rows.lock_patient(connection, patient_id)
        for each in group:
            found = connection.execute(
                _UNRESOLVED_OF_PATIENT, {"run": each.synthetic_run, "of": patient_id}
            )
            unresolved = {alert.kind: alert for alert in map(rows.to_alert, found)}
            if isinstance(each, Event):
                _file_event(connection, each, unresolved, ladder, now)
            elif not each.synthetic_run:
                _note_reply(connection, each, unresolved, ladder, now)
    for letter in (each for each in new if isinstance(each, DeadLetter)):
        _set_aside(connection, letter, ladder, now)
    return new


def _set_aside(connection: Connection, letter: DeadLetter, ladder: Ladder, now: datetime) -> None:
    row = {name: value for name, value in vars(letter).items() if name in dead_letters.c}
    insert_new(connection, dead_letters, row | {"at": now})
    detail = f"a record from {letter.source} was set aside: {letter.cause}"
    raise_notice(connection, ladder.contacts, now, kind="dead_letter", detail=detail)
    if (event := letter.refused) and not event.synthetic_run:
        names = [each.name for each in ladder.of(event.ward).recipients(event.urgency, 0, now)]
        page = unstored_page(event, 0, ladder, now)
        deliveries.enqueue(connection, page, names, patient_id=event.patient_id)


def _file_event(
    connection: Connection,
    event: Event,
    unresolved: dict[Kind, Alert],
    ladder: Ladder,
    now: datetime,
) -> None:
    alert = unresolved.get(event.kind)
    crisis = unresolved.get(Kind.SAFETY)
    if event.kind is Kind.REQUEST and crisis and crisis.urgency.round_the_clock:
        # Someone in crisis who asks for a nurse must not be left until the morning.
        alert = crisis
    elif event.kind is Kind.REQUEST and event.to_nurse:
        alert = max(unresolved.values(), key=attrgetter("urgency"), default=None)
    if alert:
        change = life.joined(alert, event, ladder, now)
    else:
        change = life.opened(uuid.uuid4().hex, event, ladder, now)
    changes.save(connection, change, ladder, new=alert is None)
    row = {name: value for name, value in vars(event).items() if name in events.c}
    row |= {"alert_id": change.alert.id, "position": change.alert.event_count, "received_at": now}
    connection.execute(events.insert(), row)


def _note_reply(
    connection: Connection,
    reply: StaffReply,
    unresolved: dict[Kind, Alert],
    ladder: Ladder,
    now: datetime,
) -> None:
    if reply.automatic_at and returns.is_withdrawn(
        connection, reply.patient_id, reply.automatic_at
    ):
        return
    for alert in () if reply.automatic_at else unresolved.values():
        rows.touch_alert(connection, alert.id, now)
        rows.add_entries(
            connection, alert.id, [TimelineEntry(now, "replied", actor=reply.staff_id)]
        )
    names = [contact.name for contact in ladder.contacts.nudge]
    deliveries.enqueue(connection, nudge(reply, now), names, patient_id=reply.patient_id)
