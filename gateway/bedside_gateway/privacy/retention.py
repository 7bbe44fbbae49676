"""The hourly sweep: what is past the retention period, and what has simply run out."""

import asyncio
import logging
from collections.abc import Collection
from datetime import datetime, timedelta

import grpc
from sqlalchemy import ColumnElement, Table, delete, exists, select, tuple_

from bedside.alerts.v1 import alerts_pb2
from bedside_database import Database, DatabaseUnavailable, now
from bedside_gateway.conversations.tables import conversations, messages, tallies, turns
from bedside_gateway.conversations.tallies import quarter
from bedside_gateway.identity.audit import SYSTEM
from bedside_gateway.identity.tables import audit, links, sessions
from bedside_gateway.patients.tables import (
    check_ins,
    contacts,
    follow_up_dues,
    follow_ups,
    patients,
    safety_plan_entries,
    writers,
)
from bedside_gateway.privacy.erasure import ERASED, Eraser
from bedside_gateway.services.alerts import every_alert, stub
from bedside_gateway.services.messages import call

_log = logging.getLogger(__name__)
_FIRST_SWEEP_SECONDS = 60
_SWEEP_SECONDS = 3600
_SYNTHETIC_LIFE = timedelta(days=7)
_BATCH = 200
_BATCH_SECONDS = 30
_MOST_UNRESOLVED = 20_000


async def keep_sweeping(eraser: Eraser) -> None:
    """Safe on any number of gateways at once."""
    await asyncio.sleep(_FIRST_SWEEP_SECONDS)
    while True:
        try:
            await sweep(eraser, at=now())
        except (DatabaseUnavailable, grpc.aio.AioRpcError):
            _log.warning("the retention sweep was cut short, and will run again in an hour")
        await asyncio.sleep(_SWEEP_SECONDS)


async def sweep(eraser: Eraser, *, at: datetime) -> None:
    database = eraser.database
    await _delete(database, sessions, sessions.c.expires_at < at)
    # A used link still leads its own phone to the chat, for as long as the session lasts.
    leads_somewhere = exists().where(sessions.c.id == links.c.session_id)
    await _delete(database, links, (links.c.expires_at < at) & ~leads_somewhere)
    long_ago = at - _SYNTHETIC_LIFE
    old = conversations.c.synthetic & (conversations.c.created_at < long_ago)
    await _delete(database, conversations, old)
    await _delete(database, patients, patients.c.synthetic & _departed(long_ago))
    await _erase_again(eraser)
    if days := eraser.access.settings.retention_days:
        await _expire(eraser, before=at - timedelta(days=days))


async def _erase_again(eraser: Eraser) -> None:
    """Another gateway's spool can bring an erased patient's message back."""
    erased = exists().where(
        audit.c.patient_id == conversations.c.patient_id, audit.c.action == ERASED
    )
    enrolled = exists().where(patients.c.id == conversations.c.patient_id)
    query = select(conversations.c.patient_id).distinct().where(~enrolled, erased)
    for patient_id in await eraser.database.read(lambda c: c.scalars(query).all()):
        await eraser.erase(patient_id, by=None)


async def _expire(eraser: Eraser, *, before: datetime) -> None:
    """A patient with an unresolved alert keeps everything: a nurse has yet to read it."""
    unresolved = await every_alert(eraser.services, most=_MOST_UNRESOLVED)
    unresolved += await every_alert(eraser.services, most=_MOST_UNRESOLVED, returning=True)
    if len(unresolved) >= _MOST_UNRESOLVED:
        _log.error("too many alerts are unresolved for the retention sweep to run")
        return
    held = {alert.patient_id for alert in unresolved}
    counts = await _expire_rows(eraser.database, before, held)
    request = alerts_pb2.ExpireRequest()
    request.before.FromDatetime(before)
    counts["alerts"] = (await call(stub(eraser.services).Expire, request, _BATCH_SECONDS)).alerts
    if any(counts.values()):
        summary = " ".join(f"{name}={count}" for name, count in counts.items())
        await eraser.access.audit.record(SYSTEM, "retention.sweep", subject=summary)


async def _expire_rows(
    database: Database, before: datetime, held: Collection[str]
) -> dict[str, int]:
    unfinished = select(turns.c.conversation_id).where(turns.c.due_at.is_not(None)).correlate(None)
    free = conversations.c.patient_id.not_in(held) & conversations.c.id.not_in(unfinished)
    idle = await _delete(database, conversations, free & (conversations.c.updated_at < before))
    # A conversation that is still in use loses its old messages.
    in_use = select(conversations.c.id).where(free, conversations.c.created_at < before)
    await _delete(
        database, turns, turns.c.conversation_id.in_(in_use) & (turns.c.received_at < before)
    )
    await _delete(
        database,
        tallies,
        tallies.c.conversation_id.in_(in_use) & (tallies.c.quarter < quarter(before)),
    )
    old = messages.c.conversation_id.in_(in_use) & (messages.c.created_at < before)
    later = safety_plan_entries.alias("later")
    replaced = exists().where(
        later.c.patient_id == safety_plan_entries.c.patient_id,
        later.c.section == safety_plan_entries.c.section,
        later.c.at > safety_plan_entries.c.at,
    )
    care = {
        check_ins: (check_ins.c.sent_at < before) & check_ins.c.outcome.is_not(None),
        contacts: contacts.c.at < before,
        follow_up_dues: follow_up_dues.c.at < before,
        follow_ups: (follow_ups.c.ended_at < before) & follow_ups.c.report_due_at.is_(None),
        # The plan in use stays for as long as the patient does.
        safety_plan_entries: (safety_plan_entries.c.at < before) & replaced,
    }
    return {
        **{
            table.name: await _delete(database, table, past & table.c.patient_id.not_in(held))
            for table, past in care.items()
        },
        "conversations": idle,
        "messages": await _delete(database, messages, old),
        "patients": await _delete(
            database, patients, patients.c.id.not_in(held) & _departed(before)
        ),
    }


def _departed(before: datetime) -> ColumnElement[bool]:
    """Enrolled before then, and left with no conversation, no follow-up and no way in."""
    theirs = writers.c.patient_id == patients.c.id
    return (
        (patients.c.created_at < before)
        & ~exists().where(conversations.c.patient_id == patients.c.id)
        & ~exists().where(follow_ups.c.patient_id == patients.c.id)
        & ~exists().where(theirs, links.c.writer_id == writers.c.id, links.c.used_at.is_(None))
        & ~exists().where(
            theirs, sessions.c.writer_id == writers.c.id, sessions.c.revoked_at.is_(None)
        )
    )


async def _delete(database: Database, table: Table, which: ColumnElement[bool]) -> int:
    """In small transactions, between which patients' messages can be written."""
    key = tuple_(*table.primary_key)
    batch = select(*table.primary_key).where(which).limit(_BATCH)
    total = 0
    while ids := await database.read(lambda c: c.execute(batch).all(), timeout=_BATCH_SECONDS):
        statement = delete(table).where(key.in_([*map(tuple, ids)]), which)
        total += await database.write(lambda c: c.execute(statement).rowcount)  # noqa: B023
    return total
