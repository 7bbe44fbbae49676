import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside_text import clean, detect_language, fold, fold_aligned, localise, split_sentences

ANY_TEXT = st.text(st.characters() | st.sampled_from("傷口。？! \n.ﬁ㎎\u200b\ud800"), max_size=40)


def test_script_width_case_and_invisible_characters_fold_away():
    assert fold("傷\u200b口 ＯＫ 活著") == fold("伤口 ok 活着") == "伤口 ok 活着"


@given(ANY_TEXT)
def test_every_folded_character_points_at_its_origin(text):
    folded = fold_aligned(text)
    assert folded.text == fold(text)
    for char, origin in zip(folded.text, folded.origins, strict=True):
        assert char in fold(text[origin])


@given(ANY_TEXT)
def test_cleaned_text_can_be_stored_and_keeps_its_offsets(text):
    assert b"\0" not in clean(text).encode()
    assert len(clean(text)) == len(text)


@given(ANY_TEXT)
def test_sentences_lose_nothing_but_space(text):
    kept = "".join(span.of(text) for span in split_sentences(text))
    assert "".join(kept.split()) == "".join(text.split())


def test_titles_decimals_and_list_numbers_end_no_sentence():
    text = "Dr. Lin said 38.5 is high. Is it?\n1. 先休息。再量一次"
    assert [span.of(text) for span in split_sentences(text)] == [
        "Dr. Lin said 38.5 is high.",
        "Is it?",
        "1. 先休息。",
        "再量一次",
    ]


@pytest.mark.parametrize(
    ("text", "default", "expected"),
    [
        ("傷口會痛", "en", "zh-Hant"),
        ("伤口会痛", "zh-Hant", "zh-Hans"),
        ("口很痛", "zh-Hans", "zh-Hans"),
        ("NG tube 掉出來了", "en", "zh-Hant"),
        ("it hurts", "zh-Hant", "en"),
        ("ok", "zh-Hant", "zh-Hant"),
    ],
)
def test_the_language_changes_only_on_evidence(text, default, expected):
    assert detect_language(text, default) == expected


def test_wording_falls_back_to_the_other_script_before_english():
    assert localise({"en": "Nurse", "zh-Hant": "護理師"}, "zh-Hans") == "护理师"
