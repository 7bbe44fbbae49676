"""Whether a text is in a live-in carer's language, or in one that cannot be screened."""

import json
import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from bedside_safety.classifier import Scores, gram_value, rows
from bedside_text import fold, is_han

FORMAT = 1
FOLDER = Path(__file__).with_name("models") / "languages"
NAMES, WEIGHTS = "names.json", "weights.safetensors"
ENGLISH, CARERS, OTHER = "en", ("id", "vi", "tl"), "other"

_READ_CHARACTERS = 600
# An address, or a code such as T4a.
_NO_WORD = re.compile(r"://|www\.|@|^[a-z]{0,2}[0-9]")
_LATIN_WORD = re.compile("[a-zß-öø-\u024f\u1e00-\u1eff]+")
_FAMILIAR_SCRIPTS = ("LATIN", "CJK", "BOPOMOFO", "MODIFIER", "IDEOGRAPHIC", "")
_MOST_ENGLISH, _LEAST_BESIDE_OTHER = 0.15, 0.05
_SMALL_WORD = 5


@dataclass(frozen=True)
class _Spelling:
    languages: list[str]
    rows: dict[str, int]
    words: dict[str, set[str]]
    weight: Scores
    bias: Scores


def language_of(text: str) -> str:
    """ "id", "vi", "tl" or "other". Empty for Chinese, English, or too little to tell."""
    text = text[:_READ_CHARACTERS]
    han, words = sum(map(is_han, text)), latin_words(text)
    foreign = "" if text.isascii() else _foreign_letters(text)
    # Japanese has about as many Chinese characters as kana. A face has few distinct letters.
    if len(set(foreign)) >= 3 and 2 * len(foreign) >= han + 2 * len(words):
        return OTHER
    if len(words) < 2 or han > len(words):
        return ""
    model, found = _spelling(), spellings(words)
    known = [model.rows[it] for it in found if it in model.rows]
    odds = np.exp(gram_value(len(found)) * model.weight[known].sum(axis=0) + model.bias)
    likely = dict(zip(model.languages, (odds / odds.sum()).tolist(), strict=True))
    if likely[ENGLISH] > _MOST_ENGLISH:
        return ""
    unknown = [word for word in words if word not in model.words[ENGLISH]]
    carers = max(CARERS, key=likely.__getitem__)
    own = model.words[carers]
    needed = _LEAST_BESIDE_OTHER if 2 * sum(it in own for it in words) >= len(words) else 1
    if likely[carers] > needed * likely[OTHER] and not own.isdisjoint(unknown):
        return carers
    # A list of medicines is spelt like Italian, but has none of the small words of a sentence.
    telling = sum(1 < len(word) <= _SMALL_WORD or not word.isascii() for word in words)
    return OTHER if len(words) > 2 and unknown and telling > 1 else ""


def latin_words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFC", fold(text))
    return _LATIN_WORD.findall(" ".join(it for it in plain.split() if not _NO_WORD.search(it)))


def spellings(words: list[str]) -> list[str]:
    """The words, and their runs of up to four letters."""
    marked = [f"_{word}_" for word in words]
    runs = (
        word[at : at + size]
        for word in marked
        for size in (1, 2, 3, 4)
        for at in range(len(word) - size + 1)
    )
    return list(dict.fromkeys((*marked, *runs)))


def _foreign_letters(text: str) -> str:
    """Those that stand beside another of their script, as in a word."""

    def script(char: str) -> str:
        is_letter = unicodedata.category(char)[0] in "LM"
        return unicodedata.name(char, "").partition(" ")[0] if is_letter else ""

    plain = unicodedata.normalize("NFKC", fold(text))
    runs = ((name, "".join(run)) for name, run in groupby(plain, script))
    return "".join(
        run for name, run in runs if name not in (*_FAMILIAR_SCRIPTS, "COMBINING") and len(run) > 1
    )


@cache
def _spelling() -> _Spelling:
    names = json.loads((FOLDER / NAMES).read_text(encoding="utf-8"))
    weights = {name: it.astype(np.float32) for name, it in load_file(FOLDER / WEIGHTS).items()}
    words = {language: set(listed) for language, listed in names["words"].items()}
    return _Spelling(names["languages"], rows(names["spellings"]), words, **weights)
