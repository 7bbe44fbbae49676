"""Protobuf in and out."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import grpc
from pydantic import ValidationError

from bedside.generator.v1 import generator_pb2 as pb
from bedside.generator.v1 import generator_pb2_grpc
from bedside_encoder import Encoder, open_encoder
from bedside_generator import metrics
from bedside_generator.answers import Author, curated
from bedside_llm import LlmSettings, open_model
from bedside_packs.items import Item
from bedside_packs.pack import Pack
from bedside_releases.release import Release
from bedside_releases.shelf import Shelf
from bedside_releases.store import ReleaseStore
from bedside_serving.messages import message_of
from bedside_serving.service import Service
from bedside_text import LANGUAGES

MAX_UTTERANCE_CHARACTERS = 8000
_LONGEST_SECONDS = 120.0
_SECONDS_TO_REPLY = 0.25


@dataclass(frozen=True)
class _Loaded:
    pack: Pack
    author: Author | None


class _Servicer(generator_pb2_grpc.GeneratorServiceServicer):
    def __init__(self, shelf: Shelf[_Loaded]) -> None:
        self._shelf = shelf

    async def Answer(self, request: pb.AnswerRequest, context: Any) -> pb.AnswerResponse:
        refuse = partial(context.abort, grpc.StatusCode.INVALID_ARGUMENT)
        if request.language not in LANGUAGES:
            await refuse(f"language must be one of {', '.join(LANGUAGES)}")
        if len(request.utterance) > MAX_UTTERANCE_CHARACTERS:
            await refuse(f"utterance is longer than {MAX_UTTERANCE_CHARACTERS} characters")
        try:
            item = _item(request.item)
        except ValidationError as error:
            await refuse(f"item.{error.errors()[0]['loc'][0]}: {error.errors()[0]['msg']}")
        language = LANGUAGES[LANGUAGES.index(request.language)]
        loaded = await self._shelf.get(request.release)
        if loaded.author:
            seconds = (context.time_remaining() or _LONGEST_SECONDS) - _SECONDS_TO_REPLY
            answer = await loaded.author.answer(item, request.utterance, language, seconds=seconds)
        else:
            answer = curated(item, language, loaded.pack)
        outcome = "generated" if answer.generated else answer.fallback_reason or "curated"
        metrics.ANSWERS.labels(outcome).inc()
        sources = [message_of(pb.Source, source) for source in answer.sources]
        return message_of(pb.AnswerResponse, answer, sources=sources)


def create(
    *, store: ReleaseStore, encoder: Encoder | None = None, settings: LlmSettings | None = None
) -> Service:
    """The encoder serves only the checks, so without a language model none is loaded."""
    model = open_model("generation", settings)
    checker = (encoder or open_encoder()) if model else None

    def load(release: Release) -> _Loaded:
        author = Author(release.pack, model, checker) if model and checker else None
        return _Loaded(release.pack, author)

    shelf = Shelf(store, load)
    return Service(
        name="generator",
        contract=pb.DESCRIPTOR.services_by_name["GeneratorService"].full_name,
        register=partial(
            generator_pb2_grpc.add_GeneratorServiceServicer_to_server, _Servicer(shelf)
        ),
        ready=shelf.ready,
        prepare=shelf.get,
        background=[shelf.follow],
        close=model.close if model else None,
    )


def _item(message: pb.Item) -> Item:
    return Item.model_validate(
        {
            "id": message.id,
            "language": message.language,
            "question": message.question,
            "answer": message.answer,
            "facets": {entry.facet: tuple(entry.values) for entry in message.facets},
            "sources": [{"title": source.title, "url": source.url} for source in message.sources],
        }
    )
