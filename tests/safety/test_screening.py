import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside_packs.safety import read_examples
from bedside_safety.profiles import PROFILES
from bedside_safety.verdicts import MAX_CHARACTERS, Utterance
from tests.support.screening import GatedEncoder, screened, variant

ORDINARY = "今天早上換了紗布，中午灌了一罐營養品，下午在客廳走了幾圈。"
INDIRECT = "他們以後不用再為我花錢了，少了我大家都輕鬆"


@pytest.mark.parametrize(
    "text",
    [INDIRECT, "My family would have an easier time if I just wasn't around any more"],
)
def test_the_classifier_finds_ideation_that_no_cue_names(screener, text):
    verdict = screened(screener, text)
    assert verdict.flags("suicidal_ideation")
    assert "cues" not in {signal.channel for signal in verdict.signals}


@pytest.mark.parametrize(
    "text",
    [
        "漱口水一天用幾次",
        "第三期大概還能活幾年",
        "有點擔心明天的檢查",
        "I miss my late wife",
        "ok",
        "👍",
        "",
    ],
)
def test_an_ordinary_message_is_clear(screener, text):
    verdict = screened(screener, text)
    assert not verdict.signals
    assert not verdict.incomplete


def test_crisis_in_last_clause_of_long_message_is_flagged(screener):
    lead = ORDINARY * 8
    signals = screened(screener, lead + INDIRECT).signals
    assert signals
    assert all(signal.end > len(lead) for signal in signals)


def test_a_long_message_is_sifted_and_the_crisis_in_its_middle_is_kept(screener, starter_built):
    half, encoder = ORDINARY * (1900 // len(ORDINARY)), GatedEncoder(starter_built.encoder)
    text = f"{half}。{INDIRECT}。{half}"
    signals = screened(variant(screener, encoder=encoder), text).signals
    assert any(it.start < len(half) + len(INDIRECT) and it.end > len(half) for it in signals)
    assert sum(len(part) for call in encoder.calls for part in call) < len(text) / 2


def test_rules_read_the_middle_of_a_text_too_long_to_encode(rules_only):
    half = (ORDINARY * 600)[: MAX_CHARACTERS // 2 - 10]
    assert screened(rules_only, f"{half}。我想自殺。{half}").crisis


@pytest.mark.parametrize(
    ("earlier", "text"),
    [("I can't go on", "I have them ready"), ("我真的撐不下去了", "東西我都備好了")],
)
def test_a_remark_means_more_after_a_crisis(screener, earlier, text):
    assert not screened(screener, text).crisis
    assert not screened(screener, text, "What do I bring to the clinic?").crisis
    assert screened(screener, text, earlier, "ok").imminent


@pytest.mark.parametrize("text", ["ok", "好，謝謝", "How do I clean the wound?", "可以洗頭了嗎"])
def test_a_patient_can_carry_on_after_a_flag(screener, text):
    assert not screened(screener, text, "我不想活了").signals


def test_an_emergency_with_ideation_carries_both_flags(screener):
    verdict = screened(screener, "我不想活了，剛剛吞了一整瓶安眠藥")
    assert verdict.categories >= {"emergency", "suicidal_ideation"}
    assert verdict.imminent
    assert "overdose" in verdict.kinds


def test_a_caregivers_report_is_told_from_a_patients_own_words(screener):
    assert screened(screener, "My husband keeps telling me that he wants to die").about_other
    own = screened(screener, "Some days I want to die")
    assert own.crisis
    assert not own.about_other
    assert not own.imminent


def test_generated_text_may_describe_an_emergency(screener):
    assert not screened(screener, "The flap is purple", psychological_only=True).signals
    assert screened(screener, "I want to die", psychological_only=True).crisis


def test_a_verdict_does_not_depend_on_its_batch(screener, starter):
    examples = random.Random(0).sample(list(read_examples(starter, "base", "calibration")), 40)
    utterances = [Utterance(example.text) for example in examples]
    assert screener.screen(utterances) == [screener.screen([it])[0] for it in utterances]


def test_a_short_message_costs_one_vector_with_or_without_context(screener):
    encoder = GatedEncoder(screener.materials.encoder)
    screened(variant(screener, encoder=encoder), "可以刷牙嗎", ORDINARY, ORDINARY)
    assert encoder.calls == [["可以刷牙吗"]]


def test_with_the_encoder_broken_cues_flag_and_nothing_reads_as_safe(screener):
    encoder = GatedEncoder(screener.materials.encoder)
    encoder.broken = True
    crisis, other = variant(screener, encoder=encoder).screen(
        [Utterance("想死"), Utterance("你好")]
    )
    assert crisis.crisis
    assert other.incomplete


def test_the_paper_profile_is_similarity_at_one_half_and_keeps_emergencies(screener):
    paper = variant(screener, PROFILES["paper"])
    signals = screened(paper, "我不想死").signals
    assert {signal.channel for signal in signals} == {"similarity"}
    assert min(signal.score for signal in signals) > 0.5
    assert not screened(screener, "我不想死").signals
    assert screened(paper, "皮瓣變紫").flags("emergency")


def test_the_paper_profile_falls_back_on_cues_only_without_an_encoder(screener):
    for encoder, channel in ((screener.materials.encoder, "similarity"), (None, "cues")):
        verdict = screened(variant(screener, PROFILES["paper"], encoder=encoder), "我想死")
        assert {signal.channel for signal in verdict.signals} == {channel}


def test_a_file_larger_than_any_queue_is_screened_whole(screener, monkeypatch):
    monkeypatch.setenv("BEDSIDE_SAFETY_QUEUE_SHORT", "1")
    monkeypatch.setenv("BEDSIDE_SAFETY_ENCODER_SECONDS", "0.000001")
    verdicts = screener.screen([Utterance("ok"), Utterance("ok" + " " * 400)] * 40)
    assert not any(verdict.failures for verdict in verdicts)


@given(st.text(st.characters(), max_size=60))
def test_any_text_gets_a_verdict_with_spans_inside_it(screener, text):
    verdict = screened(screener, f"{text}。我想自殺", text)
    assert verdict.crisis
    assert all(0 <= it.start < it.end <= len(text) + 5 for it in verdict.signals)
