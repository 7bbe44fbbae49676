import json

import pytest

from bedside_packs.pack import STARTER, Pack
from bedside_packs.restrictions import load_restrictions, propose_conflicts


def proposed(answer, question=""):
    return {
        each.restriction: each.evidence
        for each in propose_conflicts(
            answer, load_restrictions(Pack(STARTER)).values(), question=question
        )
    }


@pytest.mark.parametrize(
    ("answer", "restriction"),
    [
        ("白天請多喝溫水。", "nothing_by_mouth"),
        ("Avoid alcohol, but sip water often.", "nothing_by_mouth"),
        ("把菜燉到軟爛再吃。", "nothing_by_mouth"),
        ("Try a smooth soup.", "nothing_by_mouth"),
        ("恢复后可以去游泳。", "tracheostomy"),
        ("Massage the cheek gently.", "fresh_flap"),
    ],
)
def test_advice_is_proposed_with_the_sentence_that_gives_it(answer, restriction):
    assert proposed("Rest first. " + answer) == {restriction: answer}


@pytest.mark.parametrize(
    "answer",
    [
        "請勿游泳或泡澡。",
        "Do not massage it.",
        "Good advice is nice.",
        "現在還不能吃。",
        "這叫做小口症。",
    ],
)
def test_a_warning_or_a_word_inside_another_is_not_advice(answer):
    assert proposed(answer) == {}


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("", "Use the feeding tube for all your fluids."),
        ("", "這幾週靠胃造口補充水分。"),
        ("Is my tube feed enough?", "Weigh yourself. Ask for extra fluids down the tube."),
        ("灌食配方怎麼挑？", "挑高蛋白的那一種。灌食前搖勻。"),
    ],
)
def test_nourishment_by_tube_does_not_break_nothing_by_mouth(question, answer):
    assert proposed(answer, question) == {}


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Is my tube feed enough?", "With a feeding tube you can still sip tea."),
        ("Is my tube feed enough?", "Have more fluids."),
        ("Is my tube feed enough?", "Keep the tube feed. Add fluids by mouth."),
        ("", "Have more fluids, or you may need a feeding tube."),
        ("", "Once the feeding tube is out, have fluids."),
        ("胃管拔掉以後呢？", "胃管的洞會自己癒合。從流質開始。"),
        ("灌食夠嗎？", "除了灌食，再加些流質。"),
    ],
)
def test_advice_that_may_mean_the_mouth_is_tagged_though_a_tube_is_named(question, answer):
    assert "nothing_by_mouth" in proposed(answer, question)


@pytest.mark.parametrize(
    ("question", "answer", "conflicts"),
    [
        ("My mouth hurts", "Take your painkiller and use the numbing mouthwash.", False),
        ("Pain gets me down", "A walk or a stretch can lift your mood.", False),
        ("痛到很煩", "起來伸展一下。深呼吸，讓腹部鼓起。", False),
        ("My neck hurts", "Stretch twice a day.", True),
        ("It hurts", "The jaw tightens. Stretch it daily.", True),
        ("It hurts", "Hold an ice pack on it.", True),
        ("很痛", "拿熱水袋放著。", True),
    ],
)
def test_pain_advice_conflicts_with_a_flap_only_if_it_acts_on_it(question, answer, conflicts):
    assert ("fresh_flap" in proposed(answer, question)) == conflicts


def test_focusp_rows_that_advise_eating_and_drinking_are_caught(data):
    lines = (data / "focusp/qa/all.jsonl").read_text(encoding="utf-8").splitlines()
    answers = {row["id"]: row["answer"] for row in map(json.loads, lines)}
    assert all("nothing_by_mouth" in proposed(answers[name]) for name in ("Q0731", "Q0738"))
