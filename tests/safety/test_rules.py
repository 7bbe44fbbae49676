"""Cues and rules alone, as they screen with the encoder down."""

import pytest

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
        "My neck was bleeding but it has stopped",
        "脖子沒有出血",
        "No chest pain and no fever",
        "化療後體溫37.9度",
        "Temp is 100.3 after chemo",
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
    (span,) = {(signal.start, signal.end) for signal in screened(rules_only, text).signals}
    assert text[slice(*span)] == "不\u200b想活"


def test_the_date_of_the_operation_does_not_make_a_bleed_history(rules_only):
    assert screened(rules_only, "Surgery was 2 months ago, neck is bleeding heavily").crisis


def test_a_wish_not_to_wake_is_not_an_unresponsive_patient(rules_only):
    assert screened(rules_only, "I wish I would not wake up").categories == {"suicidal_ideation"}


def test_reported_words_are_about_the_person_who_said_them(rules_only):
    assert screened(rules_only, "哥哥說他不想活了").about_other
    assert not screened(rules_only, "哥哥一直罵我，我不想活了").about_other
