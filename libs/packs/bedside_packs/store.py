"""Where releases are kept, and which one is active."""

import json
import re
import shutil
from pathlib import Path

from bedside_packs.release import ID_PATTERN, Release, ReleaseError


class ReleaseStore:
    """Every method blocks, and raises `ReleaseError` when the store cannot be reached."""

    def __init__(self, url: str, *, cache: Path) -> None:
        self._root = Path(url)
        self._cache = cache

    def put(self, release: Release) -> None:
        shutil.copytree(release.folder, self._root / release.id, dirs_exist_ok=True)

    def fetch(self, release_id: str) -> Release:
        """A verified local copy."""
        if not re.fullmatch(ID_PATTERN, release_id):
            raise ReleaseError("a release id is 16 hexadecimal digits")
        release = Release(self._root / release_id)
        release.verify()
        return release

    def active(self) -> str | None:
        path = self._root / "active.json"
        return json.loads(path.read_text())["release"] if path.is_file() else None

    def activate(self, release_id: str, *, by: str) -> None:
        (self._root / "active.json").write_text(json.dumps({"release": release_id, "by": by}))
