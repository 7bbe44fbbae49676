"""The care plan as a sheet that a nurse can edit."""

from collections.abc import Iterable, Iterator, Mapping

from pydantic import ValidationError

from bedside_builder.importing.draft import Change, Draft, Report
from bedside_builder.importing.faceting import Faceting
from bedside_builder.importing.rows import restriction_named
from bedside_packs import care_plan
from bedside_packs.care_plan import PlanFile, Row
from bedside_packs.facets import TREATMENT_PHASE
from bedside_packs.problems import Problem
from bedside_sheets import Header, Table, find_header
from bedside_sheets.cells import WORDS, plain, values_in
from bedside_text import squeeze

TITLE = "Care plan"
HEADINGS = tuple(names[0] for names in WORDS.care_plan.values())


def plan_rows(rows: Iterable[Row]) -> Iterator[list[str]]:
    for row in rows:
        every = "" if row.every == 1 else str(row.every)
        yield [
            row.send,
            row.days,
            every,
            row.after,
            "\n".join(row.phases),
            "\n".join(row.restrictions),
        ]


def plan_header(table: Table) -> Header | None:
    return find_header(table, WORDS.care_plan, required=("send", "days"))


def read_plan(
    table: Table, header: Header, draft: Draft, report: Report, problems: list[Problem]
) -> None:
    rows, faceting = [], Faceting(())
    for number, record in header.records(table):
        try:
            rows.append(_row(record, faceting))
            draft.places[f"care plan, entry {len(rows)}"] = table.where(number)
        except ValidationError as error:
            problems += [
                Problem(
                    table.where(number, header.columns.get(str(it["loc"][0]))),
                    it["msg"].removeprefix("Value error, "),
                )
                for it in error.errors()
            ]
        except ValueError as error:
            problems.append(Problem(table.where(number, header.columns["phases"]), str(error)))
    if care_plan.FILE in draft.files:
        problems.append(Problem(table.name, "is a second care plan; keep only one"))
    elif len(rows) > care_plan.MOST_ROWS:
        problems.append(Problem(table.name, f"has more than {care_plan.MOST_ROWS} rows"))
    else:
        draft.files[care_plan.FILE] = PlanFile(format=1, rows=tuple(rows))
    if not rows:
        report.note(Change.ADDED, f"{table.name} is empty, so no check-ins will be sent")


def _row(record: Mapping[str, str], faceting: Faceting) -> Row:
    def meant(field: str) -> str:
        cell = plain(record.get(field, ""))
        known = (
            key
            for key, names in WORDS.care_plan_values.items()
            if squeeze(cell) in map(squeeze, (key, *names))
        )
        return next(known, cell)

    restrictions = values_in(record.get("restrictions", ""))
    unrestricted = set(map(squeeze, WORDS.no_restrictions))
    return Row.model_validate(
        {
            "send": meant("send"),
            "days": record["days"],
            "every": plain(record.get("every", "")) or 1,
            "after": meant("after") or "discharge",
            "phases": faceting.values(TREATMENT_PHASE, record.get("phases", "")),
            "restrictions": [
                restriction_named(it) for it in restrictions if squeeze(it) not in unrestricted
            ],
        }
    )
