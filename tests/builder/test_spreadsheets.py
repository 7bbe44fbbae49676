import io
import json
import zipfile
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from bedside_builder.importing import Change
from bedside_packs.pack import SECTIONS
from bedside_packs.problems import PackError
from bedside_sheets import read_tables, reading, table
from bedside_sheets.decoding import decode
from tests.support.packs import ROWS, csv_text, imported, saved, xlsx_bytes

HEADER = ["question", "answer", "phase", "symptom", "common"]
BODY = [
    [
        "NG管多久換一次？",
        "約30天，請依門診安排。\n有疑問請來電。",
        "手術後,存活期",
        "吞嚥困難",
        "yes",
    ],
    ["診斷書去哪裡申請？", "請到一樓櫃台, 帶證件; 約需3天。", "手術前", "疲倦,睡眠問題", "no"],
    ["Is there wifi?", 'Yes: the network is "Ward 7".', "", "", "yes"],
]
CLEAN = [HEADER, *BODY]


def swapped(*pairs):
    rows = CLEAN
    for old, new in pairs:
        rows = [[cell.replace(old, new) for cell in row] for row in rows]
    return rows


def headed(*headings):
    return [list(headings), *BODY]


TEXT = csv_text(CLEAN)
VARIATIONS = {
    "big5": TEXT.encode("big5"),
    "gb18030": TEXT.encode("gb18030"),
    "bom": TEXT.encode("utf-8-sig"),
    "utf-16 with tabs": csv_text(CLEAN, "\t").encode("utf-16"),
    "utf-16 without a mark": TEXT.encode("utf-16-be"),
    "semicolons": csv_text(CLEAN, ";").encode(),
    "declared separator": f"sep=;\r\n{csv_text(CLEAN, ';')}".encode(),
    "old mac line ends": TEXT.replace("\r\n", "\r").encode(),
    "title above the header": [["七樓病房衛教問答"], ["更新", "2026-03"], [], *CLEAN],
    "blank rows": [HEADER, [], BODY[0], ["", " ", "", "", ""], *BODY[1:], []],
    "blank first column": [["", *row] for row in CLEAN],
    "header repeated": [HEADER, BODY[0], HEADER, *BODY[1:]],
    "columns reordered": [row[::-1] for row in CLEAN],
    "padded cells": [[f" {cell}\u3000" for cell in row] for row in CLEAN],
    "chinese headings": headed("問題", "答案", "治療階段", "症狀", "常見"),
    "simplified headings": headed("问题", "回答", "治疗阶段", "症状", "常见"),
    "annotated headings": headed("問題\nQuestion", "Answer (必填)", "PHASE*", "Symptoms", "Common"),
    "enumeration comma": swapped(("後,存", "後、存"), ("倦,睡", "倦、睡")),
    "full-width comma": swapped(("後,存", "後，存"), ("倦,睡", "倦， 睡")),
    "values on lines": swapped(("後,存", "後\n存")),
    "是": swapped(("yes", "是"), ("no", "否")),
    "V": swapped(("yes", "V"), ("no", "")),
    "1": swapped(("yes", "1"), ("no", "0")),
    "full-width letters": swapped(("NG", "ＮＧ"), ("30", "３０"), ("yes", "Ｙ"), ("que", "ｑｕｅ")),
    "windows breaks in cells": swapped(("\n", "\r\n")),
    "question wrapped in its cell": swapped(("多久換", "多久\n換"), ("there wifi", "there\nwifi")),
    "xlsx": xlsx_bytes(QA=CLEAN),
    "xlsx with typed cells": xlsx_bytes(QA=[HEADER, *([*r[:4], r[4] == "yes"] for r in BODY)]),
    "several sheets": xlsx_bytes(Notes=[["draft"]], A=CLEAN[:2], Empty=[], B=[HEADER, *BODY[1:]]),
    "json lines": "\n".join(json.dumps(dict(zip(HEADER, r, strict=True))) for r in BODY).encode(),
}


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return imported(tmp_path_factory.mktemp("clean"), CLEAN)[0]


def refusal(tmp_path, content, **options):
    with pytest.raises(PackError) as refused:
        imported(tmp_path, content, **options)
    assert not (tmp_path / "pack").exists()
    return [str(problem) for problem in refused.value.problems]


def test_clean_sheet_gives_its_items(clean):
    first, _, english = clean.items
    assert (first.question, first.answer, first.common) == (BODY[0][0], BODY[0][1], True)
    assert first.facets == {
        "symptom": ("swallowing",),
        "treatment_phase": ("after_surgery", "survivorship"),
    }
    assert (first.language, english.language) == ("zh-Hant", "en")


@pytest.mark.parametrize("name", VARIATIONS)
def test_file_as_people_save_it_gives_the_same_pack(name, clean, tmp_path):
    pack, _ = imported(tmp_path, VARIATIONS[name])
    assert pack.items == clean.items
    assert pack.digest(*SECTIONS) == clean.digest(*SECTIONS)


@pytest.mark.parametrize("encoding", ["cp950", "gb18030"])
def test_each_chinese_item_alone_is_decoded_rightly(encoding, starter):
    for item in (each for each in starter.items if each.language != "en"):
        raw = f"question,answer\n{item.question},{item.answer}".encode(encoding, "ignore")
        assert decode(raw, "sheet") == raw.decode(encoding)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("问题,答案\n几点开门,早上八点", "gbk"), ("q,a\nIt’s hot?,Call at 38°C", "cp1252")],
)
def test_simplified_and_western_files_are_told_apart(text, encoding):
    assert decode(text.encode(encoding), "sheet") == text


def test_every_problem_is_given_at_once_with_sheet_row_and_column(tmp_path):
    content = xlsx_bytes(
        East=[HEADER, ["Parking?", "", "", "", "X"], ["Wifi?", "#REF!"]],
        West=[["title"], HEADER, ["Visits?", "Until eight.", "last week"]],
    )
    assert [problem.split(":")[0] for problem in refusal(tmp_path, content)] == [
        "sheet East, row 2, column B",
        "sheet East, row 2, column E",
        "sheet East, row 3, column B",
        "sheet West, row 3, column C",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no question and answer headings"),
        (b"question,answer\n", "no rows"),
        (b"question,answer,reply\nWhen?,Now.,Later.\n", "column C: is a second answer column"),
        (
            b"question,answer\nMay I?,Yes, but only with the nurse\n",
            "column C: is under no heading",
        ),
        (b'question,answer\nWhen?,"At five\nWhere?,Here\n', "row 2: its quotation marks"),
        (b"question,answer\n?????,??????\n", "lost characters"),
        ("問題,答案\n幾點開門,早上八點".encode() + b"\xff", "no encoding that can be told"),
        (b'{"question": "When?", "answer": "Now."}\n[1]\n', "row 2: is not a JSON object"),
        (b"question,answer,restrictions\nWhen?,Now.,flp\n", "row 2, column C: “flp” is not one of"),
        (b"question,answer\nWhen?," + b"x" * 32_001, "column B: text should have at most 32000"),
        (xlsx_bytes(A=ROWS, B=[["question", "anser"], ROWS[1]]), "B, row 1: has no answer column"),
        (b"\xd0\xcf\x11\xe0 and more", "old .xls"),
        (xlsx_bytes(QA=ROWS)[:-40], "not a readable XLSX"),
        (xlsx_bytes(QA=ROWS, F=[["pack file", "content"], ["../x.txt", "|x|"]]), "inside a pack"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_ambiguous_is_refused_with_its_cause(content, cause, tmp_path):
    assert cause in "\n".join(refusal(tmp_path, content))


@pytest.mark.parametrize(
    ("module", "limit", "cause"),
    [
        (reading, "MAX_FILE_BYTES", "is larger than"),
        (reading, "MAX_UNPACKED_BYTES", "unpacks to more than"),
        (table, "MAX_ROWS", "more than 1 rows"),
        (table, "MAX_COLUMNS", "more than 1 columns"),
    ],
)
def test_file_past_a_limit_is_refused(module, limit, cause, tmp_path, monkeypatch):
    monkeypatch.setattr(module, limit, 1)
    assert cause in refusal(tmp_path, xlsx_bytes(QA=ROWS))[0]


def test_failed_import_leaves_the_existing_pack_as_it_was(tmp_path):
    pack, _ = imported(tmp_path)
    before = pack.digest("**/*")
    with pytest.raises(PackError):
        imported(tmp_path, [*ROWS, ["Unanswered?", ""]], over=pack)
    assert pack.digest("**/*") == before


def test_map_names_other_headings(tmp_path):
    rows = [["病友想知道", "護理師說", "問題", "病房"], ["幾點熄燈？", "十點。", "無關", "七樓"]]
    mapping = {"question": "病友想知道", "answer": "護理師說", "facet:ward": "病房"}
    (item,) = imported(tmp_path / "good", rows, mapping=mapping)[0].items
    assert (item.question, item.answer, item.facets) == (
        "幾點熄燈？",
        "十點。",
        {"ward": ("七樓",)},
    )
    assert "no column is headed Nope" in refusal(tmp_path, ROWS, mapping={"id": "Nope"})[0]


def test_formula_stays_text_and_is_reported(tmp_path):
    pack, report = imported(tmp_path, xlsx_bytes(QA=[ROWS[0], ["Sum?", "=1+1"]]))
    assert pack.items[0].answer == "=1+1"
    assert report.changes[Change.FORMULA] == ["sheet QA, row 2, column B"]


def test_workbook_is_read_as_it_looks(tmp_path):
    rows = [["id", *HEADER], [1.0, "Opening day?", datetime.fromisoformat("2026-03-01"), "術後"]]
    content = xlsx_bytes(QA=[*rows, [2, "Wifi?", "Yes."]], Withdrawn=ROWS)
    book = load_workbook(io.BytesIO(content))
    book["QA"].merge_cells("D2:D3")
    book["Withdrawn"].sheet_state = "hidden"
    first, second = imported(tmp_path, saved(book))[0].items
    assert (first.id, first.answer) == ("1", "2026-03-01")
    assert second.facets == {"treatment_phase": ("after_surgery",)}


def test_rows_past_a_wrongly_declared_size_are_read(tmp_path):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(xlsx_bytes(QA=ROWS))) as old, zipfile.ZipFile(out, "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b'ref="A1:B4"', b'ref="A1:A1"'))
    assert len(imported(tmp_path, out.getvalue())[0].items) == 3


@given(st.binary(max_size=200) | st.text('ab,;\t"\r\n{}問', max_size=60).map(str.encode))
def test_any_bytes_give_tables_or_a_problem_that_names_the_file(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_bytes(content)
    try:
        assert [found.name for found in read_tables(path)] == ["any.csv"]
    except PackError as error:
        assert str(error).startswith("any.csv")


def test_an_accent_that_is_saved_apart_from_its_letter_is_joined_to_it(tmp_path):
    (item,) = imported(tmp_path, [["question", "answer"], ["Pure\u0301e?", "Yes."]])[0].items
    assert item.question == "Pur\u00e9e?"
