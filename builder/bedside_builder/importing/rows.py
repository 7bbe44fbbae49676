"""One row of a sheet, read as an item."""

import hashlib
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from pydantic import ValidationError

from bedside_builder.importing.columns import FACET, FLAG, HEADINGS, RESTRICTION
from bedside_builder.importing.draft import Change, ImportedRow, Report
from bedside_builder.importing.faceting import TOPIC, Faceting
from bedside_builder.importing.markup import without_markup
from bedside_builder.importing.questions import questions_in
from bedside_builder.importing.references import links_in, sources_in
from bedside_packs.items import Item
from bedside_packs.problems import PackError, Problem
from bedside_sheets import Header, Row, Table
from bedside_sheets.cells import WORDS, lines_in, plain, truth, values_in
from bedside_text import Language, detect_language, squeeze

NO_RESTRICTIONS = WORDS.no_restrictions[0]
_UNRESTRICTED = set(map(squeeze, WORDS.no_restrictions))
_NO_ANSWER = {"", *map(squeeze, WORDS.no_answer)}
_LIKE_A_QUESTION = re.compile(r"[?？]|\S+ \S+ \S+|[\u4e00-\u9fff]{4}")
_SPREADSHEET_ERRORS = {"#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!"}
_Value = TypeVar("_Value")


@dataclass(frozen=True)
class RowReader:
    table: Table
    header: Header
    faceting: Faceting
    report: Report
    references: Mapping[str, str]
    """What the ids in a source column stand for."""
    restrictions: Collection[str]
    """Those that the pack knows."""

    def read(self, row: Row) -> ImportedRow | None:
        """None for a row with neither question nor answer. Raises `PackError` with every fault."""
        cells = _Cells(self.table, self.header, row)
        question, answer = cells.text("question"), cells.text("answer")
        # In the list of unanswered questions, she answers those that she can.
        if not answer and (not question or "times_asked" in self.header.columns):
            return None
        for field in ("question", "answer"):
            self._check_text(cells, field)
        if (question, answer) != (bare := (without_markup(question), without_markup(answer))):
            self.report.note(Change.MARKUP, self.table.where(row.number))
            question, answer = bare
        if cells.text("answer") and is_no_answer(answer) and not cells.problems:
            cells.refuse("answer", f"“{answer[:40]}” is no answer; write one, or delete the row")
        exported = "source_ids" in self.header.columns
        if exported and not cells.text("language") and _LIKE_A_QUESTION.search(cells.text("id")):
            cause = "holds a question; the row was pasted one column too far to the left"
            raise PackError([Problem(cells.where("id"), cause)])
        if len(row.cells) > len(self.header.row.cells):
            where = self.table.where(row.number, len(row.cells) - 1)
            cause = "is under no heading; in a CSV, a cell that holds the separator needs quotes"
            cells.problems.append(Problem(where, cause))
        name = cells.text("id") or question_id(question)
        first, *others = questions_in(question, name, self.report)
        stated = cells.read("language", _language)
        conflicts = self._conflicts(cells)
        references = [self.references.get(line, line) for line in _sources(cells)]
        fields = {
            "id": name,
            "topic": cells.text("group"),
            "language": stated or detect_language(f"{question} {answer[:200]}", "zh-Hant"),
            "question": first,
            "phrasings": tuple(dict.fromkeys([*others, *lines_in(cells.text("phrasings"))])),
            "answer": answer,
            "facets": self._facets(cells),
            "conflicts": conflicts or (),
            "sources": sources_in("\n".join(references), self.report),
            "source_ids": lines_in(cells.text("source_ids")) if exported else (name,),
            "common": bool(cells.read("common", truth)),
            "own": bool(cells.read("own", truth)),
            "reviewed_by": cells.read("reviewed_by", _reviewer) or "",
        }
        crisis = cells.read("crisis", truth)
        try:
            item = Item.model_validate(fields)
        except ValidationError as error:
            for found in error.errors():
                if found["type"] != "string_too_short":
                    cells.refuse(str(found["loc"][0]), found["msg"].replace("String", "text"))
        if cells.problems:
            raise PackError(cells.problems)
        return ImportedRow(
            item,
            self.table.where(row.number),
            crisis,
            tagged=conflicts is not None,
            exported=bool(exported and (stated or cells.text("origin"))),
            columns=self.header.columns,
        )

    def _check_text(self, cells: "_Cells", field: str) -> None:
        text = cells.text(field)
        if not text:
            cells.refuse(field, f"the {field} is empty")
        elif text in _SPREADSHEET_ERRORS:
            cells.refuse(field, f"holds the spreadsheet error {text}")
        elif "\ufffd" in text or text.count("?") > max(2, len(text) // 2):
            cells.refuse(field, "lost characters when it was saved; save the original as XLSX")
        elif text.startswith("="):
            self.report.note(Change.FORMULA, cells.where(field))

    def _facets(self, cells: "_Cells") -> dict[str, tuple[str, ...]]:
        facets: dict[str, tuple[str, ...]] = {}
        for facet in cells.named(FACET):
            if values := cells.read(FACET + facet, partial(self.faceting.values, facet)):
                facets[facet] = values
        if ticked := [name for name in cells.named(FLAG) if cells.read(FLAG + name, truth)]:
            topics = sorted(self.faceting.identify(TOPIC, name) for name in ticked)
            facets[TOPIC] = tuple(dict.fromkeys([*facets.get(TOPIC, ()), *topics]))
        return dict(sorted(facets.items()))

    def _conflicts(self, cells: "_Cells") -> tuple[str, ...] | None:
        """None where the row leaves them open."""
        listed = values_in(cells.text("restrictions"))
        ticks = {name: cells.read(RESTRICTION + name, truth) for name in cells.named(RESTRICTION)}
        if not listed and not any(ticks.values()):
            return None
        named = [restriction_named(n) for n in listed if squeeze(n) not in _UNRESTRICTED]
        for name in named:
            if name not in self.restrictions:
                known = ", ".join([*self.restrictions, NO_RESTRICTIONS])
                cells.refuse("restrictions", f"“{name[:40]}” is not one of {known}")
        return tuple(dict.fromkeys([*named, *sorted(name for name in ticks if ticks[name])]))


class _Cells:
    """A row's cells by field. It collects faults, so that all are reported together."""

    def __init__(self, table: Table, header: Header, row: Row) -> None:
        self._table, self._columns, self._row = table, header.columns, row
        self.problems: list[Problem] = []

    def text(self, field: str) -> str:
        return plain(self._row.cell(self._columns[field])) if field in self._columns else ""

    def named(self, prefix: str) -> list[str]:
        return [field.removeprefix(prefix) for field in self._columns if field.startswith(prefix)]

    def read(self, field: str, parse: Callable[[str], _Value]) -> _Value | None:
        try:
            return parse(self.text(field))
        except ValueError as error:
            self.refuse(field, str(error))
            return None

    def where(self, field: str) -> str:
        return self._table.where(self._row.number, self._columns.get(field))

    def refuse(self, field: str, cause: str) -> None:
        self.problems.append(Problem(self.where(field), cause))


def is_no_answer(text: str) -> bool:
    return squeeze(text) in _NO_ANSWER


def question_id(question: str) -> str:
    return f"q-{hashlib.sha256(squeeze(question).encode()).hexdigest()[:10]}"


def _sources(cells: _Cells) -> list[str]:
    """A link in a column of its own belongs to the title beside it."""
    columns = [lines_in(cells.text(f"sources{rest}")) for rest in cells.named("sources")]
    titles = [line for lines in columns for line in lines if not links_in(line)]
    links = [line for lines in columns for line in lines if links_in(line) == [line]]
    if titles in columns and links in columns and len(titles) == len(links) > 0:
        paired = [f"{title} {link}" for title, link in zip(titles, links, strict=True)]
        return [*paired, *(it for lines in columns if lines not in (titles, links) for it in lines)]
    return [line for lines in columns for line in lines]


def _reviewer(cell: str) -> str:
    """A "no" or a "to be confirmed" must not tell patients that someone has reviewed it."""
    nobody = squeeze(cell) in {*_NO_ANSWER, *map(squeeze, (*WORDS.unticked, *WORDS.unknown))}
    return "" if nobody else cell


def _language(cell: str) -> Language | None:
    word = squeeze(cell)
    if not word or word in map(squeeze, WORDS.either_script):
        return None
    for language, names in WORDS.languages.items():
        if word in map(squeeze, names):
            return language
    raise ValueError(f"“{cell[:40]}” is not a language; use {', '.join(WORDS.languages)}")


def restriction_named(name: str) -> str:
    """An unknown name is kept, since the pack may define it."""
    for field, headings in HEADINGS.items():
        if field.startswith(RESTRICTION) and squeeze(name) in map(squeeze, headings):
            return field.removeprefix(RESTRICTION)
    return name
