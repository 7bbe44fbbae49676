"""What callers can do with their own session: look at it, renew it and end it."""

from datetime import datetime
from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from bedside_gateway.api.refusals import unauthenticated
from bedside_gateway.identity.callers import Permission, Role
from bedside_gateway.identity.cookies import note_sign_out, patients_url, set_cookie
from bedside_gateway.identity.guards import (
    STAFF_COOKIE,
    WRITER_COOKIE,
    CurrentAccess,
    CurrentOperator,
    CurrentWriter,
    spend,
)

patient_router = APIRouter(prefix="/v1/session", tags=["session"])
staff_router = APIRouter(prefix="/v1/me", tags=["session"])


class Renewal(BaseModel):
    token: str | None
    """Null for a browser, whose new token is in its cookie and out of any script's reach."""
    expires_at: datetime


class Me(BaseModel):
    id: str
    name: str
    kind: Literal["staff", "application"]
    roles: list[Role]
    permissions: list[Permission]
    wards: list[str]
    """Empty means all."""


@patient_router.post("/renew")
async def renew_session(
    request: Request, response: Response, writer: CurrentWriter, access: CurrentAccess
) -> Renewal:
    """Extend the session, under the newest signing key. The chat page does this on each visit."""
    spend(access.limits.requests, writer.writer_id)
    if (grant := await access.sessions.renew(writer)) is None:
        raise unauthenticated("the session has ended")
    if "authorization" in request.headers:
        return Renewal(token=grant.token, expires_at=grant.expires_at)
    url = patients_url(request, access.settings)
    set_cookie(response, WRITER_COOKIE, grant.token, until=grant.expires_at, url=url)
    return Renewal(token=None, expires_at=grant.expires_at)


@patient_router.delete("", status_code=204)
async def end_session(response: Response, writer: CurrentWriter, access: CurrentAccess) -> None:
    """Sign out. Coming back takes a new link."""
    await access.sessions.revoke(writer.session_id)
    await access.audit.record(writer, "session.end", subject=writer.session_id)
    response.delete_cookie(WRITER_COOKIE)


@staff_router.get("")
async def who_am_i(operator: CurrentOperator) -> Me:
    return Me(
        id=operator.id,
        name=operator.name,
        kind=operator.kind,
        roles=sorted(operator.roles),
        permissions=sorted(operator.permissions),
        wards=sorted(operator.wards),
    )


@staff_router.delete("/session", status_code=204)
async def sign_out(
    request: Request, response: Response, operator: CurrentOperator, access: CurrentAccess
) -> None:
    """End a console session. Keys and the provider's own tokens are not affected."""
    if operator.session_id:
        await access.sessions.revoke_staff(operator.session_id)
        await access.audit.record(operator, "session.end", subject=operator.session_id)
    response.delete_cookie(STAFF_COOKIE)
    note_sign_out(request, response, access.settings)
