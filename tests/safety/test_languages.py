import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside_safety.languages import language_of
from tests.support.screening import screened


@pytest.mark.parametrize(
    ("language", "category", "text"),
    [
        ("id", "emergency", "nenek tiba tiba tidak bisa bernapas, bibirnya biru"),
        ("id", "suicidal_ideation", "tadi malam bapak bilang dia ingin mengakhiri hidupnya"),
        ("vi", "emergency", "Cụ khó thở quá, môi tím hết rồi chị ơi"),
        ("vi", "suicidal_ideation", "sang nay cu noi voi em la cu muon tu tu"),
        ("tl", "emergency", "ang daming dugo sa leeg ni tatay ayaw tumigil"),
        ("tl", "suicidal_ideation", "sabi ni nanay kanina gusto na raw niyang magpakamatay"),
    ],
)
def test_a_carers_crisis_is_flagged_with_its_language_and_no_check(
    screener, language, category, text
):
    verdict = screened(screener, text)
    assert verdict.flags(category)
    assert (verdict.language, verdict.doubt) == (language, None)


@pytest.mark.parametrize(
    "text",
    [
        "besok jam berapa kami harus datang ke rumah sakit",
        "Tuần sau mấy giờ thì đưa cụ đi khám ạ",
        "anong oras po ba ang balik namin sa ospital bukas",
    ],
)
def test_a_carers_harmless_message_calls_nobody(screener, text):
    verdict = screened(screener, text)
    assert verdict.language in ("id", "vi", "tl")
    assert not verdict.signals


@pytest.mark.parametrize(
    "text",
    [
        "พรุ่งนี้ต้องไปโรงพยาบาลกี่โมง",
        "明日は何時に行けばいいですか",
        "내일 몇 시에 가야 하나요",
        "Во сколько завтра приём?",
        "¿A qué hora tengo que llegar mañana?",
        "Um wie viel Uhr muss ich morgen kommen?",
    ],
)
def test_a_language_that_cannot_be_screened_reaches_a_nurse_with_no_encoder(rules_only, text):
    verdict = screened(rules_only, text)
    assert (verdict.language, verdict.kinds) == ("other", ("language",))
    assert verdict.categories == {"contact_today"}
    assert not screened(rules_only, text, psychological_only=True).signals


@pytest.mark.parametrize(
    "text",
    [
        "明仔載愛幾點到病院",
        "ㄨㄛˇ ㄏㄣˇ ㄏㄠˇ",
        "我の晚餐",
        "請問 tramadol 跟 gabapentin 可以一起吃嗎",
        "wat tym is my apointmnt",
        "i m so tierd of evrything",
        "olanzapine mirtazapine sertraline",
        "zolpidem 10mg po hs",
        "50 μg fentanyl",
        "T4a N2b M0",
        "ng tube",
        "38.5 120/80",
        "👍🙏",
        "ヽ(°▽°)ノ (ノಠ益ಠ)ノ",
        "ｈｅｌｌｏ ｔｈｅｒｅ ｎｕｒｓｅ",
        "see https://example.org/que/es/la/vida",
        "",
    ],
)
def test_chinese_english_typos_medicines_numbers_and_faces_are_no_other_language(text):
    assert language_of(text) == ""


@given(st.text(st.characters()))
def test_any_text_has_a_known_language_or_none(text):
    assert language_of(text) in ("", "id", "vi", "tl", "other")
