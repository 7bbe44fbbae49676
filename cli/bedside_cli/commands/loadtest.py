"""`bedside loadtest`."""

import json
import os
import secrets
import sys
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from bedside_commands.loop import run_loop
from bedside_commands.options import PackOption, new_app
from bedside_loadtest.connecting import KEY, check_address, open_gateway, open_safety
from bedside_loadtest.plot import latency_plot
from bedside_loadtest.report import Objectives, as_text, missed, summarise
from bedside_loadtest.running import Plan, run_load
from bedside_loadtest.texts import unique_texts
from bedside_packs.pack import STARTER, Pack
from bedside_serving.errors import BedsideError

MOST_MESSAGES = 500_000
_SAFETY = "127.0.0.1:50051"

app = new_app()


@app.command()
def loadtest(
    safety: Annotated[
        str, typer.Option(metavar="HOST:PORT", help=f"The safety service. By default, {_SAFETY}.")
    ] = "",
    gateway: Annotated[
        str,
        typer.Option(metavar="URL", help=f"Test the whole path instead, with the key in {KEY}."),
    ] = "",
    staff: Annotated[
        str, typer.Option(metavar="URL", help="The staff routes, if they have their own address.")
    ] = "",
    remote: Annotated[bool, typer.Option("--remote", help="Allow a target off loopback.")] = False,
    rate: Annotated[float, typer.Option(min=0.1, max=10_000, help="Messages a second.")] = 10,
    seconds: Annotated[float, typer.Option("--seconds", "--duration", min=1, max=3600)] = 10,
    crisis_share: Annotated[float, typer.Option(min=0, max=1, help="Of the messages.")] = 0.1,
    pack: PackOption = None,
    compare: Annotated[
        int, typer.Option(min=1, max=MOST_MESSAGES, help="Verdicts to check again at rest.")
    ] = 300,
    settle: Annotated[
        float, typer.Option(min=1, max=600, help="Seconds to wait for recovery, and for events.")
    ] = 60,
    p99: Annotated[
        float | None,
        typer.Option(min=0, help="Objective in ms. By default 250, or 1000 for the whole path."),
    ] = None,
    alert_p99: Annotated[float, typer.Option(min=0, help="Objective in ms, to the alert.")] = 2000,
    shed: Annotated[float, typer.Option(min=0, max=1, help="The share that may be shed.")] = 0,
    json_file: Annotated[
        Path | None, typer.Option("--json", metavar="FILE", help="Write the report here too.")
    ] = None,
    plot: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw latency as SVG.")] = None,
) -> None:
    """Send unique synthetic messages at a fixed rate. Exits 1 if an objective is missed."""
    if rate * seconds > MOST_MESSAGES:
        raise BedsideError(f"--rate times --seconds may be at most {MOST_MESSAGES:,} messages")
    if gateway and safety:
        raise BedsideError("give --safety or --gateway, not both")
    if staff and not gateway:
        raise BedsideError("--staff goes with --gateway")
    address = gateway or safety or _SAFETY
    for each in filter(None, (address, staff)):
        check_address(each, http=bool(gateway), remote=remote)
    for path in filter(None, (json_file, plot)):
        if path.is_dir() or not os.access(path.parent, os.W_OK):
            raise BedsideError(f"cannot write {path}; name a file in a folder that exists")
    plan = Plan(rate=rate, seconds=seconds, compare=compare, settle_seconds=settle)
    objectives = Objectives(
        p99_ms=(1000 if gateway else 250) if p99 is None else p99,
        shed_share=shed,
        alert_p99_ms=alert_p99,
    )
    name = f"load-{secrets.token_hex(4)}"
    texts = unique_texts(
        Pack(pack or STARTER), crisis_share=crisis_share, first_number=secrets.randbelow(10**6)
    )

    async def test() -> None:
        opened = open_gateway(gateway, staff, name) if gateway else open_safety(address)
        async with opened as target:
            run = await run_load(target, plan, texts, partial(print, file=sys.stderr))
        report = summarise(run, target=address, name=name)
        misses.extend(missed(report, objectives))
        verdict = [f"MISSED: {miss}" for miss in misses] or ["Every objective was met."]
        print(as_text(report), "", *verdict, sep="\n")
        whole = asdict(report) | {"objectives": asdict(objectives), "missed": misses}
        _write(json_file, json.dumps(whole, indent=2) + "\n")
        _write(plot, latency_plot(run, f"{address}, {rate:g} messages a second"))

    misses: list[str] = []
    run_loop(test())
    raise typer.Exit(bool(misses))


def _write(path: Path | None, content: str) -> None:
    try:
        if path:
            path.write_text(content, encoding="utf-8")
    except OSError as error:
        raise BedsideError(f"cannot write {path}: {error.strerror}") from None
