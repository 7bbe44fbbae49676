"""Figures for the ward. They hold nobody's words, and leave synthetic traffic out."""

from collections import Counter, defaultdict
from datetime import date, datetime, time
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from fastapi import APIRouter
from pydantic import BaseModel, Field, computed_field
from sqlalchemy import Connection, Select, Table, select

from bedside.alerts.v1 import alerts_pb2
from bedside_gateway.api.fields import Days
from bedside_gateway.api.parts import CurrentDatabase
from bedside_gateway.care.tables import misses, reply_reviews
from bedside_gateway.conversations import history
from bedside_gateway.identity.callers import Operator, Permission
from bedside_gateway.identity.guards import require
from bedside_gateway.patients.reach import CurrentReach
from bedside_gateway.services.alerts import stub
from bedside_gateway.services.connections import CurrentServices
from bedside_gateway.services.messages import FromService, call, plain

_READ_SECONDS = 30

router = APIRouter(prefix="/v1", tags=["overview"])


class AlertFigures(FromService):
    safety_alerts: int
    requests: int
    questions: int
    by_category: dict[str, int]
    resolved: int
    false_alarms: int
    false_alarm_share: float | None = None
    median_seconds_to_acknowledge: float | None = None
    p90_seconds_to_acknowledge: float | None = None
    never_acknowledged: int


class Activity(BaseModel):
    conversations: int = Field(0, description="Those in which a patient or caregiver wrote.")
    messages: int = 0
    answered: int = Field(0, description="Questions that Bedside answered.")
    declined: int = Field(0, description="Questions that no item fitted.")
    withheld: int = Field(0, description="Questions whose item conflicted with a restriction.")
    unavailable: int = Field(0, description="Questions that an outage left unanswered.")
    helpful: int = 0
    unhelpful: int = 0
    missed: int = Field(0, description="Crises that staff marked as missed.")
    nurse_asked: int = Field(0, description="Explicit questions waiting when a nurse replied.")
    nurse_answered: int = 0

    @computed_field  # type: ignore[prop-decorator]
    @property
    def completeness(self) -> float | None:
        """The share of questions that Bedside answered."""
        asked = self.answered + self.declined + self.withheld + self.unavailable
        return self.answered / asked if asked else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def nurse_completeness(self) -> float | None:
        return self.nurse_answered / self.nurse_asked if self.nurse_asked else None


class Period(BaseModel):
    activity: Activity
    alerts: AlertFigures


class Day(Period):
    date: date


class Overview(BaseModel):
    time_zone: str
    open: int
    acknowledged: int
    total: Period
    days: list[Day]


@router.get("/overview")
async def read_overview(
    operator: Annotated[Operator, require(Permission.OVERVIEW)],
    database: CurrentDatabase,
    reach: CurrentReach,
    services: CurrentServices,
    days: Days = 30,
) -> Overview:
    """Today and the days before it, in the ward's time zone, oldest first."""
    alerts = stub(services)
    request = alerts_pb2.GetFiguresRequest(days=days, wards=operator.wards)
    figures = await call(alerts.GetFigures, request, _READ_SECONDS)
    zone = ZoneInfo((await call(alerts.GetDuty, alerts_pb2.GetDutyRequest())).duty.time_zone)
    dates = [date.fromisoformat(day.date) for day in figures.days]
    since = datetime.combine(dates[0], time(), zone)
    among = reach.limit(operator)
    counts = await database.read(lambda c: _count(c, since, among), timeout=_READ_SECONDS)
    return Overview(
        time_zone=zone.key,
        open=figures.open,
        acknowledged=figures.acknowledged,
        total=Period(
            activity=Activity(**counts[None]), alerts=AlertFigures(**plain(figures.total))
        ),
        days=[
            Day(date=day, activity=Activity(**counts[day]), alerts=AlertFigures(**plain(each)))
            for day, each in zip(dates, figures.days, strict=True)
        ],
    )


def _count(
    connection: Connection, since: datetime, among: history.Among
) -> dict[date | None, Counter[str]]:
    """Counts for each day in the zone of `since`, and under None for the whole period."""
    counts: dict[date | None, Counter[str]] = defaultdict(Counter)
    active: set[tuple[date | None, str]] = set()

    def periods(at: datetime) -> tuple[date, None]:
        return at.astimezone(since.tzinfo).date(), None

    def add(at: datetime, name: str, amount: int = 1) -> None:
        for period in periods(at):
            counts[period][name] += amount

    for at, conversation_id, results in history.results(connection, since, among):
        active.update((period, conversation_id) for period in periods(at))
        for name in ("messages", *results):
            add(at, name)
    for period, _ in active:
        counts[period]["conversations"] += 1
    for at, helpful in history.ratings(connection, since, among):
        add(at, "helpful" if helpful else "unhelpful")

    def marks(table: Table) -> Select[*tuple[Any, ...]]:
        theirs = history.is_among(table.c.message_id, among)
        return select(table).where(table.c.created_at >= since, theirs)

    for row in connection.execute(marks(misses)):
        add(row.created_at, "missed")
    for row in connection.execute(marks(reply_reviews)):
        add(row.created_at, "nurse_asked", row.asked)
        add(row.created_at, "nurse_answered", row.answered)
    return counts
