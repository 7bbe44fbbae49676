"""Which of a message's questions a reply answers, for portals and audits."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from bedside.reviewer.v1 import reviewer_pb2 as pb
from bedside.reviewer.v1 import reviewer_pb2_grpc
from bedside_gateway.access.callers import Operator, Permission
from bedside_gateway.access.guards import require
from bedside_gateway.context import CurrentContext
from bedside_gateway.routes.fields import Words
from bedside_serving.channels import call_metadata

router = APIRouter(prefix="/v1", tags=["applications"])
_REVIEW_SECONDS = 60


class ReviewRequest(BaseModel):
    title: Words = Field("", max_length=20_000)
    message: Words = Field(max_length=20_000, description="With the title, 20,000 at most.")
    reply: Words = Field(max_length=32_000)


class Question(BaseModel):
    id: int = Field(description="Equivalent questions share one.")
    text: str
    start: int
    end: int
    in_title: bool
    implicit: bool
    polarity: str | None = Field(description="binary, categorical or open.")
    type: str | None = Field(
        description="advice, assessment, identification or outcome_prediction."
    )
    answered: bool


class Answer(BaseModel):
    id: int
    value: str | None = Field(description="yes or no, for a binary question.")


class Unit(BaseModel):
    text: str
    start: int
    end: int
    answers: list[Answer]
    directive: list[str] = Field(description="Any of problem, test, treatment and followup.")
    severe: bool
    conditional: bool
    prognosis: bool


class Completeness(BaseModel):
    asked: int
    answered: int
    unanswered: list[int] = Field(description="Ids, implicit questions included.")
    directives: int
    prognoses: int
    proactive: int


class ReviewResponse(BaseModel):
    questions: list[Question]
    units: list[Unit] = Field(description="One for each sentence of the reply.")
    completeness: Completeness
    extractor: str | None
    fallback: str = Field(description="Why the configured extractor was not used, if it was not.")


@router.post("/review")
async def review(
    request: ReviewRequest,
    operator: Annotated[Operator, require(Permission.REVIEW)],
    context: CurrentContext,
) -> ReviewResponse:
    """Nothing is stored. Offsets count code points."""
    asked = pb.ReviewRequest(
        release=context.releases.current.id,
        title=request.title,
        messages=[request.message],
        reply=request.reply,
        synthetic=operator.synthetic,
    )
    stub = reviewer_pb2_grpc.ReviewerServiceStub(context.channels.reviewer)
    found = await stub.Review(asked, timeout=_REVIEW_SECONDS, metadata=call_metadata())
    counts = {name: getattr(found.completeness, name) for name in Completeness.model_fields}
    return ReviewResponse(
        questions=[_question(question) for question in found.questions],
        units=[_unit(unit) for unit in found.units],
        completeness=Completeness(**counts | {"unanswered": list(found.completeness.unanswered)}),
        extractor=_word(pb.Extractor.Name(found.extractor), "EXTRACTOR_"),
        fallback=found.fallback,
    )


def _question(question: pb.Question) -> Question:
    return Question(
        id=question.id,
        text=question.text,
        start=question.start,
        end=question.end,
        in_title=question.in_title,
        implicit=question.implicit,
        polarity=_word(pb.Polarity.Name(question.polarity), "POLARITY_"),
        type=_word(pb.QuestionType.Name(question.type), "QUESTION_TYPE_"),
        answered=question.answered,
    )


def _unit(unit: pb.Unit) -> Unit:
    directives = (_word(pb.Directive.Name(each), "DIRECTIVE_") for each in unit.directive)
    return Unit(
        text=unit.text,
        start=unit.start,
        end=unit.end,
        answers=[
            Answer(id=a.id, value=_word(pb.Value.Name(a.value), "VALUE_")) for a in unit.answers
        ],
        directive=list(filter(None, directives)),
        severe=unit.severe,
        conditional=unit.conditional,
        prognosis=unit.prognosis,
    )


def _word(name: str, prefix: str) -> str | None:
    return None if name.endswith("UNSPECIFIED") else name.removeprefix(prefix).lower()
