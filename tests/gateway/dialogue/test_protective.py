import itertools
import json
import re
from datetime import UTC, datetime

import pytest

from bedside_gateway.dialogue import (
    Phrasebook,
    Profile,
    State,
    Verdict,
    after_crisis,
    crisis_reply,
    notice_reply,
    plain_text,
    steps,
    to_json,
    with_receipt,
)
from bedside_gateway.dialogue.protective import disclosed_by, disclosed_in
from bedside_gateway.dialogue.state import Fact, Nurse
from bedside_gateway.dialogue.with_nurse import after_nurse
from bedside_text import LANGUAGES, detect_language
from tests.support.dialogue_script import Scripted, found, starter_book

BOOK = starter_book()
LABELS = re.compile(
    r"ideation|suicid|distress|crisis|risk|score|imminent|danger|flag|[危風风][險险]"
)
VERDICTS = [
    Verdict(distress=True),
    Verdict(suicidal_ideation=True),
    Verdict(suicidal_ideation=True, about_other=True),
    Verdict(suicidal_ideation=True, imminent=True),
    Verdict(emergency=True, rules=("airway", "a kind of the pack's own")),
    Verdict(emergency=True, suicidal_ideation=True, rules=("overdose",)),
]


def reply_to(verdict, state=None, **patient):
    return crisis_reply(BOOK, verdict, Profile(**{"language": "en", **patient}), state=state)


@pytest.mark.parametrize("verdict", VERDICTS)
def test_every_crisis_reply_has_help_and_no_label_in_any_language_or_voice(verdict):
    for language, caregiver, seed in itertools.product(LANGUAGES, (False, True), "abcdefgh"):
        patient = Profile(language=language, caregiver=caregiver)
        reply = crisis_reply(BOOK, verdict, patient, seed=seed)
        assert not LABELS.search(json.dumps(to_json(reply), ensure_ascii=False).lower())
        assert detect_language(plain_text(reply), "en") == language
        numbers = {line.number for line in reply.help_lines}
        assert numbers == ({"119", "1925", "1995"} if verdict.psychological else {"119"})
        assert "nurse" in [action.id for action in reply.actions]
        assert reply.calm
        assert reply.menu is None


def test_the_reply_follows_the_message_not_the_enrolled_language():
    reply = crisis_reply(BOOK, VERDICTS[0], Profile(language="en"), "这样下去还有什么意义")
    assert reply.language == "zh-Hans"


def test_the_us_set_has_its_own_numbers_and_a_line_that_needs_no_speech():
    reply = crisis_reply(Phrasebook.builtin("US"), VERDICTS[3], Profile(language="en"))
    assert "call 911" in plain_text(reply)
    assert "119" not in plain_text(reply)
    assert [line.url for line in reply.help_lines if not line.needs_speech] == ["sms:988"]


def test_imminent_risk_adds_emergency_help_company_and_distance_from_means():
    text = plain_text(reply_to(VERDICTS[3], State()))
    assert all(words in text for words in ("call 119", "stay with you", "Move away"))
    assert "Move away" not in plain_text(reply_to(VERDICTS[1], State()))


def test_an_emergency_with_ideation_gets_both_replies_and_the_ambulance_first():
    texts = [part.text for part in reply_to(VERDICTS[5], State()).parts]
    assert texts[0].startswith("Call 119")
    assert BOOK.say("now.overdose", "en") in texts
    assert BOOK.say("support.ideation.self", "en") in texts


def test_wording_fits_who_is_writing_and_whether_they_can_speak():
    replies = [
        reply_to(VERDICTS[1]),
        reply_to(VERDICTS[1], caregiver=True),
        reply_to(VERDICTS[2], caregiver=True),
        reply_to(VERDICTS[1], can_speak=False),
    ]
    assert len({plain_text(reply) for reply in replies}) == len(replies)


@pytest.mark.parametrize("verdict", VERDICTS[:4])
@pytest.mark.parametrize("caregiver", [False, True])
def test_no_supportive_sentence_is_said_twice_running(verdict, caregiver):
    state, before = State(), set()
    for _ in range(13):
        reply = reply_to(verdict, state, caregiver=caregiver)
        state = after_crisis(state, verdict, reply)
        assert before.isdisjoint(reply.parts)
        before = set(reply.parts)


def test_a_crisis_takes_no_step_and_closes_what_was_open():
    chat = Scripted()
    chat.results[steps.Search] = found()
    chat.say("where do I park")
    chat.say("it is all too much", distress=True)
    assert chat.steps == []
    chat.say("ok")
    assert chat.referrals == []


@pytest.mark.parametrize("text", ["ok", "thanks", "hello", "好", "😢", "", "2"])
def test_the_next_ok_does_not_bounce_to_a_menu(text):
    chat = Scripted()
    chat.results[steps.Search] = found()
    chat.say("it is all too much", distress=True)
    reply = chat.say(text)
    assert reply.calm
    assert reply.help_lines
    assert reply.menu is None
    assert not chat.outcome.verdict.suicidal_ideation


def test_a_patient_who_keeps_talking_is_listened_to_and_can_still_have_it_looked_up():
    chat = Scripted()
    chat.say("it is all too much", distress=True)
    chat.tap("No")
    assert chat.say("my daughter never visits").calm
    assert chat.items == []
    chat.tap("Look this up for me")
    assert chat.items == ["a"]


def test_a_patient_flagged_by_mistake_gets_the_next_question_answered():
    chat = Scripted()
    chat.say("this itch is killing me", suicidal_ideation=True)
    chat.say("No, I'm fine. What helps an itch?")
    assert chat.items == ["a"]
    assert chat.state.support is None


def test_a_question_with_no_answer_is_not_curtly_declined_after_a_crisis():
    chat = Scripted()
    chat.results[steps.Search] = found()
    chat.say("it is all too much", distress=True)
    assert chat.say("why did she leave?").calm
    assert BOOK.say("support.no_answer", "en") in chat.text


@pytest.mark.parametrize("yes", ["yes", "maybe", "yes most nights", "I don't know", "有時候", "会"])
def test_each_yes_to_the_question_about_safety_raises_the_concern(yes):
    chat = Scripted()
    chat.say("it is all too much", distress=True)
    chat.say(yes)
    assert chat.outcome.verdict == Verdict(suicidal_ideation=True)
    chat.say(yes)
    assert chat.outcome.verdict == Verdict(suicidal_ideation=True, imminent=True)
    assert "119" in next(part.text for part in chat.reply.parts if part.kind == "important")


def test_a_tapped_yes_needs_no_state():
    yes, no, _ = reply_to(VERDICTS[2]).actions
    assert disclosed_by([yes.id]) == Verdict(
        suicidal_ideation=True, imminent=True, about_other=True
    )
    assert disclosed_by([no.id]) is None


def test_a_patient_who_said_no_is_not_asked_again_straight_away():
    chat = Scripted()
    chat.say("it is all too much", distress=True)
    chat.tap("No")
    chat.say("still awful", distress=True)
    assert chat.state.support.check is None
    chat.say("worse than awful", distress=True)
    assert chat.state.support.check == "thoughts"


def test_yes_to_a_nurse_is_not_yes_to_the_question_about_safety():
    state = after_crisis(State(), VERDICTS[1], reply_to(VERDICTS[1]))
    assert disclosed_in(BOOK, state, "yes")
    assert disclosed_in(BOOK, after_nurse(state, Nurse(wrote_at=0)), "yes") is None


@pytest.mark.parametrize("text", ["What do I do now?", "怎麼辦", "is it serious?", "我该怎么做"])
@pytest.mark.parametrize("flag", ["emergency", "suicidal_ideation"])
def test_asking_what_to_do_is_about_the_crisis_and_is_not_searched(text, flag):
    chat = Scripted()
    chat.say("something terrible", **{flag: True})
    assert chat.say(text).calm
    assert chat.steps == []


@pytest.mark.parametrize("named", [(), (Fact(facet="symptom", values=("pain",)),)])
def test_a_question_with_weak_hits_is_answered_after_a_crisis_only_if_it_names_a_care_topic(named):
    chat = Scripted()
    chat.results |= {steps.Search: found("a", "b", share=0.2), steps.Interpret: named}
    chat.say("it is all too much", distress=True)
    assert chat.say("why did this come to me of all people?").calm != bool(named)


def test_a_bare_help_after_a_crisis_asks_for_a_nurse():
    chat = Scripted()
    chat.say("it is all too much", distress=True)
    assert chat.say("help me").calm
    assert chat.referrals == [("nurse_requested", "help me")]


def test_ok_after_an_emergency_repeats_the_number_to_call():
    chat = Scripted()
    chat.say("blood everywhere", emergency=True)
    assert "call 119" in chat.say("ok").parts[0].text


@pytest.mark.parametrize("name", ["holding", "handed_over", "too_long", "rate_limited", "paused"])
def test_a_message_that_gets_no_answer_gets_the_help_lines(name):
    reply = notice_reply(BOOK, name, Profile(), "傷口很癢")
    assert [line.url for line in reply.help_lines] == ["tel:119", "tel:1925", "tel:1995"]


def test_only_a_receipt_says_that_something_was_recorded():
    claims = {name for name in BOOK.messages if "recorded" in str(BOOK.messages[name]["en"])}
    assert claims == {"receipt.recorded", "receipt.expected"}
    reply = reply_to(VERDICTS[0])
    assert "could not record" in plain_text(with_receipt(BOOK, reply, recorded=False))
    shift = datetime(2027, 1, 4, 8, tzinfo=UTC)
    assert "1/4 at 08:00" in plain_text(with_receipt(BOOK, reply, recorded=True, expected=shift))


def test_after_a_report_about_another_a_later_message_is_not_assumed_to_be_about_the_writer():
    chat = Scripted()
    chat.say("my brother frightens me", suicidal_ideation=True, about_other=True)
    chat.say("it is all too much", distress=True)
    assert "either of you" in chat.text


def test_distress_after_an_emergency_does_not_end_the_reminders_to_call():
    chat = Scripted()
    chat.say("my neck is bleeding", emergency=True, rules=("bleeding",))
    chat.say("I am so frightened", distress=True)
    assert "call 119" in chat.say("ok").parts[0].text


def test_a_question_after_an_emergency_is_answered_under_its_first_steps():
    chat = Scripted()
    chat.say("39 degrees since chemo", emergency=True, rules=("fever",))
    reply = chat.say("can I take a tablet for it?")
    assert [part.kind for part in reply.parts] == ["important", "important", "answer"]
    assert "Do not take anything" in reply.parts[1].text
