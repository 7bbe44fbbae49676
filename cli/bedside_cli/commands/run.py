"""`bedside run`. Imports are late, so that each process holds only its own service."""

import asyncio
import logging
from pathlib import Path
from typing import Annotated, Literal

import typer

from bedside_cli.services import create_service
from bedside_commands.data_folder import DATA, DataOption, private_folder
from bedside_commands.loop import run_loop, settled
from bedside_commands.options import new_app
from bedside_serving import tracing
from bedside_serving.background import stop_signal
from bedside_serving.logs import configure_logs
from bedside_serving.probes import probes
from bedside_serving.server import run as run_service
from bedside_serving.settings import ServingSettings

Name = Literal[
    "gateway",
    "safety",
    "retriever",
    "clarifier",
    "generator",
    "reviewer",
    "alerts",
    "builder",
    "worker",
]

app = new_app()
_log = logging.getLogger(__name__)


@app.command()
def run(service: Annotated[Name, typer.Argument()], data: DataOption = DATA) -> None:
    """Run one service until SIGTERM. Its settings come from BEDSIDE_* variables."""
    settings = ServingSettings.load()
    configure_logs(settings.log_level)
    if service == "worker":
        from bedside_builder import worker

        worker.run()
        return
    with tracing.exporting(service):
        if service == "gateway":
            run_loop(_gateway(settings, data))
        else:
            run_loop(_service(service, settings, data))


async def _service(name: str, settings: ServingSettings, data: Path) -> None:
    if name == "alerts":
        from bedside_alerts.server import create

        await run_service(create(), settings)
        return
    from bedside_builder.starting import service_store
    from bedside_encoder import EncoderError, open_encoder

    encoder = None
    if name not in ("clarifier", "generator"):
        try:
            encoder = open_encoder()
        except EncoderError:
            if name != "safety":
                raise
            _log.exception("no encoder, so only cues and rules will screen")
    store = service_store(name, encoder, data)
    await run_service(create_service(name, store, encoder), settings)


async def _gateway(serving: ServingSettings, data: Path) -> None:
    from bedside_events.settings import KafkaSettings
    from bedside_gateway.assembly import open_gateway
    from bedside_gateway.identity.settings import AccessSettings
    from bedside_gateway.server import bound, listening
    from bedside_gateway.settings import GatewaySettings
    from bedside_releases.store import open_store

    settings, access = GatewaySettings.load(), AccessSettings.load()
    if not (settings.gateway_database_url and settings.spool_dir):
        private_folder(data)
    stopping = asyncio.create_task(stop_signal())
    opening = open_gateway(
        settings,
        access_settings=access,
        kafka=KafkaSettings.load(),
        tls=serving,
        store=open_store(data),
        data=data,
    )
    with bound(serving.host, settings) as sockets:
        async with (
            opening as gateway,
            probes(
                host=serving.host,
                port=serving.metrics_port,
                ready=lambda: gateway.ready() and not stopping.done(),
            ),
            listening(gateway, sockets, grace=serving.shutdown_grace_seconds),
        ):
            _log.info("serving", extra={"service": "gateway", "address": sockets.patient_url})
            with settled():
                await stopping
            await asyncio.sleep(serving.drain_seconds)
