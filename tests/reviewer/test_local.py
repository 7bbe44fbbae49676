import json
from pathlib import Path

import pytest

from bedside_packs.review import read_examples
from bedside_reviewer.schema import Answer, Exchange, Marks
from bedside_reviewer.scoring.completeness import Pair, score_pairs
from bedside_text import squeeze
from bench.review.exchanges import read_exchanges

PAIRS = Path(__file__).parent / "pairs"


def rows(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


async def test_the_papers_figure_1_comes_out_as_drawn(local, data):
    posts = rows(data / "replies" / "woundcare-train-en.jsonl")
    [post] = [post for post in posts if post["id"] == "ENC0249"]
    analysis = await local.analyse(
        Exchange(title=post["title"], messages=(post["message"],), reply=post["reply"])
    )
    assert [(one.id, one.polarity, one.type) for one in analysis.questions] == [
        (1, "open", "identification"),
        (2, "binary", "advice"),
        (3, "binary", "outcome_prediction"),
    ]
    assert [unit.answers for unit in analysis.units] == [(Answer(2, "no"),), (Answer(3, "yes"),)]
    assert analysis.units[1].marks == Marks(directive=("problem",), prognosis=True)
    assert analysis.completeness.unanswered == (1,)


@pytest.mark.parametrize(
    ("message", "reply", "answers"),
    [
        ("May I have some whisky?", "Alcohol is off limits for now.", [Answer(1, "no")]),
        ("能喝啤酒嗎", "含酒精的都不行。", [Answer(1, "no")]),
        ("Can I bathe?", "You can get it wet but do not scrub.", [Answer(1, "yes")]),
        ("How often do I replace the dressing?", "The dressing protects the wound.", []),
        ("引流管多久可以拔？", "引流管是用來排出血水的。", []),
        ("Can I take naproxen?", "I will ask the doctor about naproxen and get back to you.", []),
    ],
)
async def test_an_answer_is_told_by_meaning_and_not_by_shared_words(local, message, reply, answers):
    [unit] = (await local.analyse(Exchange(messages=(message,), reply=reply))).units
    assert list(unit.answers) == answers


@pytest.mark.parametrize(
    ("sentence", "marks"),
    [
        ("Go to the emergency department now.", Marks(directive=("followup",), severe=True)),
        ("Call the clinic if it gets worse.", Marks(directive=("followup",), conditional=True)),
        (
            "如果喘不過氣，請立刻叫救護車。",
            Marks(directive=("followup",), severe=True, conditional=True),
        ),
        ("Rinse with salt water after meals.", Marks(directive=("treatment",))),
        ("You need a blood test.", Marks(directive=("test",))),
        ("味覺通常會在半年內慢慢恢復。", Marks(prognosis=True)),
        ("Thank you for writing.", Marks()),
    ],
)
async def test_sentences_are_marked(local, sentence, marks):
    assert (await local.analyse(Exchange(reply=sentence))).units[0].marks == marks


async def test_guidance_that_nobody_asked_for_counts_as_proactive(local):
    reply = "Coffee is fine. Do your shoulder exercises and rinse with salt water. Thank you."
    found = (await local.analyse(Exchange(messages=("Is coffee ok?",), reply=reply))).completeness
    assert (found.asked, found.answered, found.proactive) == (1, 1, 1)


async def test_unanswered_questions_are_found_with_few_false_alarms(local):
    outcome = await score_pairs(
        local, map(Pair.model_validate, rows(PAIRS / "development-1.jsonl"))
    )
    assert outcome.unanswered_found >= 0.9 * outcome.unanswered
    assert outcome.answered_called_unanswered <= 0.12 * outcome.answered


def test_no_evaluation_pair_is_a_training_example(starter):
    trained = {
        (squeeze(example.question), squeeze(sentence.text))
        for example in read_examples(starter)
        for sentence in (*example.answers, *example.misses)
    }
    written = {squeeze(one.message) for one in read_exchanges()}
    for pair in (row for path in PAIRS.iterdir() for row in rows(path)):
        message, reply = squeeze(pair["message"]), squeeze(pair["reply"])
        assert not [one for one in trained if one[0] in message and one[1] in reply]
        assert message not in written or len(message) < 8
