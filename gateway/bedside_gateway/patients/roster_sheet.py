"""A ward's spreadsheet of patients, read as people save it."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from time import strptime
from typing import Any

from pydantic import ValidationError

from bedside_gateway.patients.details import NewPatient, unknown_ward
from bedside_gateway.patients.references import folded
from bedside_gateway.services.wards import Wards
from bedside_packs.problems import PackError, Problem
from bedside_packs.restrictions import Restriction
from bedside_sheets import Header, Row, Table, find_header
from bedside_sheets.cells import WORDS, plain, truth
from bedside_sheets.confined import uploaded_tables
from bedside_text import fold, squeeze

MOST_PATIENTS = 200
_MOST_UNPACKED = 4 * 1024 * 1024
_RESTRICTION = "restriction:"
# The year comes first: 3/4/2027 is March to some and April to others.
_DATE = re.compile(r"\D{0,4}(\d{3,4})\s*[-/.年]\s*(\d\d?)\s*[-/.月]\s*(\d\d?)(?:\D.*)?", re.S)
_DIGITS = re.compile(r"(\d{3,4})(\d\d)(\d\d)")
_PLAIN_REFERENCE = re.compile(r"[\w./-]*\d[\w./-]*", re.ASCII)
_NOT_A_PATIENT = "looks like a note and not a patient, so it was not read"
_TAIWAN_YEAR_ZERO = 1911
_EXCEL_DAY_ZERO = date(1899, 12, 30)
_MOBILE_WITHOUT_ITS_ZERO = re.compile(r"9\d{8}")


@dataclass(frozen=True)
class Roster:
    patients: list[NewPatient]
    warnings: list[Problem]


def read_roster(
    raw: bytes, name: str, *, restrictions: Iterable[Restriction], wards: Wards, ward: str
) -> Roster:
    """`ward` is for rows that name none. Blocks. Raises `PackError` with every problem."""
    headings = dict(WORDS.roster)
    for each in restrictions:
        key = _RESTRICTION + each.id
        headings[key] = (each.id, *each.label.values(), *WORDS.headings.get(key, ()))
    found: dict[str, tuple[str, NewPatient]] = {}
    problems: list[Problem] = []
    for table in uploaded_tables(raw, name, most_unpacked=_MOST_UNPACKED):
        if not (header := find_header(table, headings, required=["reference"])):
            if table.rows:
                problems.append(Problem(table.name, "has no reference column", "warning"))
            continue
        problems += _ignored(table, header)
        for row in header.body(table):
            if _is_note(header, row):
                problems.append(Problem(table.where(row.number), _NOT_A_PATIENT, "warning"))
            elif patient := _patient(table, header, row, wards, ward, problems):
                here = table.where(row.number)
                where, first = found.setdefault(folded(patient.reference), (here, patient))
                if first.model_dump(exclude={"reference"}) != patient.model_dump(
                    exclude={"reference"}
                ):
                    problems.append(Problem(here, f"has the same reference as {where}"))
            if len(found) + len(problems) > 5 * MOST_PATIENTS:
                break
    if len(found) > MOST_PATIENTS:
        raise PackError([Problem(name, f"has more than {MOST_PATIENTS} patients; split it")])
    if not found and all(each.severity == "warning" for each in problems):
        problems.append(
            Problem(name, "has no patients under a heading such as reference or 病歷號")
        )
    if any(each.severity == "error" for each in problems):
        raise PackError(problems)
    return Roster([patient for _, patient in found.values()], problems)


def _ignored(table: Table, header: Header) -> list[Problem]:
    """A misspelt "nothing by mouth" must not pass unseen."""
    return [
        Problem(table.where(header.row.number, at), f"“{heading[:40]}” was not read", "warning")
        for at, heading in enumerate(header.row.cells)
        if heading.strip() and at not in header.columns.values()
    ]


def _is_note(header: Header, row: Row) -> bool:
    """Exports end with lines such as "3 patients in all"."""
    filled = [cell for cell in row.cells if cell.strip()]
    alone = len(filled) == 1 and len(header.columns) > 1
    reference = fold(plain(row.cell(header.columns["reference"])))
    return alone and bool(reference) and not _PLAIN_REFERENCE.fullmatch(reference)


def _patient(
    table: Table, header: Header, row: Row, wards: Wards, ward: str, problems: list[Problem]
) -> NewPatient | None:
    fields: dict[str, Any] = {"ward": ward, "restrictions": {}}
    before = len(problems)
    for name, column in sorted(header.columns.items(), key=lambda each: each[1]):
        try:
            if (cell := plain(row.cell(column))) and name.startswith(_RESTRICTION):
                applies = {True: "yes", False: "no", None: "unknown"}[_truth(cell)]
                fields["restrictions"][name.removeprefix(_RESTRICTION)] = applies
            elif cell:
                fields[name] = _value(name, cell, wards)
        except ValueError as error:
            problems.append(Problem(table.where(row.number, column), str(error)))
    try:
        patient = NewPatient(**fields)
    except ValidationError as error:
        for each in error.errors():
            cause = {"missing": "has no reference", "string_too_long": "is too long"}
            where = table.where(row.number, header.columns[str(each["loc"][0])])
            problems.append(Problem(where, cause.get(each["type"], "is out of range")))
        return None
    return patient if len(problems) == before else None


def _value(name: str, cell: str, wards: Wards) -> object:
    if name in ("surgery_date", "discharge_date"):
        return None if _says_unknown(cell) else _day(cell)
    if name == "can_speak":
        return _truth(cell)
    if name == "language":
        chinese = (*WORDS.languages["zh-Hant"], *WORDS.either_script)
        return _one_of(cell, WORDS.languages | {"zh-Hant": chinese}, "zh-Hant")
    if name == "treatment_phase":
        return _one_of(cell, WORDS.phases, "")
    if name == "ward":
        if (ward := wards.named(cell)) is None:
            raise ValueError(unknown_ward(wards))
        return ward
    if name == "contact" and _MOBILE_WITHOUT_ITS_ZERO.fullmatch(cell):
        return f"0{cell}"
    return " ".join(cell.split())


def _says_unknown(cell: str) -> bool:
    return not squeeze(cell) or squeeze(cell) in map(squeeze, WORDS.unknown)


def _truth(cell: str) -> bool | None:
    return None if squeeze(cell) in map(squeeze, WORDS.unknown) or cell in "?？" else truth(cell)


def _one_of(cell: str, values: Mapping[Any, Iterable[str]], unknown: str) -> str:
    for value, names in values.items():
        if squeeze(cell) in map(squeeze, (value, *names)):
            return str(value)
    if _says_unknown(cell):
        return unknown
    raise ValueError(f"“{cell[:40]}” is not one of {', '.join(values)}")


def _day(cell: str) -> date:
    cell = fold(cell)
    if re.fullmatch(r"\d{5}", cell):
        return _EXCEL_DAY_ZERO + timedelta(days=int(cell))
    if match := _DATE.fullmatch(cell) or _DIGITS.fullmatch(cell):
        year, month, day = map(int, match.groups())
        with suppress(ValueError):
            return date(year + _TAIWAN_YEAR_ZERO * (year < 1000), month, day)
    # With the month in words, the order leaves no doubt.
    for layout in ("%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y"):
        with suppress(ValueError):
            return date(*strptime(re.sub(r"[\s,./-]+", " ", cell), layout)[:3])
    raise ValueError(f"“{cell[:40]}” is not a date; write the year first, as 2027-01-31")
