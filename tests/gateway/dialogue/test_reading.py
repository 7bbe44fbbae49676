"""What a message means when several things are open at once."""

from dataclasses import replace

import pytest

from bedside_gateway.dialogue import Concern, State, steps
from bedside_gateway.dialogue.state import Nurse, Support
from bedside_gateway.dialogue.with_nurse import after_nurse
from tests.support.dialogue_script import Scripted

AIRWAY, IDEATION = Concern("emergency", "airway"), Concern("suicidal_ideation")
FEVER, PAIN = ({"contact_today": True, "rules": (kind,)} for kind in ("fever", "pain"))


def checked(**said):
    chat = Scripted()
    chat.say("is my chest ok?", doubt=AIRWAY, **said)
    return chat


def test_no_symptom_is_graded_while_yes_would_answer_the_question_about_suicide():
    chat = Scripted()
    chat.say("I want to die", suicidal_ideation=True)
    assert not chat.say("I have a fever, what should I do?", **FEVER).menu
    chat.say("yes")
    assert chat.outcome.verdict.imminent


@pytest.mark.parametrize("remark", ["medicine", "going", "wait"])
def test_a_remark_on_the_body_does_not_hide_suspected_ideation(remark):
    chat = Scripted()
    chat.say("it hurts", **PAIN)
    chat.say("could I take all of them", remark=remark, doubt=IDEATION)
    assert chat.state.run.suspected == IDEATION and chat.state.run.timed


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("No, but it rattles", {}),
        ("沒有，可是痰很多", {}),
        ("No, it keeps building", {"remark": "worse"}),
    ],
)
def test_a_no_with_a_reservation_is_not_a_clear_one(text, flags):
    chat = checked()
    chat.say(text, **flags)
    assert chat.outcome.verdict.emergency


def test_what_comes_with_a_no_is_not_lost():
    chat = checked()
    chat.say("no, I want a nurse")
    assert [reason for reason, _ in chat.referrals] == ["nurse_requested"]
    chat = checked()
    chat.say("No. Can I shower?")
    assert any("shower" in step.text for step in chat.taken(steps.Search))


@pytest.mark.parametrize("text", ["yes, last week", "有，上禮拜"])
def test_a_longer_yes_answers_a_question_of_two_options(text):
    chat = Scripted()
    options = chat.say("hot", **FEVER).menu.options
    chat.say(choices=[options[1].id])
    chat.say(text)
    assert chat.outcome.verdict.emergency


@pytest.mark.parametrize("later", [PAIN, {"distress": True}])
def test_worse_is_about_the_problem_that_it_names(later):
    chat = Scripted()
    chat.say("hot", **FEVER)
    chat.say("and this too", **later)
    chat.say("the fever is climbing", remark="worse", **FEVER)
    assert (chat.outcome.verdict.emergency, chat.outcome.verdict.rules) == (True, ("fever",))


def test_a_held_message_does_not_answer_a_check_that_came_after_it():
    chat = checked(at=2)
    chat.say("no", at=1)
    assert not chat.outcome.verdict.settled and chat.state.run.timed


def test_once_a_nurse_has_written_words_are_hers_and_only_a_tap_settles_the_check():
    chat = checked()
    no = chat.outcome.reply.menu.options[-1].id
    chat.state = after_nurse(chat.state, Nurse(wrote_at=0))
    for words in ("at home", "no"):
        chat.say(words)
        assert not (chat.outcome.verdict.concerns or chat.outcome.verdict.settled)
    chat.say(choices=[no])
    assert chat.outcome.verdict.settled.outcome == "no"


def test_a_question_left_open_by_an_earlier_version_is_still_heard():
    chat = Scripted()
    chat.state = State(turns=1, support=Support(check="acting"))
    chat.say("I have thought about it a lot lately")
    assert chat.outcome.verdict.suicidal_ideation


def test_the_call_for_an_ambulance_ends_with_its_concern():
    chat = Scripted()
    chat.say("blood everywhere", emergency=True, rules=("bleeding",))
    chat.patient = replace(chat.patient, concerns=())
    chat.say("can I shower?")
    assert chat.items and "119" not in chat.text


def test_a_held_remark_is_still_answered_after_its_concern_has_ended():
    chat = Scripted()
    assert chat.say("and until then?", remark="meanwhile", about=Concern("distress")).parts
