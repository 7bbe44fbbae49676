"""Find, write, change and retire one answer with its translations."""

from typing import Annotated, Self

from fastapi import APIRouter
from pydantic import BaseModel, Field, StringConstraints, model_validator

from bedside.builder.v1 import builder_pb2 as pb
from bedside_gateway.api.errors import Problem
from bedside_gateway.api.fields import (
    Body,
    IdempotencyKey,
    Limit,
    Line,
    Note,
    Offset,
    in_each_language,
)
from bedside_gateway.identifiers import derive, new_id
from bedside_gateway.identity.guards import CurrentAudit
from bedside_gateway.knowledge import shapes
from bedside_gateway.knowledge.calls import QUICK_SECONDS, Editor, Id, ask, builder, started
from bedside_gateway.releases import CurrentReleases
from bedside_gateway.services.connections import CurrentServices
from bedside_packs.items import MAX_ANSWER_CHARACTERS, MAX_QUESTION_CHARACTERS
from bedside_text import Language

_WRITTEN = StringConstraints(strip_whitespace=True, min_length=1)
Question = Annotated[
    str, _WRITTEN, Field(max_length=MAX_QUESTION_CHARACTERS, pattern=r"^[^\x00]*$")
]

router = APIRouter(prefix="/v1/knowledge", tags=["knowledge"])


class Text(BaseModel):
    id: str
    language: Language
    question: str
    phrasings: list[str]
    answer: str
    sources: list[str]
    reviewed_by: str
    standing: str = Field(description="`reviewed`, `own` if the hospital wrote it, or `pack`.")


class Answer(BaseModel):
    group: str
    texts: list[Text]
    conflicts: list[str]


class Answers(BaseModel):
    release: str
    answers: list[Answer]
    total: int
    restrictions: dict[str, dict[str, str]] = Field(description="The label of each, by language.")


class NewText(Body):
    id: Line = Field("", description="Empty for a new one.")
    language: Language
    question: Question
    phrasings: list[Question] = Field([], max_length=500)
    answer: Annotated[str, _WRITTEN, Field(max_length=MAX_ANSWER_CHARACTERS, pattern=r"^[^\x00]*$")]
    sources: list[Question] = Field([], max_length=50)
    reviewed: bool = Field(False, description="You have reviewed it, which patients are told.")


class Revision(Body):
    group: Line = Field("", description="Empty for a new answer.")
    texts: list[NewText] = Field(
        max_length=50, description="All that it is to have. None retires it."
    )
    conflicts: list[Line] = Field([], max_length=50)
    note: Note = ""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.group or self.texts):
            raise ValueError("a new answer needs a question and an answer")
        return self


@router.get("/answers")
async def list_answers(
    editor: Editor,
    releases: CurrentReleases,
    services: CurrentServices,
    search: Line = "",
    group: Line = "",
    limit: Limit = 50,
    offset: Offset = 0,
) -> Answers:
    """Those of the active release, at most 100 at a time. `group` may be the id of one text."""
    request = pb.ListAnswersRequest(search=search, group=group, limit=limit, offset=offset)
    known = releases.current.book.restrictions
    return Answers(
        **await ask(builder(services).ListAnswers, request, QUICK_SECONDS),
        restrictions={name: in_each_language(each.label) for name, each in known.items()},
    )


@router.post("/releases/{release_id}/edits", status_code=202)
async def edit_answer(
    release_id: Id,
    body: Revision,
    editor: Editor,
    audit: CurrentAudit,
    services: CurrentServices,
    key: IdempotencyKey = "",
) -> shapes.Receipt:
    """Starts the build of a release with this change. Name the release that you were looking at."""
    if editor.kind != "staff" and any(text.reviewed for text in body.texts):
        raise Problem(403, "only a person can approve content")
    texts = [
        pb.Text(**text.model_dump(exclude={"reviewed"}), reviewed_by=editor.name * text.reviewed)
        for text in body.texts
    ]
    request = pb.ReviseRequest(
        build=derive(editor.id, release_id, key or new_id(), body.model_dump_json())[:16],
        by=editor.name,
        note=body.note,
        release=release_id,
        answer=pb.Answer(group=body.group, texts=texts, conflicts=body.conflicts),
    )
    done = await ask(builder(services).Revise, request)
    return await started(done["receipt"], editor, audit, "the answer was not saved")
