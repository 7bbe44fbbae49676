import pytest

from bedside_gateway.dialogue import steps
from bedside_gateway.dialogue.state import Fact
from tests.support.dialogue_script import Scripted, first_not_rejected, found, move

AFTER_SURGERY = Fact(facet="treatment_phase", values=("after_surgery",), lasting=True)


def asking(facet="symptom", lasting=False, **patient):
    """A chat with a menu of x, y and z open, which one reply settles."""
    chat = Scripted(**patient)
    menu = move("ask", "x", "y", "z", facet=facet, prompt="Which?", lasting=lasting, gain=0.4)
    chat.results[steps.Clarify] = lambda step: first_not_rejected(step) if step.rounds else menu
    chat.say("eating is hard")
    return chat


def offering(*names):
    chat = Scripted()
    offer = move("offer", *names)
    chat.results[steps.Clarify] = lambda step: first_not_rejected(step) if step.rejected else offer
    chat.say("eating is hard")
    return chat


def last_round(chat):
    return chat.outcome.trace.decisions[0].rounds[-1]


@pytest.mark.parametrize(
    ("text", "chosen"),
    [
        ("2", "y"),
        ("２。", "y"),
        ("the second one", "y"),
        ("第二個", "y"),
        ("label Y", "y"),
        ("2. Label y", "y"),
        ("1, 3", "xz"),
        ("1 and 3", "xz"),
        ("1跟3", "xz"),
        ("13", "xz"),
        ("both 1 and 3", "xz"),
        ("both", "xy"),
        ("都有", "xyz"),
    ],
)
def test_typed_replies_choose_options(text, chosen):
    chat = asking()
    chat.say(text)
    assert last_round(chat).chosen == tuple(chosen)
    assert chat.items == ["a"]


def test_both_among_more_than_two_says_how_it_was_read():
    chat = asking()
    assert chat.say("both").parts[0].text == "I took that as: Label x; Label y."


@pytest.mark.parametrize(
    ("text", "other"), [("4", True), ("none of these", True), ("5", False), ("不知道", False)]
)
def test_other_and_skip_reach_the_clarifier_as_such(text, other):
    chat = asking()
    chat.say(text)
    reply = chat.taken(steps.Clarify)[0].rounds[0]
    assert (reply.chosen, reply.other, reply.skipped) == ((), other, not other)


def test_words_sent_with_a_tap_are_not_lost():
    chat = asking()
    chat.say("mostly with rice", choices=[chat.reply.menu.options[3].id])
    assert last_round(chat).other
    assert chat.taken(steps.Search)[0].text == "eating is hard mostly with rice"


def test_several_options_can_be_tapped():
    chat = asking()
    chat.tap("Label z", "Label x")
    assert last_round(chat).chosen == ("x", "z")


@pytest.mark.parametrize(
    "sent", [{"choices": ["nonsense"]}, {"text": "9"}, {"text": "🤔"}, {"text": "看不懂"}, {}]
)
def test_a_wrong_choice_keeps_the_menu_open(sent):
    chat = asking()
    menu = chat.reply.menu
    assert chat.say(**sent).menu == menu
    chat.say("1")
    assert chat.items == ["a"]


def test_a_tap_on_an_old_menu_is_not_read_against_the_new_one():
    chat = asking()
    old = chat.reply.menu.options[0].id
    chat.say("when can I drive?")
    chat.say(choices=[old])
    assert chat.outcome.trace.reading == "wrong_choice"


def test_free_text_is_read_by_the_clarifier_and_a_lasting_reply_is_kept():
    chat = asking("treatment_phase", lasting=True)
    chat.results[steps.Interpret] = (AFTER_SURGERY,)
    chat.say("about a month after surgery")
    assert last_round(chat).chosen == ("after_surgery",)
    chat.say("when can I drive?")
    assert chat.taken(steps.Clarify)[0].known == (AFTER_SURGERY,)


def test_a_symptom_is_not_carried_to_the_next_question():
    chat = asking()
    chat.say("1")
    chat.say("when can I drive?")
    assert chat.taken(steps.Clarify)[0].known == ()


def test_the_phase_from_enrolment_is_known_from_the_start():
    known = asking(treatment_phase="survivorship").taken(steps.Clarify)[0].known
    assert known == (Fact(facet="treatment_phase", values=("survivorship",)),)


@pytest.mark.parametrize("text", ["When can I drive after surgery?", "my shoulder is stiff"])
def test_a_new_question_in_the_middle_starts_a_new_search(text):
    chat = asking()
    chat.results[steps.Search] = found("elsewhere")
    chat.say(text)
    asked = chat.taken(steps.Clarify)[0]
    assert (asked.text, asked.rounds) == (text, ())


def test_more_detail_is_searched_with_the_question():
    chat = offering("a", "b")
    chat.say("mostly with rice")
    assert chat.taken(steps.Clarify)[0].text == "eating is hard mostly with rice"
    assert chat.taken(steps.Clarify)[0].rejected == ()


def test_words_that_match_nothing_get_the_menu_once_more_and_then_an_honest_decline():
    chat = asking()
    chat.results[steps.Search] = found()
    assert chat.say("purple elephants").menu
    assert not chat.say("purple elephants").menu
    assert chat.outcome.trace.declined


def test_a_picked_question_is_answered_and_none_of_these_turns_them_all_down():
    picked, refused = offering("a", "b"), offering("a", "b")
    picked.tap("Label b")
    refused.tap("None of these")
    assert (picked.items, refused.items) == (["b"], ["c"])


def test_yes_accepts_a_single_suggestion():
    chat = offering("b")
    chat.say("yes")
    assert chat.items == ["b"]


def test_not_knowing_which_question_is_meant_asks_for_detail_rather_than_worse_questions():
    chat = offering("a", "b")
    menu = chat.reply.menu
    assert chat.say("I don't know").menu == menu


def test_a_clarification_finishes_on_the_release_that_it_began_on():
    chat = asking()
    chat.release = "newer"
    chat.say("1")
    assert [step.release for step in chat.taken(steps.Search)] == ["new"]
    assert chat.outcome.trace.decisions[0].release == "new"


def test_it_searches_again_with_the_replies_so_far_when_that_release_is_gone():
    chat = asking()
    chat.release = "newer"
    chat.results[steps.Search] = lambda step: (
        found("d", release="newer") if step.release == "newer" else None
    )
    chat.say("1")
    assert chat.items == ["d"]
    assert last_round(chat).chosen == ("x",)


def test_a_picked_item_that_no_release_holds_is_searched_for_again():
    chat = offering("a", "b")
    chat.results |= {steps.Fetch: (), steps.Search: found("d"), steps.Clarify: first_not_rejected}
    chat.say("2")
    assert chat.items == ["d"]
