"""A second reading for text that arrives in pieces: "I...cannot...breathe", or a letter a line."""

import re
from collections.abc import Container

from bedside_text import fold

_INVISIBLE = re.compile("[\u00ad\u180e\u200b-\u200d\u2060\ufeff]+")
_BREAK = re.compile(r"((?:[。,、\n]|(?<!\d)\.|\.(?!\d))[。,、.\s]*)")
_ONE_WORD = re.compile(r"[a-z']+|[0-9.]+|[\u3400-\u9fff]{1,2}")
_SPELT = re.compile(r"(?<![\w'])(?:[a-z'][ .*_-]{1,3}){3,}[a-z](?![\w'])")
_NOT_LETTER = re.compile("[^a-z]")
_LONGEST_WORD = 16


def mended(text: str, vocabulary: Container[str]) -> str | None:
    """None if nothing needs mending. It can join what was meant apart, so read both."""
    pieces = _BREAK.split(fold(_INVISIBLE.sub(" ", text)))
    single = [_ONE_WORD.fullmatch(piece.strip()) is not None for piece in pieces[::2]]
    for at in range(1, len(pieces) - 1, 2):
        trails_off = pieces[at].count(".") + pieces[at].count("。") > 1
        if pieces[at + 1] and (trails_off or (single[at // 2] and single[at // 2 + 1])):
            pieces[at] = " "
    joined = _SPELT.sub(
        lambda run: _in_words(_NOT_LETTER.sub("", run.group()), vocabulary), "".join(pieces)
    )
    return None if joined == fold(text) else joined


def _in_words(letters: str, vocabulary: Container[str]) -> str:
    """The cut into the fewest words, where a letter of no listed word counts as two."""
    best = [(0, 0)]
    for end in range(1, len(letters) + 1):
        starts = range(max(0, end - _LONGEST_WORD), end)
        known = [(best[at][0] + 1, at) for at in starts if letters[at:end] in vocabulary]
        best.append(min([(best[-1][0] + 2, end - 1), *known]))
    words, end = [], len(letters)
    while end:
        words.append(letters[best[end][1] : end])
        end = best[end][1]
    # Two spaces, or single letters would be read as one spelt word again.
    return "  ".join(reversed(words))
