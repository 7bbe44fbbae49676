import json

import openpyxl
import pytest
from typer.testing import CliRunner

from bedside_cli.commands import review
from bedside_evaluation import review as evaluation

MESSAGE, REPLY = "Can I shower? When is my scan?", "You can shower today."

pytestmark = pytest.mark.usefixtures("starter_built")


def run(command, *arguments):
    result = CliRunner().invoke(command.app, list(map(str, arguments)))
    return result, [json.loads(line) for line in result.stdout.splitlines()]


def test_each_line_gets_one_line_and_the_summary_goes_to_standard_error(tmp_path):
    pairs = [{"message": "x" * 20_001, "reply": ""}, {}, {"message": MESSAGE, "reply": REPLY}]
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, pairs)))
    result, (large, empty, good) = run(review, tmp_path / "in.jsonl")
    assert "the limit is 20,000" in large["error"] and "message" in empty["error"]
    assert [(q["start"], q["answered"]) for q in good["questions"]] == [(0, True), (14, False)]
    assert good["units"][0]["answers"] == [{"id": 1, "value": "yes"}]
    assert "1 (50.0%)" in result.stderr and result.exit_code


@pytest.mark.parametrize("name", ["export.csv", "export.xlsx"])
def test_a_spreadsheet_export_is_reviewed_row_by_row(tmp_path, name):
    rows = [["Ward 5"], ["ID", "訊息", "回覆"], ["a", MESSAGE, REPLY], ["b", "Can I drive?", ""]]
    if name.endswith("csv"):
        (tmp_path / name).write_text("\r\n".join(map(",".join, rows)), encoding="utf-8-sig")
    else:
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(tmp_path / name)
    result, lines = run(review, tmp_path / name)
    found = [(line["row"], line["id"], line["completeness"]["unanswered"]) for line in lines]
    assert found == [(3, "a", [2]), (4, "b", [1])]
    assert "2 (66.7%)" in result.stderr


def test_a_spreadsheet_without_the_columns_is_refused(tmp_path):
    (tmp_path / "export.csv").write_text("name,ward\nLin,5\n")
    assert '"message" and "reply"' in str(run(review, tmp_path / "export.csv")[0].exception)


def test_labelled_pairs_are_scored(tmp_path):
    labels = [{"about": "shower", "answered": False}, {"about": "scan", "answered": False}]
    pair = {"message": MESSAGE, "reply": REPLY, "questions": labels}
    (tmp_path / "pairs.jsonl").write_text(json.dumps(pair))
    _, [figures] = run(evaluation, tmp_path / "pairs.jsonl", "--json")
    found = figures["completeness"]
    assert (found["unanswered"], found["unanswered_found"]) == (2, 1)
