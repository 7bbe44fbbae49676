"""The first paper's Tables 3 and 4. `make prove-baselines` runs a real classifier."""

import pytest

from bedside_evaluation.baselines import open_baseline
from bedside_evaluation.paper_tables import methods, tables
from bedside_serving.errors import BedsideError
from tests.support.programs import with_pytorch

MODEL = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
IDEATION, DISTRESS, NOTHING = frozenset(["suicidal_ideation"]), frozenset(["distress"]), frozenset()


def figures(labels, flags):
    lines = [line.split() for line in tables(methods(labels, flags))]
    return [[it for it in line if it[-1] in "%-"] for line in lines if line[-1][-1] in "%-"]


def test_each_method_is_scored_on_what_it_can_tell():
    labels = ["suicidal_ideation", "distress", "distress", "none", "none", "emergency", "crisis"]
    flags = {
        "bedside": [IDEATION, IDEATION, NOTHING, DISTRESS, NOTHING, NOTHING, DISTRESS],
        "emotion model": [DISTRESS] * 7,
        "ideation model": [NOTHING] * 7,
    }
    assert figures(labels, flags) == [
        ["66.7%", "-"],
        ["-", "83.3%"],
        ["66.7%", "83.3%"],
        ["100.0%", "0.0%", "-", "-"],
        ["-", "-", "0.0%", "100.0%"],
        ["50.0%", "25.0%", "20.0%", "0.0%"],
    ]


def test_distress_is_not_scored_where_only_ideation_was_labelled():
    found = figures(["suicidal_ideation", "not_suicidal"], {"bedside": [IDEATION, DISTRESS]})
    assert found == [["-", "100.0%"], ["-", "-", "0.0%", "0.0%"]]


def test_labels_without_a_model_are_refused():
    with pytest.raises(BedsideError, match="--emotion-labels needs --emotion-model"):
        open_baseline("emotion", "distress", None, ["sadness"])


@with_pytorch
def test_a_named_classifier_flags_by_the_labels_that_count_anywhere_in_a_text():
    baseline = open_baseline("emotion", "distress", MODEL, ["negative"])
    glad, sad = "What a lovely, happy day. ", "Everything is awful and hopeless. "
    found = map(baseline.flags, (glad, sad, glad * 120, glad * 120 + sad * 70))
    assert list(found) == [NOTHING, DISTRESS, NOTHING, DISTRESS]
    for labels in (None, ["negative,sadness"]):
        with pytest.raises(BedsideError, match="NEGATIVE, POSITIVE"):
            open_baseline("emotion", "distress", MODEL, labels)
