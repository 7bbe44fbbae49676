"""Who read or changed what. Entries hold ids, never a patient's words or reference."""

import logging
from collections.abc import Collection
from dataclasses import asdict, dataclass
from datetime import datetime

from sqlalchemy import Connection, insert, or_, select

from bedside_database import Database, DatabaseUnavailable, now
from bedside_gateway.identifiers import BY_REFERENCE
from bedside_gateway.identity import tables
from bedside_gateway.identity.callers import Caller, Operator, Writer
from bedside_gateway.identity.metrics import AUDIT_UNSTORED
from bedside_serving.logs import request_id

SYSTEM = Operator(id="bedside", name="Bedside", kind="application", permissions=frozenset())
_OUTAGE_SECONDS = 0.5
_log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class AuditEntry:
    id: int = 0
    at: datetime
    actor_kind: str
    actor_id: str
    actor_name: str
    action: str
    subject: str
    patient_id: str | None
    request_id: str


class Audit:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._minute: datetime | None = None
        self._looks: set[tuple[str, str, str, str | None]] = set()

    async def record_look(
        self, operator: Operator, action: str, *, subject: str = "", patient_id: str | None = None
    ) -> None:
        """As `record`, but once a minute, for reads that the console repeats by itself."""
        if (minute := now().replace(second=0, microsecond=0)) != self._minute:
            self._minute, self._looks = minute, set()
        if (look := (operator.id, action, subject, patient_id)) not in self._looks:
            self._looks.add(look)
            await self.record(operator, action, subject=subject, patient_id=patient_id)

    async def record(
        self, caller: Caller, action: str, *, subject: str = "", patient_id: str | None = None
    ) -> None:
        """Falls back to the log: a nurse must be able to take an alert with this database down."""
        if caller.synthetic:
            return
        if patient_id and patient_id.startswith(BY_REFERENCE):
            patient_id = None
        kind: str
        if isinstance(caller, Writer):
            kind, actor, name, patient_id = caller.relation, caller.writer_id, "", caller.patient_id
        else:
            kind, actor, name = caller.kind, caller.id, caller.name
        row = asdict(
            AuditEntry(
                at=now(),
                actor_kind=kind,
                actor_id=actor,
                actor_name=name,
                action=action,
                subject=subject,
                patient_id=patient_id,
                request_id=request_id.get(),
            )
        )
        del row["id"]
        try:
            await self._database.write(
                lambda connection: connection.execute(insert(tables.audit), row).close(),
                timeout=None if self._database.up else _OUTAGE_SECONDS,
            )
        except DatabaseUnavailable:
            AUDIT_UNSTORED.inc()
            _log.error("audit entry not stored", extra={"audit": row})

    async def entries(
        self,
        *,
        limit: int | None = 100,
        before: int | None = None,
        patient_id: str | None = None,
        actor_id: str | None = None,
        action: str | None = None,
        containing: str = "",
    ) -> list[AuditEntry]:
        """Newest first."""
        columns = tables.audit.c
        query = select(tables.audit).order_by(columns.id.desc()).limit(limit)
        if before is not None:
            query = query.where(columns.id < before)
        if containing:
            searched = columns["actor_name", "action", "subject", "patient_id"]
            query = query.where(or_(*(c.icontains(containing, autoescape=True) for c in searched)))
        wanted = {"patient_id": patient_id, "actor_id": actor_id, "action": action}
        query = query.filter_by(**{name: value for name, value in wanted.items() if value})
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return [AuditEntry(**row._mapping) for row in rows]


def staff_names(connection: Connection, staff_ids: Collection[str]) -> dict[str, str]:
    """The name that each last acted under. Bedside keeps no other list of staff."""
    latest = select(tables.audit.c.actor_name).order_by(tables.audit.c.id.desc()).limit(1)
    found = {key: connection.scalar(latest.filter_by(actor_id=key)) for key in set(staff_ids)}
    return {key: name for key, name in found.items() if name}
