import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside_safety.classifier import features
from bedside_safety.glossary import Glossary
from bedside_safety.passages import Passage
from bedside_text import COMMA, STOP

GLOSSARY = Glossary(
    [
        ("blood", ["血", "bleeding"]),
        ("unstoppable", ["不停"]),
        ("harmless", ["血壓"]),
        ("denial", ["不", "沒", "no"]),
        ("bridge", ["有", "more"]),
    ]
)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("有血", "blood"),
        ("沒有血", "not_blood"),
        ("No more bleeding", "not_blood"),
        ("No, bleeding", "blood"),
        ("不停有血", "blood"),
        ("量血压", None),
    ],
)
def test_a_word_is_found_denied_or_part_of_something_else(text, name):
    found = Passage.read(text, GLOSSARY).by_name.keys() & {"blood", "not_blood"}
    assert found == ({name} if name else set())


def test_an_idiom_hides_its_words_from_the_rules_alone():
    passage = Passage.read("笑死", Glossary([], [("death", ["死"]), ("idiom", ["笑死"])]))
    assert "death" not in passage.by_name
    grams, lists = features(passage, passage.whole())
    assert "死" in grams
    assert lists == ["death", "idiom"]


@given(st.text("我想死 ab.,。!\n3㎎😀\u200b", max_size=400))
def test_every_word_lies_in_exactly_one_window_and_spans_stay_inside_the_text(text):
    passage = Passage.read(text, GLOSSARY)
    parts, words = passage.parts(), passage.tokens.words
    covered = [at for part in parts if not part.is_clause for at in range(part.start, part.end)]
    assert covered == (list(range(len(words))) if set(words) - {COMMA, STOP} else [])
    for part in parts:
        start, end = passage.tokens.original_span(part.start, part.end)
        assert 0 <= start < end <= len(text)
