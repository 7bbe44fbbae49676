"""`bedside review`."""

import asyncio
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from bedside_builder.starting import built
from bedside_commands.lines import Answerer, Line, answer_lines, print_line
from bedside_commands.options import PackOption, new_app
from bedside_reviewer.audit import Audit, record_of
from bedside_reviewer.opening import ExtractorOption, QaModelOption, open_reviewer
from bedside_reviewer.reviewer import Reviewer
from bedside_reviewer.schema import Exchange, LimitError
from bedside_serving.errors import BedsideError

app = new_app()

_TABLES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls")
_HEADINGS = {
    "id": ("id", "編號"),
    "title": ("title", "subject", "標題", "主旨"),
    "message": ("message", "patient message", "question", "query", "訊息", "消息", "問題", "提問"),
    "reply": ("reply", "nurse reply", "response", "answer", "回覆", "回复", "回答", "答覆", "答复"),
}


class Pair(Line):
    title: str | None = None
    message: str
    reply: str


@app.command()
def review(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="JSON Lines (- is standard input), CSV, TSV or XLSX."),
    ],
    pack: PackOption = None,
    extractor: ExtractorOption = None,
    qa_model: QaModelOption = None,
) -> None:
    """Print which questions of each "message" its "reply" answers, and what each sentence does.

    A summary of completeness goes to standard error.
    """
    audit = Audit()
    too_large = 0

    def answer(reviewer: Reviewer, pair: Pair) -> dict[str, object]:
        nonlocal too_large
        try:
            exchange = Exchange(title=pair.title or "", messages=(pair.message,), reply=pair.reply)
            analysis = loop.run(reviewer.review(exchange))
        except LimitError as error:
            too_large += 1
            return {"error": str(error)}
        audit.add(analysis)
        return record_of(analysis)

    def start() -> Answerer[Pair]:
        found = built(pack)
        reviewer = open_reviewer(found.release, found.encoder, extractor, qa_model)
        return lambda pairs: (answer(reviewer, pair) for pair in pairs)

    with asyncio.Runner() as loop:
        try:
            if file.suffix.lower() in _TABLES:
                rows = list(_rows(file))
                records = start()([pair for _, pair in rows])
                for (place, _), record in zip(rows, records, strict=True):
                    print_line({**place, **record})
            else:
                answer_lines(file, Pair, start)
        finally:
            if audit:
                print(audit.summary(), file=sys.stderr)
    if too_large:
        raise BedsideError(f'{too_large} pair(s) were too large; each has an "error" in the output')


def _rows(file: Path) -> Iterator[tuple[dict[str, object], Pair]]:
    """Each row's place in the file, and its pair."""
    from bedside_sheets import find_header, read_tables

    tables = read_tables(file)
    headers = [find_header(one, _HEADINGS, required=("message", "reply")) for one in tables]
    if not any(headers):
        raise BedsideError(f'{file} has no header row with the columns "message" and "reply"')
    for table, header in zip(tables, headers, strict=True):
        if not header:
            print(f"Skipped {table.name}: it has no message and reply columns.", file=sys.stderr)
            continue
        for number, cells in header.records(table):
            place: dict[str, object] = {"row": number}
            if len(tables) > 1:
                place["sheet"] = table.name
            if "id" in cells:
                place["id"] = cells["id"]
            yield place, Pair.model_validate(cells)
