"""How alike two wordings are, without an encoder."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from bedside_text import fold, squeeze

_TERM = re.compile(r"[a-z0-9]+|\w")
_NOISE = re.compile(r"[\s\"'“”「」!?;:、。]|(?<!\d)[.,]|[.,](?!\d)")
# Bounds the work for each text, so that finding pairs stays linear.
_MOST_NEIGHBOURS = 16
_RAREST = 4


def answer_key(answer: str) -> str:
    """Unlike `squeeze`, tells 1.5 from 15 and <38 from >38."""
    return _NOISE.sub("", fold(answer))


def likeness(one: str, other: str) -> float:
    """From 0 to 1: the overlap of pairs of neighbouring words, or of Chinese characters."""
    return 1.0 if squeeze(one) == squeeze(other) else _overlap(_pairs(one), _pairs(other))


def near_pairs(texts: Sequence[str], *, least: float) -> Iterator[tuple[int, int]]:
    """Texts this alike nearly always share one of their rarest pairs; only those are compared."""
    pairs = [_pairs(text) for text in texts]
    counts = Counter(pair for found in pairs for pair in found)
    holders: defaultdict[str, list[int]] = defaultdict(list)
    for number, own in enumerate(pairs):
        shared = sorted((counts[pair], pair) for pair in own if counts[pair] > 1)
        rarest = [pair for _, pair in shared[:_RAREST]]
        earlier = {other for pair in rarest for other in holders[pair][-_MOST_NEIGHBOURS:]}
        for other in sorted(earlier):
            if _overlap(own, pairs[other]) >= least:
                yield other, number
        for pair in rarest:
            holders[pair].append(number)


def _pairs(text: str) -> frozenset[str]:
    terms = _TERM.findall(fold(text))
    return frozenset(f"{a} {b}" for a, b in zip(["", *terms], terms, strict=False))


def _overlap(one: frozenset[str], other: frozenset[str]) -> float:
    shared = len(one & other)
    return shared / max(1, len(one) + len(other) - shared)
