"""Each step as one gRPC call. Protobuf stops here."""

from collections.abc import Iterable
from dataclasses import fields
from functools import lru_cache

import grpc

from bedside.clarifier.v1 import clarifier_pb2, clarifier_pb2_grpc
from bedside.generator.v1 import generator_pb2, generator_pb2_grpc
from bedside.retriever.v1 import retriever_pb2, retriever_pb2_grpc
from bedside.reviewer.v1 import reviewer_pb2, reviewer_pb2_grpc
from bedside.safety.v1 import safety_pb2, safety_pb2_grpc
from bedside_gateway.dialogue import steps
from bedside_gateway.dialogue.reply import Mark, MarkKind, Option, Source
from bedside_gateway.dialogue.state import Fact
from bedside_gateway.dialogue.trace import Scored
from bedside_serving.channels import call_metadata

_REMEMBERED_ITEMS = 2048
_ACTIONS = {
    reviewer_pb2.DIRECTIVE_TEST,
    reviewer_pb2.DIRECTIVE_TREATMENT,
    reviewer_pb2.DIRECTIVE_FOLLOWUP,
}


class Calls:
    """Every method raises `grpc.aio.AioRpcError`."""

    def __init__(
        self,
        *,
        safety: grpc.aio.Channel,
        retriever: grpc.aio.Channel,
        clarifier: grpc.aio.Channel,
        generator: grpc.aio.Channel,
        reviewer: grpc.aio.Channel,
    ) -> None:
        self._safety = safety_pb2_grpc.SafetyServiceStub(safety)
        self._retriever = retriever_pb2_grpc.RetrieverServiceStub(retriever)
        self._clarifier = clarifier_pb2_grpc.ClarifierServiceStub(clarifier)
        self._generator = generator_pb2_grpc.GeneratorServiceStub(generator)
        self._reviewer = reviewer_pb2_grpc.ReviewerServiceStub(reviewer)

    async def search(self, step: steps.Search, timeout: float) -> steps.Found:
        request = retriever_pb2.SearchRequest(
            release=step.release,
            text=step.text,
            earlier=step.earlier,
            last_item=step.last_item,
            language=step.language,
        )
        found = await self._retriever.Search(request, timeout=timeout, metadata=call_metadata())
        return steps.Found(
            release=found.release,
            items=tuple(_item(hit.item) for hit in found.hits),
            scores=tuple(Scored(item=hit.item.id, score=hit.score) for hit in found.hits),
            answerable=found.answerable,
            confidence=found.confidence,
            close_match=found.close_match,
            signs=_signs(found.signs) if found.HasField("signs") else steps.Signs(),
            parts=tuple(found.parts),
            sentence=found.sentence.text,
            sentence_chance=found.sentence.chance,
        )

    async def fetch(self, step: steps.Fetch, timeout: float) -> tuple[steps.Item, ...]:
        request = retriever_pb2.GetItemsRequest(
            release=step.release, ids=step.ids, language=step.language
        )
        found = await self._retriever.GetItems(request, timeout=timeout, metadata=call_metadata())
        return tuple(_item(item) for item in found.items)

    async def clarify(self, step: steps.Clarify, timeout: float) -> steps.Move:
        request = clarifier_pb2.NextRequest(
            release=step.found.release,
            text=step.text,
            earlier=step.earlier,
            restrictions=step.restrictions,
            language=step.language,
            candidates=[
                clarifier_pb2.Candidate(id=each.item, score=each.score)
                for each in step.found.scores
            ],
            known=[
                clarifier_pb2.FacetValues(facet=fact.facet, values=fact.values)
                for fact in step.known
            ],
            replies=[
                clarifier_pb2.Reply(
                    facet=each.facet, shown=each.shown, chosen=each.chosen, other=each.other
                )
                for each in step.rounds
                if each.facet
            ],
            rejected=step.rejected,
            offers=sum(not each.facet for each in step.rounds),
            close_match=step.found.close_match,
            confidence=step.found.confidence,
        )
        return _move(await self._clarifier.Next(request, timeout=timeout, metadata=call_metadata()))

    async def interpret(self, step: steps.Interpret, timeout: float) -> tuple[Fact, ...]:
        facet = step.asked.facet
        request = clarifier_pb2.InterpretRequest(
            release=step.release,
            text=step.text,
            facet=facet,
            shown=step.asked.shown if facet else (),
        )
        read = await self._clarifier.Interpret(request, timeout=timeout, metadata=call_metadata())
        return _facts(read.mentioned)

    async def generate(self, step: steps.Generate, timeout: float) -> steps.Worded:
        item = step.item
        request = generator_pb2.AnswerRequest(
            release=step.release,
            utterance=step.question,
            language=step.language,
            item=generator_pb2.Item(
                id=item.id,
                language=item.language,
                question=item.question,
                answer=item.answer,
                facets=[
                    generator_pb2.FacetValues(facet=facet, values=each)
                    for facet, each in item.facets.items()
                ],
                sources=[
                    generator_pb2.Source(title=source.title, url=source.url)
                    for source in item.sources
                ],
            ),
        )
        worded = await self._generator.Answer(request, timeout=timeout, metadata=call_metadata())
        return steps.Worded(
            text=worded.text,
            language=worded.language,
            generated=worded.generated,
            fallback=worded.fallback_reason,
        )

    async def screen(self, step: steps.Screen, timeout: float) -> bool | None:
        """None where too few channels ran to call the text clear."""
        request = safety_pb2.ScreenRequest(text=step.text, psychological_only=True)
        screened = await self._safety.Screen(request, timeout=timeout, metadata=call_metadata())
        verdict = screened.verdict
        if verdict.suicidal_ideation or verdict.distress:
            return True
        return None if verdict.incomplete else False

    async def find_questions(
        self, step: steps.FindQuestions, timeout: float
    ) -> tuple[steps.Question, ...]:
        request = reviewer_pb2.FindQuestionsRequest(release=step.release, text=step.text)
        found = await self._reviewer.FindQuestions(
            request, timeout=timeout, metadata=call_metadata()
        )
        return tuple(
            steps.Question(text=each.text, search_text=each.search_text or each.text)
            for each in found.questions
        )

    async def review(self, step: steps.Review, timeout: float, synthetic: bool) -> steps.Reviewed:
        request = reviewer_pb2.ReviewRequest(
            release=step.release,
            messages=[step.question] if step.question else [],
            reply=step.answer,
            extractor=reviewer_pb2.EXTRACTOR_LOCAL,
            author=reviewer_pb2.AUTHOR_BEDSIDE,
            synthetic=synthetic,
        )
        review = await self._reviewer.Review(request, timeout=timeout, metadata=call_metadata())
        return steps.Reviewed(
            marks=tuple(
                Mark(kind=kind, start=unit.start, end=unit.end)
                for unit in review.units
                if (kind := _mark_kind(unit))
            ),
            answered=bool(review.completeness.answered) or not review.completeness.asked,
        )


def _signs(signs: retriever_pb2.Signs) -> steps.Signs:
    return steps.Signs(**{each.name: getattr(signs, each.name) for each in fields(steps.Signs)})


def _item(item: retriever_pb2.Item) -> steps.Item:
    return _read_item(item.SerializeToString())


@lru_cache(_REMEMBERED_ITEMS)
def _read_item(content: bytes) -> steps.Item:
    """A search brings dozens, mostly seen before. Keyed by content, so none can be stale."""
    item = retriever_pb2.Item.FromString(content)
    return steps.Item(
        id=item.id,
        language=item.language,
        question=item.question,
        answer=item.answer,
        facets={each.facet: tuple(each.values) for each in item.facets},
        conflicts=tuple(item.conflicts),
        sources=tuple(Source(title=source.title, url=source.url) for source in item.sources),
        standing=item.standing or "pack",
    )


def _facts(mentioned: Iterable[clarifier_pb2.FacetValues]) -> tuple[Fact, ...]:
    return tuple(
        Fact(facet=each.facet, values=tuple(each.values), lasting=each.lasting)
        for each in mentioned
    )


def _move(response: clarifier_pb2.NextResponse) -> steps.Move:
    options = [*response.ask.options, *response.offer.options]
    if response.HasField("commit"):
        options = [clarifier_pb2.Option(id=response.commit.id)]
    return steps.Move(
        kind=response.WhichOneof("step") or "decline",
        reason=response.reason,
        options=tuple(Option(id=option.id, label=option.label) for option in options),
        facet=response.ask.facet,
        prompt=response.ask.question,
        lasting=response.ask.lasting,
        gain=response.ask.gain,
        ranking=tuple(Scored(item=each.id, score=each.score) for each in response.ranking),
        mentioned=_facts(response.mentioned),
    )


def _mark_kind(unit: reviewer_pb2.Unit) -> MarkKind | None:
    if unit.severe or unit.conditional:
        return "warning"
    if _ACTIONS.intersection(unit.directive):
        return "action"
    return "outlook" if unit.prognosis else None
