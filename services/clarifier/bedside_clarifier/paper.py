"""Clarification as Liu et al. publish it, faults included, so that it can be compared."""

from collections import Counter
from collections.abc import Sequence
from math import log

from bedside_clarifier.exchange import Candidate, Commit, Decision, Decline, Exchange, Menu, Reply
from bedside_clarifier.schema import Schema
from bedside_clarifier.settings import ClarifierSettings


def decide(exchange: Exchange, schema: Schema, settings: ClarifierSettings) -> Decision:
    candidates = [each for each in exchange.candidates if each.id not in exchange.rejected]
    if not candidates:
        return Decision(Decline(), "no_candidates")
    ranking = rerank(candidates, exchange.replies)
    narrowed = _narrowed(candidates, exchange.replies)
    asked = {reply.facet for reply in exchange.replies}
    menus = [
        Menu(facet, values, printed_gain(facet, narrowed))
        for facet in schema.questions
        if facet not in asked
        and len({each.facets.get(facet) for each in narrowed}) > 1
        and (values := schema.options(facet, narrowed, [1.0] * len(narrowed)))
    ]
    menus.sort(key=lambda menu: -menu.gain)
    rounds = len(exchange.replies)
    if menus and rounds < settings.clarifier_forced_rounds:
        return Decision(menus[0], "forced", ranking, tuple(menus))
    if rounds >= settings.clarifier_max_rounds:
        return Decision(Commit(ranking[0][0]), "round_limit", ranking, tuple(menus))
    if menus and menus[0].gain >= settings.clarifier_min_gain:
        return Decision(menus[0], "best_gain", ranking, tuple(menus))
    return Decision(Commit(ranking[0][0]), "low_gain", ranking, tuple(menus))


def printed_gain(facet: str, candidates: Sequence[Candidate]) -> float:
    """`log|C| - Σ p_v log|C_v|`. The `p_v` sum to 1 only if each candidate has one value."""
    counts = Counter(value for each in candidates for value in each.facets.get(facet, ()))
    size = len(candidates)
    return log(size) - sum(count / size * log(count) for count in sorted(counts.values()))


def rerank(
    candidates: Sequence[Candidate], replies: Sequence[Reply]
) -> tuple[tuple[str, float], ...]:
    """Equal parts of the similarity, scaled to [0, 1] in the set, and the mean match."""
    low, high = min(each.score for each in candidates), max(each.score for each in candidates)
    answered = [reply for reply in replies if not reply.skipped]

    def score(candidate: Candidate) -> float:
        similarity = (candidate.score - low) / (high - low) if high > low else 1.0
        bonus = sum(_match(reply, candidate) for reply in answered) / max(len(answered), 1)
        return (similarity + bonus) / 2

    return tuple(sorted(((each.id, score(each)) for each in candidates), key=lambda row: -row[1]))


def _match(reply: Reply, candidate: Candidate) -> float:
    values = candidate.facets.get(reply.facet, frozenset())
    matched = len(reply.chosen & values) + (reply.other and values.isdisjoint(reply.shown))
    return matched / (len(reply.chosen) + reply.other)


def _narrowed(candidates: list[Candidate], replies: Sequence[Reply]) -> list[Candidate]:
    """`C_v`: it chooses the next facet, while the ranking keeps every candidate."""
    for reply in replies:
        if not reply.skipped:
            candidates = [each for each in candidates if _match(reply, each)] or candidates
    return candidates
