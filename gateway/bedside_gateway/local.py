"""Credentials for whoever already holds the database: `bedside serve`, `chat` and tests."""

from collections.abc import Iterable
from typing import Any

from bedside_database import Database
from bedside_gateway.identifiers import new_id
from bedside_gateway.identity.audit import SYSTEM
from bedside_gateway.identity.callers import Permission, Role, staff
from bedside_gateway.identity.control import Access
from bedside_gateway.identity.links import LOCAL_STAFF
from bedside_gateway.identity.settings import AccessSettings
from bedside_gateway.patients.register import Patient, Patients, Person, as_writer
from bedside_serving.errors import BedsideError

DEMONSTRATION = "DEMO-001"


def open_access(database: Database, settings: AccessSettings) -> Access:
    return Access(database, settings, as_writer)


async def sign_in_links(
    access: Access, url: str | None = None, staff_url: str | None = None
) -> dict[str, str]:
    """New single-use links by label. The URLs are used where the settings name no address."""
    patients = access.settings.public_url or url or ""
    person, _ = await Patients(access.database).enrol(Patient(reference=DEMONSTRATION))
    chat = await access.links.for_writer(person.id)
    await access.audit.record(SYSTEM, "link.create", patient_id=person.patient_id)
    console = await access.links.for_staff(Role)
    await access.audit.record(SYSTEM, "link.create", subject="staff")
    return {
        "Patient chat": patients + chat.path,
        "Care-team console": (access.settings.staff_url or staff_url or patients) + console.path,
    }


async def writer_token(
    access: Access, *, reference: str = "", caregiver: bool = False, **details: Any
) -> str:
    """A session for the patient with this reference, or a new caregiver. Enrols them if need be."""
    person, _ = await Patients(access.database).enrol(
        Patient(reference=reference or new_id(), **details)
    )
    if caregiver:
        person = Person(patient_id=person.patient_id, relation="caregiver")
        await Patients(access.database).add_caregiver(person)
    link = await access.links.for_writer(person.id)
    if grant := await access.links.redeem(link.path.rpartition("/")[2], for_staff=False):
        return grant.token
    raise BedsideError("another link was made for this patient at the same moment; try again")


async def staff_token(
    access: Access, *roles: Role, name: str = LOCAL_STAFF, wards: Iterable[str] = ()
) -> str:
    operator = staff(id=f"local-{new_id()[:8]}", name=name, roles=roles, wards=wards)
    return access.sessions.open_for_staff(operator, new_id()).token


async def application_key(access: Access, *scopes: Permission, name: str = "local") -> str:
    return (await access.keys.create(name, scopes))[1]
