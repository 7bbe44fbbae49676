"""Which of an item's sources a patient may be shown."""

import re
from urllib.parse import urlsplit

from bedside_packs.items import Item, Source

_CHATBOT = re.compile(
    r"(?:^|\.)(?:chatgpt\.com|chat\.openai\.com|claude\.ai|(?:gemini|bard)\.google\.com"
    r"|copilot\.microsoft\.com|perplexity\.ai|poe\.com|deepseek\.com|grok\.com|meta\.ai"
    r"|character\.ai|doubao\.com|kimi\.com|moonshot\.cn|yiyan\.baidu\.com|chat\.[\w.-]+\.ai)$"
)
_CHATBOT_NAME = re.compile(r"chat\s?gpt|perplexity\.ai|deepseek", re.IGNORECASE)
_PROXY = re.compile(
    r"(?:^|[.-])(?:autorpa|(?:ez|lib|library)?proxy\d*|idm\.oclc\.org|openathens|webvpn)(?:[.-]|$)"
)
_HOST = re.compile(r"(?:[\w-]+\.)+[a-z][\w-]+")


def link_fault(url: str) -> str | None:
    """Why a link must not be shown, or None if it may be."""
    try:
        parts = urlsplit(url)
        host = (parts.hostname or "").rstrip(".")
    except ValueError:
        return "is broken"
    if parts.scheme not in ("http", "https") or not _HOST.fullmatch(host) or "@" in parts.netloc:
        return "is broken"
    if _CHATBOT.search(host):
        return "points to a chatbot"
    if _PROXY.search(host):
        return "goes through a library proxy"
    return "is broken" if re.search(r"\s", url) else None


def shown_sources(item: Item) -> list[Source]:
    """A title is still worth showing without its link, unless a chatbot is the source."""
    shown = []
    for source in item.sources:
        fault = link_fault(source.url) if source.url else None
        if fault == "points to a chatbot" or _CHATBOT_NAME.search(source.title):
            continue
        title = "" if "://" in source.title else source.title
        url = "" if fault else source.url
        if title or url:
            shown.append(Source(title=title, url=url))
    return shown
