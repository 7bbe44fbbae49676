"""The sheets beside the items: facets, the care plan, other files, and reviewed examples."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence

from pydantic import ValidationError

from bedside_builder.importing.draft import Draft, Report
from bedside_builder.importing.plan_sheet import plan_header, read_plan
from bedside_packs.facets import Facet, FacetValue
from bedside_packs.items import Item
from bedside_packs.problems import Problem, collecting
from bedside_packs.safety import CATEGORIES, Examples, Group
from bedside_sheets import Header, Table, find_header
from bedside_sheets.cells import lines_in, truth
from bedside_text import LANGUAGES, Language

FACET_HEADINGS = (
    *("facet", "value", *(f"wording {language}" for language in LANGUAGES)),
    *("mentions", "lasting", *(f"prompt {language}" for language in LANGUAGES)),
)
FILE_HEADINGS = ("pack file", "content")
EXAMPLE_HEADINGS = ("label", "reviewed by", "message")
HELP = "Help"
ITEMS_DIGEST = "(items as exported)"

_CELL_CHARACTERS = 15_000
_PACK_FILE = re.compile(
    r"(?!items/|facets\.yaml|care/plan\.yaml)(?:\w[\w .-]{0,80}/){0,4}\w[\w .-]{0,80}\.\w+"
)


def items_digest(items: Iterable[Item]) -> str:
    """Workbooks that are out there hold it, so the fields that it covers are fixed."""
    digest = hashlib.sha256()
    for item in items:
        ordered = item.model_copy(update={"facets": dict(sorted(item.facets.items()))})
        digest.update(ordered.model_dump_json(exclude={"own", "reviewed_by"}).encode())
    return digest.hexdigest()


def facet_rows(facets: Iterable[Facet]) -> Iterator[list[str]]:
    """A row without a value holds the facet's question."""
    for facet in facets:
        yield [facet.id, "", *_worded(facet.question), "", "yes" if facet.lasting else "no"]
        for value in facet.values:
            mentions = "\n".join(value.mentions)
            yield [facet.id, value.id, *_worded(value.label), mentions, "", *_worded(value.prompt)]


def travels_as_file(name: str) -> bool:
    """Some files have sheets of their own, and no name may lead out of the pack."""
    return bool(_PACK_FILE.fullmatch(name)) and name.endswith((".yaml", ".jsonl", ".txt"))


def file_rows(name: str, text: str) -> Iterator[list[str]]:
    """Between bars, since spreadsheets trim a cell's ends."""
    for start in range(0, max(1, len(text)), _CELL_CHARACTERS):
        yield [name, f"|{text[start : start + _CELL_CHARACTERS]}|"]


def read_extra_sheets(
    tables: Sequence[Table], report: Report, problems: list[Problem]
) -> tuple[Draft, list[Table]]:
    """A draft with what those sheets hold, and the other sheets."""
    draft, others = Draft(), []
    for table in tables:
        with collecting(problems):
            if header := _header(table, FACET_HEADINGS):
                draft.facets += _facets(table, header, problems)
            elif header := _header(table, FILE_HEADINGS):
                _read_files(table, header, draft, problems)
            elif header := _header(table, EXAMPLE_HEADINGS):
                _read_examples(table, header, draft, problems)
            elif header := plan_header(table):
                read_plan(table, header, draft, report, problems)
            elif table.name != f"sheet {HELP}":
                others.append(table)
    return draft, others


def _header(table: Table, headings: Sequence[str]) -> Header | None:
    return find_header(table, {name: (name,) for name in headings}, required=headings[:2])


def _worded(wording: dict[Language, str] | None) -> list[str]:
    return [(wording or {}).get(language, "") for language in LANGUAGES]


def _wording(record: dict[str, str], kind: str) -> dict[Language, str] | None:
    texts = {language: record.get(f"{kind} {language}") for language in LANGUAGES}
    return {language: text for language, text in texts.items() if text} or None


def _facets(table: Table, header: Header, problems: list[Problem]) -> tuple[Facet, ...]:
    facets: dict[str, Facet] = {}
    for number, record in header.records(table):
        try:
            facet = facets.get(record["facet"]) or Facet(id=record["facet"])
            change: dict[str, object]
            if record["value"]:
                value = FacetValue(
                    id=record["value"],
                    label=_wording(record, "wording"),
                    prompt=_wording(record, "prompt"),
                    mentions=tuple(lines_in(record.get("mentions", ""))),
                )
                change = {"values": (*facet.values, value)}
            else:
                lasting = bool(truth(record.get("lasting", "")))
                change = {"question": _wording(record, "wording"), "lasting": lasting}
            facets[facet.id] = facet.model_copy(update=change)
        except ValidationError:
            problems.append(Problem(table.where(number, header.columns["facet"]), "is empty"))
        except ValueError as error:
            problems.append(Problem(table.where(number, header.columns["lasting"]), str(error)))
    return tuple(facets.values())


def _read_files(table: Table, header: Header, draft: Draft, problems: list[Problem]) -> None:
    for number, record in header.records(table):
        name, content = record["pack file"], record["content"]
        if name == ITEMS_DIGEST:
            draft.reviewed_items = content
        elif not travels_as_file(name):
            where = table.where(number, header.columns["pack file"])
            problems.append(Problem(where, "is not the name of a file inside a pack"))
        elif not re.fullmatch(r"\|.*\|", content, re.DOTALL):
            where = table.where(number, header.columns["content"])
            problems.append(Problem(where, "must start and end with |"))
        else:
            draft.files[name] = f"{draft.files.get(name, '')}{content[1:-1]}"


def _read_examples(table: Table, header: Header, draft: Draft, problems: list[Problem]) -> None:
    """Candidates from the ward. One that nobody has signed for stays out."""
    groups, reviewers = [], set()
    for number, record in header.records(table):
        if record["reviewed by"]:
            try:
                fields = {"label": record["label"], "texts": [record.get("message", "")]}
                groups.append(Group.model_validate(fields))
                reviewers.add(record["reviewed by"])
            except ValidationError:
                cause = f"needs a message, and a label out of {', '.join(CATEGORIES)}, none"
                problems.append(Problem(table.where(number), cause))
    if groups:
        provenance = f"From the ward, reviewed by {', '.join(sorted(reviewers))}."
        examples = Examples(format=1, provenance=provenance, groups=tuple(groups))
        digest = hashlib.sha256(examples.model_dump_json().encode()).hexdigest()[:8]
        draft.files[f"safety/examples/reviewed-{digest}.yaml"] = examples
