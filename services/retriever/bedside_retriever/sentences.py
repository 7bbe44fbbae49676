"""What speaks for each sentence of an answer being the one that a follow-up asks for."""

import numpy as np

from bedside_retriever.lexical import Query
from bedside_retriever.passages import Floats
from bedside_retriever.terms import CONCEPT_MARK, Terms

MOST_SENTENCES = 24
_SLACK = 0.3


def sentence_features(query: Query, title: Terms, terms: list[Terms], cosines: Floats) -> Floats:
    """A row for each sentence. What the item's question already says singles none of them out."""
    found = np.array([[term in each for term in query.terms] for each in terms], dtype=np.float32)
    new = np.array([term not in title for term in query.terms], dtype=bool)
    concept = np.array([term.startswith(CONCEPT_MARK) for term in query.terms], dtype=bool)
    kinds = [query.weights * kind for kind in (new, new & concept, ~new)]
    shares = [found @ weights / (weights.sum() + _SLACK) for weights in kinds]
    rarest = [(found * weights).max(axis=1, initial=0) for weights in kinds[:2]]
    matches = np.vstack([cosines, shares, rarest]).T
    absent = (kinds[1] * ~found.any(axis=0)).max(initial=0)
    whole = [absent, np.log1p(kinds[0].sum()) / 2]
    first = np.arange(len(terms)) == 0
    return np.column_stack(
        [matches, matches - matches.max(axis=0), first, np.tile(whole, (len(terms), 1))]
    ).astype(np.float32)
