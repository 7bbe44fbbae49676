"""Which sentences answer which question: the tuned model's reading, weighed with the pack's."""

from collections.abc import Sequence

import numpy as np
from scipy.special import logit

from bedside_encoder import Vectors
from bedside_reviewer.learning.inputs import Page, Query, pages
from bedside_reviewer.learning.tuned import tuned_model

_MOST_PAGES, _MOST_PAGES_EACH = 100, 6
_FITTED, _RIVAL = 0.5, 0.3
"""Weights of log-odds, chosen on the development pairs."""


def link(
    queries: Sequence[Query], sentences: Sequence[str], fitted: Vectors, expected: Vectors
) -> Vectors:
    """Questions by sentences: above 0 is an answer. `fitted` has the chances by the pack's models.

    They choose which page of a long reply is read first, and it is read only until it answers.
    """
    model = tuned_model()
    ids = list(map(model.tokeniser.ids, sentences))
    prior = _FITTED * logit(fitted.clip(0.02, 0.98)) + expected[:, None]
    prior[fitted == 0] = -np.inf
    most = max(1, min(_MOST_PAGES_EACH, _MOST_PAGES // len(queries)))
    unread = [
        _likeliest(pages(model.tokeniser.heading(query), ids), chances)[:most]
        for query, chances in zip(queries, fitted, strict=True)
    ]
    scores = np.full(fitted.shape, -np.inf, dtype=np.float32)
    while rows := [row for row, left in enumerate(unread) if left and scores[row].max() < 0]:
        for row, found in zip(rows, model.read([unread[row].pop(0) for row in rows]), strict=True):
            for column, score in found.items():
                scores[row, column] = max(scores[row, column], score + prior[row, column])
    return _assigned(scores)


def _likeliest(found: list[Page], chances: Vectors) -> list[Page]:
    return sorted(found, key=lambda page: -chances[list(page.places)].max())


def _assigned(scores: Vectors) -> Vectors:
    """A sentence counts for less where another question has a better claim to it."""
    read = np.maximum(scores, -100)
    return np.asarray(scores - _RIVAL * (read.max(axis=0) - read))
