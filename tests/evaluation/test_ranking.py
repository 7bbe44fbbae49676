import json

import pytest
from openpyxl import load_workbook
from typer.testing import CliRunner

from bedside_evaluation.ranking import app
from bedside_serving.errors import BedsideError

QUALITY = {"alpha": "good", "beta": "fair", "gamma": "=1+1"}


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


@pytest.fixture
def study(tmp_path):
    for system, answer in QUALITY.items():
        lines = [json.dumps({"question": f"question {n}", "answer": answer}) for n in range(6)]
        (tmp_path / f"{system}.jsonl").write_text("\n".join(lines))
    book, key = tmp_path / "study.xlsx", tmp_path / "key.json"
    run("write", *sorted(tmp_path.glob("*.jsonl")), "--out", book, "--key", key, "--seed", 1)
    return book, key


def filled(book, name, rank_of):
    workbook = load_workbook(book)
    for row in workbook.active.iter_rows(min_row=3):
        for cell in row[3:]:
            cell.value = rank_of[row[2].value]
    workbook.save(book.with_name(name))
    return book.with_name(name)


def test_the_workbook_names_no_system_shuffles_and_keeps_text_as_text(study):
    rows = list(load_workbook(study[0]).active.iter_rows(min_row=3))
    assert not any(name in str(cell.value) for row in rows for cell in row for name in QUALITY)
    assert len({row[2].value for row in rows[::3]}) > 1
    assert {row[2].data_type for row in rows} == {"s"}


def test_points_are_averaged_over_raters_and_questions(study):
    book, key = study
    first = filled(book, "first.xlsx", {"good": 1, "fair": 2, "=1+1": 3})
    second = filled(book, "second.xlsx", {"good": "１", "fair": 3.0, "=1+1": 2})
    scores = json.loads(run("score", first, second, "--key", key, "--json"))
    assert len(scores) == 5
    assert scores["Overall"] == {"alpha": 3, "beta": 1.5, "gamma": 1.5}
    assert "3.000" in run("score", first, "--key", key)


def test_a_tie_is_refused_with_its_row(study):
    book, key = study
    tied = filled(book, "tied.xlsx", {"good": 1, "fair": 1, "=1+1": 3})
    with pytest.raises(BedsideError, match="row 3, Clarity: use each rank"):
        run("score", tied, "--key", key)


def test_an_unfilled_workbook_is_refused(study):
    with pytest.raises(BedsideError, match="no ranks"):
        run("score", study[0], "--key", study[1])
