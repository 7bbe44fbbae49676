"""The reading-comprehension extractor. `make prove-baselines` runs it with a real model."""

from importlib.util import find_spec

import numpy as np
import pytest

from bedside_encoder import EncoderError
from bedside_reviewer.extractors.qa import best_span
from bedside_reviewer.opening import open_reviewer
from bedside_reviewer.schema import Exchange, LimitError
from bedside_serving.errors import BedsideError
from tests.support.programs import with_pytorch

MODEL = "distilbert/distilbert-base-cased-distilled-squad"


def opened(starter_built, model=MODEL, extractor=None):
    return open_reviewer(starter_built.release, starter_built.encoder, extractor, model)


def test_a_span_ends_after_it_starts_lies_in_the_reply_and_beats_no_answer():
    starts, ends = np.array([0, 9, 1, 5, 0.0]), np.array([0, 9, 6, 0, 4.0])
    assert best_span(starts, ends, [2, 3, 4])[1:] == (3, 4)
    starts[0] = ends[0] = 8
    assert best_span(starts, ends, [2, 3, 4]) is None


def test_without_the_extra_it_says_what_to_install(starter_built, monkeypatch):
    monkeypatch.setattr(
        "bedside_encoder.pretrained.find_spec", lambda name: name != "torch" and find_spec(name)
    )
    with pytest.raises(EncoderError, match=r"pip install '\.\[baselines\]'"):
        opened(starter_built, "some/model")
    with pytest.raises(BedsideError, match="not for rules"):
        opened(starter_built, extractor="rules")


@with_pytorch
@pytest.mark.parametrize("padding", [0, 120])
async def test_each_answer_is_found_in_its_sentence_however_far_down(starter_built, padding):
    reply = "Thank you for writing. " * padding + "Your scan is on Friday. Park in the north lot."
    exchange = Exchange(messages=("Where do I park? When is my scan?",), reply=reply)
    analysis = await opened(starter_built).review(exchange)
    found = [[answer.id for answer in unit.answers] for unit in analysis.units[-2:]]
    assert (analysis.extractor, found) == ("qa", [[2], [1]])


@with_pytorch
async def test_an_implicit_question_is_put_by_its_template(starter_built):
    reply = "Sorry to hear that. You should take the antibiotics."
    analysis = await opened(starter_built).review(
        Exchange(messages=("My neck is hot.",), reply=reply)
    )
    assert analysis.questions[0].implicit
    assert [bool(unit.answers) for unit in analysis.units] == [False, True]


@with_pytorch
async def test_odd_input_is_read_and_too_much_is_refused(starter_built):
    reviewer = opened(starter_built)
    for message, reply in (
        ("Why " + "so " * 900 + "?", "\u200b"),
        ("可以嗎？", "可以\0"),
        ("Why?", ""),
    ):
        assert (await reviewer.review(Exchange(messages=(message,), reply=reply))).questions
    with pytest.raises(LimitError, match="100,000"):
        message = "When can I drive? Where is the lift? Who is my surgeon? Why is it red?"
        await reviewer.review(Exchange(messages=(message,), reply="word " * 6000))


@with_pytorch
@pytest.mark.parametrize(
    ("model", "cause"),
    [("./absent", "no folder"), ("distilbert/distilbert-base-uncased", "not trained for")],
)
def test_a_model_of_another_kind_is_refused(starter_built, model, cause):
    with pytest.raises(EncoderError, match=cause):
        opened(starter_built, model)
