"""What speaks for each candidate item, and for there being an answer at all."""

from dataclasses import dataclass

import numpy as np
from scipy.special import logsumexp

from bedside_retriever.lexical import Query
from bedside_retriever.passages import Floats, Pool
from bedside_retriever.question import Question
from bedside_retriever.terms import Kind

_LEADERS = 3
_UNKNOWN = (Kind.OTHER_WORD, Kind.OTHER_CHARACTER)
_SLACK = 0.3
"""Added to a query's weight, so that matching its one common word is not matching everything."""


@dataclass(frozen=True, slots=True)
class Wording:
    """How one text's terms meet a pool. Each array has a column for each passage."""

    query: Query
    found: Floats
    concepts: Floats
    norms: Floats

    def terms(self) -> Floats:
        """The cosine of each passage's weighted terms with the query's."""
        squares = np.square(self.query.weights)
        return np.asarray(squares @ self.found / (self.norms * np.sqrt(squares.sum() + 0.1)))

    def share(self, found: Floats) -> Floats:
        """How much of the query each column holds."""
        return np.asarray(self.query.weights @ found / (self.query.weights.sum() + _SLACK))


@dataclass(frozen=True, slots=True)
class Evidence:
    question: Question
    pool: Pool
    cosines: Floats
    """A row for each of the question's vectors, and a column for each passage."""
    own: Wording
    earlier: Wording
    """That of the context."""
    last: Floats
    """1 for each item that is the one given last."""

    def features(self) -> Floats:
        """A row for each item: its matches, how far each is behind the best, and the situation."""
        pool, own, earlier = self.pool, self.own, self.earlier
        related, named = own.concepts
        both = np.stack([*self.cosines, related, own.terms()])
        asked = np.stack([*both, own.share(own.found), named, earlier.concepts[0], earlier.terms()])
        titles = asked[[2, 3], :][:, pool.firsts]
        asked[:, pool.answers] = -1
        anywhere = [
            each.share(np.maximum.reduceat(each.found, pool.firsts, axis=1))
            for each in (own, earlier)
        ]
        best = np.maximum.reduceat(asked, pool.firsts, axis=1)
        matches = np.vstack([best, both[:, pool.answers], titles, anywhere]).T
        leans = self.question.signs.leans
        situation = [bool(self.question.context), leans, np.log1p(own.query.weights.sum()) / 3]
        return np.column_stack(
            [
                matches,
                matches - matches.max(axis=0),
                self.last,
                self.last * leans,
                np.log(pool.answers - pool.firsts).clip(max=2.5) / 2.5,  # It has phrasings.
                np.tile(situation, (len(matches), 1)),
            ]
        ).astype(np.float32)

    def is_all_in(self, passage: int) -> bool:
        """Whether the message names a concept, and nothing that this passage does not."""
        kinds = self.own.query.kinds
        telling = np.isin(kinds, (Kind.CONCEPT, Kind.FOREIGN, *_UNKNOWN))
        return bool((kinds == Kind.CONCEPT).any() and self.own.found[telling, passage].all())

    def signs(self, features: Floats, scores: Floats) -> Floats:
        """How well the leading items account for the question."""
        leaders = np.argsort(-scores)[:_LEADERS]
        found, weights, kinds = self.own.found, self.own.query.weights, self.own.query.kinds
        spans = [(self.pool.firsts[at], self.pool.answers[at]) for at in leaders]
        asked = np.array([found[:, first:answer].any(axis=1) for first, answer in spans])
        named = asked | found[:, self.pool.answers[leaders]].T.astype(bool)
        own, foreign = kinds == Kind.CONCEPT, kinds == Kind.FOREIGN
        missing = ~named.any(axis=0)
        signs = [
            min((named @ weights).max(), 2) / 2,
            weights[missing].sum() / (weights.sum() + _SLACK),
            weights[own & missing].max(initial=0),
            (foreign & ~asked.any(axis=0)).any(),
            (foreign & missing).any(),
            weights[own & ~missing].max(initial=0),
            (weights * own * asked).sum(axis=1).max() / (weights[own | foreign].sum() + _SLACK),
            min(weights[missing & np.isin(kinds, _UNKNOWN)].sum(), 2) / 2,
            np.exp(logsumexp(scores[leaders]) - logsumexp(scores)),
            self.question.signs.for_team,
        ]
        return np.array([*signs, *features[leaders[0]]], dtype=np.float32)
