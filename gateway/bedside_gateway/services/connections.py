"""The gateway's channels to the services."""

from dataclasses import dataclass, fields
from typing import Annotated, Self

import grpc

from bedside_gateway.api.parts import provided
from bedside_gateway.settings import GatewaySettings
from bedside_serving.channels import open_channel
from bedside_serving.errors import BedsideError
from bedside_serving.settings import TlsSettings


@dataclass(frozen=True, kw_only=True)
class Services:
    safety: grpc.aio.Channel
    retriever: grpc.aio.Channel
    clarifier: grpc.aio.Channel
    generator: grpc.aio.Channel
    reviewer: grpc.aio.Channel
    alerts: grpc.aio.Channel
    builder: grpc.aio.Channel

    @classmethod
    def open(cls, settings: GatewaySettings, tls: TlsSettings) -> Self:
        """Connects on first use. Raises `BedsideError` if a service has no address."""
        targets = {field.name: getattr(settings, f"{field.name}_address") for field in fields(cls)}
        if unset := [settings.variable(f"{name}_address") for name in targets if not targets[name]]:
            raise BedsideError(
                f"the gateway must know where the services are: set {', '.join(unset)}"
            )
        return cls(**{name: open_channel(target, tls) for name, target in targets.items()})

    async def close(self) -> None:
        for field in fields(self):
            await getattr(self, field.name).close()


CurrentServices = Annotated[Services, provided(Services)]
