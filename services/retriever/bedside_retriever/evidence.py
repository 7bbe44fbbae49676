"""What speaks for each candidate item, and for there being an answer at all."""

from dataclasses import dataclass

import numpy as np

from bedside_retriever.lexical import Query
from bedside_retriever.passages import Floats, Pool
from bedside_retriever.terms import Kind

FEATURES = (
    "question_cosine",
    "answer_cosine",
    "question_concepts",
    "answer_concepts",
    "question_terms",
    "answer_terms",
    "share_in_question",
    "share_in_item",
    "share_of_question",
)
SIGNS = (
    "best_cosine",
    "best_terms",
    "explained",
    "unexplained",
    "missing_concept",
    "foreign_subject",
    "foreign_missing",
    "own_subject",
    "score",
    "subject_asked",
    "unknown_words",
)
_LEADERS = 3
_UNKNOWN = (Kind.OTHER_WORD, Kind.OTHER_CHARACTER)
_SLACK = 0.3
"""Added to a query's weight, so that matching its one common word is not matching everything."""


@dataclass(frozen=True, slots=True)
class Evidence:
    """`found`, `cosines`, `concepts` and `norms` have a column for each passage of the pool."""

    pool: Pool
    query: Query
    found: Floats
    cosines: Floats
    concepts: Floats
    norms: Floats

    def features(self) -> Floats:
        """One row of `FEATURES` for each item."""
        weights, answers = self.query.weights, self.pool.answers
        total = weights.sum() + _SLACK
        related, named = self.concepts
        passages = np.stack(
            [self.cosines, related, self.terms(), weights @ self.found / total, named]
        )
        of_answers = passages[:, answers]
        passages[:, answers] = -1
        of_questions = np.maximum.reduceat(passages, self.pool.firsts, axis=1)
        anywhere = np.maximum.reduceat(self.found, self.pool.firsts, axis=1)
        paired = [side[row] for row in range(3) for side in (of_questions, of_answers)]
        return np.stack(
            [*paired, of_questions[3], weights @ anywhere / total, of_questions[4]], axis=1
        )

    def terms(self) -> Floats:
        """The cosine of each passage's weighted terms with the query's."""
        squares = np.square(self.query.weights)
        return np.asarray(squares @ self.found / (self.norms * np.sqrt(squares.sum() + 0.1)))

    def signs(self, features: Floats, scores: Floats) -> Floats:
        """`SIGNS`: how well the leading items account for the question."""
        leaders = np.argsort(-scores)[:_LEADERS]
        weights, kinds = self.query.weights, self.query.kinds
        spans = [(self.pool.firsts[at], self.pool.answers[at]) for at in leaders]
        asked = np.array([self.found[:, first:answer].any(axis=1) for first, answer in spans])
        named = asked | self.found[:, self.pool.answers[leaders]].T.astype(bool)
        own, foreign = kinds == Kind.CONCEPT, kinds == Kind.FOREIGN
        missing = ~named.any(axis=0)
        signs = [
            features[leaders, :2].mean(axis=1).max(),
            features[leaders, FEATURES.index("question_terms")].max(),
            min((named @ weights).max(), 2),
            weights[missing].sum() / (weights.sum() + _SLACK),
            weights[own & missing].max(initial=0),
            (foreign & ~asked.any(axis=0)).any(),
            (foreign & missing).any(),
            weights[own & ~missing].max(initial=0),
            features[leaders[0]].mean() * 2,
            (weights * own * asked).sum(axis=1).max() / (weights[own | foreign].sum() + _SLACK),
            min(weights[missing & np.isin(kinds, _UNKNOWN)].sum(), 2) / 2,
        ]
        return np.array(signs, dtype=np.float32)
