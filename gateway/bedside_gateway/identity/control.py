"""The parts of access control, put together."""

import asyncio
from contextlib import suppress

from bedside_database import Database, DatabaseUnavailable
from bedside_gateway.identity.audit import Audit
from bedside_gateway.identity.keys import Keys
from bedside_gateway.identity.limits import Limits
from bedside_gateway.identity.links import Links
from bedside_gateway.identity.metrics import REVOCATIONS_READ
from bedside_gateway.identity.oidc import Provider
from bedside_gateway.identity.sessions import Describe, Sessions
from bedside_gateway.identity.settings import AccessSettings
from bedside_gateway.identity.signing import Signer
from bedside_serving.background import Job


class Access:
    def __init__(self, database: Database, settings: AccessSettings, describe: Describe) -> None:
        self.database = database
        self.settings = settings
        self.signer = Signer(settings.signing_keys.get_secret_value())
        self.sessions = Sessions(database, self.signer, settings, describe)
        self.links = Links(database, self.sessions, settings)
        self.keys = Keys(database)
        self.audit = Audit(database)
        self.limits = Limits(settings)
        self.provider = Provider(settings)
        self.background: list[Job] = [self._follow_revocations]

    async def refresh(self) -> None:
        """Call before serving. With the database down, what was last read stays in force."""
        with suppress(DatabaseUnavailable):
            await self.sessions.refresh()
            await self.keys.refresh()
            REVOCATIONS_READ.set_to_current_time()

    async def _follow_revocations(self) -> None:
        while True:
            await self.refresh()
            await asyncio.sleep(self.settings.revocation_seconds)
