from dataclasses import replace

import pytest

from bedside_gateway.dialogue import steps
from bedside_gateway.dialogue.inquiries import MOST_QUESTIONS
from tests.support.dialogue_script import Scripted, first_not_rejected, found, move, starter_book

GENERATED = steps.Worded(text="Made up.", language="en", generated=True)


def with_questions(*names, **patient):
    """Each question finds the item of its own name; "park" finds nothing."""
    chat = Scripted(**patient)
    chat.results[steps.FindQuestions] = lambda step: tuple(
        steps.Question(text=f"{name}?", search_text=name) for name in names if name in step.text
    )
    chat.results[steps.Search] = lambda step: found() if step.text == "park" else found(step.text)
    return chat, " ".join(f"{name}?" for name in names)


def test_an_answer_names_its_source_and_carries_the_packs_notice():
    [part] = Scripted().say("what helps?").parts
    assert [source.title for source in part.sources] == ["Bedside starter pack"]
    assert "not clinically reviewed" in part.notice


@pytest.mark.parametrize(
    ("restrictions", "shown", "cautioned"),
    [
        ({"nothing_by_mouth": True}, False, False),
        ({}, True, True),
        ({"nothing_by_mouth": False}, True, False),
    ],
)
def test_a_conflicting_item_is_withheld_cautioned_or_given(restrictions, shown, cautioned):
    chat = Scripted(restrictions=restrictions)
    chat.results[steps.Search] = found("soup")
    chat.say("what can I eat?")
    assert ("On soup." in chat.text) == shown
    assert bool(chat.reply.parts[0].caution) == cautioned
    assert chat.referrals == ([] if shown else [("restricted", "what can I eat?")])


def test_a_menu_whose_every_answer_would_be_withheld_is_not_asked():
    chat = Scripted(restrictions={"nothing_by_mouth": True})
    chat.results[steps.Search] = found("soup 1", "soup 2")
    chat.results[steps.Clarify] = move("offer", "soup 1", "soup 2")
    assert chat.say("what can I eat?").menu is None
    assert chat.outcome.trace.decisions[0].restrictions == ("nothing_by_mouth",)


@pytest.mark.parametrize(
    ("text", "passed"), [("yes please", True), ("好", True), ("no", False), ("不用了", False)]
)
def test_a_declined_question_is_passed_on_only_if_the_patient_agrees(text, passed):
    chat = Scripted()
    chat.results[steps.Search] = found()
    chat.say("where do I park?")
    assert (chat.items, chat.referrals, chat.outcome.trace.declined) == ([], [], True)
    chat.say(text)
    assert chat.referrals == [("unanswered", "where do I park?")] * passed
    chat.say("yes")
    assert chat.referrals == []


def test_an_answer_that_leaves_the_question_open_comes_with_an_offer_to_pass_it_on():
    chat = Scripted()
    chat.results[steps.Review] = steps.Reviewed(marks=(), answered=False)
    chat.say("when can I fly?")
    assert chat.items == ["a"]
    chat.tap("Yes, pass it on")
    assert chat.referrals == [("unanswered", "when can I fly?")]


def test_a_same_day_problem_gets_the_advice_first_and_still_an_answer():
    chat = Scripted()
    reply = chat.say("my nose tube slipped, what now?", contact_today=True, rules=("nasogastric",))
    assert [part.kind for part in reply.parts] == ["important", "important", "answer", "text"]
    assert "do not push it back" in reply.parts[1].text
    assert reply.help_lines and reply.menu.check


def test_answers_repeat_a_same_day_warning_for_as_long_as_its_concern_is_open():
    chat = Scripted()
    chat.say("my nose tube slipped", contact_today=True, rules=("nasogastric",))
    reply = chat.say("how do I give a feed?")
    assert [part.kind for part in reply.parts] == ["important", "important", "answer"]
    assert "do not push it back" in reply.parts[1].text
    assert [part.kind for part in chat.say("thanks").parts] == ["text"]
    chat.patient = replace(chat.patient, concerns=())
    assert [part.kind for part in chat.say("how do I give a feed?").parts] == ["answer"]


def test_a_remark_while_waiting_for_the_ambulance_is_not_offered_a_search():
    chat = Scripted()
    chat.results[steps.Search] = found("a", "b", share=0.2)
    chat.say("my flap has gone black", emergency=True)
    reply = chat.say("they are on their way")
    assert "119" in chat.text
    assert "look_up" not in [action.id for action in reply.actions]


def test_a_message_sent_before_it_had_a_subject_is_not_searched():
    for text in ("um, I", "我那個"):
        chat = Scripted()
        chat.say(text)
        assert not chat.taken(steps.Search)
        assert "not sure what you mean" in chat.text or "不太確定" in chat.text


def test_generated_text_is_shown_once_it_has_passed_the_screen():
    chat = Scripted()
    chat.results[steps.Generate] = GENERATED
    assert chat.say("what helps?").parts[0].text == "Made up."
    assert chat.taken(steps.Screen) == [steps.Screen(text="Made up.")]


def test_generated_text_that_cannot_be_screened_gives_way_to_the_curated_text():
    chat = Scripted()
    chat.results |= {steps.Generate: GENERATED, steps.Screen: None}
    assert chat.say("what helps?").parts[0].text == "On a."
    assert chat.outcome.trace.decisions[0].fallback == "not_screened"


def test_generated_text_that_trips_the_screen_is_a_model_fault_that_pages_nobody():
    chat = Scripted()
    chat.results |= {steps.Generate: GENERATED, steps.Screen: True}
    assert chat.say("what helps?").calm
    assert "Made up." not in chat.text
    assert chat.outcome.trace.model_faults == 1
    assert (chat.outcome.verdict.concerns, chat.referrals) == ((), [])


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
    assert chat.referrals == [("nurse_requested", "drive"), ("unanswered", "bathe")]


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


def test_an_answer_in_another_language_says_so():
    chat = Scripted()
    chat.results[steps.Generate] = steps.Worded(text="請多休息。", language="zh-Hant")
    assert chat.say("what helps?").parts[1].text == starter_book().say("other_language", "en")
