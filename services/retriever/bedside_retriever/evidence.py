"""What speaks for each candidate item."""

import numpy as np

from bedside_retriever.lexical import Floats, Query
from bedside_retriever.passages import Pool

FEATURES = ("question_cosine", "answer_cosine", "in_question", "in_item", "of_question")


def weigh(pool: Pool, query: Query, found: Floats, cosines: Floats, lengths: Floats) -> Floats:
    """One row of `FEATURES` for each item. The other arguments have a column for each passage."""

    def best_question(values: Floats) -> Floats:
        values = values.copy()
        values[pool.answers] = -1
        return np.maximum.reduceat(values, pool.firsts)

    total = query.weights.sum() + 1e-6
    shared = query.weights @ found
    columns = [
        best_question(cosines),
        cosines[pool.answers],
        best_question(shared) / total,
        query.weights @ np.maximum.reduceat(found, pool.firsts, axis=1) / total,
        best_question(shared / (lengths + 0.5)),
    ]
    return np.stack(columns, axis=1)
