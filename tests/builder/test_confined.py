"""Uploads that are small on the wire, and enormous once they are read."""

import io
import zipfile

import pytest
from openpyxl import Workbook

from bedside_packs.problems import PackError
from bedside_sheets import confined, tables_in
from bedside_sheets.confined import uploaded_tables
from bedside_sheets.reading import MAX_UNPACKED_BYTES
from tests.support.programs import in_full


def workbook(member="", before=b"", filling=b""):
    book, plain, out = Workbook(), io.BytesIO(), io.BytesIO()
    book.active.append(["問題", "two\nlines \u2028", 7])
    book.create_sheet("empty")
    book.save(plain)
    with zipfile.ZipFile(plain) as given, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as made:
        for name in given.namelist():
            content = given.read(name)
            made.writestr(
                name, content.replace(before, filling + before) if member in name else content
            )
    return out.getvalue()


def read(raw, name="a.xlsx"):
    return uploaded_tables(raw, name, most_unpacked=MAX_UNPACKED_BYTES)


def test_the_child_reads_what_the_parent_would():
    assert read(workbook()) == tables_in(workbook(), "a.xlsx", most_unpacked=MAX_UNPACKED_BYTES)
    with pytest.raises(PackError, match=r"a\.csv, row 2: its quotation marks do not pair"):
        read(b'a,b\n"c,d\n', "a.csv")


@pytest.mark.parametrize(
    ("megabytes", "memory"), [(20, 128), pytest.param(200, 512, marks=in_full)]
)
@pytest.mark.parametrize("kind", ["styles", "cells", "commas"])
def test_a_file_that_swells_is_refused_by_name(monkeypatch, kind, megabytes, memory):
    monkeypatch.setattr(confined, "MOST_MEMORY", memory * 2**20)
    count = megabytes * 200_000
    raw = {
        "styles": lambda: workbook("styles", b"</cellXfs>", b"<xf/>" * count),
        "cells": lambda: workbook("sheet1", b"</row>", b"<c/>" * count),
        "commas": lambda: b",,," * count,
    }[kind]()
    with pytest.raises(PackError, match=r"^a\.xlsx: (cannot be read within|takes over) "):
        read(raw)


def test_a_file_that_only_takes_long_is_refused_too(monkeypatch):
    monkeypatch.setattr(confined, "MOST_CPU_SECONDS", 1)
    rows = b"".join(b'<row r="%d"><c r="XFD%d"/></row>' % (n, n) for n in range(2, 50_000))
    with pytest.raises(PackError, match="takes over 1 s to read"):
        read(workbook("sheet1", b"</sheetData>", rows))
