"""Whether the patient has given what an item's question takes for granted."""

from bedside_clarifier.exchange import Candidate, Exchange

_UNSTATED = 0.25
"""The weight left to an item for people with a tracheostomy, say, when none has been mentioned."""
_OTHER_PHASE = 0.3


def is_given(candidate: Candidate, exchange: Exchange) -> bool:
    """If not, the item may be offered, since its question shows what it assumes, but not given."""
    premises = candidate.premises
    return all(exchange.conditions.get(name) for name in premises.conditions) and all(
        values & _told(exchange, facet) for facet, values in premises.values.items()
    )


def weight(candidate: Candidate, exchange: Exchange) -> float:
    left = 1.0
    for name in candidate.premises.conditions:
        left *= {True: 1.0, None: _UNSTATED, False: 0.0}[exchange.conditions.get(name)]
    for facet, values in candidate.premises.values.items():
        told = _told(exchange, facet)
        if told and not told & values:
            left *= _OTHER_PHASE
    return left


def _told(exchange: Exchange, facet: str) -> set[str]:
    said = (exchange.mentioned, exchange.earlier, exchange.known)
    chosen = (reply.chosen for reply in exchange.replies if reply.facet == facet)
    return set().union(*(each.get(facet, ()) for each in said), *chosen)
