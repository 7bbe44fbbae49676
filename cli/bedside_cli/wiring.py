"""The whole system in one process. A setting moves any one part out to its cluster form."""

import asyncio
import os
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bedside_alerts import server as alerts
from bedside_alerts.settings import AlertsSettings
from bedside_builder.starting import BuiltPack
from bedside_cli.services import SERVICES, create_service
from bedside_commands.data_folder import alerts_database_url, private_folder
from bedside_encoder.memory import VectorMemory
from bedside_encoder.yielding import YieldingEncoder
from bedside_events.settings import KafkaSettings
from bedside_gateway.assembly import Gateway, open_gateway
from bedside_gateway.identity.settings import AccessSettings
from bedside_gateway.identity.signing import local_keys
from bedside_gateway.settings import GatewaySettings
from bedside_serving.errors import BedsideError
from bedside_serving.server import serving
from bedside_serving.service import Service
from bedside_serving.settings import ServingSettings

_LOAD_SECONDS = 300


@dataclass(frozen=True, kw_only=True)
class Overrides:
    """Settings that take the place of the environment's, by field name."""

    gateway: Mapping[str, Any] = field(default_factory=dict)
    access: Mapping[str, Any] = field(default_factory=dict)
    alerts: Mapping[str, Any] = field(default_factory=dict)
    kafka: KafkaSettings | None = None


@asynccontextmanager
async def whole_system(
    pack: BuiltPack, data: Path, overrides: Overrides, *, console_url: str = ""
) -> AsyncIterator[Gateway]:
    """Runs each service that has no address as a gRPC server on loopback, and then a gateway."""
    private_folder(data)
    given = GatewaySettings.load(**overrides.gateway)
    kafka = overrides.kafka or KafkaSettings.load()
    access = AccessSettings.load(**{**_own_keys(data), **overrides.access})
    listener = ServingSettings.load(host="127.0.0.1", grpc_port=0)
    # The services ask for the same message's vector, from its screening to its review.
    shared = VectorMemory(pack.encoder, size=2048)
    gateway: Gateway | None = None
    building = YieldingEncoder(pack.encoder, lambda: bool(gateway and gateway.safety.busy))
    async with AsyncExitStack() as stack:
        services, addresses = [], {}
        for name in SERVICES:
            if getattr(given, f"{name}_address"):
                continue
            if name == "alerts":
                url = access.staff_url or access.public_url or console_url
                service = alerts.create(settings=_alerts(data, url, overrides), kafka=kafka)
            else:
                # A build's thousands of texts would only push the messages' vectors out.
                encoder = building if name == "builder" else shared
                service = create_service(name, pack.store, encoder)
            addresses[f"{name}_address"] = await stack.enter_async_context(
                serving(service, listener)
            )
            services.append(service)
        await asyncio.gather(*(_loaded(service, pack.release.id) for service in services))
        gateway = await stack.enter_async_context(
            open_gateway(
                given.model_copy(update=addresses),
                access_settings=access,
                kafka=kafka,
                tls=listener,
                store=pack.store,
                data=data,
            )
        )
        yield gateway


def _own_keys(data: Path) -> dict[str, str]:
    if os.environ.get(AccessSettings.variable("signing_keys")):
        return {}
    return {"signing_keys": local_keys(data)}


def _alerts(data: Path, console_url: str, overrides: Overrides) -> AlertsSettings:
    values: dict[str, Any] = {
        "require_urgent_contact": False,
        "database_url": alerts_database_url(data),
    }
    if console_url and not os.environ.get(AlertsSettings.variable("console_url")):
        values["console_url"] = console_url
    return AlertsSettings.load(**{**values, **overrides.alerts})


async def _loaded(service: Service, release_id: str) -> None:
    """Raises what keeps the service from loading the release, which would else only be logged."""
    if service.prepare is None:
        return
    try:
        async with asyncio.timeout(_LOAD_SECONDS):
            await service.prepare(release_id)
            while not service.ready():  # noqa: ASYNC110
                await asyncio.sleep(0.01)
    except TimeoutError:
        raise BedsideError(f"the {service.name} service did not become ready") from None
