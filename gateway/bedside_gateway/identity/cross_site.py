"""Refuse changes that another site asks a signed-in browser to make."""

from urllib.parse import urlsplit

from fastapi import Request

from bedside_gateway.api.refusals import forbidden
from bedside_gateway.identity.settings import AccessSettings

_SAFE_METHODS = ("GET", "HEAD", "OPTIONS")


def require_same_origin(request: Request, settings: AccessSettings) -> None:
    """Browsers set both headers themselves, so pages need no token.

    SameSite cookies alone would trust every other application under the hospital's domain.
    A request with neither header is not from a browser, and so carries nobody else's cookie.
    """
    if request.method in _SAFE_METHODS:
        return
    if site := request.headers.get("sec-fetch-site"):
        allowed = site in ("same-origin", "none")
    elif (origin := request.headers.get("origin")) is not None:
        allowed = origin in (settings.public_url, settings.staff_url) or _same_host(origin, request)
    else:
        allowed = True
    if not allowed:
        raise forbidden("this request came from another site")


def _same_host(origin: str, request: Request) -> bool:
    try:
        return urlsplit(origin).netloc == request.headers.get("host")
    except ValueError:
        return False
