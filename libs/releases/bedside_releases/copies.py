"""Folders in a local cache that several processes fill at once."""

import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from bedside_releases.release import ReleaseError

_KEPT_FOLDERS = 12
_KEPT_SECONDS = 24 * 3600


def cached_folder(
    folder: Path, *, make: Callable[[Path], None], intact: Callable[[Path], bool]
) -> Path:
    """`folder`, made unless it is intact. It appears whole or not at all, and is made only once."""
    if folder.is_dir() and intact(folder):
        with suppress(OSError):  # A cache baked into an image is read-only.
            folder.touch()
        return folder
    with locked(folder):
        if not (folder.is_dir() and intact(folder)):
            with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".") as scratch:
                fresh = Path(scratch) / folder.name
                fresh.mkdir()
                make(fresh)
                shutil.rmtree(folder, ignore_errors=True)
                fresh.rename(folder)
    return folder


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Waits until no other process is making `folder`. A failed write raises `ReleaseError`."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f".{folder.name}.lock")):
            yield
    except OSError as error:
        raise ReleaseError(
            f"cannot write to {folder.parent} ({error.strerror}); check BEDSIDE_CACHE_DIR"
        ) from error


def expire(parent: Path, *, spare: frozenset[str] = frozenset()) -> None:
    """Drop all but the folders used last. A day's grace covers those that are still being read."""
    with suppress(OSError):
        used = sorted((path.stat().st_mtime, path) for path in parent.iterdir() if path.is_dir())
        for when, path in used[:-_KEPT_FOLDERS]:
            if path.name not in spare and time.time() - when > _KEPT_SECONDS:
                shutil.rmtree(path, ignore_errors=True)
                path.with_name(f".{path.name}.lock").unlink(missing_ok=True)
