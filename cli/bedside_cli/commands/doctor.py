"""`bedside doctor`."""

import logging
from collections import Counter
from functools import partial
from typing import Annotated, Literal

import typer

from bedside_cli.commands.run import Name
from bedside_cli.services import SERVICES
from bedside_commands.data_folder import DATA, DataOption
from bedside_commands.options import new_app
from bedside_doctor.findings import Check
from bedside_doctor.plan import checks, is_remote
from bedside_doctor.variables import variables
from bedside_serving.errors import BedsideError

Process = Literal["serve", Name]

app = new_app()


@app.command()
def doctor(
    process: Annotated[
        Process | None,
        typer.Argument(
            metavar="[SERVICE]",
            help="Whose variables these are. By default, the gateway's if every service has an "
            "address, and otherwise those of `bedside serve`.",
        ),
    ] = None,
    page: Annotated[bool, typer.Option("--page", help="Send every contact a test page.")] = False,
    port: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=65535, help="That of `bedside serve`.")
    ] = None,
    data: DataOption = DATA,
) -> None:
    """Check an installation, and say what to fix. A failure gives exit status 1.

    Run it with the variables of the process to check; in a cluster, in the gateway's pod.
    """
    process = process or ("gateway" if all(map(is_remote, SERVICES)) else "serve")
    if page and process not in ("serve", "gateway", "alerts"):
        raise BedsideError("--page works where the gateway or the alerts service runs")
    # The libraries would log the same failures again, with tracebacks.
    logging.disable()
    try:
        levels = _report(Check("settings", partial(variables, needs_keys=process == "gateway")))
        if levels["FAIL"]:
            print("\nMend the settings first: the other checks depend on them.")
            raise typer.Exit(1)
        for check in checks(process, SERVICES, data, port, page=page):
            levels += _report(check)
    finally:
        logging.disable(logging.NOTSET)
    print(f"\nChecked {process}: {levels['FAIL']} to fix, {levels['warn']} to look at.")
    raise typer.Exit(1 if levels["FAIL"] else 0)


def _report(check: Check) -> Counter[str]:
    levels: Counter[str] = Counter()
    for finding in check.findings():
        print(f"{finding.level:<6}{check.name:<18}{finding.text}", flush=True)
        if finding.fix:
            print(f"{'':<24}{finding.fix}", flush=True)
        levels[finding.level] += 1
    return levels
