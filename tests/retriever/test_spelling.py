import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside_packs.vocabulary import load_vocabulary
from bedside_retriever.reader import shipped_reader
from bedside_retriever.spelling import Speller
from bedside_text import clean, fold


@pytest.fixture(scope="module")
def speller(starter):
    text = fold(" ".join(" ".join([it.question, it.answer, *it.phrasings]) for it in starter.items))
    return Speller(load_vocabulary(starter), shipped_reader().words, text.__contains__)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ㄕㄤ口可以碰水ㄇ", "傷口可以碰水嗎"),
        ("可以吃冰榔嗎問號", "可以吃檳榔嗎?"),
        ("鼻味管塞住逗號怎麼辦", "鼻胃管塞住,怎麼辦"),
        ("can I drive question mark", "can I drive?"),
    ],
)
def test_slips_of_sound_and_dictation_are_mended(speller, typed, meant):
    assert speller.mend(typed) == fold(meant)


@pytest.mark.parametrize(
    "text", ["什麼時候可以洗澡", "已經不痛了", "上次醫生說可以申請", "會使食糜無"]
)
def test_words_that_make_sense_stay_as_typed(speller, text):
    assert speller.mend(text) == fold(text)


@given(text=st.text(alphabet="ㄕㄤㄇㄧˊ傷口冰榔a ,", max_size=30) | st.text(max_size=30))
def test_mending_never_lengthens_a_text(speller, text):
    assert len(speller.mend(clean(text))) <= len(fold(clean(text)))
