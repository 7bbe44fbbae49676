"""The retriever's gRPC contract: protobuf in and out."""

import asyncio
from functools import lru_cache, partial
from typing import Any

from bedside.retriever.v1 import retriever_pb2 as pb
from bedside.retriever.v1 import retriever_pb2_grpc
from bedside_encoder import Encoder
from bedside_packs.links import shown_sources
from bedside_releases.release import Release
from bedside_releases.shelf import Shelf
from bedside_releases.store import ReleaseStore
from bedside_retriever.catalogue import Catalogue
from bedside_retriever.metrics import SEARCHES
from bedside_retriever.search import Searcher
from bedside_retriever.settings import MOST_HITS, RetrieverSettings
from bedside_serving.limits import MAX_TEXT_CHARACTERS, at_most, known_language
from bedside_serving.messages import message_of
from bedside_serving.service import Service
from bedside_text import Language, detect_language, localise

_REMEMBERED_ITEMS = 4096


def create(
    *, store: ReleaseStore, encoder: Encoder, settings: RetrieverSettings | None = None
) -> Service:
    settings = settings or RetrieverSettings.load()
    shelf = Shelf(store, lambda release: _Loaded(release, encoder, settings))
    servicer = _Servicer(shelf, settings)
    return Service(
        name="retriever",
        contract=pb.DESCRIPTOR.services_by_name["RetrieverService"].full_name,
        register=partial(retriever_pb2_grpc.add_RetrieverServiceServicer_to_server, servicer),
        ready=shelf.ready,
        prepare=shelf.get,
        background=[shelf.follow],
    )


class _Loaded:
    def __init__(self, release: Release, encoder: Encoder, settings: RetrieverSettings) -> None:
        self.id = release.id
        self.language = release.pack.manifest.language
        self.searcher = Searcher(release, encoder, settings)
        self.catalogue = self.searcher.catalogue
        # Making 38 messages afresh would cost as much as the search that found them.
        self.item = lru_cache(_REMEMBERED_ITEMS)(partial(_item, self.catalogue))


def _item(catalogue: Catalogue, item_id: str, language: Language) -> pb.Item:
    item = catalogue.by_id[item_id]
    return pb.Item(
        id=item.id,
        topic=item.topic or item.id,
        language=item.language if "en" in (item.language, language) else language,
        question=localise({item.language: item.question}, language),
        answer=localise({item.language: item.answer}, language),
        facets=[pb.FacetValues(facet=name, values=values) for name, values in item.facets.items()],
        conflicts=item.conflicts,
        sources=[pb.Source(title=each.title, url=each.url) for each in shown_sources(item)],
        source_ids=item.source_ids,
        standing=item.standing,
    )


class _Servicer(retriever_pb2_grpc.RetrieverServiceServicer):
    def __init__(self, shelf: Shelf[_Loaded], settings: RetrieverSettings) -> None:
        self._shelf = shelf
        self._settings = settings

    async def Search(self, request: pb.SearchRequest, context: Any) -> pb.SearchResponse:
        at_most(
            MAX_TEXT_CHARACTERS, text=request.text, context=request.context, earlier=request.earlier
        )
        loaded = await self._shelf.get(request.release)
        language = known_language(request.language)
        language = language or detect_language(request.text, loaded.language)
        results = await asyncio.to_thread(
            loaded.searcher.search,
            request.text,
            language=language,
            context=request.context,
            earlier=request.earlier,
            last_item=request.last_item,
            limit=min(request.limit, MOST_HITS) or self._settings.retriever_candidates,
        )
        SEARCHES.labels("answerable" if results.answerable else "unanswerable").inc()
        response = message_of(
            pb.SearchResponse,
            results,
            release=loaded.id,
            hits=(),
            signs=results.signs and message_of(pb.Signs, results.signs),
            sentence=results.sentence and message_of(pb.Sentence, results.sentence),
        )
        for hit in results.hits:
            response.hits.add(item=loaded.item(hit.item.id, language), score=hit.score)
        return response

    async def GetItems(self, request: pb.GetItemsRequest, context: Any) -> pb.GetItemsResponse:
        at_most(MOST_HITS, ids=request.ids)
        loaded = await self._shelf.get(request.release)
        language = known_language(request.language) or loaded.language
        found = [name for name in request.ids if name in loaded.catalogue.by_id]
        items = [loaded.item(name, language) for name in found]
        return pb.GetItemsResponse(release=loaded.id, items=items)

    async def ListCommon(
        self, request: pb.ListCommonRequest, context: Any
    ) -> pb.ListCommonResponse:
        loaded = await self._shelf.get(request.release)
        language = known_language(request.language) or loaded.language
        items = [loaded.item(item.id, language) for item in loaded.catalogue.common(language)]
        return pb.ListCommonResponse(release=loaded.id, items=items)
