"""How Chinese characters sound, as a person from Taiwan might mix them up when typing."""

import os
from functools import cache

ZHUYIN = "\u3105-\u3129"
TONES = "ˊˇˋ˙"
# Many speakers do not tell zh from z, or -ing from -in, and dictation follows them.
_ALIKE = str.maketrans("ㄓㄔㄕㄥ", "ㄗㄘㄙㄣ", TONES)
_MOST_READINGS = 2


def blurred(zhuyin: str) -> str:
    """Without tones, and with the sounds that are often confused made one."""
    return zhuyin.translate(_ALIKE)


def sounds(character: str) -> tuple[str, ...]:
    """A Chinese character's usual readings, in blurred Zhuyin, the commonest first."""
    return tuple(dict.fromkeys(map(blurred, _readings(character))))


def sounds_like(typed: str, meant: str) -> bool:
    """In tone too, which a keyboard and dictation both keep."""
    return any(
        blurred(one) == blurred(other) and _tone(one) == _tone(other)
        for one in _readings(typed)[:1]
        for other in _readings(meant)
    )


def _tone(zhuyin: str) -> str:
    return zhuyin[len(zhuyin.rstrip(TONES)) :]


@cache
def _readings(character: str) -> tuple[str, ...]:
    # Its dictionary of phrases would take 60 MB, and single characters need none.
    os.environ.setdefault("PYPINYIN_NO_PHRASES", "1")
    from pypinyin import Style, pinyin

    found = pinyin(character, style=Style.BOPOMOFO, heteronym=True, errors="ignore")
    return tuple(found[0][:_MOST_READINGS]) if found else ()
