import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside_encoder import EncoderError
from bedside_llm import open_model
from bedside_reviewer.reviewer import Reviewer
from bedside_reviewer.schema import Answer, Exchange, LimitError, Marks
from bedside_reviewer.settings import ReviewerSettings
from bedside_text import split_sentences
from tests.support.llm import HANGS, REFUSES, fails, says

EXCHANGE = Exchange(
    messages=("Can I shower? When is my scan?",), reply="You can shower today. Keep warm."
)
WORDS = [
    "can i ",
    "what is ",
    "嗎",
    "怎麼辦",
    "還有",
    "？",
    ". ",
    ",",
    " ",
    "\n",
    "ﬁ",
    "…",
    "👩‍⚕️",
    "or ",
]
TEXTS = st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=12).map("".join)


def quoted(quote, group):
    return {"quote": quote, "group": group, "polarity": "binary", "type": "advice"}


def model_replies(*questions, answers=()):
    marked = {"directive": ["treatment"], "severe": False, "conditional": False, "prognosis": True}
    bodies = {
        "Questions": {"questions": questions},
        "Answers": {
            "answers": [{"question": q, "sentence": s, "value": "yes"} for q, s in answers]
        },
        "Sentences": {"sentences": [{"sentence": 2, **marked}, {"sentence": 9, **marked}]},
    }
    return lambda request: says(bodies[request["response_format"]["json_schema"]["name"]])


@pytest.fixture
async def with_model(starter_built, watched, llm_server):
    model = open_model("review", llm_server.settings())
    yield Reviewer(starter_built.release, watched, ReviewerSettings(), model)
    await model.close()


@pytest.mark.parametrize("name", ["rules", "local", "llm"])
async def test_every_extractor_finds_the_skipped_question(with_model, llm_server, name):
    llm_server.reply = model_replies(
        quoted("Can I shower?", 5), quoted("When is my scan?", 3), answers=[(1, 1)]
    )
    analysis = await with_model.review(EXCHANGE, name)
    assert (analysis.extractor, analysis.fallback) == (name, "")
    assert [one.span.of(EXCHANGE.messages[0]) for one in analysis.questions] == [
        "Can I shower?",
        "When is my scan?",
    ]
    assert [unit.answers for unit in analysis.units] == [(Answer(1, "yes"),), ()]
    assert analysis.completeness.unanswered == (2,)


async def test_what_the_model_invents_is_dropped(with_model, llm_server):
    llm_server.reply = model_replies(
        quoted("Am I dying?", 1), quoted("can i SHOWER?", 2), answers=[(7, 1), (1, 3)]
    )
    analysis = await with_model.review(EXCHANGE, "llm")
    assert [(one.id, one.text) for one in analysis.questions] == [(1, "Can I shower?")]
    assert not analysis.answered
    assert [unit.marks for unit in analysis.units] == [
        Marks(),
        Marks(directive=("treatment",), prognosis=True),
    ]


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (fails(500), "unavailable"),
        (REFUSES, "refused"),
        (says("not JSON"), "unreadable"),
        (model_replies(quoted("Nothing of the kind", 1)), "unreadable"),
        (HANGS, "timeout"),
    ],
)
async def test_a_failing_model_falls_back_to_local_and_says_so(
    with_model, llm_server, reply, cause
):
    llm_server.reply = reply
    analysis = await with_model.review(EXCHANGE, "llm", 0.2 if reply is HANGS else None)
    assert (analysis.extractor, analysis.fallback) == ("local", cause)
    assert analysis.completeness.unanswered == (2,)


async def test_a_failing_encoder_falls_back_to_the_rules(with_model, watched):
    watched.error = EncoderError("down")
    analysis = await with_model.review(EXCHANGE)
    assert (analysis.extractor, analysis.fallback) == ("rules", "encoder")
    assert analysis.completeness.unanswered == (2,)


async def test_a_plain_question_and_a_reply_seen_before_need_no_encoding(with_model, watched):
    first = await with_model.review(Exchange(reply="Rinse after meals."))
    watched.texts.clear()
    assert len(with_model.find_questions("My mouth is dry, what can I do?")) == 1
    assert await with_model.review(Exchange(reply="Rinse after meals.")) is first
    assert watched.texts == []


def test_the_paper_profile_finds_whole_sentences_only(starter_built):
    paper = Reviewer(
        starter_built.release, starter_built.encoder, ReviewerSettings(profile="paper")
    )
    found = paper.find_questions("Can I eat and when can I drive? I am sore. Is it normal")
    assert [one.text for one in found] == ["Can I eat and when can I drive?", "Is it normal"]


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"messages": ("x" * 20_001,)}, "20,001 characters"),
        ({"messages": ("x",) * 51}, "51 messages"),
        ({"messages": ("Can I eat? " * 101,)}, "101 questions"),
        ({"reply": "Rest. " * 1001}, "1,001 sentences"),
    ],
)
async def test_input_over_a_limit_is_refused_by_name(reviewer, parts, cause):
    with pytest.raises(LimitError, match=cause):
        await reviewer.review(Exchange(**parts))


@pytest.mark.parametrize("name", ["rules", "local"])
@given(title=TEXTS, message=TEXTS, reply=TEXTS)
def test_offsets_point_into_the_original_text(reviewer, name, title, message, reply):
    exchange = Exchange(title=title, messages=(message,), reply=reply)
    analysis = reviewer.extractor(name).analyse_now(exchange)
    for one in analysis.questions:
        assert one.text and one.text == one.span.of(exchange.sources[one.source])
    assert [unit.text for unit in analysis.units] == [s.of(reply) for s in split_sentences(reply)]
    assert analysis.answered <= {one.id for one in analysis.questions}
