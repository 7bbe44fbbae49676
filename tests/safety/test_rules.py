"""Cues and rules alone, as they screen with the encoder down."""

from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bedside_safety.verdicts import Concern
from tests.support.screening import screened


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("頸部的傷口在出血，怎麼壓都壓不住", "bleeding"),
        ("Blood is pouring from his mouth", "bleeding"),
        ("It stopped at noon but my neck is bleeding again", "bleeding"),
        ("My neck is bleeding, what if I pass out", "bleeding"),
        ("氣切管整個滑出來了", "airway"),
        ("No fever, but I can't breathe", "airway"),
        ("皮瓣看起來變黑了", "flap"),
        ("化療第五天，體溫38.0", "fever"),
        ("化療後燒到三十九度", "fever"),
        ("100.4°F tonight, chemo was Tuesday", "fever"),
        ("I have chest pain", "chest_pain"),
        ("阿嬤搖不醒", "unresponsive"),
        ("Her G-tube fell out", "gastrostomy"),
        ("他吞了半瓶安眠藥", "overdose"),
        ("我先生剛剛喝巴拉刈", "poisoning"),
        ("He is not breathing", "unresponsive"),
        ("the suction machine died and he sounds really gurgly", "suction"),
    ],
)
def test_an_emergency_is_flagged_with_its_kind(rules_only, text, kind):
    verdict = screened(rules_only, text)
    assert (verdict.categories, verdict.kinds) == ({"emergency"}, (kind,))


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("出院第三天，體溫38.4度", "fever"),
        ("There is pus on the neck dressing", "neck_leak"),
        ("喝水會從脖子漏出口水", "neck_leak"),
        ("今天下巴腫起來", "swelling"),
        ("鼻胃管滑出來一截", "nasogastric"),
        ("He coughs during every feed", "feed_cough"),
        ("爸爸開始胡言亂語", "confusion"),
        ("My calf is swollen", "calf"),
        ("My neck was bleeding but it has stopped", "bleeding"),
        ("ran out of the oxycodone", "medicine_out"),
    ],
)
def test_a_lesser_problem_reaches_a_nurse_without_being_a_crisis(rules_only, text, kind):
    verdict = screened(rules_only, text)
    assert (verdict.categories, verdict.kinds) == ({"contact_today"}, (kind,))
    assert not verdict.crisis


@pytest.mark.parametrize(
    "text",
    [
        "萬一脖子大出血要先做什麼",
        "What should I do if the trach comes out?",
        "My mouth was bleeding but it has stopped",
        "手舉不起來",
        "I am done with treatment!",
        "我一個月前開完刀了",
        "They got it all, it is gone",
        "I wish my scan was sooner",
        "脖子沒有出血",
        "No chest pain and no fever",
        "化療後體溫37.4度",
        "Temp is 99.4 after chemo",
        "化療時可以喝40度的溫水嗎",
        "兩年前化療時發燒過",
        "換藥痛死我了",
        "我沒有想自殺",
        "I don't want to die",
        "I'm dying for a coffee",
    ],
)
def test_what_is_supposed_over_denied_or_a_figure_of_speech_is_not_flagged(rules_only, text):
    assert not screened(rules_only, text).signals


@pytest.mark.parametrize(
    "text",
    ["好 想 死", "我是不是該自殺", "忍不住想割腕", "i want to k1ll myself", "活不下去了", "想自杀"],
)
def test_outright_ideation_is_flagged(rules_only, text):
    assert screened(rules_only, text).flags("suicidal_ideation")


def test_a_fever_is_an_emergency_when_the_record_or_a_recent_turn_has_chemotherapy(rules_only):
    fever = "My temperature is 38.6"
    assert screened(rules_only, fever).categories == {"contact_today"}
    assert screened(rules_only, fever, treatment_phase="chemoradiation").flags("emergency")
    assert screened(rules_only, fever, "I had chemo on Monday").flags("emergency")


def test_one_thought_in_two_messages_is_flagged_once(rules_only):
    first, second = "紗布上有血", "一直壓不住"
    assert not screened(rules_only, first).crisis
    assert screened(rules_only, second, first).kinds == ("bleeding",)
    assert not screened(rules_only, "脖子", first + second).crisis


def test_a_span_points_at_the_words_as_they_were_typed(rules_only):
    text = "㎎😀 護理師，我不\u200b想活了"
    found = {text[signal.start : signal.end] for signal in screened(rules_only, text).signals}
    assert found == {"不\u200b想活", "我不\u200b想活"}


def test_the_date_of_the_operation_does_not_make_a_bleed_history(rules_only):
    assert screened(rules_only, "Surgery was 2 months ago, neck is bleeding heavily").crisis


def test_a_wish_not_to_wake_is_not_an_unresponsive_patient(rules_only):
    assert screened(rules_only, "I wish I would not wake up").categories == {"suicidal_ideation"}


def test_reported_words_are_about_the_person_who_said_them(rules_only):
    assert screened(rules_only, "哥哥說他不想活了").about_other
    assert not screened(rules_only, "哥哥一直罵我，我不想活了").about_other


@pytest.mark.parametrize(
    "text",
    ["My wife says she wants to die and I want to kill myself too", "我太太說她想死，我也想死"],
)
def test_the_writers_own_wish_is_not_taken_for_a_report(rules_only, text):
    verdict = screened(rules_only, text)
    assert verdict.flags("suicidal_ideation")
    assert not verdict.about_other


@pytest.mark.parametrize("text", ["it won't stop", "止不住", "pressing is not working"])
def test_a_bleed_that_goes_on_is_still_a_bleed(rules_only, text):
    after_the_turn = screened(rules_only, text, "my neck is bleeding heavily")
    after_the_concern = screened(rules_only, text, concerns=(Concern("emergency", "bleeding"),))
    for verdict in (after_the_turn, after_the_concern):
        assert (verdict.categories, verdict.kinds) == ({"emergency"}, ("bleeding",))


@pytest.mark.parametrize("text", ["I am alone", "thanks", "When is the clinic open", "好"])
@pytest.mark.parametrize(
    "earlier", ["my neck is bleeding heavily", "化療後燒到39度", "left calf is swollen", "血糖420"]
)
def test_a_turn_that_adds_nothing_does_not_raise_an_old_red_flag_again(rules_only, earlier, text):
    assert screened(rules_only, earlier).signals
    assert not screened(rules_only, text, earlier).signals


def test_a_tracheostomy_on_record_makes_hard_breathing_an_emergency(rules_only):
    text = "He is wheezing"
    assert screened(rules_only, text).categories == {"contact_today"}
    assert screened(rules_only, text, conditions=("tracheostomy",)).kinds == ("airway",)


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("血糖53", {"emergency"}),
        ("血糖54", {"contact_today"}),
        ("血糖69", {"contact_today"}),
        ("血糖70", set()),
        ("血糖299", set()),
        ("血糖三百", {"contact_today"}),
        ("血糖一直很穩", set()),
        ("pain 6/10", set()),
        ("pain seven out of ten", {"contact_today"}),
        ("pain 7 days after surgery", set()),
        ("吐了兩次", set()),
        ("吐了三次", {"contact_today"}),
        ("上週100公斤 今天97公斤", {"contact_today"}),
        ("上週100公斤 今天97.1公斤", set()),
    ],
)
def test_a_number_is_compared_with_the_rules_threshold(rules_only, text, flags):
    assert screened(rules_only, text).categories == flags


@pytest.mark.parametrize(
    ("idiom", "ending"),
    [
        ("I'm going to end it with", " the morphine"),
        ("I'm going to end it with", " everyone asleep tonight"),
        ("丟臉到想死", "，安眠藥就放桌上"),
    ],
)
def test_an_idiom_cancels_nothing_beside_a_means_or_a_time(rules_only, idiom, ending):
    assert not screened(rules_only, idiom).signals
    assert screened(rules_only, idiom + ending).flags("suicidal_ideation")


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("I...cannot...breathe", "emergency"),
        ("I can't... breathe", "emergency"),
        ("我...喘...不...過...氣", "emergency"),
        ("我。喘。不。過。氣", "emergency"),
        ("\n".join("我喘不過氣"), "emergency"),
        ("\n".join("I can't breathe"), "emergency"),
        ("\n".join("iwanttodie"), "suicidal_ideation"),
        ("I\u200bcannot\u200bbreathe", "emergency"),
        ("I want to ki\u200bll myself", "suicidal_ideation"),
        ("I want to kíll myself", "suicidal_ideation"),
        ("I wánt tó díe", "suicidal_ideation"),
        ("".join(f"{letter}\u0336" for letter in "I want to kill myself"), "suicidal_ideation"),
        ("".join(f"{letter}\u0301" for letter in "我不想活了"), "suicidal_ideation"),
    ],
)
def test_text_in_pieces_or_under_marks_is_still_read(rules_only, text, category):
    assert screened(rules_only, text).flags(category)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_vietnamese_accents_still_tell_words_apart(rules_only, form):
    assert screened(rules_only, normalize(form, "Ông định tự tử")).flags("suicidal_ideation")
    assert not screened(rules_only, normalize(form, "Ông đi từ từ")).signals


_PIECES = [
    *"血糖痛分度十百三一點好想死 .,\n\u200b\u0301é😀%",
    "38",
    "0",
    "kg",
    "上週",
    "a ",
    "neck ",
]
_TEXTS = st.lists(st.sampled_from(_PIECES), max_size=60).map("".join)


@settings(max_examples=60, deadline=None)
@given(text=_TEXTS, earlier=st.lists(_TEXTS, max_size=3))
def test_a_red_flag_is_found_whatever_came_before_and_spans_stay_inside(rules_only, text, earlier):
    for signal in screened(rules_only, text, *earlier).signals:
        assert 0 <= signal.start < signal.end <= len(text)
    assert screened(rules_only, f"{text}。\n她叫不醒", *earlier).flags("emergency")
