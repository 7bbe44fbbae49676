"""The default policy: ask only what is expected to tell most, and only while it is needed."""

import random
from collections.abc import Mapping, Sequence

import numpy as np

from bedside_clarifier import premises
from bedside_clarifier.exchange import Candidate, Commit, Decision, Decline, Exchange, Menu, Offer
from bedside_clarifier.gain import Chances, entropy, expected_gain, likelihood, reply_chances
from bedside_clarifier.schema import Schema
from bedside_clarifier.settings import ClarifierSettings

_MOST_OFFERS = 2
_COMPARED = 12
_PLAUSIBLE = 0.015
"""The least chance of being the item wanted that earns a place on a menu."""
_WORTH_ANOTHER = 0.04
"""The least such chance, before any item was turned down, of a second menu's leader."""
_MISFIT = 0.35
"""The weight left to an item that is meant for other patients. Tags are often incomplete."""
_VAGUE_POWER = 0.3
"""Flattens the scores of a vague complaint: its wording says little of which item is wanted."""
_VAGUE_ROUNDS = 2
_STILL_OPEN = 0.7
"""One bit: a facet that would still tell this much means the complaint is still vague."""
_SURE = 0.7
"""Under this confidence that anything fits, the patient confirms the item."""


def decide(exchange: Exchange, schema: Schema, settings: ClarifierSettings) -> Decision:
    candidates = exchange.candidates
    weights = _weights(exchange, schema)
    suited = [1 if exchange.close_match else premises.weight(it, exchange) for it in candidates]
    refused = [each for each in candidates if each.id in exchange.rejected]
    fresh = [not any(map(each.asks_the_same, refused)) for each in candidates]
    kept = weights * suited * fresh
    if not kept.any():
        return Decision(Decline(), "no_candidates")
    belief = kept / kept.sum()
    order = np.argsort(-belief, kind="stable")
    ranking = tuple((candidates[at].id, float(belief[at])) for at in order if belief[at])
    menus = _menus(exchange, belief, schema, settings)
    # Losing the leaders does not make a far-fetched item plausible.
    left = exchange.confidence * float(kept.sum() / weights.sum())
    step, reason = _step(exchange, ranking, menus, left, schema, settings)
    return Decision(step, reason, ranking, menus)


def _step(
    exchange: Exchange,
    ranking: Sequence[tuple[str, float]],
    menus: Sequence[Menu],
    confidence: float,
    schema: Schema,
    settings: ClarifierSettings,
) -> tuple[Menu | Offer | Commit | Decline, str]:
    rounds = len(exchange.replies)
    by_id = {each.id: each for each in exchange.candidates}
    leaders = _leaders(ranking, by_id, settings.clarifier_closest, _PLAUSIBLE / confidence)
    best, share = leaders[0]
    offer = Offer(tuple(name for name, _ in leaders))
    if menus and rounds < settings.clarifier_forced_rounds:
        return menus[0], "forced"
    if exchange.rejected:
        hopeless = exchange.offers >= _MOST_OFFERS or confidence * share < _WORTH_ANOTHER
        return Decline() if hopeless else offer, "rejected"
    useful = [menu for menu in menus if menu.gain >= settings.clarifier_min_gain]
    # One who skips a menu is unlikely to want another of its kind.
    if rounds >= settings.clarifier_max_rounds or any(each.skipped for each in exchange.replies):
        useful = []
    # What describes the patient comes first: it also serves every later question.
    lasting = [menu for menu in useful if menu.facet in schema.lasting]
    if lasting and any(by_id[name].question == by_id[best].question for name, _ in ranking[1:]):
        return lasting[0], "answers_differ"
    if exchange.close_match:
        return Commit(best), "close_match"
    if exchange.vague and useful and rounds < _VAGUE_ROUNDS:
        return (lasting or useful)[0], "vague"
    narrowed = exchange.vague and all(menu.gain < _STILL_OPEN for menu in useful)
    given = premises.is_given(by_id[best], exchange)
    if given and narrowed and _fits_every_reply(by_id[best], exchange, schema):
        return Commit(best), "fits_replies"
    enough = settings.clarifier_tangled_dominance if exchange.tangled else 0
    if given and share >= max(enough, settings.clarifier_dominance) and confidence >= _SURE:
        return Commit(best), "dominant"
    shares = [share for _, share in leaders]
    # The closest questions are a menu too, and its gain is the entropy of the reply.
    # One who has told a whole story has said what they can.
    if (
        useful
        and not exchange.tangled
        and useful[0].gain > entropy(np.array([*shares, max(0, 1 - sum(shares))]))
    ):
        return useful[0], "best_gain"
    return offer, "round_limit" if rounds >= settings.clarifier_max_rounds else "closest"


def _leaders(
    ranking: Sequence[tuple[str, float]], by_id: Mapping[str, Candidate], most: int, least: float
) -> list[tuple[str, float]]:
    """Never two that ask the same: the first of them takes the share of both."""
    leaders: dict[str, float] = {}
    for name, share in ranking[:_COMPARED]:
        same = next((it for it in leaders if by_id[it].asks_the_same(by_id[name])), name)
        leaders[same] = leaders.get(same, 0) + share
    first, *rest = sorted(leaders.items(), key=lambda leader: -leader[1])
    return [first, *(leader for leader in rest if leader[1] >= least)][:most]


def _fits_every_reply(candidate: Candidate, exchange: Exchange, schema: Schema) -> bool:
    """The patient has said what the trouble is, and this item is about just that."""
    return any(reply.facet not in schema.lasting for reply in exchange.replies) and all(
        reply.chosen and _fit(candidate, reply.facet, reply.chosen, schema) == 1
        for reply in exchange.replies
    )


def _weights(exchange: Exchange, schema: Schema) -> Chances:
    """The retriever's scores, updated by all that the patient has said since or before."""
    candidates = exchange.candidates
    weights = np.maximum([each.score for each in candidates], 1e-12)
    if exchange.vague:
        weights **= _VAGUE_POWER
    for reply in exchange.replies:
        weights *= likelihood(reply, candidates, lasting=reply.facet in schema.lasting)
    answered = {reply.facet for reply in exchange.replies if not reply.skipped}
    for facet, values in exchange.known.items():
        # A question about another phase ("after the operation, will I…") is not about today's.
        if values and facet not in answered and facet not in exchange.mentioned:
            weights *= [_fit(each, facet, values, schema) for each in candidates]
    return np.asarray(weights)


def _fit(candidate: Candidate, facet: str, values: frozenset[str], schema: Schema) -> float:
    own = candidate.facets.get(facet, frozenset())
    return 1.0 if own & values or (not own and facet in schema.lasting) else _MISFIT


def _menus(
    exchange: Exchange, belief: Chances, schema: Schema, settings: ClarifierSettings
) -> tuple[Menu, ...]:
    settled = {reply.facet for reply in exchange.replies}
    if len(exchange.replies) >= settings.clarifier_forced_rounds:
        settled.update(exchange.mentioned, (name for name, said in exchange.known.items() if said))
    menus = []
    for facet in schema.questions:
        if facet in settled:
            continue
        lasting = facet in schema.lasting
        if values := schema.options(facet, exchange.candidates, belief.tolist()):
            chances = reply_chances(facet, values, exchange.candidates, lasting=lasting)
            menus.append(Menu(facet, values, expected_gain(belief, chances)))
    menus.sort(key=lambda menu: -menu.gain)
    if settings.clarifier_random_facets:
        random.Random(repr((exchange.candidates[0].score, len(exchange.replies)))).shuffle(menus)
    return tuple(menus)
