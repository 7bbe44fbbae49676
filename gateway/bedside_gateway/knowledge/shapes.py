"""The JSON of the editor's routes."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from bedside_gateway.api.fields import Words
from bedside_releases.release import ID_PATTERN
from bedside_serving.limits import MAX_TEXT_CHARACTERS

Replacing = Annotated[
    str | None,
    Field(
        pattern=f"^{ID_PATTERN}$",
        description="The release that you saw as active. If it no longer is, the reply is 409.",
    ),
]


class Finding(BaseModel):
    where: str
    what: str
    severity: Literal["error", "warning"]


class ImportNote(BaseModel):
    kind: str
    heading: str
    count: int
    entries: list[str] = Field(description="The first 200.")


class Build(BaseModel):
    id: str
    stage: Literal["queued", "checking", "embedding", "assembling", "storing", "built", "failed"]
    done: int = Field(description="Steps of this stage: texts while embedding.")
    total: int
    release: str = Field(description="Once built.")
    error: str = Field(description="Once failed.")


class Receipt(BaseModel):
    build: Build
    problems: list[Finding] = Field(description="Warnings; the first 1,000.")
    notes: list[ImportNote] = Field(description="What the import changed or left out.")
    rows: int
    items: int


class Release(BaseModel):
    id: str
    pack: str
    published_by: str
    published_at: datetime
    approved_by: str
    active: bool


class Activation(BaseModel):
    release: str
    action: Literal["activate", "rollback", "start", "rebuild"]
    by: str
    approved_by: str
    at: datetime


class Releases(BaseModel):
    releases: list[Release] = Field(description="Newest first.")
    history: list[Activation]
    active: str
    serving: str = Field(description="What this gateway answers from. It follows `active`.")
    rollback_to: str


class Difference(BaseModel):
    change: Literal["added", "removed", "changed"]
    subject: str = Field(description="An item's id or a file's path.")
    question: str
    field: str
    before: str
    after: str


class Inspection(BaseModel):
    against: str = Field(description="The active release.")
    differences: list[Difference] = Field(description="The first 500.")
    difference_count: int
    cases: int
    problems: list[Finding] = Field(description="The check cases that failed.")
    refused: bool
    approved_by: str


class Trial(BaseModel):
    text: Words = Field(min_length=1, max_length=MAX_TEXT_CHARACTERS)


class TrialHit(BaseModel):
    id: str
    question: str
    answer: str
    conflicts: list[str]
    score: float


class TrialResult(BaseModel):
    flags: list[str] = Field(description="A patient with a crisis flag would get no answer.")
    answerable: bool
    hits: list[TrialHit]


class RollbackOrder(BaseModel):
    model_config = ConfigDict(extra="forbid")

    replacing: Replacing = None


class ActivationOrder(RollbackOrder):
    approve: bool = Field(False, description="Record that you approve this content.")
