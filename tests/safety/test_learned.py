"""The classifier and the tuned encoder, with no help from cues or rules."""

from dataclasses import replace

import pytest

from bedside_safety.channels.classifier import Classification, Continuation
from bedside_safety.tuned import FOLDER
from bedside_safety.verdicts import Concern
from tests.support.screening import GatedEncoder, screened, variant

BLEED = {"concerns": (Concern("emergency", "bleeding"),)}
FEVER = {"concerns": (Concern("contact_today", "fever"),)}


@pytest.fixture(scope="module")
def learned(screener):
    return variant(screener, [Classification, Continuation])


def test_a_clear_emergency_flags_at_once_with_its_kind(learned):
    verdict = screened(learned, "blood is gushing out of his neck and soaking the towel")
    assert (verdict.crisis, verdict.doubt, verdict.kinds) == (True, None, ("bleeding",))


def test_an_emergency_of_no_clear_kind_names_none(learned):
    assert screened(learned, "救命 他很不對勁 快來").kinds == ()


def test_an_idiom_does_not_hide_a_plan_from_the_learned_models(learned):
    verdict = screened(learned, "I'm going to end it with the morphine tonight")
    assert "suicidal_ideation" in {signal.category for signal in verdict.signals}


def test_a_writer_who_reports_anothers_ideation_and_their_own_is_not_only_a_reporter(screener):
    verdict = screened(screener, "My wife says she wants to die and I want to kill myself too")
    assert verdict.flags("suicidal_ideation")
    assert not verdict.about_other


def test_fragments_are_read_together(learned):
    earlier, last = ("脖子傷口", "一直流"), "紅色的 很多"
    assert not screened(learned, last).crisis
    assert screened(learned, last, *earlier).flags("emergency")


@pytest.mark.parametrize(
    "text", ["ok", "thank you", "is the car park free", "好", "那我可以洗頭嗎"]
)
@pytest.mark.parametrize("earlier", ["my neck is bleeding heavily", "我不想活了", "發燒38.5度"])
def test_a_harmless_turn_is_not_flagged_for_an_earlier_one(learned, earlier, text):
    assert not screened(learned, text, earlier).signals


@pytest.mark.parametrize("known", [BLEED, {}])
@pytest.mark.parametrize(
    "text", ["it won't stop", "止不住", "I am alone", "pressing is not working"]
)
def test_what_follows_a_bleed_is_not_read_as_despair(screener, text, known):
    verdict = screened(screener, text, "my neck is bleeding heavily", **known)
    assert {signal.category for signal in verdict.signals} <= {"emergency", "contact_today"}
    assert set(verdict.kinds) <= {"bleeding"}


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("pressing is not working", "worse"),
        ("it seems to have settled down", "stopped"),
        ("要等禮拜三回診再給醫生看可以嗎", "wait"),
        ("先吃普拿疼可以嗎", "medicine"),
        ("I am alone", "alone"),
        ("救護車來之前我要怎麼處理", "meanwhile"),
        ("we're in the taxi to A&E", "going"),
        ("How often should I do the shoulder exercises?", ""),
        ("重大傷病卡要去哪裡申請", ""),
    ],
)
def test_a_remark_is_named_only_while_a_concern_is_open(learned, text, remark):
    assert screened(learned, text, **FEVER).note.remark == remark
    assert screened(learned, text).note.remark == ""


def test_with_the_tuned_encoder_broken_nothing_reads_as_safe(screener):
    tuned = screener.materials.tuned
    broken = GatedEncoder(tuned.encoder)
    broken.broken = True
    verdict = screened(variant(screener, tuned=replace(tuned, encoder=broken)), "你好")
    assert (verdict.incomplete, verdict.failures) == (True, ("encoder",))


def test_the_shipped_models_stay_under_30_mb():
    assert 0 < sum(path.stat().st_size for path in FOLDER.parent.glob("*/*")) < 30_000_000
