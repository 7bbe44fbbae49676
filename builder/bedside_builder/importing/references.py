"""References that a patient can follow."""

import re
from urllib.parse import urlsplit

from bedside_builder.importing.draft import Change, Report
from bedside_packs.items import Source

_LINK = re.compile(r"\b[a-z][a-z0-9+.-]*://[^\s、，；]+|\b(?:javascript|data):\S+", re.IGNORECASE)
_CHATBOT = re.compile(
    r"(?:^|\.)(?:chatgpt\.com|chat\.openai\.com|claude\.ai|gemini\.google\.com|bard\.google\.com"
    r"|copilot\.microsoft\.com|perplexity\.ai|poe\.com|chat\.deepseek\.com|grok\.com)$"
)
_PROXY = re.compile(r"autorpa|ezproxy|libproxy|idm\.oclc\.org|openathens|(?:^|\.)proxy\d*\.")
_PROXIED = re.compile(r"(?:www|doi)(?:-[a-z0-9]+)+(?=\.)")
_HOST = re.compile(r"(?:[\w-]+\.)*[\w-]+")


def sources_in(cell: str, report: Report) -> tuple[Source, ...]:
    """One source a line: a title, a link, or a title and then its link."""
    sources: list[Source] = []
    for line in filter(None, map(str.strip, cell.split("\n"))):
        title = _LINK.sub("", line).strip(" \t、，；,;|")
        links = [_mended(link.rstrip(",;"), report) for link in _LINK.findall(line)]
        sources += [Source(title=title, url=link) for link in links if link]
        if title and not any(links):
            sources.append(Source(title=title))
    return tuple(dict.fromkeys(sources))


def link_fault(link: str) -> str | None:
    """Why a patient should not be sent there."""
    try:
        parts = urlsplit(link)
        host = parts.hostname or ""
    except ValueError:
        return "is broken"
    if parts.scheme not in ("http", "https") or not _HOST.fullmatch(host):
        return "is broken"
    if _CHATBOT.search(host):
        return "is a conversation with a chatbot"
    if _PROXY.search(host):
        return "goes through a library proxy"
    return "is cut short" if link.count("(") > link.count(")") else None


def _mended(link: str, report: Report) -> str | None:
    mended = link
    if link_fault(link) in (None, "goes through a library proxy"):
        parts = urlsplit(link)
        host = parts.hostname or ""
        # Such a proxy writes the publisher's own host, with dashes for dots, before its own.
        if _PROXY.search(host) and (original := _PROXIED.match(host)):
            parts = parts._replace(netloc=original.group().replace("-", "."))
        query = "&".join(pair for pair in parts.query.split("&") if not pair.startswith("utm_"))
        if (parts := parts._replace(query=query)) != urlsplit(link):
            mended = parts.geturl()
    if fault := link_fault(mended):
        report.note(Change.LINK_DROPPED, f"{link} {fault}")
        return None
    if mended != link:
        report.note(Change.LINK_MENDED, f"{link} is now {mended}")
    return mended
