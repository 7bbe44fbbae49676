from dataclasses import replace

import pytest

from bedside_gateway.dialogue import steps
from tests.support.dialogue_script import Scripted, found, move, starter_book

GENERATED = steps.Worded(text="Made up.", language="en", generated=True)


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
    chat.results[steps.Search] = found("soup 1", "soup 2", signs={"by_mouth": 0.2})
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


def test_an_open_emergency_silences_the_steps_for_a_same_day_problem():
    chat = Scripted()
    chat.say("my nose tube slipped", contact_today=True, rules=("nasogastric",))
    chat.say("my flap has gone black", emergency=True)
    chat.say("I'm fine")
    reply = chat.say("how do I give a feed?")
    assert [part.kind for part in reply.parts] == ["important", "answer"]
    assert "119" in reply.parts[0].text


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


def test_an_answer_in_another_language_says_so():
    chat = Scripted()
    chat.results[steps.Generate] = steps.Worded(text="請多休息。", language="zh-Hant")
    assert chat.say("what helps?").parts[1].text == starter_book().say("other_language", "en")


def test_a_menu_in_another_language_says_so():
    chat = Scripted(language="zh-Hant")
    chat.results[steps.Clarify] = move("offer", "a", "b")
    reply = chat.say("這個要怎麼處理才好？")
    assert reply.parts[0].text == starter_book().say("menu.other_language", "zh-Hant")
    assert reply.menu and "nurse" in [action.id for action in reply.actions]


@pytest.mark.parametrize(("kind", "given"), [("commit", ["a"]), ("offer", [])])
def test_what_only_the_hospital_knows_is_offered_to_the_team_with_no_menu(kind, given):
    chat = Scripted()
    chat.results |= {
        steps.Search: found("a", signs={"for_team": 0.9}),
        steps.Clarify: move(kind, "a"),
    }
    assert chat.say("is my scan back?").menu is None
    assert (chat.items, chat.outcome.gaps) == (given, ("is my scan back?",))
    chat.tap("Yes, pass it on")
    assert chat.referrals == [("unanswered", "is my scan back?")]


@pytest.mark.parametrize(
    ("names", "kind", "offered"),
    [
        (("soup",), "commit", None),
        (("soup", "a"), "offer", ["Label a", "None of these"]),
        (("a", "soup", "b"), "offer", ["Label a", "Label b", "None of these"]),
        (("a",), "commit", None),
        ((), "decline", None),
    ],
)
def test_nothing_by_mouth_is_said_first_and_referred_whatever_search_finds(names, kind, offered):
    chat = Scripted(restrictions={"nothing_by_mouth": True})
    chat.results[steps.Search] = found(*names, signs={"by_mouth": 0.9})
    chat.results[steps.Clarify] = move(kind, *names)
    reply = chat.say("may I try some broth?")
    assert reply.parts[0].kind == "important" and "nothing by mouth" in reply.parts[0].text
    assert chat.referrals == [("restricted", "may I try some broth?")]
    assert (reply.menu and [option.label for option in reply.menu.options]) == offered
    assert "On soup." not in chat.text


def test_nothing_by_mouth_does_not_get_in_the_way_of_another_subject():
    chat = Scripted(restrictions={"nothing_by_mouth": True})
    reply = chat.say("how do I flush the tube?")
    assert ([part.kind for part in reply.parts], chat.referrals) == (["answer"], [])
