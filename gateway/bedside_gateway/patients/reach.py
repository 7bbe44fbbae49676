"""Which patients a member of staff may see. Another ward's is answered as if there were none."""

from typing import Annotated

from sqlalchemy import ColumnElement, Select, select

from bedside_events.urgency import DEFAULT_WARD
from bedside_gateway.api.parts import provided
from bedside_gateway.api.refusals import not_found
from bedside_gateway.identity import passes
from bedside_gateway.identity.callers import Operator
from bedside_gateway.patients.register import Patient, Patients, Person, Status
from bedside_gateway.patients.tables import patients, writers
from bedside_gateway.services.wards import Wards


class Reach:
    def __init__(self, register: Patients, wards: Wards) -> None:
        self._register = register
        self._wards = wards

    def has_ward(self, operator: Operator, ward: str) -> bool:
        return not operator.wards or self._wards.holding(ward) in operator.wards

    def cares_for(self, operator: Operator, patient_id: str, ward: str) -> bool:
        """A page's pass lets her read and reply, but not change the enrolment."""
        return self.has_ward(operator, ward) or passes.subject(patient_id) in operator.passes

    async def patient(self, operator: Operator, patient_id: str, *, paged: bool = False) -> Patient:
        """Raises 404. A synthetic key, which is not audited, must never reach a real patient."""
        patient = await self._register.get(patient_id)
        if patient is None or patient.synthetic != operator.synthetic:
            raise not_found("patient")
        if not self.cares_for(operator, patient_id if paged else "", patient.ward):
            raise not_found("patient")
        return patient

    async def person(self, operator: Operator, patient_id: str, writer_id: str) -> Person:
        await self.patient(operator, patient_id)
        for person in await self._register.people(patient_id):
            if person.id == writer_id and not person.removed_at:
                return person
        raise not_found("person")

    async def includes(self, operator: Operator, patient_id: str) -> bool:
        """Also for one who is not enrolled, whom an application has raised an alert about."""
        patient = await self._register.get(patient_id) if operator.wards else None
        return self.cares_for(operator, patient_id, patient.ward if patient else "")

    def patient_ids(self, operator: Operator) -> Select[str]:
        """The real patients of her wards."""
        real = select(patients.c.id).filter_by(synthetic=False).correlate(None)
        hers: ColumnElement[bool] = patients.c.ward.in_(operator.wards)
        if DEFAULT_WARD in operator.wards:
            names = [*self._wards.names]
            hers |= patients.c.ward.not_in(names) if self._wards.known else patients.c.ward == ""
        return real.where(hers) if operator.wards else real

    def with_status(self, operator: Operator, *statuses: Status) -> Select[str]:
        return self.patient_ids(operator).where(patients.c.status.in_(statuses))

    def limit(self, operator: Operator) -> Select[str] | None:
        """The same, or None for one who sees all."""
        return self.patient_ids(operator) if operator.wards else None

    def writer_ids(self, operator: Operator) -> Select[str]:
        return select(writers.c.id).where(writers.c.patient_id.in_(self.patient_ids(operator)))


CurrentReach = Annotated[Reach, provided(Reach)]
