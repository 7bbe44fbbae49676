"""Where releases are kept, and which one is active."""

import hashlib
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from bedside_releases.activation import Action, Activation, Note, Publication, Stamp
from bedside_releases.copies import cached_folder, expire
from bedside_releases.objects import Objects
from bedside_releases.release import ID_PATTERN, MANIFEST, NotInStore, Release, ReleaseError, intact
from bedside_serving.settings import CacheSettings, Settings

_ACTIVE = "active.json"
_MOST_ROLLBACKS = 50
_MOST_HISTORY = 100


class StoreSettings(Settings, env_prefix="BEDSIDE_STORE_"):
    url: str | None = None
    """Where releases are kept: a folder or `s3://bucket/prefix`. By default, in the data folder."""


class ReleaseStore:
    """Every method blocks, and raises `ReleaseError` when the store cannot be reached."""

    def __init__(
        self, url: str, *, cache: Path, standby: Callable[[], Release] | None = None
    ) -> None:
        """`standby` is for a process that must serve even if it has never reached the store."""
        self.url = url
        self.objects = Objects(url)
        self._copies = cache / "releases"
        self._notes = Objects(str(cache / "last-good"))
        self._note = hashlib.sha256(url.encode()).hexdigest()[:16]
        self._standby = standby

    def put(self, release: Release, *, by: str = "") -> None:
        """Putting a release again repairs it. It is listed only once it is whole."""
        for name in (*release.manifest.files, MANIFEST):
            self.objects.upload(f"releases/{release.id}/{name}", release.folder / name)
        if self.objects.read(f"published/{release.id}.json") is None:
            publication = Publication(
                by=by,
                release=release.id,
                pack=release.manifest.pack,
                content=release.content,
                encoder=release.manifest.encoder,
            )
            self.objects.write_record(f"published/{release.id}.json", publication)

    def fetch(self, release_id: str) -> Release:
        """A verified local copy. One that is here already needs no store."""
        folder = self._copies / _checked(release_id)
        return Release(cached_folder(folder, make=partial(self.download, release_id), intact=_good))

    def download(self, release_id: str, folder: Path) -> None:
        """Copy and verify what the store itself holds."""
        prefix = f"releases/{_checked(release_id)}"
        if not self.objects.download(f"{prefix}/{MANIFEST}", folder / MANIFEST):
            raise NotInStore(f"there is no release {release_id} in the store")
        release = Release(folder)
        if release.id != release_id:
            raise ReleaseError(f"release {release_id} is corrupt: {MANIFEST} has changed")
        for name in release.manifest.files:
            self.objects.download(f"{prefix}/{name}", folder / name)
        release.verify()

    def publications(self) -> list[Publication]:
        """Newest first."""
        found = (
            self.objects.read_record(f"published/{name}", Publication)
            for name in self.objects.names("published")
        )
        return sorted(filter(None, found), key=lambda entry: entry.at, reverse=True)

    def activation(self) -> Activation | None:
        return self.objects.read_record(_ACTIVE, Activation)

    def active(self) -> str | None:
        activation = self.activation()
        return activation.release if activation else None

    def activate(
        self,
        release_id: str,
        *,
        by: str,
        approved_by: str = "",
        action: Action = "activate",
    ) -> Activation:
        """Moves the pointer and checks nothing: `bedside_builder.activating` does that."""
        earlier: tuple[str, ...] = ()
        if before := self.activation():
            earlier = before.earlier
            if action == "rollback":
                earlier = earlier[:-1]
            elif action != "rebuild" and before.release != release_id:
                earlier = (*earlier, before.release)[-_MOST_ROLLBACKS:]
        activation = Activation(
            release=_checked(release_id),
            by=by,
            approved_by=approved_by,
            action=action,
            earlier=earlier,
        )
        entry = f"history/{activation.at:%Y%m%dT%H%M%S.%f}-{secrets.token_hex(4)}.json"
        self.objects.write_record(entry, activation)
        self.objects.write_record(_ACTIVE, activation)
        return activation

    def history(self) -> list[Activation]:
        """Newest first."""
        names = self.objects.names("history")[::-1][:_MOST_HISTORY]
        found = (self.objects.read_record(f"history/{name}", Activation) for name in names)
        return list(filter(None, found))

    def approve(self, content: str, *, by: str) -> None:
        """Kept under the content's hash, so that any edit leaves the approval behind."""
        self.objects.write_record(f"approvals/{content}.json", Stamp(by=by))

    def approver(self, content: str) -> str:
        approval = self.objects.read_record(f"approvals/{content}.json", Stamp)
        return approval.by if approval else ""

    def annotate(self, release_id: str, note: Note) -> None:
        self.objects.write_record(f"notes/{_checked(release_id)}.json", note)

    def note(self, release_id: str) -> Note | None:
        return self.objects.read_record(f"notes/{_checked(release_id)}.json", Note)

    def remember(self, release_id: str) -> None:
        """Note on this machine that the release was active and loaded."""
        with suppress(ReleaseError):  # Serving matters more than the note.
            self._notes.write(self._note, release_id.encode())
            noted = (self._notes.read(name) or b"" for name in self._notes.names(""))
            expire(self._copies, spare=frozenset(note.decode(errors="replace") for note in noted))

    def fallbacks(self) -> list[Callable[[], Release]]:
        """What to start from when the active release cannot be had, best first."""
        options: list[Callable[[], Release]] = []
        with suppress(ReleaseError):
            if noted := self._notes.read(self._note):
                options.append(partial(self.fetch, noted.decode(errors="replace")))
        return [*options, self._standby] if self._standby else options


def open_store(data: Path, *, standby: Callable[[], Release] | None = None) -> ReleaseStore:
    """The store that the settings name, or else the one in the data folder."""
    url = StoreSettings.load().url or str(data.absolute() / "releases")
    return ReleaseStore(url, cache=CacheSettings.load().cache_dir, standby=standby)


def _checked(release_id: str) -> str:
    if not re.fullmatch(ID_PATTERN, release_id):
        raise NotInStore("a release id is 16 hexadecimal digits")
    return release_id


def _good(folder: Path) -> bool:
    return intact(folder) and Release(folder).id == folder.name
