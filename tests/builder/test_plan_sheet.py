import io

import openpyxl
import pytest

from bedside_builder.exporting import export_pack
from bedside_builder.importing import import_pack
from bedside_packs.care_plan import FILE, read_rows
from bedside_packs.pack import Pack
from bedside_packs.problems import PackError


@pytest.fixture(scope="module")
def exported(starter):
    return export_pack(starter)


def imported(workbook, folder, edit, over=None):
    book = openpyxl.load_workbook(io.BytesIO(workbook))
    book["Items"].delete_rows(6, 1000)
    edit(book)
    folder.mkdir()
    book.save(folder / "edited.xlsx")
    import_pack(str(folder / "edited.xlsx"), folder / "pack", over=over)
    return Pack(folder / "pack")


def test_a_nurse_edits_the_plan_in_her_own_words_and_no_later_upload_loses_it(exported, tmp_path):
    untouched = imported(exported, tmp_path / "a", lambda book: None)
    assert not (untouched.folder / FILE).exists()

    def edit(book):
        book["Care plan"].delete_rows(2, 100)
        book["Care plan"].append(["定期問候", "１、３，7～21", 7, "出院", "化放療", "氣切"])
        book["Care plan"].append(["Check in", 5])

    edited = imported(exported, tmp_path / "b", edit)
    first, second = read_rows(edited)
    assert (first.send, first.numbers, first.phases, first.restrictions) == (
        "check_in",
        {1, 3, 7, 14, 21},
        ("chemoradiation",),
        ("tracheostomy",),
    )
    assert (second.send, second.numbers) == ("check_in", {5})
    again = imported(export_pack(edited), tmp_path / "c", lambda book: None)
    without = imported(
        exported, tmp_path / "d", lambda book: book.remove(book["Care plan"]), over=edited
    )
    assert read_rows(again) == read_rows(without) == (first, second)


@pytest.mark.parametrize(
    ("cell", "value", "cause"),
    [
        ("B3", "weekly", "row 3, column B: “weekly” is not a day"),
        ("A4", "chekin", "row 4: cannot send"),
    ],
)
def test_a_mistake_is_named_by_its_row(exported, tmp_path, cell, value, cause):
    with pytest.raises(PackError, match=f"Care plan, {cause}"):
        imported(exported, tmp_path / "a", lambda book: book["Care plan"].__setitem__(cell, value))
