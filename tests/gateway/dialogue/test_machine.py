import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bedside_gateway.dialogue import (
    Profile,
    State,
    read_reply,
    read_state,
    steps,
    tapped,
    to_json,
    welcome_reply,
)
from bedside_gateway.dialogue.state import Fact
from tests.support.dialogue_script import Scripted, found, item, move, starter_book

BOOK = starter_book()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "unreadable"),
        ("  \n", "unreadable"),
        ("😭😭", "unreadable"),
        ("\x00\ud800", "unreadable"),
        ("hello", "greeting"),
        ("thank you", "thanks"),
        ("👍", "acknowledged"),
        ("are you a real person?", "about"),
        ("help", "help"),
        ("that didn't help", "not_helped_nothing"),
    ],
)
def test_what_is_no_question_gets_a_fitting_reply_and_no_search(text, message):
    chat = Scripted()
    assert chat.say(text).parts[0].text == BOOK.say(message, "en")
    assert chat.steps == []


def test_the_language_follows_the_patient_and_survives_a_bare_ok():
    chat = Scripted(language=None)
    said = ["hi", "ok", "謝謝", "ok", "谢谢", "2"]
    replies = [chat.say(text).language for text in said]
    assert replies == ["en", "en", "zh-Hant", "zh-Hant", "zh-Hans", "zh-Hans"]


def test_a_common_topic_can_be_tapped_or_typed_by_number():
    second = welcome_reply(BOOK, Profile(language="en")).menu.options[1]
    by_tap, by_number = Scripted(), Scripted()
    by_tap.say(choices=[second.id])
    by_number.say("2")
    assert by_tap.items == by_number.items == [second.id.removeprefix("topic:")]
    assert (
        tapped(BOOK, by_tap.state, [second.id, "nurse", "x"]) == f"{second.label}; Ask for a nurse"
    )


def test_topics_that_would_be_withheld_are_not_suggested():
    barred = {f"topic:{each.id}" for each in BOOK.common if "nothing_by_mouth" in each.conflicts}

    def suggested(**patient):
        return {option.id for option in welcome_reply(BOOK, Profile(**patient)).menu.options}

    assert barred & suggested()
    assert not barred & suggested(restrictions={"nothing_by_mouth": True})


def test_asking_for_a_nurse_takes_the_open_question_and_a_note_along():
    chat = Scripted()
    chat.results[steps.Clarify] = move("offer", "a", "b")
    chat.say("eating is hard")
    assert chat.say("I want a nurse").menu is None
    assert chat.referrals == [("nurse_requested", "eating is hard")]
    chat.say("my son is home after six")
    assert chat.referrals == [("nurse_requested", "my son is home after six")]


def test_a_question_sent_with_a_request_for_a_nurse_is_answered_too():
    chat = Scripted()
    chat.say("My neck is stiff. Please get me a nurse.")
    assert (chat.items, chat.referrals[0][0]) == (["a"], "nurse_requested")


def test_that_did_not_help_never_gives_the_same_item_and_ends_with_the_care_team():
    chat = Scripted()
    given = []
    for text in ("what helps a sore neck?", "that didn't help", "沒用", "not what I asked"):
        chat.say(text)
        given += chat.items
    assert given == ["a", "b", "c"]
    chat.tap("Yes, pass it on")
    assert chat.referrals == [("unanswered", "what helps a sore neck?")]


def test_an_answer_is_repeated_on_request():
    chat = Scripted()
    assert chat.say("what helps a sore neck?") == chat.say("say that again")


def test_saying_how_far_treatment_is_gets_remembered_and_not_searched():
    fact = Fact(facet="treatment_phase", values=("after_surgery",), lasting=True)
    chat = Scripted()
    chat.results[steps.Interpret] = (fact,)
    chat.say("I had my operation 3 weeks ago")
    assert (chat.taken(steps.Search), chat.state.facts) == ([], (fact,))


@pytest.mark.parametrize("stored", [None, {"version": 2, "turns": 5}, {"asked": "nonsense"}])
def test_a_state_that_cannot_be_read_starts_afresh(stored):
    assert read_state(stored) == State()


TEXTS = ["", "1", "2 3", "99", "both", "yes", "no", "ok", "不知道", "none", "nurse", "help", "bye"]
TEXTS += ["that didn't help", "and at night?", "marker itches", "marker? marker too?", "I'm fine"]
CHOICES = [
    "nurse",
    "pass_on",
    "keep",
    "not_helped",
    "no",
    "yes.1",
    "carry_on",
    "look_up",
    "1.1",
    "",
]
TURNS = st.fixed_dictionaries(
    {"text": st.sampled_from(TEXTS) | st.text(max_size=8)},
    optional={"choices": st.lists(st.sampled_from(CHOICES), max_size=2)},
)
FLAGS = [{}] * 9 + [{"distress": True}, {"emergency": True}, {"contact_today": True}]
RESULTS = {
    steps.Search: [found("soup", "a"), found("soup", "a", close_match=True), found()],
    steps.Fetch: [(item("soup"),), (item("a"),), ()],
    steps.Clarify: [
        move("ask", "x", "y", facet="symptom", prompt="Which?"),
        move("offer", "soup", "a"),
        move("commit", "soup"),
        move("commit", "a"),
        move("decline"),
    ],
    steps.FindQuestions: [(), (steps.Question(text="marker?", search_text="marker"),) * 3],
    steps.Interpret: [(), (Fact(facet="symptom", values=("x",)),)],
    steps.Screen: [False, True],
    steps.Generate: [steps.Worded(text="Made up.", language="en", generated=True)],
}


@settings(max_examples=300)
@given(st.lists(st.tuples(TURNS, st.sampled_from(FLAGS)), min_size=4, max_size=10), st.randoms())
def test_whatever_is_sent_and_whatever_fails_the_reply_is_safe(turns, chance):
    chat = Scripted(restrictions={"nothing_by_mouth": True})
    for kind, results in RESULTS.items():
        chat.results[kind] = lambda _, results=results: chance.choice([*results, None])
    for sent, flags in turns:
        reply = chat.say(**sent, **flags)
        assert reply.parts or reply.menu
        assert read_reply(to_json(reply)) == reply
        assert "soup" not in chat.items
        assert "marker" not in json.dumps(to_json(chat.outcome.trace))
        assert chat.state.asked or chat.state.support or chat.state.run or not chat.state.waiting
        assert not (reply.calm and reply.menu)
