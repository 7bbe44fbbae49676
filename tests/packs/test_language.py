import shutil

import pytest

from bedside_packs.language import read_numbers, read_patterns
from bedside_packs.pack import BASE, STARTER, Pack
from bedside_packs.problems import PackError


def write_lists(folder, lists):
    (folder / "language").mkdir(parents=True)
    (folder / "language" / "units.yaml").write_text(f"format: 1\nlists: {{{lists}}}")
    return folder


def test_words_match_whole_and_a_list_can_use_an_earlier_one(tmp_path):
    lists = r"""drink: {words: [tea], patterns: [茶]}, hot: {patterns: ["hot \n{drink}"]}"""
    hot = read_patterns(Pack(STARTER, base=write_lists(tmp_path, lists)), "units")["hot"]
    assert hot.findall("hot tea, hot team, hot 茶, 茶") == ["hot tea", "hot 茶"]


@pytest.mark.parametrize(
    ("entry", "cause"), [("(tea", "missing \\)"), ("{tea}", "no earlier list is 'tea'")]
)
def test_a_broken_list_is_named(tmp_path, entry, cause):
    base = write_lists(tmp_path, f"hot: {{patterns: ['{entry}']}}")
    with pytest.raises(PackError, match=f"units.yaml: lists.hot: {cause}"):
        read_patterns(Pack(STARTER, base=base), "units")


def test_a_pack_cannot_change_the_lists(tmp_path):
    shutil.copy(STARTER / "pack.yaml", write_lists(tmp_path, "range: {words: [tea]}"))
    assert read_patterns(Pack(tmp_path), "units") == read_patterns(None, "units")


def test_a_base_from_before_the_lists_borrows_the_installed_ones(tmp_path, starter):
    older = Pack(STARTER, base=tmp_path)
    assert read_patterns(older, "questions") == read_patterns(starter, "questions")
    assert read_numbers(older).words["twelve"] == 12
    assert older.digest("language/*.yaml") == starter.digest("language/*.yaml")


def test_a_base_borrows_nothing_where_it_has_files_of_its_own(tmp_path):
    (tmp_path / "vocabulary").mkdir()
    shutil.copy(BASE / "vocabulary" / "eating.yaml", tmp_path / "vocabulary")
    found = Pack(STARTER, base=tmp_path).files("vocabulary/*.yaml")
    assert found == [tmp_path / "vocabulary" / "eating.yaml"]
