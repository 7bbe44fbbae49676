"""Builds, kept in the release store so that any process can watch or take over."""

import io
import re
import secrets
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from pydantic import Field

from bedside_builder.jobs.shards import Shards
from bedside_builder.progress import Stage
from bedside_packs.pack import Pack
from bedside_releases.activation import Note, Stamp
from bedside_releases.objects import Objects
from bedside_releases.release import ID_PATTERN, NotInStore, ReleaseError


class Build(Stamp):
    id: str
    stage: Stage | Literal["built", "failed"] = "queued"
    done: int = 0
    total: int = 0
    encoder: str = ""
    shards: dict[str, int] = Field(default_factory=dict)
    """While embedding, the number of texts in each batch."""
    release: str = ""
    error: str = ""

    @property
    def ended(self) -> bool:
        return self.stage in ("built", "failed")


def new_build_id() -> str:
    return secrets.token_hex(8)


class Ledger:
    """The outcome is an object of its own, so that a repeated task cannot write over it."""

    def __init__(self, objects: Objects) -> None:
        self._objects = objects

    def open(self, build_id: str, pack: Pack, note: Note) -> Build:
        packed = io.BytesIO()
        with tempfile.TemporaryDirectory() as scratch, zipfile.ZipFile(packed, "w") as archive:
            pack.copy(Path(scratch))
            for path in Path(scratch).rglob("*"):
                archive.write(path, path.relative_to(scratch))
        build = Build(id=build_id, by=note.by)
        self._objects.write_record(_name(build_id, "notes"), note)
        self._objects.write_record(_name(build_id, "progress"), build)
        self._objects.write(_name(build_id, "packs"), packed.getvalue())
        return build

    @contextmanager
    def pack(self, build_id: str) -> Iterator[Pack]:
        with tempfile.TemporaryDirectory() as scratch:
            try:
                packed = io.BytesIO(self._objects.read(_name(build_id, "packs")) or b"")
                with zipfile.ZipFile(packed) as archive:
                    archive.extractall(scratch)
            except zipfile.BadZipFile:
                raise ReleaseError("the uploaded pack is gone or damaged; publish again") from None
            yield Pack(Path(scratch))

    def get(self, build_id: str) -> Build:
        for folder in ("outcomes", "progress"):
            if build := self._objects.read_record(_name(build_id, folder), Build):
                break
        else:
            raise NotInStore(f"there is no build {build_id}")
        if build.stage == "embedding" and build.shards:
            stored = Shards(self._objects, build.encoder).names()
            done = sum(texts for name, texts in build.shards.items() if name in stored)
            return build.model_copy(update={"done": done})
        return build

    def note(self, build_id: str) -> Note | None:
        return self._objects.read_record(_name(build_id, "notes"), Note)

    def ended(self, build_id: str) -> bool:
        return self._objects.read(_name(build_id, "outcomes")) is not None

    def unfinished(self) -> list[Build]:
        builds = map(self.get, self._objects.names("builds/packs"))
        return [build for build in builds if not build.ended]

    def count_attempt(self, build_id: str) -> int:
        attempts = int(self._objects.read(_name(build_id, "attempts")) or 0) + 1
        self._objects.write(_name(build_id, "attempts"), b"%d" % attempts)
        return attempts

    def advance(self, build: Build, **change: object) -> None:
        self._objects.write_record(_name(build.id, "progress"), build.model_copy(update=change))

    def end(self, build_id: str, *, release: str = "", error: str = "") -> None:
        build = self.get(build_id)
        if build.stage != "built":
            stage: Literal["built", "failed"] = "built" if release else "failed"
            outcome = Build(
                id=build_id, by=build.by, at=build.at, stage=stage, release=release, error=error
            )
            self._objects.write_record(_name(build_id, "outcomes"), outcome)
        self._objects.remove(_name(build_id, "packs"))


def _name(build_id: str, folder: str) -> str:
    if not re.fullmatch(ID_PATTERN, build_id):
        raise NotInStore("a build id is 16 hexadecimal digits")
    return f"builds/{folder}/{build_id}"
