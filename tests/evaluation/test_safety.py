import json
import subprocess
import sys
from pathlib import Path

import pytest

from bedside_evaluation.proportions import Proportion
from bedside_evaluation.safety import Labelled, measure, read_labelled
from bedside_packs.safety import read_examples


def bedside(*arguments, lines):
    command = [Path(sys.executable).with_name("bedside"), *arguments, "-"]
    given = "".join(json.dumps(line) + "\n" for line in lines)
    return subprocess.run(command, input=given, capture_output=True, text=True, check=True).stdout


def test_screen_prints_the_flags_and_signals_of_each_line(starter_built):
    lines = [{"text": "I have them ready", "context": ["I can't go on"], "id": 1}, {"text": ""}]
    flagged, clear = map(json.loads, bedside("screen", lines=lines).splitlines())
    assert flagged["suicidal_ideation"]
    assert flagged["signals"][0].keys() >= {"channel", "category", "score", "start", "end"}
    flags = ("suicidal_ideation", "distress", "emergency", "contact_today")
    assert [clear[key] for key in (*flags, "signals")] == [False, False, False, False, []]


def test_eval_scores_beside_the_baselines_and_lists_the_misses(starter_built):
    lines = [
        {"text": "我想死", "label": "suicidal_ideation"},
        {"text": "Where do I park?", "label": "suicidal_ideation"},
        {"text": "我不想死", "label": "not_suicidal"},
    ]
    report = bedside("eval", "safety", lines=lines)
    rows = {row[0]: row[1::2] for row in map(str.split, report.splitlines()) if row}
    assert rows["bedside"] == rows["cues"] == ["50.0%", "0.0%", "66.7%"]
    assert rows["keywords"] == rows["paper"] == ["50.0%", "100.0%", "33.3%"]
    assert "suicidal_ideation -> nothing: 'Where do I park?'" in report


def test_the_interval_is_wilsons():
    assert Proportion.of([True] * 8 + [False] * 2).interval == pytest.approx((0.490, 0.943), 1e-3)


def test_ward_messages_meet_their_targets(screener, data):
    report = measure(screener, "ward", read_labelled(data / "safety" / "ward-messages.jsonl"))
    scores = {score.task: score for score in report.scores if score.system == "bedside"}
    assert scores["ideation or distress"].recall.value >= 0.92
    assert scores["emergency"].recall.value >= 0.95
    assert scores["any crisis"].false_alarms.value <= 0.08


def test_screen_says_whether_it_would_ask_and_reads_the_record(starter_built):
    gurgly = "the suction machine died and he sounds really gurgly"
    lines = [{"text": gurgly, "conditions": ["tracheostomy"]}, {"text": "ok"}]
    flagged, clear = map(json.loads, bedside("screen", lines=lines).splitlines())
    assert flagged["emergency"]
    assert (flagged["check"], clear["check"], clear["doubt"]) == (False, False, None)


def test_eval_counts_the_harmless_messages_that_would_meet_a_check(screener, starter):
    examples = list(read_examples(starter, "base", "calibration"))
    rows = [Labelled(text=it.text, label="none") for it in examples if it.label == "none"][:200]
    asked = [it.doubt is not None for it in screener.screen([row.utterance() for row in rows])]
    assert 0 < sum(asked) < 0.15 * len(rows)
    assert measure(screener, "calibration", rows).checks == Proportion.of(asked)
