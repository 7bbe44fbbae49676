"""A small model that was fine-tuned to find questions, and to read each together with a reply.

It ships with the program, not in a release, so it serves any release and any other encoder.
`make train-review` makes it.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from bedside_encoder import Vectors
from bedside_encoder.local import END, MAX_TOKENS, START
from bedside_encoder.shipped import Shipped, load_shipped
from bedside_reviewer.learning.inputs import Page, Tokeniser
from bedside_text import Span

FORMAT = 1
FOLDER = Path(__file__).parents[1] / "models" / "reader"
OUTSIDE, BEGINS, GOES_ON = range(3)
_MARGIN = 16
"""Tokens at the edge of a window, whose tags are left to the window beside it."""


class TunedModel:
    def __init__(self, shipped: Shipped) -> None:
        self._encoder = shipped.encoder
        self._weights = shipped.weights
        self.tokeniser = Tokeniser(shipped.encoder.pieces)

    def tags(self, folded: str) -> tuple[list[Span], Vectors]:
        """Each token, and its chances of lying outside a question, beginning one and going on."""
        ids, spans = self.tokeniser.aligned(folded)
        size = MAX_TOKENS - 2
        step = size - 2 * _MARGIN
        starts = range(0, max(len(ids) - 2 * _MARGIN, 1), step)
        scores = np.empty((len(ids), 3), dtype=np.float32)
        for at in starts:
            [states] = self._encoder.states([[START, *ids[at : at + size], END]])
            skipped = _MARGIN if at else 0
            scores[at + skipped : at + size] = self._head("tag", states[1 + skipped : -1])
        chances = np.exp(scores - scores.max(axis=1, keepdims=True))
        return spans, chances / chances.sum(axis=1, keepdims=True)

    def read(self, pages: Sequence[Page]) -> list[dict[int, float]]:
        """For each page, by sentence: the mean of its own log-odds of answering, and the page's."""
        found = []
        for page, states in zip(pages, self._encoder.states([it.ids for it in pages]), strict=True):
            [whole] = self._head("page", np.tanh(self._head("hidden", states[0]))).tolist()
            means = np.array([states[place].mean(axis=0) for place in page.places.values()])
            own = self._head("sentence", means)[:, 0]
            found.append(dict(zip(page.places, ((own + whole) / 2).tolist(), strict=True)))
        return found

    def _head(self, name: str, states: Vectors) -> Vectors:
        return states @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]


@cache
def tuned_model() -> TunedModel:
    """Blocks at first. Raises `EncoderError`."""
    return TunedModel(load_shipped(FOLDER, FORMAT))
