"""Erasing a patient, but never a call for help that no nurse has dealt with."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial
from typing import Annotated

from sqlalchemy import Connection, delete

from bedside.alerts.v1 import alerts_pb2
from bedside_database import Database, now
from bedside_gateway.api.parts import provided
from bedside_gateway.conversations import checks, outbox, tables, turn_store
from bedside_gateway.conversations.events import is_about_safety
from bedside_gateway.conversations.memories import Memories
from bedside_gateway.conversations.records import Progress, Status
from bedside_gateway.conversations.relay import Relay
from bedside_gateway.conversations.spool import Spool
from bedside_gateway.identity.callers import Operator
from bedside_gateway.identity.control import Access
from bedside_gateway.patients import plans
from bedside_gateway.patients.register import Patients, locked
from bedside_gateway.patients.tables import patients
from bedside_gateway.services.alerts import stub
from bedside_gateway.services.connections import Services
from bedside_gateway.services.messages import call

ERASED = "patient.erase"
_SLOW_SECONDS = 30
# What the broker has not passed on by then is a dead letter, which has a notice of its own.
_IN_TRANSIT = timedelta(days=1)


@dataclass(frozen=True, kw_only=True)
class Eraser:
    database: Database
    services: Services
    access: Access
    memories: Memories
    spool: Spool
    relay: Relay
    inboxes: list[Callable[[str], Awaitable[bool]]] = field(default_factory=list)
    """Each says whether a channel holds a message of this patient's that is no turn yet."""

    async def erase(self, patient_id: str, *, by: Operator | None) -> str | None:
        """Returns what stands in the way, if anything does. A failure can be retried."""
        if obstacle := await self._obstacle(patient_id):
            return obstacle
        writer_ids = [person.id for person in await Patients(self.database).people(patient_id)]
        await self.access.links.cancel(writer_ids)
        await self.access.sessions.revoke_all(writer_ids)
        # They could write until just now.
        if obstacle := await self._obstacle(patient_id):
            return obstacle
        if by:
            await self.access.audit.record(by, ERASED, patient_id=patient_id)
        self.memories.forget(patient_id)
        await self.spool.remove(self._spooled(patient_id))

        def stop_plan(connection: Connection) -> None:
            """Or a check-in might begin a conversation between the steps below."""
            if locked(connection, patient_id):
                plans.change_plan(connection, patient_id, stopped_by="nurse", changed_at=now())

        def delete_words(connection: Connection) -> None:
            for table in (tables.conversations, tables.outbox):
                connection.execute(delete(table).filter_by(patient_id=patient_id))

        await self.database.write(stop_plan)
        await self.database.write(delete_words, timeout=_SLOW_SECONDS)
        request = alerts_pb2.ErasePatientRequest(patient_id=patient_id)
        await call(stub(self.services).ErasePatient, request, _SLOW_SECONDS)
        enrolment = delete(patients).filter_by(id=patient_id)
        await self.database.write(lambda connection: connection.execute(enrolment).close())
        return None

    async def _obstacle(self, patient_id: str) -> str | None:
        """Looks along the way that an event travels, so that none slips past between two looks."""
        arriving = [await holds(patient_id) for holds in self.inboxes]
        spooled = self._spooled(patient_id).values()
        events = [event for step in spooled for event in step.events]
        events += await self.database.read(partial(outbox.of, patient_id=patient_id))
        events += [event for event in self.relay.held() if event.patient_id == patient_id]
        due = {event.id for event in events if is_about_safety(event)}
        due |= {step.incoming.id for step in spooled if step.status is Status.UNSCREENED}
        since = now() - _IN_TRANSIT
        asked = await self.database.read(partial(checks.of, patient_id=patient_id, since=since))
        due |= {check.message_id for check in asked if check.due_at}
        due |= await self.database.read(
            lambda c: turn_store.needing_a_nurse(c, patient_id, since=since)
        )
        request = alerts_pb2.ExportPatientRequest(patient_id=patient_id)
        for record in (
            await call(stub(self.services).ExportPatient, request, _SLOW_SECONDS)
        ).records:
            unresolved = record.alert.state != alerts_pb2.STATE_RESOLVED or record.alert.HasField(
                "returns_at"
            )
            if unresolved and record.alert.kind == alerts_pb2.ALERT_KIND_SAFETY:
                return "this patient has an unresolved safety alert; a nurse must resolve it"
            due -= {key for event in record.events for key in (event.id, event.message_id)}
        return (
            "a message from this patient may need a nurse, and has not reached one yet"
            if due or any(arriving)
            else None
        )

    def _spooled(self, patient_id: str) -> dict[str, Progress]:
        entries = self.spool.entries()
        return {
            name: step
            for name, step in entries
            if step.incoming.conversation.patient_id == patient_id
        }


CurrentEraser = Annotated[Eraser, provided(Eraser)]
