"""Figures for the ward. They hold nobody's words, and leave synthetic traffic out."""

import asyncio
from bisect import bisect_right
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import date, datetime, time, timedelta
from functools import cache
from pathlib import Path
from typing import Annotated, TypeVar
from zoneinfo import ZoneInfo

import yaml
from fastapi import APIRouter
from pydantic import BaseModel, Field, computed_field
from sqlalchemy import Connection, Table, select

from bedside.alerts.v1 import alerts_pb2
from bedside_database import Database, now
from bedside_gateway.api.fields import Days, in_each_language
from bedside_gateway.api.parts import provided
from bedside_gateway.care.tables import misses, reply_reviews
from bedside_gateway.conversations import history, tallies
from bedside_gateway.conversations.tallies import Among
from bedside_gateway.identity.callers import Operator, Permission
from bedside_gateway.identity.guards import require
from bedside_gateway.patients.reach import CurrentReach
from bedside_gateway.services.alerts import stub
from bedside_gateway.services.connections import Services
from bedside_gateway.services.messages import FromService, call, plain

_Result = TypeVar("_Result")
_YIELD_SECONDS = 5
_READ_SECONDS = 30

router = APIRouter(prefix="/v1", tags=["overview"])


class Waits(FromService):
    urgency: str
    acknowledged: int
    median_seconds: float
    p90_seconds: float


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
    by_urgency: list[Waits]


class Activity(BaseModel):
    conversations: int = Field(0, description="Those in which a patient or caregiver wrote.")
    messages: int = 0
    answered: int = Field(0, description="Questions that Bedside answered in full.")
    passed_on: int = Field(0, description="Those answered in part, with the rest left to the team.")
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
    def asked(self) -> int:
        return self.answered + self.passed_on + self.declined + self.withheld + self.unavailable

    @computed_field  # type: ignore[prop-decorator]
    @property
    def completeness(self) -> float | None:
        """The share of questions that Bedside answered."""
        return self.answered / self.asked if self.asked else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def nurse_completeness(self) -> float | None:
        return self.nurse_answered / self.nurse_asked if self.nurse_asked else None


class Period(BaseModel):
    activity: Activity
    alerts: AlertFigures


class Day(Period):
    date: date


class Definition(BaseModel):
    name: dict[str, str]
    meaning: dict[str, str]


class Overview(BaseModel):
    time_zone: str
    open: int = Field(description="Alerts of any kind that are not acknowledged now.")
    acknowledged: int
    open_safety_alerts: int
    total: Period
    days: list[Day]
    definitions: dict[str, Definition] = Field(description="Of each figure, in each language.")


@cache
def definitions() -> dict[str, Definition]:
    written = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    return {
        key: Definition(
            **{
                part: in_each_language({"zh-Hant": zh, "en": en})
                for part, (zh, en) in parts.items()
            }
        )
        for key, parts in written.items()
    }


class Counting:
    """Takes turns, so that however many ask, the other connections stay free for patients."""

    def __init__(self, database: Database, services: Services, unhurried: asyncio.Event) -> None:
        self._database, self._services, self._unhurried = database, services, unhurried
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        async with self._lock:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._unhurried.wait(), _YIELD_SECONDS)
            yield

    async def read(self, work: Callable[[Connection], _Result]) -> _Result:
        async with self._turn():
            return await self._database.read(work, timeout=_READ_SECONDS)

    async def zone(self) -> ZoneInfo:
        return ZoneInfo(
            (await call(stub(self._services).GetDuty, alerts_pb2.GetDutyRequest())).duty.time_zone
        )

    async def figures(
        self, starts: Sequence[datetime], wards: Iterable[str], among: Among
    ) -> Overview:
        """`starts` are as `day_starts` gives them."""
        dates = [start.date() for start in starts[:-1]]
        request = alerts_pb2.GetFiguresRequest(
            days=len(dates), wards=wards, last_day=str(dates[-1])
        )
        async with self._turn():
            alerts, (total, days) = await asyncio.gather(
                call(stub(self._services).GetFigures, request, _READ_SECONDS),
                self._database.read(lambda c: _count(c, starts, among), timeout=_READ_SECONDS),
            )
        return Overview(
            time_zone=str(starts[0].tzinfo),
            open=alerts.open,
            acknowledged=alerts.acknowledged,
            open_safety_alerts=alerts.open_safety_alerts,
            total=Period(activity=Activity(**total), alerts=AlertFigures(**plain(alerts.total))),
            days=[
                Day(date=day, activity=Activity(**counts), alerts=AlertFigures(**plain(each)))
                for day, counts, each in zip(dates, days, alerts.days, strict=True)
            ],
            definitions=definitions(),
        )


CurrentCounting = Annotated[Counting, provided(Counting)]


def day_starts(last: date, days: int, zone: ZoneInfo) -> list[datetime]:
    """The start of each day, and the end of the last."""
    return [datetime.combine(last + timedelta(days=n), time(), zone) for n in range(1 - days, 2)]


@router.get("/overview")
async def read_overview(
    operator: Annotated[Operator, require(Permission.OVERVIEW)],
    counting: CurrentCounting,
    reach: CurrentReach,
    days: Days = 30,
) -> Overview:
    """Today and the days before it, in the ward's time zone, oldest first."""
    zone = await counting.zone()
    starts = day_starts(now().astimezone(zone).date(), days, zone)
    return await counting.figures(starts, operator.wards, reach.limit(operator))


def _count(
    connection: Connection, starts: Sequence[datetime], among: Among
) -> tuple[Counter[str], list[Counter[str]]]:
    """For the whole period, and for each day."""
    days = tallies.by_day(connection, starts, among)

    def marks(table: Table, *counts: str) -> Iterator[tuple[Counter[str], Sequence[int]]]:
        made = table.c.created_at
        query = select(made, *table.c[counts] if counts else ()).where(
            made >= starts[0], made < starts[-1]
        )
        for at, *values in connection.execute(
            query.where(history.is_among(table.c.message_id, among))
        ):
            yield days[bisect_right(starts, at) - 1], values

    for day, _ in marks(misses):
        day["missed"] += 1
    for day, (asked, answered) in marks(reply_reviews, "asked", "answered"):
        day.update(nurse_asked=asked, nurse_answered=answered)
    total = sum(days, Counter[str]())
    total["conversations"] = tallies.active(connection, starts[0], starts[-1], among)[0]
    return total, days
