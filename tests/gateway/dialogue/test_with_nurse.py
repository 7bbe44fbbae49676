import pytest

from bedside_gateway.dialogue import (
    Phrasebook,
    State,
    Utterance,
    Verdict,
    asks_for_nurse,
    read_state,
)
from bedside_gateway.dialogue.nurse_questions import asked_in
from bedside_gateway.dialogue.with_nurse import (
    after_nurse,
    after_reply,
    after_resolve,
    as_reply,
    nurse_in,
)

BOOK = Phrasebook.builtin()
HURTING = "Are you thinking of hurting yourself tonight?"
DAY = 86_400


def heard(*lines):
    """Lines that start with ">" are the writer's. What the last of those comes to."""
    state = State()
    for at, line in enumerate(lines):
        if line == "resolved":
            state = after_resolve(state)
        elif line.startswith(">"):
            said = Utterance(id=str(at), at=at, text=line[1:])
            verdict, state = as_reply(BOOK, state, said, Verdict()), after_reply(state, said)
        else:
            state = after_nurse(state, asked_in(line, at=at))
    return "crisis" if verdict.crisis else "urgent" if verdict.nurse_question else "ordinary"


@pytest.mark.parametrize(
    ("lines", "outcome"),
    [
        ((HURTING, ">yes"), "crisis"),
        ((HURTING, ">I don't know"), "crisis"),
        ((HURTING, ">why do you ask?"), "urgent"),
        ((HURTING, ">no, not yet"), "urgent"),
        ((HURTING, ">no"), "ordinary"),
        ((HURTING, ">No, I'm fine. Thanks"), "ordinary"),
        (("您現在有沒有傷害自己的念頭", ">嗯"), "urgent"),
        (("您現在有沒有傷害自己的念頭", ">沒有"), "ordinary"),
        (("Are you safe right now?", ">no"), "crisis"),
        (("你現在安全嗎", ">不"), "crisis"),
        (("Has the bleeding stopped?", ">no"), "urgent"),
        (("Is it hard to breathe?", ">yes"), "urgent"),
        (("Is it hard to breathe?", ">no"), "ordinary"),
        (("Call 119 if it bleeds. Can you come on Monday?", ">yes"), "ordinary"),
        ((HURTING, "Take your time.", ">yes"), "crisis"),
        ((HURTING, ">no", ">well, maybe"), "crisis"),
        ((HURTING, ">no", ">see you Monday"), "ordinary"),
        ((HURTING, ">no", "Can you come on Monday?", ">yes"), "ordinary"),
        ((HURTING, "resolved", ">yes"), "crisis"),
        ((HURTING, ">yes", "resolved", ">yes thanks"), "ordinary"),
    ],
)
def test_to_her_question_about_safety_anything_but_a_clear_no_is_urgent(lines, outcome):
    assert heard(*lines) == outcome


def test_her_question_is_put_in_the_writers_voice_for_screening():
    assert (
        asked_in("Hello. Do you still have your pills?", at=0).question == "i still have my pills"
    )
    assert asked_in("您好。您有沒有發燒？", at=0).question == "我有发烧"


def test_she_leaves_after_a_quiet_day_but_not_while_her_safety_question_is_open():
    greeted, asked = (after_nurse(State(), asked_in(text, at=0)) for text in ("Hello", HURTING))
    assert nurse_in(greeted, 6 * DAY) and not nurse_in(greeted, 8 * DAY)
    assert nurse_in(asked, 100 * DAY)
    replied = after_reply(asked, Utterance(id="1", at=10, text="no"))
    assert nurse_in(replied, DAY) and not nurse_in(replied, 2 * DAY)


def test_a_message_from_before_her_question_does_not_answer_it():
    state, early = after_nurse(State(), asked_in(HURTING, at=5)), Utterance(id="1", at=4, text="no")
    assert as_reply(
        BOOK, after_reply(state, early), Utterance(id="2", at=6, text="hm"), Verdict()
    ).nurse_question


def test_a_stored_state_from_before_has_no_nurse_in_it():
    assert read_state({"version": 1, "turns": 3}).nurse is None


@pytest.mark.parametrize(
    ("text", "asks"),
    [
        ("我要問護理師", True),
        ("請你們回電給我", True),
        ("please have someone call me back", True),
        ("Could a nurse call my wife?", True),
        ("我想問護理師", True),
        ("可以請個管師明天打給我女兒嗎", True),
        ("麻煩有空回個電話", True),
        ("can you ring me after lunch", True),
        ("I need the doctor to get in touch about my scan", True),
        ("When should I call my doctor?", False),
        ("Can I call my son from the ward?", False),
        ("The nurse said she would call me", False),
        ("please don't call me", False),
        ("護理師昨天有打電話給我", False),
        ("我可以打電話給朋友嗎", False),
        ("我想問可以洗澡嗎", False),
        ("My wife wants to see me eat more", False),
    ],
)
def test_a_request_for_a_person_is_told_from_talk_about_one(text, asks):
    assert asks_for_nurse(BOOK, State(), Utterance(text=text)) is asks
