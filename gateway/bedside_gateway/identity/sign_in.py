"""Staff sign-in from a browser: the authorization code flow with PKCE."""

import re
from contextlib import suppress
from datetime import timedelta

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from starlette.exceptions import HTTPException

from bedside_database import now
from bedside_gateway.api.refusals import forbidden, unauthenticated
from bedside_gateway.identifiers import new_id
from bedside_gateway.identity.control import Access
from bedside_gateway.identity.cookies import SIGNED_OUT_COOKIE, note_sign_out, set_cookie, staff_url
from bedside_gateway.identity.guards import STAFF_COOKIE, CurrentAccess, address, spend
from bedside_gateway.identity.joining import CONSOLE, enter
from bedside_gateway.identity.pages import page
from bedside_gateway.identity.signing import new_secret

_CALLBACK = "/sign-in/callback"
_FLOW_COOKIE = "bedside_sign_in"
_FLOW_LIFE = timedelta(minutes=10)
_CONSOLE_PAGE = re.compile(rf"{CONSOLE}(?:[#?][\w#=&/.-]{{0,200}})?", re.ASCII)
_NO_PROVIDER = (
    "no identity provider is set (BEDSIDE_OIDC_CLIENT_ID); use the link that `bedside serve` "
    "printed, or make one with `bedside keys link`"
)

router = APIRouter(include_in_schema=False)


@router.get("/sign-in")
async def start(request: Request, access: CurrentAccess, next: str = CONSOLE) -> Response:
    if not access.settings.oidc_client_id:
        return page("staff_failed", 404, reason=_NO_PROVIDER)
    url = staff_url(request, access.settings)
    flow = {name: new_secret() for name in ("state", "nonce", "verifier")}
    try:
        target = await access.provider.authorization_url(
            redirect_uri=url + _CALLBACK, afresh=SIGNED_OUT_COOKIE in request.cookies, **flow
        )
    except HTTPException as refusal:
        return page("staff_failed", refusal.status_code, reason=refusal.detail)
    # The browser carries the flow, so that any gateway can finish it.
    flow["next"] = next if _CONSOLE_PAGE.fullmatch(next) else CONSOLE
    until = now() + _FLOW_LIFE
    response = RedirectResponse(target, 303, {"Cache-Control": "no-store"})
    set_cookie(
        response, _FLOW_COOKIE, access.signer.sign("flow", flow, until), until=until, url=url
    )
    return response


@router.get(_CALLBACK)
async def finish(
    request: Request, access: CurrentAccess, code: str = "", state: str = ""
) -> Response:
    try:
        response = await _sign_in(request, access, code, state)
    except HTTPException as refusal:
        response = page("staff_failed", refusal.status_code, reason=refusal.detail)
    response.delete_cookie(_FLOW_COOKIE)
    return response


@router.get("/sign-in/end")
async def end(request: Request, access: CurrentAccess) -> Response:
    """Where the console goes once its own session has ended, to end the provider's too."""
    target = None
    if access.settings.oidc_client_id:
        with suppress(HTTPException):
            target = await access.provider.sign_out_url()
    response = RedirectResponse(
        target or f"{CONSOLE}?signed-out", 303, {"Cache-Control": "no-store"}
    )
    note_sign_out(request, response, access.settings)
    return response


async def _sign_in(request: Request, access: Access, code: str, state: str) -> Response:
    spend(access.limits.sign_ins, address(request))
    flow = access.signer.verify(request.cookies.get(_FLOW_COOKIE, ""), "flow")
    if flow is None or flow["state"] != state:
        raise unauthenticated("this sign-in was not started in this browser, or took too long")
    if not code:
        raise unauthenticated("the identity provider did not sign you in")
    url = staff_url(request, access.settings)
    operator = await access.provider.exchange(
        code, redirect_uri=url + _CALLBACK, nonce=flow["nonce"], verifier=flow["verifier"]
    )
    if not operator.roles:
        await access.audit.record(operator, "session.refuse")
        raise forbidden(
            "your account has no Bedside role; see BEDSIDE_OIDC_ROLES_CLAIM and BEDSIDE_OIDC_ROLES"
        )
    session_id = new_id()
    await access.audit.record(operator, "session.open", subject=session_id)
    grant = access.sessions.open_for_staff(operator, session_id)
    response = enter(flow["next"], STAFF_COOKIE, grant, url)
    response.delete_cookie(SIGNED_OUT_COOKIE)
    return response
