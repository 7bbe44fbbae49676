import pytest

from bedside_gateway.dialogue.menus import numbers
from tests.support.dialogue_script import starter_book


@pytest.mark.parametrize(
    ("meaning", "texts"),
    [
        (
            "nurse",
            "I want a nurse|nurse please|Can I talk to a real person?",
        ),
        ("nurse", "I need a nurse to look at my neck|請護理師打給我|我要找护士|我想跟醫生說話"),
        ("thanks", "Thanks nurse!|thank you very much|謝謝你的幫忙|🙏"),
        ("nurse", "is there a nurse I can talk to?|有沒有護理師可以問|Are there nurses available?"),
        ("thanks", "thanks a lot, that's clear now|Thank you for everything you explained"),
        ("not_helped", "that didn't really help|no that's not right|這不是我想知道的"),
        ("greeting", "hello|護理師您好|ＨＩ"),
        ("not_helped", "That didn’t help|no, that's not what I asked|還是沒有幫助|答非所问"),
        ("unsure", "I really don't know|不知道耶|不清楚"),
        ("both", "Both.|I have both|兩個都有"),
        ("refusal", "I don't want a nurse|不用找護理師|no thanks"),
    ],
)
def test_small_talk_is_understood(meaning, texts):
    for text in texts.split("|"):
        talk = starter_book().lexicon.read(text)
        assert talk.only(meaning), text
        assert talk.says("nurse") == (meaning == "nurse"), text


@pytest.mark.parametrize(
    "text",
    [
        "When should I call the nurse?",
        "什麼時候要找醫生",
        "可以找人代領藥嗎",
        "I'm not ok",
        "我不行了",
        "會好嗎",
        "不能說話",
        "both cheeks are numb",
        "no appetite",
        "Is there a doctor who treats dry mouth?",
        "有沒有人也會口乾",
        "痰很清楚看得到血絲",
    ],
)
def test_a_message_that_merely_contains_small_talk_is_kept_whole(text):
    talk = starter_book().lexicon.read(text)
    assert (talk.meanings, talk.rest) == (frozenset(), text)


@pytest.mark.parametrize("text", ["the second one I guess", "probably 2", "應該是第二個啦"])
def test_a_hesitant_reply_still_names_its_option(text):
    assert numbers(text) == (2,)


def test_courtesies_around_a_question_are_left_out_of_the_search():
    talk = starter_book().lexicon.read("Hello doctor, my neck is stiff, what helps? Thanks!")
    assert talk.rest == "my neck is stiff, what helps?"
    assert not talk.says("nurse")
