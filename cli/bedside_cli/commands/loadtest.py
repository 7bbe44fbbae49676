"""`bedside loadtest`."""

import json
import os
import resource
import secrets
import sys
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from bedside_commands.loop import run_loop
from bedside_commands.options import PackOption, new_app
from bedside_loadtest.gateway import KEY_COMMAND, GatewayTarget
from bedside_loadtest.plot import latency_plot
from bedside_loadtest.report import Objectives, as_text, missed, summarise
from bedside_loadtest.running import Plan, run_load
from bedside_loadtest.safety import SafetyTarget
from bedside_loadtest.target import Target, is_loopback
from bedside_loadtest.texts import unique_texts
from bedside_packs.pack import STARTER, Pack
from bedside_serving.channels import open_channel
from bedside_serving.errors import BedsideError
from bedside_serving.settings import TlsSettings

MOST_MESSAGES = 500_000
KEY = "BEDSIDE_LOADTEST_KEY"
_SAFETY = "127.0.0.1:50051"
_OPEN_FILES = 8192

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
        async with _gateway(gateway, staff, name) if gateway else _safety(address) as target:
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


def check_address(address: str, *, http: bool, remote: bool) -> None:
    """Reads the spelling and connects to nothing."""
    form = "an http:// or https:// address" if http else "HOST:PORT"
    try:
        parts = urlsplit(address if http else f"//{address}")
        sound = parts.scheme in ("http", "https") if http else parts.port and not parts.path
        sound = sound and parts.port != 0 and address.isascii() and address.isprintable()
    except ValueError:
        raise BedsideError(f"the target must be {form}") from None
    if not (sound and parts.hostname) or "@" in parts.netloc or parts.query or parts.fragment:
        raise BedsideError(f"the target must be {form}")
    if not (remote or is_loopback(parts.hostname)):
        raise BedsideError(
            f"{parts.hostname} is not loopback; if it is yours to load, add --remote"
        )


@asynccontextmanager
async def _safety(address: str) -> AsyncIterator[Target]:
    async with open_channel(address, TlsSettings.load()) as channel:
        yield SafetyTarget(channel, address)


@asynccontextmanager
async def _gateway(url: str, staff_url: str, run: str) -> AsyncIterator[Target]:
    key = os.environ.get(KEY, "").strip()
    if not (key.startswith("bsk_") and key.isascii() and key.isprintable()):
        raise BedsideError(f"set {KEY} to the key that `{KEY_COMMAND}` prints")
    # Every unanswered message holds a connection.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, _OPEN_FILES)), hard))
    target = GatewayTarget(url=url, staff_url=staff_url or url, key=key, run=run)
    async with aclosing(target):
        yield target


def _write(path: Path | None, content: str) -> None:
    try:
        if path:
            path.write_text(content, encoding="utf-8")
    except OSError as error:
        raise BedsideError(f"cannot write {path}: {error.strerror}") from None
