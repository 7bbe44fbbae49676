"""Small packs and sheets, written as a hospital would."""

import csv
import io

from openpyxl import Workbook

from bedside_releases.release import Release

ROWS = [
    ["question", "answer"],
    ["Where is the speech clinic?", "The speech clinic is on the third floor."],
    ["When does the pharmacy close?", "The pharmacy closes at five."],
    ["停車費怎麼算？", "門診病人停車前兩小時免費。"],
]


def csv_text(rows, separator=","):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return out.getvalue()


def xlsx_bytes(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return saved(book)


def saved(book):
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def imported(folder, content=ROWS, *, suffix=".csv", **options):
    """The pack and the report that rows, or a file's bytes, give."""
    from bedside_builder.importing import import_pack
    from bedside_packs.pack import Pack

    folder.mkdir(parents=True, exist_ok=True)
    source = folder / f"sheet{suffix}"
    source.write_bytes(content if isinstance(content, bytes) else csv_text(content).encode())
    report = import_pack(str(source), folder / "pack", **options)
    return Pack(folder / "pack"), report


def sealed(folder, text):
    """A release of one file, for tests of storage."""
    (folder / "pack").mkdir(parents=True)
    (folder / "pack" / "note.txt").write_text(text)
    return Release.seal(folder, pack="note", encoder="any")
