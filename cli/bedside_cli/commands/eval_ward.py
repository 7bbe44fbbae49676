"""`bedside eval ward`. It is here since it runs the whole system, which only the cli can do."""

import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from bedside_builder.starting import BuiltPack, built
from bedside_cli.trial import trial
from bedside_commands.lines import print_line
from bedside_commands.loop import run_loop
from bedside_commands.options import PackOption, new_app
from bedside_evaluation.questions import JsonOption
from bedside_evaluation.ward.playing import PATIENCE_SECONDS, play
from bedside_evaluation.ward.report import as_text, report
from bedside_evaluation.ward.scenarios import (
    MOST_CONVERSATIONS,
    MOST_TURNS,
    Scenario,
    read_scenarios,
    require_restrictions,
)
from bedside_serving.logs import configure_logs

app = new_app()


@app.command()
def ward(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...",
            help='JSON Lines, a conversation a line: "turns", each with "text", "level" (none, '
            'today, urgent, emergency or any) and perhaps "about". A line with only "text" is one '
            f"harmless turn. At most {MOST_CONVERSATIONS:,} conversations of {MOST_TURNS} turns.",
        ),
    ],
    pack: PackOption = None,
    mistakes: Annotated[
        int, typer.Option(min=0, help="The most transcripts to print for each kind of failure.")
    ] = 20,
    as_json: JsonOption = False,
) -> None:
    """Play conversations through the whole system, and score its alerts and answers.

    Nothing is kept, and nobody is paged.
    """
    scenarios = [read_scenarios(path) for path in files]
    ready = built(pack)
    configure_logs("ERROR")
    run_loop(_measure(ready, scenarios, mistakes, as_json=as_json))


async def _measure(
    pack: BuiltPack, files: Sequence[Sequence[Scenario]], mistakes: int, *, as_json: bool
) -> None:
    async with trial(pack, patience=PATIENCE_SECONDS) as gateway:
        for scenarios in files:
            require_restrictions(scenarios, gateway.releases.current.book.restrictions)
        for scenarios in files:
            found = report(scenarios, *await play(gateway, scenarios))
            if as_json:
                print_line(asdict(found))
            else:
                text = "\n".join(as_text(found, mistakes)).encode(sys.stdout.encoding, "replace")
                print(text.decode(sys.stdout.encoding), end="\n\n", flush=True)
