import pytest

from bedside_gateway.dialogue import steps
from bedside_gateway.dialogue.several import MOST_QUESTIONS
from tests.support.dialogue_script import Scripted, first_not_rejected, found, move


def with_questions(*names, **patient):
    """Each question finds the item of its own name; "park" finds nothing."""
    chat = Scripted(**patient)
    chat.results[steps.FindQuestions] = lambda step: tuple(
        steps.Question(text=f"{name}?", search_text=name) for name in names if name in step.text
    )
    chat.results[steps.Search] = lambda step: found() if step.text == "park" else found(step.text)
    return chat, " ".join(f"{name}?" for name in names)


def test_several_questions_are_each_named_and_answered_in_order():
    chat, message = with_questions("drive", "park", "bathe")
    reply = chat.say(message)
    assert [part.heading for part in reply.parts] == [
        'About "drive?"',
        'About "park?"',
        'About "bathe?"',
    ]
    assert chat.items == ["drive", "bathe"]
    assert chat.referrals == [("unanswered", "park")]


def test_later_questions_wait_for_the_clarification_of_an_earlier_one():
    chat, message = with_questions("drive", "bathe")
    chat.results[steps.Clarify] = lambda step: (
        move("offer", "drive") if step.text == "drive" else first_not_rejected(step)
    )
    assert chat.say(message).menu.heading == 'About "drive?"'
    assert chat.items == []
    chat.say("1")
    assert chat.items == ["drive", "bathe"]


def with_one_waiting():
    chat, message = with_questions("drive", "bathe")
    chat.results[steps.Clarify] = move("offer", "drive")
    chat.say(message)
    chat.results[steps.Clarify] = first_not_rejected
    return chat


def test_a_waiting_question_is_still_answered_after_a_change_of_subject():
    chat = with_one_waiting()
    chat.say("when can I work?")
    assert chat.items == ["when can I work?", "bathe"]


def test_a_waiting_question_is_named_and_referred_when_a_nurse_is_asked_for():
    chat = with_one_waiting()
    chat.say("nurse please")
    assert 'About "bathe?"' in chat.text
    assert chat.referrals == [
        ("nurse_requested", "drive"),
        ("unanswered", "drive"),
        ("unanswered", "bathe"),
    ]


def test_questions_past_the_limit_go_to_the_care_team():
    names = [f"topic{number}" for number in range(MOST_QUESTIONS + 2)]
    chat, message = with_questions(*names)
    chat.say(message)
    assert chat.items == names[:MOST_QUESTIONS]
    assert chat.referrals == [("unanswered", "topic5? topic6?")]


def test_a_close_match_of_the_whole_message_is_not_split():
    chat, message = with_questions("drive", "bathe")
    chat.results[steps.Search] = found("both at once", close_match=True)
    chat.say(message)
    assert chat.items == ["both at once"]


@pytest.mark.parametrize("covered", [True, False])
def test_one_item_is_not_given_twice_and_what_it_leaves_open_is_referred(covered):
    chat, message = with_questions("drive", "fly")
    chat.results[steps.Search] = found("travel")
    chat.results[steps.Review] = lambda step: steps.Reviewed(
        marks=(), answered=covered or step.question == "drive"
    )
    chat.say(message)
    assert chat.items == ["travel"]
    assert chat.referrals == [("unanswered", "fly")] * (not covered)


def test_braces_in_a_patients_words_stay_text():
    chat, message = with_questions("{emergency_number} {x}", "bathe")
    assert chat.say(message).parts[0].heading == 'About "{emergency_number} {x}?"'


def test_the_question_whose_menu_was_passed_over_is_named():
    chat = with_one_waiting()
    first = chat.say("when can I work?").parts[0]
    assert first.heading == 'About "drive?"' and "not answered" in first.text


@pytest.mark.parametrize("sent", [{"choices": ["carry_on"]}, {"text": "no. when can I work?"}])
def test_promised_questions_wait_through_a_crisis(sent):
    chat = with_one_waiting()
    chat.say("it is all too much", distress=True)
    assert chat.items == []
    chat.say(**sent)
    assert chat.items[-2:] == ["drive", "bathe"]


def test_things_that_search_has_parted_are_each_read_after_the_one_before():
    chat = Scripted()
    parts = ("my neck itches", "and can I scratch it")
    chat.results[steps.Search] = lambda step: found(step.text, parts=parts)
    chat.say(" ".join(parts))
    assert chat.items == list(parts)
    assert chat.taken(steps.Search)[-1].earlier == parts[0]


def test_one_thing_asked_twice_over_is_not_split():
    chat, message = with_questions("drive", "bathe")
    chat.results[steps.Search] = found("one thing", signs={"several": 0.1})
    chat.say(message)
    assert (chat.items, chat.taken(steps.FindQuestions)) == (["one thing"], [])
