"""`bedside migrate`."""

import os
from typing import Annotated, Literal

import typer

from bedside_commands.data_folder import (
    ALERTS_DATABASE,
    DATA,
    DataOption,
    alerts_database_url,
    private_folder,
)
from bedside_commands.options import new_app

app = new_app()


@app.command()
def migrate(
    owner: Annotated[
        Literal["gateway", "alerts"] | None, typer.Argument(help="By default, both.")
    ] = None,
    data: DataOption = DATA,
) -> None:
    """Create or upgrade the databases. Safe to repeat, and to run beside the old version."""
    from bedside_alerts.store.tables import SCHEMA as ALERTS
    from bedside_gateway.schema import SCHEMA as GATEWAY
    from bedside_gateway.settings import GatewaySettings

    settings = GatewaySettings.load()
    for schema, url, configured in (
        (GATEWAY, settings.database_url(data), settings.gateway_database_url),
        (ALERTS, alerts_database_url(data), os.environ.get(ALERTS_DATABASE)),
    ):
        if owner in (None, schema.owner):
            if not configured:
                private_folder(data)
            where = "" if configured else f" (SQLite in {data})"
            print(f"{schema.owner}: at revision {schema.upgrade(url)}{where}")
