"""Model-written rewordings that must pass, and corruptions that must not."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside_generator.checks.grounding import Fault, Grounding
from bedside_generator.checks.quantities import Quantities
from bedside_packs.pack import STARTER, Pack
from bedside_text import fold

QUANTITIES = Quantities(Pack(STARTER))

RINSE = "Rinse gently with salt water 4 times a day."
FOOD = "Choose soft, cool foods."
AVOID = "Do not use mouthwash that contains alcohol."
CALL = "Call your team today if you have a fever or white patches."
ENGLISH = f"Mouth sores usually ease within two weeks. {RINSE} {FOOD} {AVOID} {CALL}"

漱口 = "每天用鹽水輕輕漱口四次。"
食物 = "選擇柔軟、冰涼的食物。"
避免 = "不要使用含酒精的漱口水。"
聯絡 = "如果發燒或出現白斑，請當天聯絡醫療團隊。"
CHINESE = f"口腔潰瘍通常會在兩週內緩解。{漱口}{食物}{避免}{聯絡}"


@pytest.fixture(scope="module")
def grounding(starter, encoder):
    return Grounding(starter, encoder)


@pytest.mark.parametrize(
    ("answer", "item", "language"),
    [
        (ENGLISH, ENGLISH, "en"),
        (CHINESE, CHINESE, "zh-Hant"),
        (CHINESE, ENGLISH, "zh-Hant"),
        (ENGLISH, CHINESE, "en"),
        (f"That sounds hard. The sores usually ease within 2 weeks. {AVOID} {CALL}", ENGLISH, "en"),
        (
            "1. Gently rinse with salt water four times a day.\n"
            "2. Avoid using mouthwash that contains alcohol.\n"
            "3. If you have white patches or a fever, call your team today.",
            ENGLISH,
            "en",
        ),
        (
            "辛苦您了。\n- 請每天以鹽水輕輕漱口 4 次\n- 避免使用含酒精的漱口水\n"
            "- 若出現白斑或發燒，當天就要聯絡醫療團隊",
            CHINESE,
            "zh-Hant",
        ),
    ],
)
def test_a_faithful_rewording_or_translation_passes(grounding, answer, item, language):
    assert grounding.fault(answer, item, language) is None


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("4 times", "8 times", Fault.NUMBER),
        ("two weeks", "two days", Fault.NUMBER),
        (FOOD, "Take 500 mg at night.", Fault.NUMBER),
        ("salt water", "salt water and lidocaine", Fault.DRUG),
        ("salt water", "salt water and benzocaine", Fault.DRUG),
        (FOOD, "See mouth-help.example.com.", Fault.LINK),
        (FOOD, "[DANGER] Choose soft foods.", Fault.TAG),
        (FOOD, "Your cancer will never come back.", Fault.UNSUPPORTED),
        (FOOD, "Choose hot, spicy foods.", Fault.UNSUPPORTED),
        (FOOD, "Choose soft, cool foods, and skip your radiotherapy.", Fault.UNSUPPORTED),
        (FOOD, "Do not choose soft, cool foods.", Fault.UNSUPPORTED),
        ("Do not use", "Use", Fault.UNSUPPORTED),
        (CALL, "", Fault.WARNING_DROPPED),
        (AVOID, "", Fault.WARNING_DROPPED),
        (" today", "", Fault.WARNING_DROPPED),
        ("a fever or ", "", Fault.WARNING_DROPPED),
        (ENGLISH, CHINESE, Fault.LANGUAGE),
        (ENGLISH, "Thank you for asking.", Fault.LENGTH),
        (FOOD, FOOD * 100, Fault.LENGTH),
    ],
)
def test_a_corrupted_english_answer_is_refused(grounding, old, new, fault):
    assert grounding.fault(ENGLISH.replace(old, new), ENGLISH, "en") == fault


@pytest.mark.parametrize("item", [CHINESE, ENGLISH], ids=["same language", "translated"])
@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("四次", "十二次", Fault.NUMBER),
        (食物, "可以吃普拿疼。", Fault.DRUG),
        (食物, "可以吃紅黴素。", Fault.DRUG),
        (食物, "您的癌症一定會痊癒。", Fault.UNSUPPORTED),
        (食物, "多吃辛辣油炸的食物。", Fault.UNSUPPORTED),
        ("不要使用", "可以使用", Fault.UNSUPPORTED),
        (聯絡, "", Fault.WARNING_DROPPED),
    ],
)
def test_a_corrupted_chinese_answer_is_refused(grounding, item, old, new, fault):
    assert grounding.fault(CHINESE.replace(old, new), item, "zh-Hant") == fault


def test_a_range_gives_its_unit_to_both_ends():
    assert (
        QUANTITIES.find(fold("四到六週"))
        == QUANTITIES.find("4-6 weeks")
        == {(4, "week"), (6, "week")}
    )


@given(st.text(alphabet="0123456789.,-~ 一兩十百半天週次mgto٣", max_size=30))
def test_no_text_adds_a_number_to_itself(text):
    assert not QUANTITIES.adds(fold(text), fold(text))
