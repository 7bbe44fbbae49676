"""The FastAPI dependencies that stand before every `/v1` route."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.exceptions import HTTPException

from bedside_gateway.api.parts import provided
from bedside_gateway.api.refusals import forbidden, too_many, unauthenticated
from bedside_gateway.identity import passes
from bedside_gateway.identity.audit import Audit
from bedside_gateway.identity.callers import Caller, Operator, Permission, Writer
from bedside_gateway.identity.control import Access
from bedside_gateway.identity.cross_site import require_same_origin
from bedside_gateway.identity.keys import KEY_PREFIX
from bedside_gateway.identity.limits import RateLimit
from bedside_gateway.identity.metrics import REFUSED

# Two cookies, so that one browser can hold a patient's page beside the console.
WRITER_COOKIE = "bedside_session"
STAFF_COOKIE = "bedside_staff"
_LONGEST_TOKEN = 16_384

_scheme = HTTPBearer(
    auto_error=False,
    description="A session token, an application key or the identity provider's access token.",
)
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(_scheme)]


CurrentAccess = Annotated[Access, provided(Access)]
CurrentAudit = Annotated[Audit, provided(Audit)]


async def _writer(request: Request, access: CurrentAccess, bearer: _Bearer) -> Writer:
    with _counted():
        caller = await _identify(request, access, bearer, WRITER_COOKIE)
        if not isinstance(caller, Writer):
            raise forbidden("this route is for a patient's or caregiver's session")
        return caller


async def _operator(request: Request, access: CurrentAccess, bearer: _Bearer) -> Operator:
    with _counted():
        caller = await _identify(request, access, bearer, STAFF_COOKIE)
        if not isinstance(caller, Operator):
            raise forbidden("this route is for staff and applications")
        spend(_limit_of(caller, access), caller.id)
        if given := request.headers.get(passes.HEADER):
            return replace(caller, passes=passes.subjects(access.signer, given))
        return caller


CurrentWriter = Annotated[Writer, Depends(_writer)]
"""Touches no database and takes from no rate limit: a crisis reply must get past it."""
CurrentOperator = Annotated[Operator, Depends(_operator)]


def require(*permissions: Permission) -> Any:
    """A dependency that gives the `Operator`, if they hold any of these permissions."""

    async def permitted(operator: CurrentOperator) -> Operator:
        with _counted():
            if operator.permissions.isdisjoint(permissions):
                raise forbidden(f"this route needs the permission {' or '.join(permissions)}")
        return operator

    return Depends(permitted)


Nurse = Annotated[Operator, require(Permission.CARE)]
Admin = Annotated[Operator, require(Permission.ADMINISTER)]


def spend(limit: RateLimit, caller: str) -> None:
    """Take one request from the caller's limit, or raise 429."""
    if wait := limit.take(caller):
        raise too_many(wait)


def address(request: Request) -> str:
    return request.client.host if request.client else ""


async def _identify(
    request: Request, access: Access, bearer: HTTPAuthorizationCredentials | None, cookie: str
) -> Caller:
    token = bearer.credentials if bearer else request.cookies.get(cookie)
    if not token:
        raise unauthenticated("sign in, or send Authorization: Bearer")
    if len(token) > _LONGEST_TOKEN or not token.isascii():
        raise unauthenticated("the credentials are not valid")
    if not bearer:
        require_same_origin(request, access.settings)
    if caller := access.sessions.verify(token):
        return caller
    if not bearer:
        raise unauthenticated("the session has ended")
    if not token.startswith(KEY_PREFIX):
        return await access.provider.bearer(token)
    if application := access.keys.verify(token):
        return application
    # It may have been made a moment ago, by another process.
    spend(access.limits.sign_ins, address(request))
    await access.keys.refresh()
    if application := access.keys.verify(token):
        return application
    raise unauthenticated("the key is unknown or revoked")


def _limit_of(operator: Operator, access: Access) -> RateLimit:
    if operator.kind == "staff":
        return access.limits.requests
    return access.limits.synthetic if operator.synthetic else access.limits.applications


@contextmanager
def _counted() -> Iterator[None]:
    try:
        yield
    except HTTPException as refusal:
        REFUSED.labels(refusal.status_code).inc()
        raise
