"""The clarifier's gRPC contract: protobuf in and out."""

import asyncio
from dataclasses import replace
from functools import lru_cache, partial
from math import isfinite
from typing import Any

from bedside.clarifier.v1 import clarifier_pb2 as pb
from bedside.clarifier.v1 import clarifier_pb2_grpc
from bedside_clarifier import paper, policy
from bedside_clarifier.exchange import (
    Candidate,
    Commit,
    Decision,
    Exchange,
    Menu,
    Offer,
    Premises,
    Reply,
)
from bedside_clarifier.mentions import Interpreter, Statement
from bedside_clarifier.metrics import DECISIONS
from bedside_clarifier.schema import Schema
from bedside_clarifier.settings import ClarifierSettings
from bedside_packs.restrictions import load_restrictions
from bedside_packs.vocabulary import load_vocabulary
from bedside_releases.release import Release
from bedside_releases.shelf import Shelf
from bedside_releases.store import ReleaseStore
from bedside_serving.errors import BedsideError
from bedside_serving.limits import MAX_TEXT_CHARACTERS, at_most, known_language
from bedside_serving.service import Service
from bedside_text import Language, localise

_MOST_ENTRIES = 100
_MOST_REPLIES = 20
_RANKED_FOR_STAFF = 8
_REMEMBERED_ITEMS = 4096
_PLAIN_UNITS = 24
_SHORT_TEXT = 200
"""Reading this much takes less time than handing it to a thread."""


def create(
    *, store: ReleaseStore, encoder: object = None, settings: ClarifierSettings | None = None
) -> Service:
    """Takes what every service of a release takes, but has no use for an encoder."""
    shelf = Shelf(store, _Loaded)
    servicer = _Servicer(shelf, settings or ClarifierSettings.load())
    return Service(
        name="clarifier",
        contract=pb.DESCRIPTOR.services_by_name["ClarifierService"].full_name,
        register=partial(clarifier_pb2_grpc.add_ClarifierServiceServicer_to_server, servicer),
        ready=shelf.ready,
        prepare=shelf.get,
        background=[shelf.follow],
    )


class _Loaded:
    def __init__(self, release: Release) -> None:
        pack = release.pack
        self.id = release.id
        self.language = pack.manifest.language
        self.schema = Schema(pack.facets)
        self.interpreter = Interpreter(pack.facets, load_vocabulary(pack))
        self.items = {item.id: item for item in pack.items}
        self.restrictions = frozenset(load_restrictions(pack))
        self._unscored = lru_cache(_REMEMBERED_ITEMS)(self._describe)

    def candidate(self, name: str, score: float) -> Candidate:
        return replace(self._unscored(name), score=score)

    def _describe(self, name: str) -> Candidate:
        item = self.items[name]
        facets = {facet: frozenset(values) for facet, values in item.facets.items() if values}
        asked = self.interpreter.read(item.question[:_SHORT_TEXT])
        suited = {
            facet: values.union(facets.get(facet, ()))
            for facet, values in asked.values.items()
            if facet in self.schema.lasting
        }
        premises = Premises(asked.concepts & self.restrictions, suited)
        return Candidate(name, 0, facets, item.question, premises, asked.concepts)

    async def read(self, text: str, **menu: Any) -> Statement:
        at_most(MAX_TEXT_CHARACTERS, text=text)
        if len(text) <= _SHORT_TEXT:
            return self.interpreter.read(text, **menu)
        return await asyncio.to_thread(self.interpreter.read, text, **menu)


def _mentioned(statement: Statement) -> list[pb.FacetValues]:
    return [
        pb.FacetValues(facet=name, values=sorted(found), lasting=name in statement.lasting)
        for name, found in statement.values.items()
    ]


class _Servicer(clarifier_pb2_grpc.ClarifierServiceServicer):
    def __init__(self, shelf: Shelf[_Loaded], settings: ClarifierSettings) -> None:
        self._shelf = shelf
        self._settings = settings
        self._decide = paper.decide if settings.profile == "paper" else policy.decide

    async def Next(self, request: pb.NextRequest, context: Any) -> pb.NextResponse:
        _check(request)
        loaded = await self._shelf.get(request.release)
        language = known_language(request.language) or loaded.language
        statement = await loaded.read(request.text)
        exchange = _exchange(request, statement, await loaded.read(request.earlier), loaded)
        decision = self._decide(exchange, loaded.schema, self._settings)
        DECISIONS.labels(type(decision.step).__name__.lower(), decision.reason).inc()
        response = _response(decision, loaded, language)
        response.mentioned.extend(_mentioned(statement))
        return response

    async def Interpret(self, request: pb.InterpretRequest, context: Any) -> pb.InterpretResponse:
        at_most(_MOST_ENTRIES, shown=request.shown)
        loaded = await self._shelf.get(request.release)
        statement = await loaded.read(request.text, facet=request.facet, shown=request.shown)
        return pb.InterpretResponse(release=loaded.id, mentioned=_mentioned(statement))


def _check(request: pb.NextRequest) -> None:
    at_most(
        _MOST_ENTRIES, candidates=request.candidates, known=request.known, rejected=request.rejected
    )
    at_most(_MOST_ENTRIES, restrictions=request.restrictions)
    at_most(MAX_TEXT_CHARACTERS, earlier=request.earlier)
    at_most(_MOST_REPLIES, replies=request.replies)
    for reply in request.replies:
        at_most(_MOST_ENTRIES, shown=reply.shown, chosen=reply.chosen)
    if not all(isfinite(each.score) and abs(each.score) <= 2 for each in request.candidates):
        raise BedsideError("a candidate's score must be the retriever's, between -2 and 2")
    if not 0 <= request.confidence <= 1:
        raise BedsideError("confidence must be between 0 and 1")


def _exchange(
    request: pb.NextRequest, statement: Statement, earlier: Statement, loaded: _Loaded
) -> Exchange:
    named = (statement.concepts | earlier.concepts) & loaded.restrictions
    scores = {each.id: each.score for each in request.candidates if each.id in loaded.items}
    return Exchange(
        candidates=tuple(loaded.candidate(name, score) for name, score in scores.items()),
        mentioned=statement.values,
        earlier=earlier.values,
        conditions={**request.restrictions, **dict.fromkeys(named, True)},
        tangled=bool(request.earlier) or statement.length > _PLAIN_UNITS,
        vague=statement.vague,
        known={each.facet: frozenset(each.values) for each in request.known},
        replies=tuple(
            Reply(each.facet, tuple(each.shown), frozenset(each.chosen), each.other)
            for each in request.replies
        ),
        rejected=frozenset(request.rejected),
        offers=request.offers,
        close_match=request.close_match,
        confidence=request.confidence or 1.0,
    )


def _response(decision: Decision, loaded: _Loaded, language: Language) -> pb.NextResponse:
    response = pb.NextResponse(
        release=loaded.id,
        reason=decision.reason,
        gains=[pb.Gain(facet=menu.facet, gain=menu.gain) for menu in decision.menus],
    )
    for name, score in decision.ranking[:_RANKED_FOR_STAFF]:
        response.ranking.add(id=name, score=score)
    match decision.step:
        case Menu(facet, values, gain):
            response.ask.facet, response.ask.gain = facet, gain
            response.ask.question = localise(loaded.schema.questions[facet], language)
            response.ask.lasting = facet in loaded.schema.lasting
            for value in values:
                label = localise(loaded.schema.labels[facet][value], language)
                response.ask.options.add(id=value, label=label)
        case Offer(ids):
            for name in ids:
                item = loaded.items[name]
                label = localise({item.language: item.question}, language)
                response.offer.options.add(id=name, label=label)
        case Commit(name):
            response.commit.id = name
        case _:
            response.decline.SetInParent()
    return response
