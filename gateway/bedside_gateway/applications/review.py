"""Which of a message's questions a reply answers, for portals and audits."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from bedside.reviewer.v1 import reviewer_pb2 as pb
from bedside.reviewer.v1 import reviewer_pb2_grpc
from bedside_gateway.api.fields import Words
from bedside_gateway.identity.callers import Operator, Permission
from bedside_gateway.identity.guards import require
from bedside_gateway.releases import CurrentReleases
from bedside_gateway.services.connections import CurrentServices
from bedside_gateway.services.messages import call, named, plain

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
    polarity: Annotated[str | None, named("POLARITY_")] = Field(
        description="binary, categorical or open."
    )
    type: Annotated[str | None, named("QUESTION_TYPE_")] = Field(
        description="advice, assessment, identification or outcome_prediction."
    )
    answered: bool


class Answer(BaseModel):
    id: int
    value: Annotated[str | None, named("VALUE_")] = Field(
        description="yes or no, for a binary question."
    )


class Unit(BaseModel):
    text: str
    start: int
    end: int
    answers: list[Answer]
    directive: list[Annotated[str, named("DIRECTIVE_")]] = Field(
        description="Any of problem, test, treatment and followup."
    )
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
    extractor: Annotated[str | None, named("EXTRACTOR_")]
    fallback: str = Field(description="Why the configured extractor was not used, if it was not.")


@router.post("/review")
async def review(
    request: ReviewRequest,
    operator: Annotated[Operator, require(Permission.REVIEW)],
    releases: CurrentReleases,
    services: CurrentServices,
) -> ReviewResponse:
    """Nothing is stored. Offsets count code points."""
    asked = pb.ReviewRequest(
        release=releases.current.id,
        title=request.title,
        messages=[request.message],
        reply=request.reply,
        synthetic=operator.synthetic,
    )
    stub = reviewer_pb2_grpc.ReviewerServiceStub(services.reviewer)
    found = await call(stub.Review, asked, _REVIEW_SECONDS)
    return ReviewResponse(**plain(found) | {"completeness": plain(found.completeness)})
