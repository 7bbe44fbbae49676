"""For administrators: application keys and the audit."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from bedside_gateway.api.fields import Body, Id, Limit, Line, Name
from bedside_gateway.api.refusals import not_found
from bedside_gateway.identity.audit import AuditEntry
from bedside_gateway.identity.callers import Permission
from bedside_gateway.identity.guards import Admin, CurrentAccess
from bedside_gateway.identity.keys import ApplicationKey

router = APIRouter(prefix="/v1", tags=["administration"])


class NewKey(Body):
    name: Name
    scopes: list[Permission] = Field(max_length=20)


class IssuedKey(BaseModel):
    key: ApplicationKey
    secret: str = Field(description="Shown this once.")


@router.get("/keys")
async def list_keys(admin: Admin, access: CurrentAccess) -> list[ApplicationKey]:
    return await access.keys.all()


@router.post("/keys", status_code=201)
async def create_key(body: NewKey, admin: Admin, access: CurrentAccess) -> IssuedKey:
    key, secret = await access.keys.create(body.name, body.scopes)
    await access.audit.record(admin, "key.create", subject=key.id)
    return IssuedKey(key=key, secret=secret)


@router.delete("/keys/{key_id}", status_code=204)
async def revoke_key(key_id: Id, admin: Admin, access: CurrentAccess) -> None:
    if not await access.keys.revoke(key_id):
        raise not_found("key")
    await access.audit.record(admin, "key.revoke", subject=key_id)


@router.get("/audit")
async def read_audit(
    admin: Admin,
    access: CurrentAccess,
    patient_id: Id | None = None,
    actor_id: Id | None = None,
    action: Id | None = None,
    search: Line = "",
    before: Annotated[int | None, Query(ge=1, lt=2**63)] = None,
    limit: Limit = 100,
) -> list[AuditEntry]:
    """Newest first. For the next page, pass the last entry's id as `before`."""
    entries = await access.audit.entries(
        limit=limit,
        before=before,
        patient_id=patient_id,
        actor_id=actor_id,
        action=action,
        containing=search,
    )
    await access.audit.record(admin, "audit.read")
    return entries
