import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import precision_recall_fscore_support

from bedside_reviewer.extractors.rules import RulesExtractor
from bedside_reviewer.reading.subjects import SubjectReader
from bedside_reviewer.scoring.annotations import read_posts
from bedside_reviewer.scoring.completeness import Outcome, Pair, score_pairs
from bedside_reviewer.scoring.figures import Figures, count_matches, overlap, weighted
from bedside_reviewer.scoring.tasks import score_tasks
from bedside_serving.errors import BedsideError
from bedside_text import Span


def note(label, text, words, **att):
    start = text.index(words)
    return {"label": label, "start": start, "end": start + len(words), "att": att}


def post(message, questions, reply, notes):
    return {
        "post_id": "1",
        "query_title_en": "",
        "query_content_en": message,
        "annotations": {"query_title_en": [], "query_content_en": questions},
        "responses": [{"content_en": reply, "annotations": {"content_en": notes}}],
    }


@pytest.fixture
def annotated(tmp_path):
    """The rules take the two questions for one, and invent a prognosis."""
    asks = "Can I shower and is it infected?"
    reply = "Do not shower. It will heal in a week."
    first = post(
        asks,
        [
            note("question", asks, "Can I shower", id=1, polarity="binary", questtyp="advice"),
            note("question", asks, "is it infected?", id=2, polarity="open", questtyp="not_cc"),
        ],
        reply,
        [
            note("shortest_answer", reply, "Do not shower.", id="1", value="no"),
            note("medical_iaa", reply, "Do not shower.", is_treat="is_treat"),
        ],
    )
    implicit = [
        note("question", "", "", id=number, questtyp=kind, is_implicit="is_implicit")
        for number, kind in enumerate(("advice", "assessment", "identification"), 1)
    ]
    later = "The scar will fade."
    second = post("I fell over.", implicit, later, [note("prognosis", later, "will fade")])
    path = tmp_path / "posts.json"
    path.write_text(json.dumps([first, second]))
    return path


@pytest.fixture
def rules(starter):
    return RulesExtractor(SubjectReader.load(starter).patterns)


async def test_the_seven_tasks_match_a_count_made_apart_from_the_scorer(rules, annotated):
    scores = await score_tasks(rules, read_posts(annotated))
    assert scores["question extraction"] == Figures(1.0, 4 / 5, 8 / 9, 5)
    assert scores["question polarity"] == Figures(0.25, 0.5, 1 / 3, 2)
    assert scores["question type"] == Figures(0.5, 0.5, 0.5, 2)
    assert scores["answer extraction"] == Figures(1.0, 1.0, 1.0, 1)
    assert scores["yes or no"] == Figures(1.0, 1.0, 1.0, 1)
    assert scores["prognosis extraction"] == Figures(0.5, 1.0, 2 / 3, 1)
    # The rules' cues do not know showering as a treatment.
    assert scores["directive extraction"] == Figures(0.0, 0.0, 0.0, 1)
    assert (scores["directive: treatment"].f1, scores["directive: test"].f1) == (0.0, 1.0)


def test_spans_match_one_to_one_and_not_by_touching():
    assert count_matches([Span(0, 4), Span(5, 9)], [Span(0, 9)], overlap) == 1
    assert count_matches([Span(0, 4)], [Span(4, 9)], overlap) == 0


@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from("abd")), min_size=1))
def test_weighted_figures_agree_with_scikit_learn(pairs):
    gold, predicted = zip(*pairs, strict=True)
    expected = precision_recall_fscore_support(gold, predicted, average="weighted", zero_division=0)
    found = weighted(pairs)
    assert (found.precision, found.recall, found.f1) == pytest.approx(expected[:3])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[{", "not valid JSON"),
        ("{}", "not a JSON list"),
        ('[{"annotations": {}}]', "post 1: responses"),
        (json.dumps([post("", [note("question", "so why", "why")], "", [])]), "outside its text"),
    ],
)
def test_a_broken_file_is_refused_with_its_cause(tmp_path, content, cause):
    (tmp_path / "bad.json").write_text(content)
    with pytest.raises(BedsideError, match=cause):
        read_posts(tmp_path / "bad.json")


async def test_a_question_that_was_not_extracted_counts_as_an_error(rules):
    labels = [{"about": "rice", "answered": False}, {"about": "tea", "answered": True}]
    pair = Pair(message="and rice. and tea.", reply="", questions=labels)
    assert await score_pairs(rules, [pair]) == Outcome(1, 0, 1, 1, 2)
