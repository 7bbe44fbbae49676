"""The few plain pages that come before a session. They need no script."""

import base64
import hashlib
from collections.abc import Sequence
from functools import cache
from html import escape
from pathlib import Path

import yaml
from fastapi.responses import HTMLResponse

from bedside_gateway.dialogue.reply import HelpLine

_STYLE = (
    "body{font:1.25rem/1.6 system-ui,sans-serif;color:#17282b;background:#f6f8f7;margin:0}"
    "main{max-width:30rem;margin:0 auto;padding:2rem 1.25rem}h1{font-size:1.5rem;margin:1.5rem 0 0}"
    "p{margin:.5rem 0}a{color:#0b5d5b;display:inline-block;padding:.5rem 0}"
    "button,.button{box-sizing:border-box;text-align:center;text-decoration:none;"
    "font:inherit;font-weight:600;width:100%;margin-top:1.5rem;padding:1rem;border:0;"
    "border-radius:.75rem;color:#fff;background:#0b5d5b;cursor:pointer}"
    ".second button{color:#a5251b;background:#fff;border:2px solid}"
)
_STYLE_HASH = base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()
_HEADERS = {
    "Content-Security-Policy": f"default-src 'none'; style-src 'sha256-{_STYLE_HASH}'; "
    "img-src data:; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    # The address is a secret. `no-referrer` would also blank the form's Origin header.
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
    "X-Robots-Tag": "noindex",
}


@cache
def _catalogue() -> dict[str, dict[str, dict[str, str]]]:
    return dict(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())["pages"])


def page(
    name: str, status: int = 200, *, reason: str = "", help_lines: Sequence[HelpLine] = ()
) -> HTMLResponse:
    versions = _catalogue()[name]
    body = "".join(
        f'<div lang="{language}"><h1>{escape(words["title"])}</h1>'
        f"<p>{escape(words['text'])}</p></div>"
        for language, words in versions.items()
    )
    if back := _labels(versions, "back"):
        body += f'<a class="button" href="/chat">{back}</a>'
    if labels := _labels(versions, "button"):
        form = 'class="second" action="?replace=true" ' if back else ""
        body += f'<form {form}method="post"><button>{labels}</button></form>'
    if reason:
        body += f'<p lang="en"><code>{escape(reason)}</code></p>'
    if help_lines:
        body += f"<ul>{''.join(map(_help_line, help_lines))}</ul>"
    document = (
        f'<!doctype html><html lang="{next(iter(versions))}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width,initial-scale=1">'
        '<link rel="icon" href="data:,">'
        f"<title>Bedside</title><style>{_STYLE}</style><main>{body}</main></html>"
    )
    return HTMLResponse(document, status, _HEADERS)


def _labels(versions: dict[str, dict[str, str]], key: str) -> str:
    return " · ".join(
        f'<span lang="{language}">{escape(words[key])}</span>'
        for language, words in versions.items()
        if key in words
    )


def _help_line(line: HelpLine) -> str:
    label = escape(f"{line.name} {line.number}")
    return f'<li><a href="{escape(line.url)}">{label}</a></li>' if line.url else f"<li>{label}</li>"
