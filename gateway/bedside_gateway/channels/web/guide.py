"""What the chat page always shows. The guide comes from memory, so it outlasts any outage."""

from fastapi import APIRouter
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from bedside_gateway.api.parts import CurrentDatabase
from bedside_gateway.channels.web.conversations import WithinLimit
from bedside_gateway.conversations import care_record
from bedside_gateway.conversations.records import MAX_MESSAGE_CHARACTERS
from bedside_gateway.dialogue import HelpLine, Option, Profile
from bedside_gateway.dialogue.commands import PLAN
from bedside_gateway.identity.callers import Relation
from bedside_gateway.identity.guards import CurrentWriter
from bedside_gateway.patients.register import patient_of
from bedside_gateway.releases import CurrentReleases
from bedside_gateway.services.wards import CurrentWards, Duty
from bedside_text import Language, localise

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


class OwnSection(BaseModel):
    choice: str = Field(description="Send it with a text, to make that the section's.")
    heading: str
    hint: str
    text: str


class OwnCare(BaseModel):
    check_in: Option | None = Field(description="Send its id to begin a check-in.")
    safety_plan: list[OwnSection] = Field(
        description="Empty for a caregiver, and until there is a plan or a follow-up."
    )


@router.get("/guide/care", dependencies=[WithinLimit])
async def read_own_care(
    writer: CurrentWriter,
    database: CurrentDatabase,
    releases: CurrentReleases,
    language: Language | None = None,
) -> OwnCare:
    book, language = releases.current.book, language or writer.language

    def read(connection: Connection) -> Profile:
        patient, caregiver = (
            patient_of(connection, writer.patient_id),
            writer.relation == "caregiver",
        )
        return (
            care_record.read(connection, patient, book.plan, caregiver=caregiver)
            if patient
            else Profile()
        )

    known = await database.read(read)
    has_plan = known.safety_plan or (known.follow_up and not known.caregiver)
    return OwnCare(
        check_in=book.action("check_in", language) if known.check_in else None,
        safety_plan=[
            OwnSection(
                choice=f"{PLAN}.{each.id}",
                heading=localise(each.heading, language),
                hint=localise(each.hint, language),
                text=known.safety_plan.get(each.id, ""),
            )
            for each in book.safety_plan.values()
            if has_plan
        ],
    )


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
        clinically_reviewed=book.manifest.clinically_reviewed or book.standings == {"reviewed"},
        help_lines=book.help_lines(language),
        ask_for_nurse=book.action("nurse", language),
        ask_bedside=book.action("bedside", language),
        duty=wards.duty(writer.ward),
        max_message_characters=MAX_MESSAGE_CHARACTERS,
    )
