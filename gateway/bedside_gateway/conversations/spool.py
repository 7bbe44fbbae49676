"""Entries that the database could not take, one synced file each."""

import logging
import os
import secrets
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from pathlib import Path
from types import GenericAlias
from typing import Any, Generic, TypeVar

from prometheus_client import Gauge
from pydantic import ConfigDict, TypeAdapter, ValidationError

from bedside_gateway import metrics
from bedside_gateway.conversations.records import Incoming, Progress
from bedside_serving.errors import BedsideError, is_of_the_disk
from bedside_serving.threads import Busy, Threads

_log = logging.getLogger(__name__)
_Entry = TypeVar("_Entry")
_AS_JSON = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
_SUFFIX = ".entry"
_WRITE_SECONDS = 1.0
_SCAN_SECONDS = 30.0
_ABANDONED_SECONDS = 3600
_LARGEST_FILE = 4 * 1024 * 1024
_FAILURES = (OSError, TimeoutError, Busy)


class Entries(Generic[_Entry]):
    """Gateways may share the folder: entries are safe to replay twice, so none needs a lock."""

    def __init__(
        self,
        folder: Path,
        kind: type[_Entry],
        *,
        owner: Callable[[_Entry], str],
        size: Gauge,
        unreadable: Gauge,
    ) -> None:
        self.writable = True
        try:
            _probe(folder)
        except OSError as error:
            if not is_of_the_disk(error):
                raise BedsideError(
                    f"cannot write to the spool folder {folder} ({error.strerror}); give it to "
                    f"user {os.geteuid()} or group {os.getegid()}, or set BEDSIDE_SPOOL_DIR"
                ) from None
            self.writable = False
        self._folder = folder
        # In a tuple, since a dataclass by itself takes no config.
        held: Any = GenericAlias(tuple, kind)
        self._adapter: TypeAdapter[tuple[_Entry]] = TypeAdapter(held, config=_AS_JSON)
        self._owner = owner
        self._size, self._unreadable = size, unreadable
        self._threads = Threads("spool", count=4, queue=1024)
        self._entries: dict[str, _Entry] = {}
        self._by_owner: defaultdict[str, dict[str, _Entry]] = defaultdict(dict)
        self._synced: set[str] = set()

    def __len__(self) -> int:
        return len(self._entries)

    def __contains__(self, name: str) -> bool:
        return name in self._entries

    def entries(self) -> list[tuple[str, _Entry]]:
        """With their names, oldest first."""
        return sorted(self._entries.items())

    def of(self, owner: str) -> list[tuple[str, _Entry]]:
        return sorted(self._by_owner.get(owner, {}).items())

    async def keep(self, entry: _Entry, *, most: int) -> bool:
        """Whether it is on disk. If the disk fails, it is still replayed from memory."""
        if len(self) >= most:
            return False
        name = f"{time.time_ns():020}-{secrets.token_hex(4)}{_SUFFIX}"
        self._hold(name, entry)
        data = self._adapter.dump_json((entry,))
        try:
            await self._threads.run(lambda: self._write(name, data), timeout=_WRITE_SECONDS)
        except _FAILURES as error:
            if self.writable:
                _log.error("spool not written", extra={"cause": type(error).__name__})
            self.writable = False
            return False
        self.writable = True
        if name in self._entries:
            self._synced.add(name)
        return True

    async def remove(self, names: Collection[str]) -> None:
        """A file that cannot be deleted is found again by the next scan."""

        def delete() -> None:
            for name in names:
                (self._folder / name).unlink(missing_ok=True)

        with suppress(*_FAILURES):
            await self._threads.run(delete, timeout=_SCAN_SECONDS)
        self._drop(names)

    async def scan(self) -> list[_Entry]:
        """Catch up with the folder. Returns what an earlier run or another gateway left there."""
        known, synced = set(self._entries), set(self._synced)
        if not self.writable:
            with suppress(*_FAILURES):
                await self._threads.run(lambda: _probe(self._folder), timeout=_WRITE_SECONDS)
                self.writable = True
        try:
            names, found = await self._threads.run(lambda: self._read(known), timeout=_SCAN_SECONDS)
        except _FAILURES:
            self.writable = False
            return []
        self._drop(synced - names)
        for name, entry in found.items():
            self._hold(name, entry)
            self._synced.add(name)
        return list(found.values())

    def close(self) -> None:
        self._threads.close()

    def _hold(self, name: str, entry: _Entry) -> None:
        self._entries[name] = entry
        self._by_owner[self._owner(entry)][name] = entry
        self._size.set(len(self))

    def _drop(self, names: Iterable[str]) -> None:
        for name in names:
            self._synced.discard(name)
            if entry := self._entries.pop(name, None):
                owner = self._owner(entry)
                del self._by_owner[owner][name]
                if not self._by_owner[owner]:
                    del self._by_owner[owner]
        self._size.set(len(self))

    def _write(self, name: str, data: bytes) -> None:
        partial = (self._folder / name).with_suffix(".partial")
        with os.fdopen(os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.rename(self._folder / name)
        folder = os.open(self._folder, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)

    def _read(self, known: set[str]) -> tuple[set[str], dict[str, _Entry]]:
        names = {item.name for item in os.scandir(self._folder)}
        found = {}
        for name in names - known:
            path = self._folder / name
            # Another gateway may have dealt with it since the listing.
            with suppress(FileNotFoundError):
                if path.suffix == _SUFFIX and (entry := _load(path, self._adapter)):
                    found[name] = entry
                elif path.suffix == ".partial" and _age(path) > _ABANDONED_SECONDS:
                    path.unlink()
        self._unreadable.set(sum(name.endswith(".unreadable") for name in names))
        return names, found


class Spool(Entries[Progress]):
    """The steps of turns, by writer."""

    def __init__(self, folder: Path, *, most: int) -> None:
        super().__init__(
            folder,
            Progress,
            owner=lambda step: step.incoming.conversation.writer_id,
            size=metrics.SPOOL_ENTRIES,
            unreadable=metrics.SPOOL_UNREADABLE,
        )
        self._most = most

    async def add(self, entry: Progress) -> bool:
        return await self.keep(entry, most=self._most if entry.events else self._most * 4 // 5)

    def durable(self, incoming: Incoming) -> list[Progress]:
        """The entries of one turn that are on disk."""
        theirs = self.of(incoming.conversation.writer_id)
        return [e for name, e in theirs if name in self._synced and e.incoming.id == incoming.id]


def _load(path: Path, adapter: TypeAdapter[tuple[_Entry]]) -> _Entry | None:
    try:
        with path.open("rb") as file:
            return adapter.validate_json(file.read(_LARGEST_FILE))[0]
    except (ValidationError, PermissionError, IsADirectoryError):
        _log.error("spool file unreadable, and set aside", extra={"file": path.name})
        path.rename(path.with_suffix(".unreadable"))
        return None


def _age(path: Path) -> float:
    return time.time() - path.stat().st_mtime


def _probe(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder / f"{secrets.token_hex(4)}.partial"
    try:
        path.write_bytes(b"probe")
    finally:
        path.unlink(missing_ok=True)
