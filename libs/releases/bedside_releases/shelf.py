"""The releases that one process holds in memory."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from bedside_releases.release import Release, ReleaseError
from bedside_releases.store import ReleaseStore
from bedside_serving.errors import BedsideError

Loaded = TypeVar("Loaded")

_log = logging.getLogger(__name__)
_KEPT = 2
_HUNG_SECONDS = 3.0
_SLOWEST_POLL = 8


class Shelf(Generic[Loaded]):
    """Loads releases off the event loop, and keeps the last few for conversations under way."""

    def __init__(
        self, store: ReleaseStore, load: Callable[[Release], Loaded], *, poll_seconds: float = 1.0
    ) -> None:
        self._store = store
        self._load = load
        self._poll_seconds = poll_seconds
        self._loaded: dict[str, Loaded] = {}
        self._loading: dict[str, asyncio.Task[Loaded]] = {}
        self.current_id = ""
        """The newest active release that loaded; empty until one has."""

    def ready(self) -> bool:
        return bool(self.current_id)

    def current(self) -> Loaded:
        if not self.current_id:
            raise ReleaseError("no release is loaded yet")
        return self._loaded[self.current_id]

    async def get(self, release_id: str) -> Loaded:
        """The named release, or the current one for an empty name. Raises `BedsideError`."""
        if not release_id:
            return self.current()
        if release_id in self._loaded:
            return self._loaded[release_id]
        if release_id not in self._loading:
            self._loading[release_id] = asyncio.create_task(self._bring(release_id))
        # A caller that runs out of time must not cancel the load for the others.
        return await asyncio.shield(self._loading[release_id])

    async def refresh(self) -> None:
        """Make the store's active release current. If that raises, the old one stays."""
        try:
            asking = asyncio.ensure_future(asyncio.to_thread(self._store.active))
            # A volume that hangs raises nothing, and a first release must not wait for it.
            if not self.current_id and (await asyncio.wait([asking], timeout=_HUNG_SECONDS))[1]:
                await self._fall_back()
            active = await asking
            if active and active != self.current_id:
                await self.get(active)
                self.current_id = active
                await asyncio.to_thread(self._store.remember, active)
        except BedsideError:
            await self._fall_back()
            raise
        await self._fall_back()

    async def follow(self) -> None:
        """Refresh for ever."""
        reported, pause = "", 1
        while True:
            try:
                await self.refresh()
                reported, pause = "", 1
            except BedsideError as error:
                # A refused release would otherwise be downloaded and read again every second.
                pause = min(pause + 1, _SLOWEST_POLL) if self.current_id else 1
                if str(error) != reported:
                    reported = str(error)
                    _log.error("release not loaded", extra={"cause": reported})
            await asyncio.sleep(self._poll_seconds * pause)

    async def _fall_back(self) -> None:
        """With nothing to serve, take the last release that worked on this machine."""
        if self.current_id:
            return
        for option in await asyncio.to_thread(self._store.fallbacks):
            with suppress(BedsideError):
                release = await asyncio.to_thread(option)
                self._loaded[release.id] = await asyncio.to_thread(self._read, release)
                self.current_id = release.id
                _log.warning("serving a local copy", extra={"release": release.id})
                return

    async def _bring(self, release_id: str) -> Loaded:
        try:
            loaded = await asyncio.to_thread(lambda: self._read(self._store.fetch(release_id)))
        finally:
            del self._loading[release_id]
        self._loaded[release_id] = loaded
        spare = [name for name in self._loaded if name not in (self.current_id, release_id)]
        for name in spare[: max(0, len(self._loaded) - _KEPT)]:
            del self._loaded[name]
        return loaded

    def _read(self, release: Release) -> Loaded:
        try:
            return self._load(release)
        except BedsideError:
            raise
        except Exception as error:
            # A part that a service cannot read must be refused like any other corrupt release.
            raise ReleaseError(
                f"release {release.id} cannot be read by this version ({type(error).__name__}); "
                "publish the pack again"
            ) from error
