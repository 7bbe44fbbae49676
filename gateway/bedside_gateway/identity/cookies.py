"""How a session reaches a browser, and at which address a browser reaches us."""

from datetime import datetime, timedelta

from fastapi import Request, Response
from pydantic import BaseModel

from bedside_database import now
from bedside_gateway.identity.settings import AccessSettings

SIGNED_OUT_COOKIE = "bedside_signed_out"
"""Someone signed out in this browser, so whoever signs in next must say who she is."""


class Token(BaseModel):
    token: str
    expires_at: datetime


def patients_url(request: Request, settings: AccessSettings) -> str:
    return settings.public_url or str(request.base_url).rstrip("/")


def staff_url(request: Request, settings: AccessSettings) -> str:
    return settings.staff_url or patients_url(request, settings)


def set_cookie(response: Response, name: str, value: str, *, until: datetime, url: str) -> None:
    """Lax, because people arrive from a text message or a page; `cross_site` guards changes."""
    response.set_cookie(
        name,
        value,
        max_age=int((until - now()).total_seconds()),
        secure=url.startswith("https:"),
        httponly=True,
        samesite="lax",
    )


def note_sign_out(request: Request, response: Response, settings: AccessSettings) -> None:
    if settings.oidc_client_id:
        until, url = now() + timedelta(days=365), staff_url(request, settings)
        set_cookie(response, SIGNED_OUT_COOKIE, "1", until=until, url=url)
