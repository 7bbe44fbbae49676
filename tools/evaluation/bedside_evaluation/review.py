"""`bedside eval review`."""

import asyncio
import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from bedside_builder.starting import built
from bedside_commands.lines import read_lines
from bedside_commands.options import PackOption, new_app
from bedside_evaluation.questions import JsonOption
from bedside_reviewer.opening import ExtractorOption, QaModelOption, open_reviewer
from bedside_reviewer.scoring.annotations import read_posts
from bedside_reviewer.scoring.completeness import Outcome, Pair, score_pairs
from bedside_reviewer.scoring.figures import Figures
from bedside_reviewer.scoring.tasks import score_tasks
from bedside_serving.errors import BedsideError

app = new_app()


@app.command()
def review(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...",
            help="Annotated posts in the paper's layout (.json), or labelled pairs (.jsonl).",
        ),
    ],
    pack: PackOption = None,
    extractor: ExtractorOption = None,
    qa_model: QaModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Score the seven tasks on annotated posts, and completeness on labelled pairs."""
    posts = [post for file in files if file.suffix.lower() == ".json" for post in read_posts(file)]
    pairs = [
        pair for file in files if file.suffix.lower() != ".json" for pair in read_lines(file, Pair)
    ]
    if not posts and not pairs:
        raise BedsideError("there is nothing to score: the files are empty")
    found = built(pack)
    measured = open_reviewer(found.release, found.encoder, extractor, qa_model).extractor()
    with asyncio.Runner() as loop:
        tasks = loop.run(score_tasks(measured, posts)) if posts else {}
        outcome = loop.run(score_pairs(measured, pairs)) if pairs else None
    if as_json:
        scores = {task: asdict(figures) for task, figures in tasks.items()}
        print(json.dumps({"tasks": scores, "completeness": outcome and asdict(outcome)}))
        return
    if tasks:
        _print_tasks(tasks)
    if outcome:
        _print_outcome(outcome)


def _print_tasks(tasks: dict[str, Figures]) -> None:
    print(f"{'Task':<24}{'Precision':>10}{'Recall':>10}{'F1':>10}{'Gold':>8}")
    for task, found in tasks.items():
        cells = [
            f"{x:.3f}" if found.support else "-" for x in (found.precision, found.recall, found.f1)
        ]
        print(f"{task:<24}{''.join(cell.rjust(10) for cell in cells)}{found.support:>8}")


def _print_outcome(outcome: Outcome) -> None:
    for name, part, whole in (
        ("Unanswered questions found", outcome.unanswered_found, outcome.unanswered),
        ("Answered, called unanswered", outcome.answered_called_unanswered, outcome.answered),
        ("Questions not extracted", outcome.not_extracted, outcome.answered + outcome.unanswered),
    ):
        print(f"{name:<30}{part} of {whole}" + (f" ({part / whole:.1%})" if whole else ""))
