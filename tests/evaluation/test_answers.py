import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from bedside_evaluation.clarification import POLICIES, as_written, dialogues, table_five
from bedside_evaluation.questions import Question, require_items
from bedside_evaluation.retrieval import measure
from bedside_retriever.search import Searcher
from bedside_retriever.settings import RetrieverSettings
from bedside_serving.errors import BedsideError

QUESTIONS = [
    Question(text="When do my stitches come out?", accept=["stitches"]),
    Question(text="Why am I so tired?", accept=["scars"]),
    Question(text="Which planet is the largest?", accept=[]),
]


def test_search_prints_a_line_for_each_line_bad_ones_included(starter_built):
    lines = [{"text": "一直流口水", "id": 7}, {"text": "a" * 4001}, {"text": ""}]
    done = subprocess.run(
        [Path(sys.executable).with_name("bedside"), "search", "-"],
        input="".join(json.dumps(line) + "\n" for line in lines),
        capture_output=True,
        text=True,
        check=False,
    )
    found, refused, empty = map(json.loads, done.stdout.splitlines())
    assert (found["answerable"], found["hits"][0]["id"]) == (True, "drooling.zh")
    assert found["hits"][0].keys() == {"id", "source_ids", "question", "score"}
    assert "4000" in refused["error"]
    assert (empty["answerable"], len(empty["hits"])) == (False, 5)
    assert done.returncode == 1


def test_retrieval_figures_count_a_wrong_label_as_a_miss(starter_built):
    searcher = Searcher(starter_built.release, starter_built.encoder, RetrieverSettings())
    assert measure(searcher, QUESTIONS) == {
        "first": 0.5,
        "first_five": 0.5,
        "unanswerable_declined": 1,
        "answerable_declined": 0,
    }


def test_labels_for_another_pack_are_refused(starter):
    with pytest.raises(BedsideError, match="--pack"):
        require_items([Question(text="?", accept=["Q1"])], starter.items)


async def test_simulated_patients_meet_menus_under_the_paper_policy_alone(starter_built):
    default = await dialogues(starter_built, POLICIES["default"], QUESTIONS, Random(0))
    paper = await dialogues(starter_built, POLICIES["paper"], QUESTIONS, Random(0))
    assert default == {"right": 0.5, "wrong": 0.5, "questions": 0, "unanswerable_unanswered": 1}
    assert paper["questions"] >= 1
    assert paper["unanswerable_unanswered"] == 0
    assert await as_written(starter_built, POLICIES["default"], 5, Random(0)) == {
        "corpus_at_once": 1
    }


async def test_table_five_narrows_the_candidates_and_keeps_the_right_one(starter_built):
    sizes = (await table_five(starter_built, POLICIES["default"], QUESTIONS[:1], Random(0)))[
        "candidates"
    ]
    assert sizes == sorted(sizes, reverse=True)
    assert sizes[0] == 38 > sizes[-1] >= 1
