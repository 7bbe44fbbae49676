"""References that a patient can follow."""

import re
from urllib.parse import urlsplit

from bedside_builder.importing.draft import Change, Report
from bedside_packs.items import Source
from bedside_packs.links import link_fault

_LINK = re.compile(r"\b[a-z][a-z0-9+.-]*://[^\s、，；]+|\b(?:javascript|data):\S+", re.IGNORECASE)
_PROXIED = re.compile(r"(?:www|doi)(?:-[a-z0-9]+)+(?=\.)")
_BY_PROXY = "goes through a library proxy"


def sources_in(cell: str, report: Report) -> tuple[Source, ...]:
    """One source a line: a title, a link, or a title and then its link."""
    sources: list[Source] = []
    for line in filter(None, map(str.strip, cell.split("\n"))):
        title = _LINK.sub("", line).strip(" \t、，；,;|")
        links = [_mended(link.rstrip(",;"), report) for link in links_in(line)]
        sources += [Source(title=title, url=link) for link in links if link]
        if title and not any(links):
            sources.append(Source(title=title))
    return tuple(dict.fromkeys(sources))


def links_in(text: str) -> list[str]:
    return _LINK.findall(text)


def _mended(link: str, report: Report) -> str | None:
    mended = link
    if (fault := link_fault(link)) in (None, _BY_PROXY):
        parts = urlsplit(link)
        # Such a proxy writes the publisher's own host, with dashes for dots, before its own.
        if fault and (original := _PROXIED.match(parts.netloc)):
            parts = parts._replace(netloc=original.group().replace("-", "."))
        query = "&".join(pair for pair in parts.query.split("&") if not pair.startswith("utm_"))
        if (parts := parts._replace(query=query)) != urlsplit(link):
            mended = parts.geturl()
    if fault := "is cut short" if link.count("(") > link.count(")") else link_fault(mended):
        report.note(Change.LINK_DROPPED, f"{link} {fault}")
        return None
    if mended != link:
        report.note(Change.LINK_MENDED, f"{link} is now {mended}")
    return mended
