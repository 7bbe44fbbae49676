"""Text that was pasted from a web page with its tags."""

import html
import re

_BREAKS = "p|br|div|li|tr|h[1-6]|ul|ol|table"
_INLINE = "a|b|i|u|em|strong|span|font|sup|sub|td|th|tbody|thead|img|o:p"
_ATTRIBUTES = r"""(?:\s+[\w:-]+=(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+))*\s*/?"""
# Only known tags, so that "<38 °C" and "if <a week or >10 days" stay as they are.
_BREAK = re.compile(rf"(?:</?(?:{_BREAKS}){_ATTRIBUTES}>\s*)+", re.IGNORECASE)
_TAG = re.compile(rf"</?(?:{_INLINE}){_ATTRIBUTES}>", re.IGNORECASE)
_LINK = re.compile(
    r"""<a\s[^<>]*?href=["'](https?://[^"'<>]+)["'][^<>]*>([^<>]*)</a>""", re.IGNORECASE
)
_POWER = re.compile(r"<sup>(?=\d)", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:[a-z]{2,6}|#\d{2,5});")


def without_markup(text: str) -> str:
    plain = _TAG.sub("", _BREAK.sub("\n", _POWER.sub("^", _LINK.sub(r"\2 (\1)", text))))
    return _ENTITY.sub(lambda found: html.unescape(found[0]).replace("\xa0", " "), plain).strip()
