"""A pack as a workbook that imports back unchanged."""

import io
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import yaml
from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from bedside_builder.importing import extra_sheets, plan_sheet
from bedside_builder.importing.columns import FACET, HEADINGS
from bedside_builder.importing.rows import NO_RESTRICTIONS
from bedside_packs.care_plan import read_rows
from bedside_packs.files import MAX_LINES_BYTES, read_text
from bedside_packs.items import Item
from bedside_packs.pack import Pack

_WIDTHS = {
    "question": 40,
    "answer": 80,
    "phrasings": 36,
    "sources": 40,
    "content": 100,
    "days": 48,
    "send": 26,
}
_WRAPPED = Alignment(wrap_text=True, vertical="top")
_BOLD = Font(bold=True)
_TEXT = "@"


def export_pack(pack: Pack) -> bytes:
    """Raises `PackError` if the pack cannot be read."""
    facets = [facet.id for facet in pack.facets]
    headings = [
        *(HEADINGS[field][0] for field in ("id", "question", "answer", "phrasings")),
        *(FACET + facet for facet in facets),
        *(HEADINGS[field][0] for field in ("restrictions", "sources", "common", "crisis")),
        *(HEADINGS[field][0] for field in ("language", "group", "source_ids")),
    ]
    return _workbook(
        {
            "Items": [headings, *(_row(item, facets) for item in pack.items)],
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
    book = Workbook(write_only=True)
    for title, (headings, *rows) in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for column, heading in enumerate(headings, 1):
            dimension = sheet.column_dimensions[get_column_letter(column)]
            dimension.width = 60 if title == extra_sheets.HELP else _WIDTHS.get(heading, 20)
            # What is typed below stays text too: no formula, and no 1-2 turned into a date.
            dimension.number_format = _TEXT
        for row in (headings, *rows):
            cells = [WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", text)) for text in row]
            for cell in cells:
                cell.data_type, cell.number_format, cell.alignment = "s", _TEXT, _WRAPPED
                if row is headings:
                    cell.font = _BOLD
            sheet.append(cells)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
