"""A route names the parts of the gateway that it needs, and gets no others."""

import asyncio
from typing import Annotated, Any

from fastapi import Depends, Request

from bedside_database import Database
from bedside_gateway.settings import GatewaySettings


def provided(kind: type) -> Any:
    """A dependency that gives the running gateway's one part of this type."""

    async def part(request: Request) -> object:
        return request.app.state.parts[kind]

    return Depends(part)


CurrentDatabase = Annotated[Database, provided(Database)]
Stopping = Annotated[asyncio.Event, provided(asyncio.Event)]
"""Set when the gateway begins to stop, so that a long poll can let go."""
CurrentSettings = Annotated[GatewaySettings, provided(GatewaySettings)]
