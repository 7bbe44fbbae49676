"""Tells the operator of a fault in storage, which may be in the very store that keeps notices."""

import asyncio
import logging
import time

from bedside_alerts.contacts import Contacts
from bedside_alerts.paging.pages import notice_page
from bedside_alerts.paging.sending import Sender
from bedside_alerts.store.notices import TELL_AGAIN, raise_notice
from bedside_database import Database, DatabaseUnavailable, now

_log = logging.getLogger(__name__)


class Herald:
    def __init__(self, database: Database, contacts: Contacts, sender: Sender) -> None:
        self._database = database
        self._contacts = contacts
        self._sender = sender
        self._quiet_until: dict[str, float] = {}

    async def tell(self, about: str, detail: str) -> None:
        kind = "storage_fault"
        try:
            # A damaged store may take the notice and never give its page back.
            if not self._database.damage:
                return await self._database.write(
                    lambda c: raise_notice(
                        c, self._contacts, now(), kind=kind, detail=detail, about=about
                    )
                )
        except DatabaseUnavailable:
            pass
        if time.monotonic() < self._quiet_until.get(about, 0):
            return None
        _log.error("notice for the operator", extra={"kind": kind, "detail": detail})
        page = notice_page(kind, detail, now())
        sending = (self._sender.send(contact, page) for contact in self._contacts.operator)
        if not all(problems := await asyncio.gather(*sending)) or not problems:
            self._quiet_until[about] = time.monotonic() + TELL_AGAIN.total_seconds()
        return None

    async def watch_own_store(self) -> None:
        if self._database.damage:
            await self.tell("alerts", self._database.damage)
