"""Which character set a text file was saved in."""

import codecs
import re
from contextlib import suppress

from bedside_packs.problems import PackError, Problem

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CHINESE = ("cp950", "big5hkscs", "gb18030")
_CHINESE_WORD = re.compile("[\u4e00-\u9fff]{2}")
_SAMPLE = 20_000
# Chinese read in the wrong set still decodes, but to about half rare characters.
_PLAUSIBLE = 0.85


def decode(raw: bytes, name: str, encoding: str | None = None) -> str:
    """Raises `PackError` where it would have to guess."""
    encoding = encoding or _declared(raw)
    try:
        return raw.decode(encoding or "utf-8")
    except LookupError:
        raise PackError([Problem(name, f"{encoding} is not a known encoding")]) from None
    except UnicodeError:
        if not encoding and (text := _legacy(raw)):
            return text
    cause = f"is not valid {encoding}" if encoding else "is in no encoding that can be told"
    raise PackError([Problem(name, f"{cause}; save it as XLSX, or as CSV UTF-8")])


def _declared(raw: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    sample = raw[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if even + odd > max(2, len(sample) // 200):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _legacy(raw: bytes) -> str | None:
    if _CHINESE_WORD.search(mostly := raw.decode(errors="replace")) and _common(mostly) > 0.5:
        return None  # UTF-8 with a damaged stretch.
    readings: dict[str, float] = {}
    for encoding in _CHINESE:
        with suppress(UnicodeError):
            if not (encoding == "big5hkscs" and readings):
                text = raw.decode(encoding)
                readings[text] = _common(text) if _CHINESE_WORD.search(text) else 0
    best = sorted(readings.values(), reverse=True)
    if best and best[0] >= _PLAUSIBLE:
        return None if best[1:2] == best[:1] else max(readings, key=readings.__getitem__)
    with suppress(UnicodeError):
        if not re.search(rb"[\x80-\xff]{4}", raw):
            return raw.decode("cp1252")
    return None


def _common(text: str) -> float:
    """The share of punctuation and first-level characters, in either script, among non-ASCII."""
    foreign = [char for char in text if not char.isascii()][:_SAMPLE]
    common = sum(
        b"\xa4\x40" <= char.encode("big5", "ignore") <= b"\xc6\x7e"
        or b"\xb0\xa1" <= char.encode("gb2312", "ignore") <= b"\xd7\xf9"
        or char in "、。「」『』“”‘’…—°℃\u3000"
        or "！" <= char <= "～"
        for char in foreign
    )
    return common / max(1, len(foreign))
