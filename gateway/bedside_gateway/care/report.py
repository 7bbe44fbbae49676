"""The quality report for a period and a ward, as JSON and as a workbook."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Depends, Query
from pydantic import BaseModel, Field

from bedside_database import now
from bedside_gateway.api.errors import Problem
from bedside_gateway.api.fields import Line
from bedside_gateway.api.files import WorkbookResponse
from bedside_gateway.api.refusals import not_found
from bedside_gateway.care.figures import CurrentCounting, Definition, Period, day_starts
from bedside_gateway.conversations import tallies
from bedside_gateway.identity.callers import Operator, Permission
from bedside_gateway.identity.guards import require
from bedside_gateway.patients import counts
from bedside_gateway.patients.reach import CurrentReach
from bedside_gateway.services.wards import CurrentWards
from bedside_sheets.writing import Value, workbook
from bedside_text import Language, localise

_MOST_DAYS = 366
_WORDS: dict[str, dict[Language, str]] = {
    "figure": {"zh-Hant": "指標", "en": "Figure"},
    "of": {"zh-Hant": "細項", "en": "Of"},
    "value": {"zh-Hant": "數值（時間以秒計）", "en": "Value (times in seconds)"},
    "meaning": {"zh-Hant": "定義", "en": "Definition"},
    "period": {"zh-Hant": "期間", "en": "Period"},
    "wards": {"zh-Hant": "病房", "en": "Wards"},
    "all": {"zh-Hant": "全部", "en": "All"},
}
Day = Annotated[date | None, Query(ge=date(2000, 1, 1), le=date(2999, 1, 1))]

router = APIRouter(prefix="/v1", tags=["overview"])


class Row(BaseModel):
    figure: str = Field(description="A key of `definitions`.")
    of: str = Field("", description="An urgency or a kind of alert, where the figure has several.")
    value: float | None


class Report(BaseModel):
    first_day: date
    last_day: date
    time_zone: str
    wards: list[str] = Field(description="Empty for all.")
    rows: list[Row]
    definitions: dict[str, Definition]


@router.get("/report")
async def read_report(
    operator: Annotated[Operator, require(Permission.OVERVIEW)],
    counting: CurrentCounting,
    reach: CurrentReach,
    wards: CurrentWards,
    first_day: Day = None,
    last_day: Day = None,
    ward: Line = "",
) -> Report:
    """By default, this month so far. Patients count for the ward that they are in now."""
    if ward and not (wards.holding(ward) == ward and reach.has_ward(operator, ward)):
        raise not_found("ward")
    zone, operator = (
        await counting.zone(),
        replace(operator, wards=frozenset([ward]) if ward else operator.wards),
    )
    last = last_day or now().astimezone(zone).date()
    first = first_day or last.replace(day=1)
    if not 0 <= (last - first).days < _MOST_DAYS:
        raise Problem(422, f"the period must have 1 to {_MOST_DAYS} days")
    starts = day_starts(last, (last - first).days + 1, zone)
    overview = await counting.figures(starts, operator.wards, reach.limit(operator))
    period = (starts[0], starts[-1], reach.patient_ids(operator))
    care = await counting.read(
        lambda c: counts.count(c, *period) | {"patients_active": tallies.active(c, *period)[1]}
    )
    return Report(
        first_day=first,
        last_day=last,
        time_zone=zone.key,
        wards=sorted(operator.wards),
        rows=list(_rows(overview.total, care, list(overview.definitions))),
        definitions=overview.definitions,
    )


@router.get("/report.xlsx", response_class=WorkbookResponse)
async def export_report(
    report: Annotated[Report, Depends(read_report)], language: Language = "zh-Hant"
) -> WorkbookResponse:
    say = {key: localise(words, language) for key, words in _WORDS.items()}
    rows: list[list[Value]] = [
        [say["figure"], say["of"], say["value"], say["meaning"]],
        [say["period"], "", f"{report.first_day} / {report.last_day}", report.time_zone],
        [say["wards"], "", ", ".join(report.wards) or say["all"]],
    ]
    for row in report.rows:
        defined = report.definitions[row.figure]
        value = row.value and round(row.value, 3)
        rows.append([defined.name[language], row.of, value, defined.meaning[language]])
    content = await asyncio.to_thread(
        workbook, {"Bedside": rows}, lambda _, heading: 90 if heading == say["meaning"] else 32
    )
    return WorkbookResponse.named(f"report-{report.first_day}-{report.last_day}", content)


def _rows(total: Period, care: dict[str, int], order: list[str]) -> Iterator[Row]:
    values = total.activity.model_dump() | total.alerts.model_dump() | care
    for figure in (name for name in order if name in values):
        if figure == "by_category":
            kinds = sorted(total.alerts.by_category.items(), key=lambda it: (-it[1], it[0]))
            yield from (Row(figure=figure, of=kind, value=count) for kind, count in kinds)
            continue
        yield Row(figure=figure, value=values[figure])
        for waits in total.alerts.by_urgency if figure.endswith("_to_acknowledge") else ():
            seconds = getattr(waits, figure.removesuffix("_to_acknowledge"))
            yield Row(figure=figure, of=waits.urgency, value=seconds)
