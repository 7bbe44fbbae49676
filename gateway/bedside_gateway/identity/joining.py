"""Opening a single-use link. GET only shows a button, since messaging apps preview links."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.encoders import jsonable_encoder
from fastapi.responses import JSONResponse, RedirectResponse
from starlette.exceptions import HTTPException

from bedside_database import DatabaseUnavailable, now
from bedside_gateway.dialogue import HelpLine, Phrasebook
from bedside_gateway.identity.callers import Operator, Writer
from bedside_gateway.identity.control import Access
from bedside_gateway.identity.cookies import Token, patients_url, set_cookie, staff_url
from bedside_gateway.identity.cross_site import require_same_origin
from bedside_gateway.identity.guards import (
    STAFF_COOKIE,
    WRITER_COOKIE,
    CurrentAccess,
    address,
    spend,
)
from bedside_gateway.identity.pages import page
from bedside_gateway.identity.sessions import Grant
from bedside_gateway.identity.signing import new_secret
from bedside_gateway.releases import CurrentReleases

CHAT = "/chat"
CONSOLE = "/console"
_BROWSER_COOKIE = "bedside_browser"
_SPENT = "this link has been used or has expired"

patient_router = APIRouter(tags=["sign-in"])
staff_router = APIRouter(tags=["sign-in"])


@patient_router.api_route("/join/{secret}", methods=["GET", "HEAD"], include_in_schema=False)
async def show_join(secret: str, request: Request, access: CurrentAccess) -> Response:
    # The QR code on the discharge sheet is the only bookmark that many patients will have.
    held = access.sessions.verify(request.cookies.get(WRITER_COOKIE, ""))
    if isinstance(held, Writer) and await access.links.led_to(secret, held.session_id):
        return RedirectResponse(CHAT, 303)
    name = "join"
    with suppress(DatabaseUnavailable):
        name = "someone_else" if await _displaces(secret, request, access) else name
    return _with_browser_secret(page(name), request, patients_url(request, access.settings))


@patient_router.post("/join/{secret}", response_model=Token)
async def join(
    secret: str,
    request: Request,
    access: CurrentAccess,
    releases: CurrentReleases,
    confirmed: Annotated[bool, Query(alias="replace", include_in_schema=False)] = False,
) -> Response:
    """Use up a patient's or caregiver's link. A browser gets a cookie and the chat page."""
    if not _is_browser(request):
        return _as_json(await _redeem(secret, request, access, for_staff=False))
    lines = _in_both_languages(releases.current.book)
    try:
        if not confirmed and await _displaces(secret, request, access):
            return page("someone_else", 409)
        grant = await _redeem(secret, request, access, for_staff=False)
    except DatabaseUnavailable:
        return page("busy", 503, help_lines=lines)
    except HTTPException as refusal:
        status = refusal.status_code
        return page("spent" if status == 410 else "busy", status, help_lines=lines)
    return enter(CHAT, WRITER_COOKIE, grant, patients_url(request, access.settings))


@staff_router.api_route("/sign-in/link/{secret}", methods=["GET", "HEAD"], include_in_schema=False)
async def show_staff_link(secret: str, request: Request, access: CurrentAccess) -> Response:
    held = access.sessions.verify(request.cookies.get(STAFF_COOKIE, ""))
    if isinstance(held, Operator) and await access.links.led_to(secret, held.session_id):
        return RedirectResponse(CONSOLE, 303)
    return _with_browser_secret(page("staff"), request, staff_url(request, access.settings))


@staff_router.post("/sign-in/link/{secret}", response_model=Token)
async def use_staff_link(secret: str, request: Request, access: CurrentAccess) -> Response:
    """Use up a staff link from `bedside serve` or `bedside keys link`."""
    try:
        grant = await _redeem(secret, request, access, for_staff=True)
    except HTTPException as refusal:
        if not _is_browser(request):
            raise
        return page("staff_failed", refusal.status_code, reason=refusal.detail)
    if not _is_browser(request):
        return _as_json(grant)
    return enter(CONSOLE, STAFF_COOKIE, grant, staff_url(request, access.settings))


def enter(path: str, cookie: str, grant: Grant, url: str) -> Response:
    response = RedirectResponse(path, 303)
    set_cookie(response, cookie, grant.token, until=grant.expires_at, url=url)
    return response


async def _redeem(secret: str, request: Request, access: Access, *, for_staff: bool) -> Grant:
    # Another site could otherwise sign a patient in as someone else, and read what they write.
    require_same_origin(request, access.settings)
    spend(access.limits.sign_ins, address(request))
    browser = request.cookies.get(_BROWSER_COOKIE, "")
    if (grant := await access.links.redeem(secret, for_staff=for_staff, browser=browser)) is None:
        raise HTTPException(410, _SPENT)
    await access.audit.record(grant.caller, "session.open", subject=grant.caller.session_id or "")
    return grant


async def _displaces(secret: str, request: Request, access: Access) -> bool:
    """Whether using this link would sign another person out of this browser."""
    held = access.sessions.verify(request.cookies.get(WRITER_COOKIE, ""))
    if not isinstance(held, Writer):
        return False
    return await access.links.writer_of(secret) not in (None, held.writer_id)


def _in_both_languages(book: Phrasebook) -> list[HelpLine]:
    pairs = zip(book.help_lines("zh-Hant"), book.help_lines("en"), strict=True)
    return [replace(a, name=" · ".join(dict.fromkeys((a.name, b.name)))) for a, b in pairs]


def _is_browser(request: Request) -> bool:
    return "text/html" in request.headers.get("accept", "")


def _as_json(grant: Grant) -> Response:
    token = Token(token=grant.token, expires_at=grant.expires_at)
    return JSONResponse(jsonable_encoder(token), headers={"Cache-Control": "no-store"})


def _with_browser_secret(response: Response, request: Request, url: str) -> Response:
    if _BROWSER_COOKIE not in request.cookies:
        set_cookie(
            response, _BROWSER_COOKIE, new_secret(), until=now() + timedelta(days=1), url=url
        )
    return response
