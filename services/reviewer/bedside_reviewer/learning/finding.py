"""From the tuned model's tags to the clauses that ask."""

import re

import numpy as np

from bedside_encoder import Vectors
from bedside_reviewer.learning.tuned import BEGINS, GOES_ON, OUTSIDE, tuned_model
from bedside_text import Span

# In log-odds. The model's messages ask far more often than real ones, and a stray token in a
# statement must not become a question.
_TELLING_BONUS, _START_COST = 2.0, 1.0
_ALONE_BONUS = -1.0
_MOST_BESIDE = 4
_STOP = re.compile(r"[?.!。\n]")


def asking_clauses(folded: str) -> list[Span]:
    """What stands beside a question looks like one there, so each is read again by itself.

    If it then asks nothing, it leads up to the next question, or goes on with the one before.
    """
    clauses = _tagged(folded)
    kept: list[Span] = []
    for clause in clauses:
        words = clause.of(folded)
        goes_on = bool(kept) and not _STOP.search(folded, kept[-1].end - 1, clause.start + 1)
        ending = folded[clause.end - 1 : clause.end + 1]
        marked, alone = "?" in ending, len(words) + _MOST_BESIDE >= len(folded)
        # Who ends a sentence with a full stop, or asks elsewhere with a mark, is seldom asking.
        stop = _STOP.search(folded, clause.end - 1)
        punctuates = stop[0] != "?" if stop else "?" in folded
        bonus = _TELLING_BONUS if punctuates else _ALONE_BONUS
        if alone or (marked and not goes_on) or _tagged(words.rstrip("?"), bonus):
            kept.append(clause)
        elif goes_on and marked:
            kept[-1] = Span(kept[-1].start, clause.end)
    return kept


def _tagged(folded: str, telling_bonus: float = _TELLING_BONUS) -> list[Span]:
    tokens, chances = tuned_model().tags(folded)
    # The space before a rare word is a token too, and belongs to neither side.
    words = [at for at, token in enumerate(tokens) if token.of(folded).strip()]
    clauses: list[Span] = []
    for at, tag in zip(
        words, likeliest_tags(chances[words] * np.exp([telling_bonus, 0, 0])), strict=True
    ):
        token = tokens[at]
        if tag == BEGINS:
            clauses.append(token)
        elif tag == GOES_ON:
            clauses[-1] = Span(clauses[-1].start, token.end)
    return clauses


def likeliest_tags(chances: Vectors) -> list[int]:
    """Viterbi's algorithm, under the rule that only a question that has begun can go on."""
    totals = [0.0, -np.inf, -np.inf]
    came_from: list[tuple[int, int, int]] = []
    for outside, begins, goes_on in np.log(np.maximum(chances, 1e-9)).tolist():
        best = max((OUTSIDE, BEGINS, GOES_ON), key=totals.__getitem__)
        inside = max((BEGINS, GOES_ON), key=totals.__getitem__)
        opening, before = max((totals[OUTSIDE] - _START_COST, OUTSIDE), (totals[inside], inside))
        came_from.append((best, before, inside))
        totals = [
            totals[best] + outside,
            opening + begins,
            totals[inside] + goes_on,
        ]
    tags = [int(np.argmax(totals))]
    for step in reversed(came_from):
        tags.append(step[tags[-1]])
    return tags[-2::-1]
