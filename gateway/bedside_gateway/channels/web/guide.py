"""What the chat page always shows. It comes from memory, so it outlasts any outage."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from bedside_gateway.conversations.records import MAX_MESSAGE_CHARACTERS
from bedside_gateway.dialogue import HelpLine, Option
from bedside_gateway.identity.callers import Relation
from bedside_gateway.identity.guards import CurrentWriter
from bedside_gateway.releases import CurrentReleases
from bedside_gateway.services.wards import CurrentWards, Duty
from bedside_text import Language

router = APIRouter(prefix="/v1", tags=["patients"])


class SignedIn(BaseModel):
    id: str
    relation: Relation
    name: str


class Guide(BaseModel):
    writer: SignedIn
    language: Language
    title: str
    notice: str = Field(description="What the pack says of its own standing.")
    clinically_reviewed: bool
    help_lines: tuple[HelpLine, ...]
    ask_for_nurse: Option = Field(description="Send its id as a choice, at any time.")
    ask_bedside: Option = Field(description="Send its id to stop writing to a nurse.")
    duty: Duty | None = Field(description="Null until the alerts service has been reached.")
    max_message_characters: int


@router.get("/guide")
async def read_guide(
    writer: CurrentWriter,
    releases: CurrentReleases,
    wards: CurrentWards,
    language: Language | None = None,
) -> Guide:
    """Never rate-limited: a limited patient must still see the help lines."""
    book, language = releases.current.book, language or writer.language
    return Guide(
        writer=SignedIn(id=writer.writer_id, relation=writer.relation, name=writer.name),
        language=language,
        title=book.title(language),
        notice=book.notice(language),
        clinically_reviewed=book.manifest.clinically_reviewed,
        help_lines=book.help_lines(language),
        ask_for_nurse=book.action("nurse", language),
        ask_bedside=book.action("bedside", language),
        duty=wards.duty(writer.ward),
        max_message_characters=MAX_MESSAGE_CHARACTERS,
    )
