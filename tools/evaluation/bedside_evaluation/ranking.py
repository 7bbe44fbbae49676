"""`bedside eval ranking`: the workbook that raters fill in, and its scores."""

import json
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation
from pydantic import Field, ValidationError

from bedside_commands.lines import Line, read_lines
from bedside_commands.options import new_app
from bedside_evaluation.blinding import CRITERIA, Blinded, Key, Rating, blind, score
from bedside_serving.errors import BedsideError
from bedside_sheets import find_header, read_tables
from bedside_text import fold

app = new_app()

_MAX_CELL_CHARACTERS = 32_000
_CODE = "Code"
_INSTRUCTION = (
    "For each question, rank its answers on each criterion: 1 is best, with no ties. "
    "請就每個問題，依各項標準為回答排名：1 為最佳，不可同名次。"
)

KeyOption = Annotated[Path, typer.Option(help="The file that names each answer's system.")]


class _AnswerLine(Line):
    question: str = Field(min_length=1, max_length=_MAX_CELL_CHARACTERS)
    answer: str = Field(min_length=1, max_length=_MAX_CELL_CHARACTERS)


@app.command("write")
def write(
    files: Annotated[
        list[Path],
        typer.Argument(help="For each system, JSON Lines of question and answer, named after it."),
    ],
    out: Annotated[Path, typer.Option(help="The workbook for the raters.")],
    key: KeyOption,
    seed: Annotated[int | None, typer.Option(help="Makes the order repeatable.")] = None,
) -> None:
    """Write a blinded workbook from several systems' answers to the same questions."""
    if len({path.stem for path in files}) < len(files):
        raise BedsideError("two files have the same name, and the name stands for the system")
    for path in (out, key):
        if path.exists():
            raise BedsideError(f"{path} exists; a study under way would be lost with it")
    answers = {path.stem: _answers(path) for path in files}
    rows, codes = blind(answers, seed=secrets.randbits(64) if seed is None else seed)
    try:
        _workbook(rows, systems=len(files)).save(out)
        key.write_text(codes.model_dump_json(indent=1), encoding="utf-8")
    except OSError as error:
        raise BedsideError(f"cannot write {error.filename} ({error.strerror})") from None
    print(f"Give each rater a copy of {out}. Keep {key} from them.")


@app.command("score")
def score_workbooks(
    files: Annotated[list[Path], typer.Argument(help="One filled-in workbook for each rater.")],
    key: KeyOption,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Print each system's mean points on the five criteria."""
    try:
        codes = Key.model_validate_json(key.read_bytes())
    except (OSError, ValidationError):
        raise BedsideError(f"{key} is not a key written by `bedside eval ranking write`") from None
    scores = score(codes, [_ratings(path) for path in files])
    if as_json:
        means = {name: {s: mean for s, (mean, _) in row.items()} for name, row in scores.items()}
        print(json.dumps(means, ensure_ascii=False))
        return
    systems = sorted(codes.questions[0].values())
    print(f"{'Criterion':<18}" + "".join(f"{name:>14}" for name in [*systems, "rankings"]))
    for criterion, row in scores.items():
        cells = "".join(f"{row[name][0]:>14.3f}" if row else f"{'-':>14}" for name in systems)
        print(f"{criterion:<18}{cells}{row[systems[0]][1] if row else 0:>14}")


def _answers(path: Path) -> dict[str, str]:
    lines = read_lines(path, _AnswerLine)
    answers = {line.question.strip(): line.answer for line in lines}
    if len(answers) < len(lines):
        raise BedsideError(f"{path} answers a question more than once")
    return answers


def _workbook(rows: Sequence[Blinded], *, systems: int) -> Workbook:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "Ranking"
    sheet.append([_INSTRUCTION])
    sheet.append([_CODE, "Question", "Answer", *CRITERIA])
    for heading, width in zip(sheet[2], (12, 36, 80, *[18] * len(CRITERIA)), strict=True):
        heading.font = Font(bold=True)
        sheet.column_dimensions[heading.coordinate[0]].width = width
    for at, row in enumerate(rows):
        for column, text in enumerate((row.code, row.question, row.answer), 1):
            cell = sheet.cell(at + 3, column, ILLEGAL_CHARACTERS_RE.sub(" ", text))
            cell.data_type = "s"  # Or an answer that starts with "=" would run as a formula.
            cell.alignment = Alignment(wrap_text=True, vertical="top")
            if at // systems % 2:
                cell.fill = PatternFill("solid", fgColor="EEF3F2")
    ranks = DataValidation("whole", "1", str(systems), operator="between", showErrorMessage=True)
    ranks.add(f"D3:H{len(rows) + 2}")
    sheet.add_data_validation(ranks)
    sheet.freeze_panes = "D3"
    return book


def _ratings(path: Path) -> list[Rating]:
    columns = {name: (name,) for name in (_CODE, *CRITERIA)}
    for table in read_tables(path):
        if header := find_header(table, columns, required=tuple(columns)):
            return [
                Rating(
                    f"{path}, row {number}",
                    cells.get(_CODE, "").strip(),
                    [fold(cells.get(name, "")).strip().removesuffix(".0") for name in CRITERIA],
                )
                for number, cells in header.records(table)
            ]
    raise BedsideError(f"{path} has no sheet with the columns {', '.join(columns)}")
