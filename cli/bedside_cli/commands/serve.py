"""`bedside serve`."""

import asyncio
from contextlib import AbstractAsyncContextManager
from typing import Annotated

import typer

from bedside_builder.starting import built, served
from bedside_cli.demo import demonstration
from bedside_cli.wiring import Overrides, whole_system
from bedside_commands.data_folder import DATA, DataOption, private_folder
from bedside_commands.loop import run_loop, settled
from bedside_commands.options import PackOption, new_app
from bedside_database import DatabaseUnavailable
from bedside_gateway.assembly import Gateway
from bedside_gateway.local import sign_in_links
from bedside_gateway.server import Sockets, bound, listening
from bedside_gateway.settings import GatewaySettings
from bedside_serving import tracing
from bedside_serving.background import stop_signal
from bedside_serving.logs import configure_logs
from bedside_serving.settings import ServingSettings

app = new_app()


@app.command()
def serve(
    pack: PackOption = None,
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="By default, 8080.")
    ] = None,
    data: DataOption = DATA,
    demo: Annotated[
        bool,
        typer.Option(
            "--demo",
            help="Open on a ward of invented patients. Nothing is kept, and nobody is paged.",
        ),
    ] = False,
) -> None:
    """Run everything on this machine, and print links to sign in with."""
    serving = ServingSettings.load()
    chosen = {} if port is None else {"http_port": port}
    with tracing.exporting("serve"), bound(serving.host, GatewaySettings.load(**chosen)) as sockets:
        if demo:
            system = demonstration(built(pack))
        else:
            private_folder(data)
            ready = served(pack, data)
            system = whole_system(ready, data, Overrides(), console_url=sockets.staff_url)
        configure_logs(serving.log_level)
        run_loop(_serve(system, sockets, serving.shutdown_grace_seconds))


async def _serve(
    system: AbstractAsyncContextManager[Gateway], sockets: Sockets, grace: float
) -> None:
    async with system as gateway, listening(gateway, sockets, grace=grace):
        stopping = asyncio.create_task(stop_signal())
        print(await _greeting(gateway, sockets), flush=True)
        with settled():
            await stopping


async def _greeting(gateway: Gateway, sockets: Sockets) -> str:
    lines = [f"Bedside is ready at {sockets.patient_url}", ""]
    staff_url = sockets.staff_url if sockets.staff else None
    try:
        links = await sign_in_links(gateway.access, sockets.patient_url, staff_url)
        lines += [f"  {label + ':':<20}{link}" for label, link in links.items()]
        lines += ["", "Each link works once; starting again prints new ones. Ctrl-C stops."]
    except DatabaseUnavailable as error:
        lines.append(f"No sign-in links could be made: {error}")
    if fault := gateway.recorder.fault:
        lines += [
            "",
            f"STORAGE NEEDS A PERSON: {fault}.",
            "Patients get help lines, and crises page.",
        ]
    if gateway.settings.demo:
        lines.append("This is a demo: every patient is invented, and nothing is kept.")
    if notice := gateway.releases.current.book.notice("en"):
        lines.append(notice)
    return "\n".join(lines)
