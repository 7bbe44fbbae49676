"""The JSON of the editor's routes."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from bedside_gateway.api.fields import Body, Note, Words
from bedside_gateway.dialogue import Reply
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
    by: str


class Receipt(BaseModel):
    build: Build
    problems: list[Finding] = Field(description="Warnings about what has changed; the first 1,000.")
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
    note: str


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
    builds: list[Build] = Field(description="Those that have not ended.")


class Difference(BaseModel):
    change: Literal["added", "removed", "changed"]
    subject: str = Field(description="An item's id or a file's path.")
    question: str
    field: str
    before: str
    after: str
    where: str = Field(description="The sheet and row that it came from, if known.")


class Inspection(BaseModel):
    against: str = Field(description="The active release.")
    differences: list[Difference] = Field(description="The first 500.")
    difference_count: int
    cases: int
    problems: list[Finding] = Field(description="The check cases that failed.")
    refused: bool
    approved_by: str
    added: int
    changed: int
    removed: int
    before: int = Field(description="How many items the active release has.")
    examples_removed: int
    warnings: list[Finding] = Field(description="About what has changed.")
    hazards: list[str] = Field(description="Any of removal, examples, restriction, shifted, stale.")
    note: str
    author: str


class Trial(BaseModel):
    text: Words = Field(min_length=1, max_length=MAX_TEXT_CHARACTERS)
    restrictions: dict[str, bool] = Field({}, max_length=50, description="On the patient's record.")
    taps: list[Annotated[str, Field(max_length=300)]] = Field(
        [], max_length=20, description="The id of what the patient taps on each reply in turn."
    )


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
    reply: Reply | None = Field(
        description="What a patient would get. Null if the services cannot say."
    )


class RollbackOrder(BaseModel):
    model_config = ConfigDict(extra="forbid")

    replacing: Replacing = None


class ActivationOrder(RollbackOrder):
    approve: bool = Field(False, description="Record that you approve this content.")
    confirmed: list[Annotated[str, Field(max_length=50)]] | None = Field(
        None,
        max_length=10,
        description="If given, 409 unless it has each of the release's `hazards`.",
    )


class Remark(Body):
    note: Note = ""
