"""Which language a text is in, and wording in the reader's own."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Literal, TypeVar, get_args

from opencc import OpenCC

Language = Literal["zh-Hant", "zh-Hans", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

_HAN = re.compile("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f]")
_LATIN_WORD = re.compile(r"[A-Za-z]{2,}")
_FALLBACKS: dict[Language, tuple[Language, ...]] = {
    "zh-Hant": ("zh-Hant", "zh-Hans", "en"),
    "zh-Hans": ("zh-Hans", "zh-Hant", "en"),
    "en": ("en", "zh-Hant", "zh-Hans"),
}
_Wording = TypeVar("_Wording")


@cache
def _converter(direction: str) -> OpenCC:
    return OpenCC(direction)


def is_han(char: str) -> bool:
    return _HAN.match(char) is not None


def simplify(text: str) -> str:
    # OpenCC reads the Simplified 么 of 什么 as a Traditional character, and would give 什幺.
    return str(_converter("tw2s").convert(text.replace("么", "麼")))


def convert(text: str, language: Language) -> str:
    """Rewrite Chinese characters in the script of `language`. It does not translate."""
    if language == "en":
        return text
    return simplify(text) if language == "zh-Hans" else str(_converter("s2tw").convert(text))


def detect_language(text: str, default: Language) -> Language:
    """`default` stands where the text does not tell: "ok", digits, characters of both scripts."""
    han = _HAN.findall(text)
    words = _LATIN_WORD.findall(text)
    if len(han) < len(words) or not han:
        return "en" if len(words) >= 2 or any(len(word) > 4 for word in words) else default
    # Each script's legacy character set holds just the characters that its readers use.
    simplified = sum(not char.encode("big5", "ignore") for char in han)
    traditional = sum(not char.encode("gb2312", "ignore") for char in han)
    if simplified != traditional:
        return "zh-Hans" if simplified > traditional else "zh-Hant"
    return "zh-Hant" if default == "en" else default


def closest(wordings: Mapping[Language, _Wording], language: Language) -> Language:
    """The language among the keys of `wordings` that a reader of `language` reads best."""
    return next(option for option in _FALLBACKS[language] if option in wordings)


def localise(wordings: Mapping[Language, str], language: Language) -> str:
    """The wording in `language`, else the other Chinese script converted, else what there is."""
    found = closest(wordings, language)
    return wordings[found] if found in (language, "en") else convert(wordings[found], language)
