"""Which release new turns use. It changes only once the services hold the new one."""

import asyncio
import logging
from dataclasses import dataclass
from typing import Annotated

import grpc

from bedside.releases.v1 import releases_pb2, releases_pb2_grpc
from bedside_gateway import metrics
from bedside_gateway.api.parts import provided
from bedside_gateway.dialogue import Phrasebook
from bedside_gateway.services.connections import Services
from bedside_packs.checks import read_canary
from bedside_releases.release import Release, ReleaseError
from bedside_releases.shelf import Shelf
from bedside_releases.store import ReleaseStore
from bedside_serving.channels import call_metadata
from bedside_serving.errors import BedsideError

_log = logging.getLogger(__name__)
_PREPARE_SECONDS = 120
_OPTIONAL_SECONDS = 5
_START_SECONDS = 5
# Calls go to each replica in turn. One that these miss loads the release when first asked for it.
_PREPARE_CALLS = 4


@dataclass(frozen=True)
class Current:
    id: str
    """Empty while the built-in wording stands in; the services then use their own release."""
    book: Phrasebook
    canary: str = ""


class Releases:
    def __init__(
        self, store: ReleaseStore, channels: Services, *, poll_seconds: float, region: str | None
    ) -> None:
        self._shelf = Shelf(store, _load, poll_seconds=poll_seconds)
        self._channels = channels
        self._poll_seconds = poll_seconds
        self._reported = ""
        self._region = region
        self._current: Current | None = None
        self.background = [self._shelf.follow, self._follow]

    @property
    def current(self) -> Current:
        assert self._current, "not started"
        return self._current

    async def start(self) -> None:
        """Take the active release's wording if it can be had soon. Never raises for the store."""
        try:
            async with asyncio.timeout(_START_SECONDS):
                await self._shelf.refresh()
        except (BedsideError, TimeoutError):
            _log.warning("starting without the active release")
        if self._shelf.ready():
            self._use(self._shelf.current())
        else:
            self._use(Current("", await asyncio.to_thread(Phrasebook.builtin, self._region)))

    async def prepared(self, release_id: str) -> Current:
        """Any release, once the services hold it. Raises `BedsideError`."""
        if release_id == self.current.id:
            return self.current
        wanted = await self._shelf.get(release_id)
        await self._prepare_all(release_id)
        return wanted

    async def _follow(self) -> None:
        while True:
            await self._catch_up()
            await asyncio.sleep(self._poll_seconds / 4)

    async def _catch_up(self) -> None:
        if self._shelf.current_id == self.current.id:
            metrics.RELEASE_BEHIND.set(not self.current.id)
            return
        wanted = self._shelf.current()
        metrics.RELEASE_BEHIND.set(1)
        try:
            # With no release yet there is nothing to keep serving, and the help lines matter most.
            if self.current.id:
                await self._prepare_all(wanted.id)
        except ReleaseError as error:
            if str(error) != self._reported:
                self._reported = str(error)
                _log.error("release not switched", extra={"cause": self._reported})
            await asyncio.sleep(self._poll_seconds)
            return
        self._use(wanted)

    def _use(self, wanted: Current) -> None:
        self._current = wanted
        metrics.RELEASE.clear()
        metrics.RELEASE.labels(wanted.id or "none").set(1)
        metrics.RELEASE_BEHIND.set(not wanted.id)
        _log.info("release in use", extra={"release": wanted.id})

    async def _prepare_all(self, release_id: str) -> None:
        """Safety is left out: it follows the store itself and is never told a release."""
        needed = {"retriever": True, "clarifier": True, "generator": False, "reviewer": False}
        results = await asyncio.gather(
            *(
                self._prepare(service, release_id, needed=needed[service])
                for service in needed
                for _ in range(_PREPARE_CALLS)
            )
        )
        if refusal := next(filter(None, results), None):
            raise ReleaseError(refusal)

    async def _prepare(self, service: str, release_id: str, *, needed: bool) -> str:
        """Why not to switch. The dialogue can do without a generator or reviewer that is down."""
        stub = releases_pb2_grpc.ReleaseServiceStub(getattr(self._channels, service))
        try:
            await stub.Prepare(
                releases_pb2.PrepareRequest(release=release_id),
                timeout=_PREPARE_SECONDS if needed else _OPTIONAL_SECONDS,
                metadata=call_metadata(),
            )
        except grpc.aio.AioRpcError as error:
            if error.code() is grpc.StatusCode.FAILED_PRECONDITION:
                return f"the {service} refused it: {error.details()}"
            if needed:
                return f"the {service} has not loaded {release_id} ({error.code().name})"
        return ""


def _load(release: Release) -> Current:
    return Current(release.id, Phrasebook.load(release.pack), read_canary(release.pack))


CurrentReleases = Annotated[Releases, provided(Releases)]
