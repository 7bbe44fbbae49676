"""The reviewer over gRPC."""

import asyncio
from typing import Any

import grpc

from bedside.reviewer.v1 import reviewer_pb2 as pb
from bedside.reviewer.v1 import reviewer_pb2_grpc
from bedside_encoder import Encoder
from bedside_llm import open_model
from bedside_releases.shelf import Shelf
from bedside_releases.store import ReleaseStore
from bedside_reviewer.metrics import QUESTIONS, REVIEWS
from bedside_reviewer.reviewer import Reviewer, qa_model
from bedside_reviewer.schema import TITLE, Exchange, ExtractorName, LimitError, Question, Unit
from bedside_reviewer.settings import ReviewerSettings
from bedside_serving.errors import BedsideError
from bedside_serving.messages import message_of
from bedside_serving.service import Service

_EXTRACTORS: dict[int, ExtractorName] = {
    pb.EXTRACTOR_RULES: "rules",
    pb.EXTRACTOR_LOCAL: "local",
    pb.EXTRACTOR_LLM: "llm",
    pb.EXTRACTOR_QA: "qa",
}
_AUTHORS = {pb.AUTHOR_BEDSIDE: "bedside", pb.AUTHOR_NURSE: "nurse"}
# The rest of the caller's deadline is kept for the fall back.
_MODEL_SHARE = 0.7

Context = grpc.aio.ServicerContext[Any, Any]


def create(
    *, store: ReleaseStore, encoder: Encoder, settings: ReviewerSettings | None = None
) -> Service:
    chosen = settings or ReviewerSettings.load()
    model = open_model("review")
    if chosen.extractor == "llm" and not model:
        raise BedsideError("BEDSIDE_REVIEW_EXTRACTOR is llm, but BEDSIDE_LLM_URL is not set")
    if chosen.extractor == "qa":
        qa_model(chosen.review_qa_model)  # Stops the start if it cannot be had.
    shelf = Shelf(store, lambda release: Reviewer(release, encoder, chosen, model))
    return Service(
        name="reviewer",
        codes={LimitError: grpc.StatusCode.INVALID_ARGUMENT},
        contract=pb.DESCRIPTOR.services_by_name["ReviewerService"].full_name,
        register=lambda server: reviewer_pb2_grpc.add_ReviewerServiceServicer_to_server(
            _Servicer(shelf), server
        ),
        ready=shelf.ready,
        prepare=shelf.get,
        background=[shelf.follow],
        close=model.close if model else None,
    )


class _Servicer(reviewer_pb2_grpc.ReviewerServiceServicer):
    def __init__(self, shelf: Shelf[Reviewer]) -> None:
        self._shelf = shelf

    async def FindQuestions(
        self, request: pb.FindQuestionsRequest, context: Context
    ) -> pb.FindQuestionsResponse:
        reviewer = await self._shelf.get(request.release)
        found = await asyncio.to_thread(reviewer.find_questions, request.text)
        return pb.FindQuestionsResponse(questions=[_question(one, False) for one in found])

    async def Review(self, request: pb.ReviewRequest, context: Context) -> pb.ReviewResponse:
        reviewer = await self._shelf.get(request.release)
        left = context.time_remaining()
        exchange = Exchange(
            title=request.title,
            messages=tuple(request.messages),
            reply=request.reply,
            searched=request.author == pb.AUTHOR_BEDSIDE,
        )
        wanted = _EXTRACTORS.get(request.extractor)
        analysis = await reviewer.review(exchange, wanted, left and left * _MODEL_SHARE)
        completeness, answered = analysis.completeness, analysis.answered
        REVIEWS.labels(analysis.extractor).inc()
        if not request.synthetic:
            author = _AUTHORS.get(request.author, "other")
            QUESTIONS.labels(author, "answered").inc(completeness.answered)
            QUESTIONS.labels(author, "unanswered").inc(completeness.asked - completeness.answered)
        return pb.ReviewResponse(
            questions=[_question(one, one.id in answered) for one in analysis.questions],
            units=map(_unit, analysis.units),
            completeness=message_of(pb.Completeness, completeness),
            extractor=pb.Extractor.Value(f"EXTRACTOR_{analysis.extractor.upper()}"),
            fallback=analysis.fallback,
        )


def _question(question: Question, answered: bool) -> pb.Question:
    return message_of(
        pb.Question,
        question,
        **question.span._asdict(),
        message=max(question.source, 0),
        in_title=question.source == TITLE,
        polarity=f"POLARITY_{question.polarity.upper()}",
        type=f"QUESTION_TYPE_{question.type.upper()}",
        answered=answered,
    )


def _unit(unit: Unit) -> pb.Unit:
    return message_of(
        pb.Unit,
        unit.marks,
        text=unit.text,
        **unit.span._asdict(),
        answers=[
            message_of(pb.Answer, one, value=f"VALUE_{one.value or 'unspecified'}".upper())
            for one in unit.answers
        ],
        directive=[f"DIRECTIVE_{one.upper()}" for one in unit.marks.directive],
    )
