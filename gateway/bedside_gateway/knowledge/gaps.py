"""Questions that had no answer. They are patients' own words, without their identity."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo

from fastapi import APIRouter
from pydantic import Field
from sqlalchemy import Connection

from bedside_database import now
from bedside_gateway.api.fields import Body, Days, Limit, Line, Offset, Words
from bedside_gateway.api.files import CsvResponse
from bedside_gateway.api.parts import provided
from bedside_gateway.care.figures import CurrentCounting
from bedside_gateway.care.lessons import Learner
from bedside_gateway.conversations import gaps
from bedside_gateway.conversations.tallies import Among
from bedside_gateway.identity.guards import CurrentAudit
from bedside_gateway.knowledge.alike import groups
from bedside_gateway.knowledge.gap_review import GapReview
from bedside_gateway.patients.reach import CurrentReach
from bedside_gateway.services.wards import CurrentWards
from bedside_serving.limits import MAX_TEXT_CHARACTERS

_MOST_GROUPED = 1000
_MOST_WORDINGS = 20
_CATCH_UP_SECONDS = 0.4

router = APIRouter(prefix="/v1", tags=["lessons"])
Review = Annotated[GapReview, provided(GapReview)]


@dataclass(frozen=True, kw_only=True)
class Gap:
    question: str
    also_asked: list[str]
    """Up to 20 like questions, which the counts include."""
    count: int
    conversations: int
    last_asked: date
    """In the ward's time zone."""


class Questions(Body):
    questions: list[Annotated[Words, Field(max_length=MAX_TEXT_CHARACTERS)]] = Field(
        max_length=_MOST_WORDINGS + 1
    )


@dataclass(frozen=True)
class FirstDraft:
    text: str


@router.get("/gaps")
async def list_gaps(
    operator: Learner,
    audit: CurrentAudit,
    counting: CurrentCounting,
    reach: CurrentReach,
    review: Review,
    wards: CurrentWards,
    days: Days = 30,
    limit: Limit = 100,
    offset: Offset = 0,
    search: Line = "",
) -> list[Gap]:
    """Questions that the release in service does not answer, the most frequent first."""
    await audit.record(operator, "gaps.read")
    await review.catch_up(_CATCH_UP_SECONDS)
    since, among = now() - timedelta(days=days), reach.limit(operator)
    zone = ZoneInfo(duty.time_zone if (duty := wards.duty()) else "UTC")

    def read(connection: Connection) -> list[Gap]:
        most = max(_MOST_GROUPED, 2 * (offset + limit))
        asked = gaps.most_asked(connection, since, among, holding=search, most=most)
        alike = [[asked[at] for at in group] for group in groups([it.question for it in asked])]
        alike.sort(key=lambda group: -sum(it.count for it in group))
        return [_gap(connection, it, since, among, zone) for it in alike[offset : offset + limit]]

    return await counting.read(read)


@router.get("/gaps.csv", response_class=CsvResponse)
async def export_gaps(
    operator: Learner,
    audit: CurrentAudit,
    counting: CurrentCounting,
    reach: CurrentReach,
    review: Review,
    wards: CurrentWards,
    days: Days = 30,
    limit: Limit = 500,
) -> CsvResponse:
    """The same, to fill in and upload. Its answered rows are added, and nothing is removed."""
    found = await list_gaps(operator, audit, counting, reach, review, wards, days, limit)
    rows = ((gap.question, "", "", str(gap.count)) for gap in found)
    return CsvResponse.named("gaps", ("question", "answer", "source", "times asked"), rows)


@router.post("/gaps/first-draft")
async def read_first_draft(
    body: Questions,
    operator: Learner,
    audit: CurrentAudit,
    counting: CurrentCounting,
    reach: CurrentReach,
) -> FirstDraft:
    """What a nurse replied to one of these questions, if any has. It was meant for one patient."""
    await audit.record(operator, "gaps.read")
    keys, since = [*map(gaps.wording_of, body.questions)], now() - timedelta(days=366)
    among = reach.limit(operator)
    return FirstDraft(await counting.read(lambda c: gaps.nurses_reply(c, keys, since, among)))


def _gap(
    connection: Connection,
    group: Sequence[gaps.Wording],
    since: datetime,
    among: Among,
    zone: ZoneInfo,
) -> Gap:
    count = sum(it.count for it in group)
    return Gap(
        question=group[0].question,
        also_asked=[it.question for it in group[1:]][:_MOST_WORDINGS],
        count=count,
        conversations=gaps.askers(connection, [it.key for it in group], since, among)
        if count > 1
        else 1,
        last_asked=max(it.last_asked for it in group).astimezone(zone).date(),
    )
