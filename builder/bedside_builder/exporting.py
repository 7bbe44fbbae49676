"""A pack as a workbook that imports back unchanged."""

import tempfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import yaml

from bedside_builder.importing import extra_sheets, plan_sheet
from bedside_builder.importing.columns import FACET, HEADINGS
from bedside_builder.importing.rows import NO_RESTRICTIONS
from bedside_packs.care_plan import read_rows
from bedside_packs.files import MAX_LINES_BYTES, read_text
from bedside_packs.items import Item
from bedside_packs.pack import Pack
from bedside_sheets.writing import workbook

_WIDTHS = {
    "question": 40,
    "answer": 80,
    "phrasings": 36,
    "sources": 40,
    "content": 100,
    "days": 48,
    "send": 26,
}


def export_pack(pack: Pack, release: str = "") -> bytes:
    """Raises `PackError` if the pack cannot be read."""
    # On every row, so that it outlives deleting a sheet and saving as CSV.
    origin = release and f"release {release}"
    facets = [facet.id for facet in pack.facets]
    headings = [
        *(HEADINGS[field][0] for field in ("id", "question", "answer", "phrasings")),
        *(FACET + facet for facet in facets),
        *(HEADINGS[field][0] for field in ("restrictions", "sources", "common", "crisis")),
        *(HEADINGS[field][0] for field in ("language", "group", "source_ids")),
        *(HEADINGS[field][0] for field in ("reviewed_by", "own", "origin")),
    ]
    return _workbook(
        {
            "Items": [headings, *([*_row(item, facets), origin] for item in pack.items)],
            "Facets": [extra_sheets.FACET_HEADINGS, *extra_sheets.facet_rows(pack.facets)],
            plan_sheet.TITLE: [plan_sheet.HEADINGS, *plan_sheet.plan_rows(read_rows(pack))],
            "Pack files": [extra_sheets.FILE_HEADINGS, *_files(pack)],
            extra_sheets.HELP: _template()[extra_sheets.HELP],
        }
    )


def template() -> bytes:
    return _workbook(_template())


def _template() -> dict[str, list[list[str]]]:
    return dict(yaml.safe_load(read_text(Path(__file__).with_name("template.yaml"))))


def _row(item: Item, facets: Sequence[str]) -> list[str]:
    return [
        *(item.id, item.question, item.answer, "\n".join(item.phrasings)),
        *("\n".join(item.facets.get(facet, ())) for facet in facets),
        "\n".join(item.conflicts) or NO_RESTRICTIONS,
        "\n".join(f"{source.title} {source.url}".strip() for source in item.sources),
        *("yes" if item.common else "no", "no"),
        *(item.language, item.topic, "\n".join(item.source_ids)),
        *(item.reviewed_by, "yes" if item.own else "no"),
    ]


def _files(pack: Pack) -> list[list[str]]:
    rows = [[extra_sheets.ITEMS_DIGEST, extra_sheets.items_digest(pack.items)]]
    with tempfile.TemporaryDirectory() as scratch:
        pack.copy(Path(scratch))
        for path in sorted(Path(scratch).rglob("*")):
            name = path.relative_to(scratch).as_posix()
            if path.is_file() and extra_sheets.travels_as_file(name):
                rows += extra_sheets.file_rows(name, read_text(path, limit=MAX_LINES_BYTES))
    return rows


def _workbook(sheets: Mapping[str, Iterable[Sequence[str]]]) -> bytes:
    return workbook(
        sheets, lambda title, it: 60 if title == extra_sheets.HELP else _WIDTHS.get(str(it), 20)
    )
