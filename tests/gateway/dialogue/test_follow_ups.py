import pytest

from bedside_gateway.dialogue import steps
from tests.support.dialogue_script import Scripted, found, move

LEANS = {"leans": 0.9, "several": 0}


def answered():
    chat = Scripted()
    chat.say("what helps the swelling?")
    return chat


def again(chance, *others):
    return found("a", *others, signs=LEANS, sentence="Twice a day.", sentence_chance=chance)


def test_search_is_given_the_last_two_messages_and_the_last_item():
    chat = answered()
    for text in ("and the itch?", "at night?", "for how many days?"):
        chat.say(text)
    [search] = chat.taken(steps.Search)
    assert (search.earlier, search.last_item) == ("and the itch? at night?", "a")


@pytest.mark.parametrize(
    ("signs", "passed"), [(LEANS, "what helps the swelling? on stairs?"), ({}, "on stairs?")]
)
def test_a_nurse_gets_a_follow_up_with_its_subject_and_a_new_question_without(signs, passed):
    chat = answered()
    chat.results[steps.Search] = found(signs=signs)
    chat.say("on stairs?")
    chat.tap("Yes, pass it on")
    assert chat.referrals == [("unanswered", passed)]


@pytest.mark.parametrize(("chance", "hedged"), [(0.9, False), (0.35, True)])
def test_a_follow_up_on_the_same_item_gets_the_sentence_that_answers(chance, hedged):
    chat = answered()
    chat.results[steps.Search] = again(chance)
    first = chat.say("how often?").parts[0]
    assert (first.kind, first.item, first.text) == ("answer", "a", "Twice a day.")
    assert ("may not fully answer" in chat.text) == hedged
    assert chat.say("say that again").parts[0].text == "On a."


def test_picking_the_item_just_given_gets_that_sentence_too():
    chat = answered()
    chat.results |= {steps.Search: again(0.9, "b"), steps.Clarify: move("offer", "a", "b")}
    chat.say("how often?")
    assert chat.tap("Label a").parts[0].text == "Twice a day."


def test_an_item_that_does_not_say_is_not_repeated():
    chat = answered()
    chat.results[steps.Search] = again(0.05)
    reply = chat.say("with honey?")
    assert chat.items == [] and "does not say" in chat.text
    assert "pass_on" in [action.id for action in reply.actions]


def test_news_is_noted_and_is_the_context_of_the_next_question():
    chat = Scripted()
    chat.results[steps.Search] = found("a", signs={"asks": 0.02})
    assert chat.say("they took the drain out this morning").menu is None
    assert (chat.items, chat.outcome.gaps) == ([], ())
    chat.say("can I wash there?")
    assert chat.items == ["a"]
    assert chat.taken(steps.Search)[0].earlier == "they took the drain out this morning"


def test_words_of_a_crisis_are_never_searched_with_a_later_question():
    chat = answered()
    chat.say("it is all too much", distress=True)
    chat.say("no. when can I work?")
    assert {step.earlier for step in chat.taken(steps.Search)} == {""}


def test_asking_about_recovery_after_a_crisis_is_a_care_question():
    chat = Scripted(language="zh-Hant")
    chat.say("撐不下去了", distress=True)
    chat.say("多久才會恢復？")
    assert chat.items == ["a"]
