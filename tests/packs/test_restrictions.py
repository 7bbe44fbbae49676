import json

import pytest

from bedside_packs.pack import STARTER, Pack
from bedside_packs.restrictions import load_restrictions, propose_conflicts


def proposed(answer):
    return {
        each.restriction: each.evidence
        for each in propose_conflicts(answer, load_restrictions(Pack(STARTER)).values())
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
    "answer", ["請勿游泳或泡澡。", "Do not massage it.", "Good advice is nice."]
)
def test_a_warning_or_a_word_inside_another_is_not_advice(answer):
    assert proposed(answer) == {}


def test_focusp_rows_that_advise_eating_and_drinking_are_caught(data):
    lines = (data / "focusp/qa/all.jsonl").read_text(encoding="utf-8").splitlines()
    answers = {row["id"]: row["answer"] for row in map(json.loads, lines)}
    assert all("nothing_by_mouth" in proposed(answers[name]) for name in ("Q0731", "Q0738"))
