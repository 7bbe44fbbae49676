"""A release: a pack built for one encoder, named by the hash of its content."""

import hashlib
import json
from functools import cached_property
from pathlib import Path

from pydantic import ValidationError

from bedside_packs.files import Record
from bedside_packs.pack import Pack
from bedside_serving.errors import BedsideError

FORMAT = 1
MANIFEST = "release.json"
ID_PATTERN = r"[0-9a-f]{16}"


class ReleaseError(BedsideError):
    """A release is missing, corrupt, or cannot be used here."""


class NotInStore(ReleaseError):
    """Nothing has that id."""


class ReleaseManifest(Record):
    format: int
    pack: str
    encoder: str
    files: dict[str, str]
    """The SHA-256 of every other file, by its path in the release."""


class Release:
    """A folder with `base/` and `pack/` as they were, and a folder for each service's part."""

    def __init__(self, folder: Path) -> None:
        try:
            raw = (folder / MANIFEST).read_bytes()
            self.manifest = ReleaseManifest.model_validate_json(raw)
        except (OSError, ValidationError):
            raise ReleaseError(f"release {folder.name} has no readable {MANIFEST}") from None
        if self.manifest.format != FORMAT:
            raise ReleaseError(
                f"release {folder.name} has format {self.manifest.format}; upgrade Bedside"
            )
        if any(_escapes(name) for name in self.manifest.files):
            raise ReleaseError(f"release {folder.name} is corrupt: it names a file outside itself")
        self.folder = folder
        self.id = hashlib.sha256(raw).hexdigest()[:16]

    @classmethod
    def seal(cls, folder: Path, *, pack: str, encoder: str) -> "Release":
        """Write the manifest of a finished folder."""
        files = {
            path.relative_to(folder).as_posix(): _digest(path)
            for path in sorted(folder.rglob("*"))
            if path.is_file() and path != folder / MANIFEST
        }
        manifest = ReleaseManifest(format=FORMAT, pack=pack, encoder=encoder, files=files)
        (folder / MANIFEST).write_text(manifest.model_dump_json(indent=1), encoding="utf-8")
        return cls(folder)

    @cached_property
    def pack(self) -> Pack:
        return Pack(self.folder / "pack", base=self.folder / "base")

    @cached_property
    def content(self) -> str:
        """A hash of the pack's own files: the same for any encoder or version of Bedside."""
        own = sorted(entry for entry in self.manifest.files.items() if entry[0].startswith("pack/"))
        return hashlib.sha256(json.dumps(own).encode()).hexdigest()[:32]

    def part(self, service: str) -> Path:
        return self.folder / service

    def verify(self) -> None:
        for name, expected in self.manifest.files.items():
            path = self.folder / name
            if not path.is_file() or _digest(path) != expected:
                raise ReleaseError(f"release {self.id} is corrupt: {name} is missing or changed")

    def require_encoder(self, identity: str) -> None:
        if identity != self.manifest.encoder:
            raise ReleaseError(
                f"release {self.id} was built for the encoder {self.manifest.encoder}, "
                f"not {identity}; publish the pack again"
            )


def intact(folder: Path) -> bool:
    try:
        Release(folder).verify()
    except ReleaseError:
        return False
    return True


def _escapes(name: str) -> bool:
    return Path(name).is_absolute() or ".." in Path(name).parts


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
