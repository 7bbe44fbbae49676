from hypothesis import given
from hypothesis import strategies as st

from bedside_gateway.channels.line import flex
from bedside_gateway.dialogue import (
    HelpLine,
    Menu,
    Option,
    Part,
    Phrasebook,
    Profile,
    Reply,
    Verdict,
    crisis_reply,
)
from tests.support.line import broken_rules
from tests.support.phone import Shown

BOOK = Phrasebook.builtin()
long_text = st.builds(
    str.__mul__, st.text("a傷😀 \n<", min_size=1, max_size=6), st.integers(1, 900)
)
labels = st.builds(str.__mul__, st.text("a傷😀<", min_size=1, max_size=4), st.integers(1, 90))


@given(st.lists(long_text, min_size=1, max_size=4), st.lists(labels, min_size=1, max_size=20))
def test_any_reply_keeps_to_lines_limits_and_loses_no_word_or_button(texts, names):
    options = tuple(Option(id=f"o{at}", label=name) for at, name in enumerate(names))
    reply = Reply(
        language="en",
        parts=tuple(Part(text=text) for text in texts),
        menu=Menu(prompt="Which?", options=options),
        help_lines=(HelpLine(name="Ward", number="02 2312 3456 #7", url="tel:0223123456,7"),),
    )
    messages = flex.messages(BOOK, reply)
    assert [rule for each in messages for rule in broken_rules([each])] == []
    assert list(broken_rules(flex.plain(reply))) == []
    shown = Shown("push", messages)
    assert "".join("".join(texts).split()) in "".join(shown.words.split())
    assert [it["data"] for it in shown.actions.values() if "data" in it] == [o.id for o in options]
    assert shown.numbers == ["0223123456"]


def test_the_question_about_suicide_is_next_to_its_buttons():
    reply = crisis_reply(BOOK, Verdict(suicidal_ideation=True), Profile(language="en"))
    assert "?\nYes\nNo" in Shown("reply", flex.messages(BOOK, reply)).words
