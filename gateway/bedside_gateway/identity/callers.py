"""The two kinds of caller, and what each role and scope permits."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from bedside_text import Language

Relation = Literal["patient", "caregiver"]


class Permission(StrEnum):
    SCREEN = "screen"
    ALERT = "alert"
    REVIEW = "review"
    REGISTER = "register"
    """The part of `enrol` that opens no chat of a patient who is enrolled already."""
    ENROL = "enrol"
    CARE = "care"
    KNOWLEDGE = "knowledge"
    CANDIDATES = "candidates"
    OVERVIEW = "overview"
    ADMINISTER = "administer"
    SYNTHETIC = "synthetic"
    """Marks everything that its holder causes as synthetic, so no role has it."""


class Role(StrEnum):
    NURSE = "nurse"
    EDITOR = "editor"
    ADMIN = "admin"


_P = Permission
_GRANTS = {
    Role.NURSE: {_P.CARE, _P.ENROL, _P.SCREEN, _P.ALERT, _P.REVIEW, _P.OVERVIEW},
    Role.EDITOR: {_P.KNOWLEDGE, _P.CANDIDATES, _P.SCREEN, _P.REVIEW, _P.OVERVIEW},
    Role.ADMIN: {_P.ADMINISTER, _P.OVERVIEW},
}
SCOPES = frozenset(
    {_P.SCREEN, _P.ALERT, _P.REVIEW, _P.REGISTER, _P.ENROL, _P.KNOWLEDGE, _P.SYNTHETIC}
)
"""What an application key can hold. Reading patients' words always takes a named person."""


def granted(roles: Iterable[Role]) -> frozenset[Permission]:
    return frozenset(permission for role in roles for permission in _GRANTS[role])


@dataclass(frozen=True, kw_only=True)
class Writer:
    """A patient or caregiver. All of it comes from the signed session, none from the database."""

    patient_id: str
    writer_id: str
    relation: Relation
    session_id: str
    language: Language
    can_speak: bool | None = None
    synthetic: bool = False
    name: str = ""
    ward: str = ""


@dataclass(frozen=True, kw_only=True)
class Operator:
    """A member of staff or one of the hospital's applications."""

    id: str
    name: str
    kind: Literal["staff", "application"]
    permissions: frozenset[Permission]
    roles: frozenset[Role] = frozenset()
    session_id: str | None = None
    wards: frozenset[str] = frozenset()
    """None means all."""
    passes: frozenset[str] = frozenset()
    """The subjects of the page passes that came with this request."""

    def may(self, permission: Permission) -> bool:
        return permission in self.permissions

    @property
    def synthetic(self) -> bool:
        return self.may(Permission.SYNTHETIC)


Caller = Writer | Operator


def staff(
    *,
    id: str,
    name: str,
    roles: Iterable[Role],
    wards: Iterable[str] = (),
    session_id: str | None = None,
) -> Operator:
    held = frozenset(roles)
    return Operator(
        id=id,
        name=name,
        kind="staff",
        permissions=granted(held),
        roles=held,
        wards=frozenset(wards),
        session_id=session_id,
    )
