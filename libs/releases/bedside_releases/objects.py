"""Named bytes in a folder or an object store, each written whole or not at all."""

import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import fsspec
from pydantic import ValidationError

from bedside_packs.files import Record
from bedside_releases.release import ReleaseError

# botocore would wait minutes for a dead store, while safety has a local copy to start from.
_S3_CLIENT = {
    "connect_timeout": 2,
    "read_timeout": 10,
    "retries": {"total_max_attempts": 1},
    # Many stores but Amazon's refuse its newer checksums. A release carries hashes of its own.
    "request_checksum_calculation": "when_required",
    "response_checksum_validation": "when_required",
}

_Record = TypeVar("_Record", bound=Record)


class StoreUnreachable(ReleaseError):
    """Trying again later may work."""


class Objects:
    """Every method blocks, and raises `StoreUnreachable`."""

    def __init__(self, url: str) -> None:
        scheme = urlsplit(url).scheme if "://" in url else "file"
        self._local = scheme == "file"
        options: dict[str, Any] = {"use_listings_cache": False, "skip_instance_cache": True}
        if scheme in ("s3", "s3a"):
            options["config_kwargs"] = _S3_CLIENT
        try:
            if "://" in url:
                self._system, self._root = fsspec.core.url_to_fs(url, **options)
            else:
                self._system = fsspec.filesystem("file")
                self._root = Path(url).expanduser().absolute().as_posix()
        except (ImportError, ValueError):
            hint = "install bedside[s3]" if scheme == "s3" else "use a folder or s3://bucket/prefix"
            raise ReleaseError(f"BEDSIDE_STORE_URL: cannot open {scheme}://; {hint}") from None
        if scheme in ("s3", "s3a"):
            self._system.retries = 2

    def read(self, name: str) -> bytes | None:
        with self._reaching(), suppress(FileNotFoundError):
            return bytes(self._system.cat_file(self._path(name)))
        return None

    def read_record(self, name: str, kind: type[_Record]) -> _Record | None:
        raw = self.read(name)
        try:
            return None if raw is None else kind.model_validate_json(raw)
        except ValidationError:
            raise ReleaseError(
                f"{name} in the release store is corrupt, or from a newer Bedside"
            ) from None

    def write(self, name: str, content: bytes) -> None:
        self._replace(name, lambda path: self._system.pipe_file(path, content))

    def write_record(self, name: str, record: Record) -> None:
        self.write(name, record.model_dump_json(indent=1).encode())

    def upload(self, name: str, file: Path) -> None:
        self._replace(name, lambda path: self._system.put_file(str(file), path))

    def download(self, name: str, file: Path) -> bool:
        """False if there is no such object."""
        file.parent.mkdir(parents=True, exist_ok=True)
        with self._reaching(), suppress(FileNotFoundError):
            self._system.get_file(self._path(name), str(file))
            return True
        return False

    def names(self, folder: str) -> list[str]:
        with self._reaching(), suppress(FileNotFoundError):
            paths = self._system.ls(self._path(folder), detail=False)
            names = (path.rstrip("/").rpartition("/")[2] for path in paths)
            return sorted(name for name in names if not name.endswith(".partial"))
        return []

    def remove(self, name: str) -> None:
        """An object, or a folder of them."""
        with self._reaching():
            if self._system.exists(self._path(name)):
                self._system.rm(self._path(name), recursive=True)

    def _path(self, name: str) -> str:
        return f"{self._root}/{name}"

    def _replace(self, name: str, write: Callable[[str], object]) -> None:
        with self._reaching():
            if not self._local:
                write(self._path(name))
                return
            final = Path(self._path(name))
            final.parent.mkdir(parents=True, exist_ok=True)
            partial = final.with_name(f"{secrets.token_hex(8)}.partial")
            write(str(partial))
            with partial.open("r+b") as file:
                os.fsync(file.fileno())
            partial.replace(final)

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # Each file system has errors of its own.
            cause = getattr(error, "strerror", None) or type(error).__name__
            raise StoreUnreachable(
                f"the release store cannot be reached ({cause}); check BEDSIDE_STORE_URL"
            ) from error
