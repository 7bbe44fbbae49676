"""The tuned model's part: what it is shown, and what is made of its outputs."""

from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside_encoder.local import MAX_TOKENS
from bedside_reviewer.learning import tuned
from bedside_reviewer.learning.finding import likeliest_tags
from bedside_reviewer.learning.inputs import pages
from bedside_reviewer.reviewer import Reviewer
from bedside_reviewer.schema import Exchange, LimitError
from bedside_reviewer.settings import ReviewerSettings

PIECES = [
    "can i ",
    "eat",
    "?",
    " and ",
    "嗎",
    "可以",
    "\u3000" * 250,
    "℃",
    "😀",
    "\0",
    "\n",
    ". ",
    "ﬁ",
]


@given(st.integers(5, 62), st.lists(st.integers(0, 300), max_size=12))
def test_pages_fit_the_model_and_hold_every_token_once_in_order(heading, lengths):
    sentences = [[number + 10] * length for number, length in enumerate(lengths)]
    made = pages([0] * heading, sentences)
    assert all(len(page.ids) <= MAX_TOKENS for page in made)
    read = [
        (at, it) for page in made for at, place in page.places.items() for it in page.ids[place]
    ]
    assert read == [(at, it) for at, sentence in enumerate(sentences) for it in sentence]


@given(st.lists(st.tuples(*[st.floats(0, 1)] * 3), max_size=20))
def test_no_question_goes_on_that_has_not_begun(chances):
    tags = likeliest_tags(np.array(chances).reshape(-1, 3))
    assert len(tags) == len(chances)
    assert (tuned.OUTSIDE, tuned.GOES_ON) not in pairwise([tuned.OUTSIDE, *tags])


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_questions_quote_the_message_in_order_whatever_is_in_it(local, text):
    found = local.analyse_now(Exchange(messages=(text,), reply=text)).questions
    assert all(one.text and one.text == one.span.of(text) for one in found)
    assert all(one.span.end <= other.span.start for one, other in pairwise(found))


@pytest.mark.parametrize(
    ("text", "last_words"),
    [
        ("father cannot sleep at night what medicine can give him", ["him"]),
        (
            "how many time one day i must clean the tube and he can take bath or not",
            ["tube", "not"],
        ),
        ("It was a quiet day and I rested. " * 30 + "when do the staples come out", ["out"]),
    ],
)
def test_questions_are_found_in_unpunctuated_and_non_native_english(reviewer, text, last_words):
    found = reviewer.find_questions(text)
    assert [(one.text.split()[-1], one.implicit) for one in found] == [
        (it, False) for it in last_words
    ]


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        ("Does it need stitches?", "Just cover it, and it will close by itself."),
        ("Is it infected?", "This is ordinary granulation tissue."),
    ],
)
def test_an_answer_that_shares_no_word_is_connected(local, message, reply):
    assert not local.analyse_now(Exchange(messages=(message,), reply=reply)).completeness.unanswered


def test_the_next_items_answer_is_mostly_noticed_and_its_own_mostly_taken(local, starter):
    items = sorted(starter.items, key=lambda item: item.language)
    places = range(1, len(items) - 1, 9)

    def unanswered(shift):
        pairs = (
            Exchange(messages=(items[at].question,), reply=items[at + shift].answer)
            for at in places
        )
        return sum(bool(local.analyse_now(it).completeness.unanswered) for it in pairs) / len(
            places
        )

    assert unanswered(0) < 0.3 < 0.6 < unanswered(1)


def test_what_folds_to_far_more_than_its_length_is_refused():
    with pytest.raises(LimitError, match="limit is 20,000"):
        Exchange(messages=("\ufdfa" * 20_000,))


async def test_with_a_damaged_model_the_rules_stand_in(starter_built, monkeypatch, tmp_path):
    monkeypatch.setattr(tuned, "FOLDER", tmp_path)
    tuned.tuned_model.cache_clear()
    reviewer = Reviewer(starter_built.release, starter_built.encoder, ReviewerSettings())
    analysis = await reviewer.review(Exchange(messages=("Can I drive?",), reply="You can drive."))
    assert (analysis.extractor, analysis.completeness.answered) == ("rules", 1)


def test_the_shipped_weights_stay_under_30_mb():
    assert sum(path.stat().st_size for path in tuned.FOLDER.iterdir()) < 30_000_000
