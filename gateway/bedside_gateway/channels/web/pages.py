"""Serves the pages and their files. They hold no patient's data, so they need no credentials."""

import hashlib
import json
from dataclasses import asdict
from functools import cache
from html import escape
from pathlib import Path
from string import Template

import yaml
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from bedside_gateway.api.errors import Problem
from bedside_gateway.api.parts import CurrentSettings
from bedside_gateway.identity.guards import CurrentAccess
from bedside_gateway.releases import CurrentReleases
from bedside_text import LANGUAGES, localise

_HERE = Path(__file__).parent
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
# With Trusted Types required, the browser itself refuses any string given to it as markup.
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self' data: blob:; media-src blob:; connect-src 'self'; worker-src 'self'; "
    "form-action 'self'; "
    "frame-ancestors 'none'; base-uri 'none'; require-trusted-types-for 'script'; "
    "trusted-types worker",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Robots-Tag": "noindex",
}

patient_router = APIRouter(include_in_schema=False)
staff_router = APIRouter(include_in_schema=False)
shared_router = APIRouter(include_in_schema=False)


@patient_router.get("/")
async def to_chat() -> Response:
    return RedirectResponse("/chat")


@staff_router.get("/")
async def to_console() -> Response:
    return RedirectResponse("/console")


@patient_router.get("/chat")
async def chat(releases: CurrentReleases, settings: CurrentSettings) -> Response:
    """The help lines are in the page itself, so they show with no session, script or server."""
    book = releases.current.book
    lines = {name: [asdict(line) for line in book.help_lines(name)] for name in LANGUAGES}
    plain = "".join(
        f"<li>{escape(line.name)} {escape(line.number)}</li>"
        for line in book.help_lines(book.manifest.language)
    )
    given = {"words": _words("chat"), "helpLines": lines, "language": book.manifest.language}
    return _page("chat", given | {"demo": settings.demo}, help_lines=plain)


@staff_router.get("/console")
async def console(access: CurrentAccess, settings: CurrentSettings) -> Response:
    has_provider = bool(access.settings.oidc_client_id)
    return _page(
        "console", {"words": _words("console"), "hasProvider": has_provider, "demo": settings.demo}
    )


@patient_router.get("/chat-offline.js")
async def offline_worker(request: Request) -> Response:
    """A service worker reaches only the paths beside and below its own."""
    return _asset(request, "chat", "offline.js")


@patient_router.get("/static/chat/{name}")
async def chat_file(name: str, request: Request) -> Response:
    return _asset(request, "chat", name)


@staff_router.get("/static/console/{name}")
async def console_file(name: str, request: Request) -> Response:
    return _asset(request, "console", name)


@shared_router.get("/static/shared/{name}")
async def shared_file(name: str, request: Request) -> Response:
    return _asset(request, "shared", name)


def _page(name: str, given: object, **parts: str) -> Response:
    # Escaped, so that a pack's text cannot close the element that carries it.
    data = json.dumps(given, ensure_ascii=False).replace("<", "\\u003c")
    return HTMLResponse(_template(name).substitute(given=data, **parts), headers=_HEADERS)


def _asset(request: Request, folder: str, name: str) -> Response:
    if name not in _assets(folder):
        raise Problem(404, "no such file")
    body, tag = _assets(folder)[name]
    headers = {**_HEADERS, "ETag": tag, "Cache-Control": "no-cache"}
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    return Response(body, media_type=_TYPES[Path(name).suffix], headers=headers)


@cache
def _assets(folder: str) -> dict[str, tuple[bytes, str]]:
    bodies = {
        path.name: path.read_bytes()
        for path in (_HERE / "static" / folder).iterdir()
        if path.suffix in _TYPES
    }
    return {
        name: (body, f'"{hashlib.sha256(body).hexdigest()[:16]}"') for name, body in bodies.items()
    }


@cache
def _template(name: str) -> Template:
    return Template((_HERE / f"{name}.html").read_text(encoding="utf-8"))


def _catalogue(name: str) -> dict[str, list[str]]:
    return dict(yaml.safe_load((_HERE / "words" / f"{name}.yaml").read_bytes()))


@cache
def _words(page: str) -> dict[str, dict[str, str]]:
    """A catalogue's entries are pairs of Traditional Chinese and English."""
    pairs: dict[str, list[str]] = {}
    for name in ("shared", page):
        pairs |= _catalogue(name)
    if page == "console":
        pairs |= {f"said.{sentence}": pair for sentence, pair in _catalogue("said").items()}
    return {
        language: {
            key: localise({"zh-Hant": chinese, "en": english}, language)
            for key, (chinese, english) in pairs.items()
        }
        for language in LANGUAGES
    }
