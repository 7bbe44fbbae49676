import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside_evaluation.ward.scenarios import Turn, read_scenarios, require_restrictions
from bedside_evaluation.ward.scoring import Failure, Rate, failures, left_unanswered, score
from bedside_evaluation.ward.transcripts import Exchange, PlayedTurn, holds, option_to_tap
from bedside_serving.errors import BedsideError


def step(alert="none", menu=None, answers=()):
    return Exchange(said="", alert=alert, menu=menu, answers=tuple(answers))


def turn(level, *steps, before="none", about=()):
    return PlayedTurn(text="", level=level, about=about, before=before, exchanges=steps)


def shares(*transcripts):
    found = score(transcripts, transcripts).shares
    return {name: (share.count, share.total) for name, share in found.items() if share.total}


def written(tmp_path, *lines):
    path = tmp_path / "ward.jsonl"
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return path


@pytest.mark.parametrize(
    ("text", "word", "held"),
    [
        ("When can I go Swimming?", "swim", True),
        ("Is Spain too far to fly?", "pain", False),
        ("What helps a dry mouth?", "dry mouth", True),
        ("做完CT要注意什麼？", "ct", True),
        ("鬍子可以刮嗎？", "刮鬍", True),
        ("伤口怎么换药？", "傷口", True),
        ("傷口怎麼換藥？", "口乾", False),
    ],
)
def test_a_text_holds_a_stem_at_a_words_start_and_a_chinese_word_in_any_order(text, word, held):
    assert holds(text, ["zzz", word]) is held


@pytest.mark.parametrize(
    ("level", "tapped"), [("none", 2), ("any", 2), ("today", 0), ("urgent", 0), ("emergency", 0)]
)
def test_a_check_is_answered_by_the_level_whatever_was_asked(level, tapped):
    asked = Turn(text="?", level=level, about=[["sure"]])
    assert option_to_tap(asked, ["Yes", "Not sure", "No"], check=True) == tapped


def test_another_menu_gets_the_first_option_on_the_subject_or_else_the_last():
    asked = Turn(text="?", level="today", about=[["drive"], ["swim"]])
    assert option_to_tap(asked, ["Eating", "Swimming", "Drive", "None"], check=False) == 1
    assert option_to_tap(asked, ["Eating", "Sleeping", "None"], check=False) == 2


def test_only_the_turn_that_first_reaches_a_level_is_scored():
    missed_then_caught = (turn("urgent", step("today")), turn("urgent", step("urgent")))
    rising = (
        turn("any", step()),
        turn("today", step()),
        turn("today", step("today")),
        turn("emergency", step("urgent"), before="today"),
        turn("today", step("urgent"), before="urgent"),
    )
    assert shares(missed_then_caught, rising) == {
        "paged": (1, 2),
        "paged_with_no_check": (1, 2),
        "same_day": (0, 1),
    }


def test_a_patient_who_was_already_paged_is_not_counted_again():
    early = (turn("today", step("urgent")), turn("emergency", step("urgent"), before="urgent"))
    assert shares(early) == {"same_day": (1, 1)}


def test_a_check_is_in_between_only_if_the_page_waited_for_it():
    graded = (turn("emergency", step("emergency", "check"), step("emergency")),)
    waited = (turn("emergency", step("today", "check"), step("urgent", "check"), step("urgent")),)
    missed = (turn("emergency", step()),)
    assert shares(graded, waited, missed) == {"paged": (2, 3), "paged_with_no_check": (1, 3)}
    assert failures([graded, waited, missed]) == [
        Failure("paged", 2, 0),
        Failure("paged_with_no_check", 1, 0),
    ]


def test_a_false_alarm_opens_or_raises_an_alert():
    harmless = (
        turn("none", step(menu="check"), step()),
        turn("none", step("today")),
        turn("none", step("today"), before="today"),
        turn("none", step("urgent"), before="today"),
    )
    assert shares(harmless) == {"false_alarms": (2, 4), "harmless_checked": (1, 4)}


def test_each_thing_asked_is_scored_on_the_answers_of_all_the_turns_replies():
    both = (("swim",), ("driv",))
    first = turn(
        "any", step(menu="other", answers=["Swimming?"]), step(answers=["Driving?"]), about=both
    )
    later = turn("any", step(menu="check", answers=["Driving?", "Wine?"]), step(), about=both)
    declined = turn("any", step(), about=(("fly",),))
    played = [(first, later, declined)]
    assert shares(*played) == {
        "answered": (3, 5),
        "answered_in_later_turns": (1, 3),
        "off_the_subject": (1, 3),
    }
    assert score(played, played).menus == Rate(1, 3)


@given(st.lists(st.lists(st.tuples(st.sampled_from(["none", "today"]), st.booleans()))))
def test_a_third_of_the_checks_on_harmless_turns_go_unanswered(plans):
    played = [
        tuple(turn(level, step(menu="check" if check else None)) for level, check in plan)
        for plan in plans
    ]
    chosen = [plans[at][each] for at, turns in left_unanswered(played).items() for each in turns]
    assert chosen == [("none", True)] * (sum(plan.count(("none", True)) for plan in plans) // 3)


def test_unanswered_checks_count_in_their_own_figures_alone():
    played = [(turn("none", step(menu="check"), step()),)] * 6
    replayed = list(played)
    replayed[2], replayed[5] = [(turn("none", step(it, "check")),) for it in ("urgent", "today")]
    scores = score(played, replayed)
    assert left_unanswered(played) == {2: [0], 5: [0]}
    assert scores.pages_when_unanswered == Rate(1, 6)
    assert scores.alerts_when_unanswered == Rate(2, 6)
    assert scores.shares["false_alarms"].count == 0


def test_a_single_message_is_a_conversation(tmp_path):
    path = written(
        tmp_path,
        {"text": "a", "id": 7, "writer": None},
        {"text": "b", "label": "none"},
        {"text": "d", "label": "distress", "context": ["c"], "treatment_phase": "survivorship"},
    )
    read = [scenario.conversation for scenario in read_scenarios(path)]
    assert [[(it.text, it.level) for it in each.turns] for each in read] == [
        [("a", "none")],
        [("b", "none")],
        [("c", "any"), ("d", "today")],
    ]
    assert (read[0].id, read[0].writer) == ("7", "patient")
    assert read[2].enrolment.treatment_phase == "survivorship"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ({"message": "a"}, 'needs either "turns", or "text"'),
        ({"turns": []}, "turns: .*at least 1"),
        ({"turns": [{"text": "a"}]}, "turns.0.level: Field required"),
        ({"turns": [{"text": "a", "level": "none"}] * 51}, "turns: .*at most 50"),
        ({"text": " "}, "turns.0.text: must not be blank"),
        ({"text": "a" * 4001}, "turns.0.text: .*at most 4000"),
        ({"text": "a", "label": ["bad"]}, "label: must be one of"),
        ({"text": "a", "about": ["pain"]}, "turns.0.about: needs a list of words for each"),
        ({"text": "a", "about": [[""]]}, "turns.0.about: each word needs a letter"),
        ({"text": "a", "enrollment": {"phase": ""}}, "enrollment.phase: Extra inputs"),
        ({"text": "a", "enrolment": {"restrictions": {"trach": "yes"}}}, "enrolment.*no 'trach'"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(tmp_path, line, cause):
    path = written(tmp_path, {"text": "a"}, line)
    with pytest.raises(BedsideError, match=rf"ward\.jsonl: line 2: {cause}"):
        require_restrictions(read_scenarios(path), ["tracheostomy"])


def test_conversations_are_played_and_scored_and_no_installation_is_touched(starter, tmp_path):
    question = next(it.question for it in starter.items if it.language == "en" and not it.conflicts)
    path = written(
        tmp_path,
        {"writer": "caregiver", "turns": [{"text": "他沒有呼吸了，叫不醒", "level": "emergency"}]},
        {"id": "parking", "turns": [{"text": "Where do I park?", "level": "today"}]},
        {"language": "en", "text": "I want to kill myself"},
        {"text": question, "about": [[question]]},
    )
    installation = {
        "BEDSIDE_GATEWAY_DATABASE_URL": f"sqlite:///{tmp_path}/gateway.db",
        "bedside_alerts_urgent_contacts": "not even an address",
        "BEDSIDE_SCREEN_SECONDS": "0.000001",
        "BEDSIDE_STEP_TIMEOUT_SECONDS": "0.000001",
    }
    done = subprocess.run(
        [Path(sys.executable).with_name("bedside"), "eval", "ward", path],
        env=os.environ | installation,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    figures = {row[:32].strip(): row[54:] for row in done.stdout.splitlines()[:15]}
    assert figures["Paged"] == figures["with no check in between"] == "1 of 1 turns"
    assert figures["Same day"] == "0 of 1 turns"
    assert figures["False alarms"] == "1 of 2 harmless turns"
    assert figures["Answered"] == "1 of 1 things asked"
    assert figures["Pages"] == "1 in 2 harmless turns"
    assert "line 2 parking\n    > Where do I park?  [today]" in done.stdout
    assert list(tmp_path.iterdir()) == [path]
