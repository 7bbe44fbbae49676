"""The reviewer over gRPC."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict
from typing import Any

import grpc

from bedside.reviewer.v1 import reviewer_pb2 as pb
from bedside.reviewer.v1 import reviewer_pb2_grpc
from bedside_encoder import Encoder
from bedside_llm import LlmSettings, open_model
from bedside_releases.shelf import Shelf
from bedside_releases.store import ReleaseStore
from bedside_reviewer.metrics import QUESTIONS, REVIEWS
from bedside_reviewer.reviewer import Reviewer
from bedside_reviewer.schema import TITLE, Exchange, ExtractorName, LimitError, Question, Unit
from bedside_reviewer.settings import ReviewerSettings
from bedside_serving.errors import BedsideError
from bedside_serving.service import Service

_EXTRACTORS: dict[int, ExtractorName] = {
    pb.EXTRACTOR_RULES: "rules",
    pb.EXTRACTOR_LOCAL: "local",
    pb.EXTRACTOR_LLM: "llm",
}
_AUTHORS = {pb.AUTHOR_BEDSIDE: "bedside", pb.AUTHOR_NURSE: "nurse"}
# The rest of the caller's deadline is kept for the fall back.
_MODEL_SHARE = 0.7

Context = grpc.aio.ServicerContext[Any, Any]


def create(
    *,
    store: ReleaseStore,
    encoder: Encoder,
    settings: ReviewerSettings | None = None,
    llm: LlmSettings | None = None,
) -> Service:
    chosen = settings or ReviewerSettings.load()
    model = open_model("review", llm)
    if chosen.extractor == "llm" and not model:
        raise BedsideError("BEDSIDE_REVIEW_EXTRACTOR is llm, but BEDSIDE_LLM_URL is not set")
    shelf = Shelf(store, lambda release: Reviewer(release, encoder, chosen, model))
    return Service(
        name="reviewer",
        contract=pb.DESCRIPTOR.services_by_name["ReviewerService"].full_name,
        register=lambda server: reviewer_pb2_grpc.add_ReviewerServiceServicer_to_server(
            _Servicer(shelf), server
        ),
        ready=shelf.ready,
        prepare=shelf.get,
        background=[shelf.follow],
    )


class _Servicer(reviewer_pb2_grpc.ReviewerServiceServicer):
    def __init__(self, shelf: Shelf[Reviewer]) -> None:
        self._shelf = shelf

    async def FindQuestions(
        self, request: pb.FindQuestionsRequest, context: Context
    ) -> pb.FindQuestionsResponse:
        reviewer = await self._shelf.get(request.release)
        async with _within_limits(context):
            found = await asyncio.to_thread(reviewer.find_questions, request.text)
        return pb.FindQuestionsResponse(questions=[_question(one, False) for one in found])

    async def Review(self, request: pb.ReviewRequest, context: Context) -> pb.ReviewResponse:
        reviewer = await self._shelf.get(request.release)
        left = context.time_remaining()
        async with _within_limits(context):
            analysis = await reviewer.review(
                Exchange(
                    title=request.title, messages=tuple(request.messages), reply=request.reply
                ),
                _EXTRACTORS.get(request.extractor),
                left and left * _MODEL_SHARE,
            )
        completeness, answered = analysis.completeness, analysis.answered
        REVIEWS.labels(analysis.extractor).inc()
        if not request.synthetic:
            author = _AUTHORS.get(request.author, "other")
            QUESTIONS.labels(author, "answered").inc(completeness.answered)
            QUESTIONS.labels(author, "unanswered").inc(completeness.asked - completeness.answered)
        return pb.ReviewResponse(
            questions=[_question(one, one.id in answered) for one in analysis.questions],
            units=map(_unit, analysis.units),
            completeness=pb.Completeness(**asdict(completeness)),
            extractor=pb.Extractor.Value(f"EXTRACTOR_{analysis.extractor.upper()}"),
            fallback=analysis.fallback,
        )


@asynccontextmanager
async def _within_limits(context: Context) -> AsyncIterator[None]:
    try:
        yield
    except LimitError as error:
        await context.abort(grpc.StatusCode.INVALID_ARGUMENT, str(error))


def _question(question: Question, answered: bool) -> pb.Question:
    return pb.Question(
        id=question.id,
        text=question.text,
        start=question.span.start,
        end=question.span.end,
        message=max(question.source, 0),
        in_title=question.source == TITLE,
        implicit=question.implicit,
        polarity=pb.Polarity.Value(f"POLARITY_{question.polarity.upper()}"),
        type=pb.QuestionType.Value(f"QUESTION_TYPE_{question.type.upper()}"),
        answered=answered,
        search_text=question.search_text,
    )


def _unit(unit: Unit) -> pb.Unit:
    return pb.Unit(
        text=unit.text,
        start=unit.span.start,
        end=unit.span.end,
        answers=[
            pb.Answer(
                id=one.id, value=pb.Value.Value(f"VALUE_{one.value or 'unspecified'}".upper())
            )
            for one in unit.answers
        ],
        directive=[pb.Directive.Value(f"DIRECTIVE_{one.upper()}") for one in unit.marks.directive],
        severe=unit.marks.severe,
        conditional=unit.marks.conditional,
        prognosis=unit.marks.prognosis,
    )
