"""Searches each release for the questions that had no answer, so that a gap closes by itself."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial

import grpc
from sqlalchemy import Connection

from bedside.retriever.v1 import retriever_pb2, retriever_pb2_grpc
from bedside_database import Database, DatabaseUnavailable, now
from bedside_gateway.conversations import gaps
from bedside_gateway.dialogue.inquiries import FOR_TEAM
from bedside_gateway.releases import Releases
from bedside_gateway.services.connections import Services
from bedside_gateway.services.messages import call
from bedside_serving.limits import MAX_TEXT_CHARACTERS

_REVIEWED_FOR = timedelta(days=90)
_BATCH = 10
_SURE = 0.6


class GapReview:
    """Gateways may do the same work, which does no harm."""

    def __init__(
        self,
        database: Database,
        services: Services,
        releases: Releases,
        unhurried: Callable[[], Awaitable[object]],
    ) -> None:
        self._database, self._releases, self._unhurried = database, releases, unhurried
        self._retriever = retriever_pb2_grpc.RetrieverServiceStub(services.retriever)
        self._release = ""
        self._reached: datetime | None = None
        """How far back this release has been searched. None once that is done."""
        self._woken, self._idle = asyncio.Event(), asyncio.Event()

    async def keep_reviewing(self, seconds: float) -> None:
        while True:
            self._woken.clear()
            with suppress(DatabaseUnavailable, grpc.aio.AioRpcError):
                while await self._round():
                    pass
            if not self._woken.is_set():
                self._idle.set()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), seconds)

    async def catch_up(self, seconds: float) -> None:
        """So that an editor who has just activated a release does not see its gaps still open."""
        if self._release != self._releases.current.id:
            self._idle.clear()
            self._woken.set()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._idle.wait(), seconds)

    async def _round(self) -> bool:
        """Whether there may be more to do."""
        if not (release := self._releases.current.id):
            return False
        if release != self._release:
            self._release, self._reached = release, now()
        query = partial(gaps.unchecked, release=release, since=now() - _REVIEWED_FOR, most=_BATCH)
        due = await self._database.read(partial(query, until=None))
        if not due and self._reached:
            due = await self._database.read(partial(query, until=self._reached))
            older = due[-1].at if due else None
        else:
            older = self._reached
        fits = [await self._fit(gap.question, release) for gap in due]

        def record(connection: Connection) -> None:
            for gap, fit in zip(due, fits, strict=True):
                gaps.checked(connection, gap, release, fit)

        if due:
            await self._database.write(record)
        self._reached = older
        return bool(due)

    async def _fit(self, question: str, release: str) -> str:
        await self._unhurried()
        request = retriever_pb2.SearchRequest(
            release=release, text=question[:MAX_TEXT_CHARACTERS], limit=1
        )
        began = asyncio.get_running_loop().time()
        found = await call(self._retriever.Search, request)
        # It takes at most half of one search's worth of the retriever.
        await asyncio.sleep(asyncio.get_running_loop().time() - began)
        if not (found.answerable and found.hits and found.confidence >= _SURE):
            return ""
        item = found.hits[0].item
        if not found.close_match:
            return "" if found.signs.for_team >= FOR_TEAM else item.id
        return gaps.WORDED + hashlib.sha256(item.answer.encode()).hexdigest()[:16]
