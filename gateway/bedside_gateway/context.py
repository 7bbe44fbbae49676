"""The parts of a running gateway, as routes receive them."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from bedside_database import Database
from bedside_gateway.access.control import Access
from bedside_gateway.conversations import Conversations
from bedside_gateway.delivery.relay import Relay
from bedside_gateway.duty import Roster
from bedside_gateway.live import Live
from bedside_gateway.releases import Releases
from bedside_gateway.services import Channels
from bedside_gateway.settings import GatewaySettings
from bedside_gateway.turns.pipeline import Pipeline
from bedside_gateway.turns.recent import Recent
from bedside_gateway.turns.recorder import Recorder
from bedside_gateway.turns.screening import Screener


@dataclass(frozen=True, kw_only=True)
class Context:
    settings: GatewaySettings
    database: Database
    channels: Channels
    access: Access
    releases: Releases
    roster: Roster
    conversations: Conversations
    pipeline: Pipeline
    screener: Screener
    recorder: Recorder
    recent: Recent
    relay: Relay
    live: Live

    async def forget(self, patient_id: str) -> None:
        """On erasure: drop what this gateway holds of a patient outside the database."""
        self.recent.forget(patient_id)
        await self.recorder.forget(patient_id)

    def ready(self) -> bool:
        """Stays true with the database or a service down: patients must still get help lines."""
        return not self.live.closed and (self.recorder.storing or self.recorder.spool.writable)


async def _context(request: Request) -> Context:
    context: Context = request.app.state.context
    return context


CurrentContext = Annotated[Context, Depends(_context)]
