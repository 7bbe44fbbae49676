"""`bedside eval check-ins`. It is here since it runs the whole system."""

from dataclasses import asdict
from typing import Annotated

import typer

from bedside_builder.starting import BuiltPack, built
from bedside_cli.trial import trial
from bedside_commands.lines import print_line
from bedside_commands.loop import run_loop
from bedside_commands.options import PackOption, new_app
from bedside_evaluation.check_ins.courses import courses
from bedside_evaluation.check_ins.living import live
from bedside_evaluation.check_ins.scoring import score
from bedside_evaluation.questions import JsonOption
from bedside_evaluation.ward.playing import PATIENCE_SECONDS
from bedside_serving.logs import configure_logs

app = new_app()


@app.command()
def check_ins(
    pack: PackOption = None,
    patients: Annotated[int, typer.Option(min=1, max=500)] = 200,
    days: Annotated[int, typer.Option(min=21, max=84)] = 42,
    seed: int = 1,
    as_json: JsonOption = False,
) -> None:
    """Take invented patients through weeks of check-ins, and count what a nurse saw in time.

    Fails if a decline, silence or crisis was not seen, or over 5% of steady check-ins alerted.
    """
    ready = built(pack)
    configure_logs("ERROR")
    run_loop(_measure(ready, patients, days, seed, as_json=as_json))


async def _measure(pack: BuiltPack, patients: int, days: int, seed: int, *, as_json: bool) -> None:
    async with trial(pack, patience=PATIENCE_SECONDS) as gateway:
        found = score(await live(gateway, courses(patients, days=days, seed=seed), days=days))
    if as_json:
        print_line(asdict(found))
    else:
        print("\n".join(found.lines()))
    if not found.holds:
        raise typer.Exit(1)
