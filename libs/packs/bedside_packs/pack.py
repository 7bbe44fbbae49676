"""A pack: a folder of plain files, over the built-in base."""

import hashlib
import shutil
from collections import Counter
from functools import cached_property
from pathlib import Path

from bedside_packs.facets import Facet, FacetSchema
from bedside_packs.files import read_lines, read_text, read_yaml
from bedside_packs.items import Item
from bedside_packs.manifest import Manifest
from bedside_packs.problems import PackError, Problem, collecting

# A wheel carries the repository's `content/` beside this package.
_SHIPPED = Path(__file__).parents[1] / "bedside_content"
_CONTENT = _SHIPPED if _SHIPPED.is_dir() else Path(__file__).parents[3] / "content"
BASE = _CONTENT / "base"
STARTER = _CONTENT / "starter"
MANIFEST = "pack.yaml"
SECTIONS = ("**/*.yaml", "**/*.jsonl", "**/*.txt")
"""What a release takes from a pack's folder. Workbooks, reports and notes may lie beside them."""


class Pack:
    """Sections are read when first used, and raise `PackError` if they are broken."""

    def __init__(self, folder: Path, *, base: Path = BASE) -> None:
        if not (folder / MANIFEST).is_file():
            raise PackError([Problem(str(folder), f"is not a pack: it has no {MANIFEST}")])
        self.folder = folder
        self.base = base
        self.manifest = read_yaml(folder / MANIFEST, Manifest)

    def base_for(self, pattern: str) -> Path:
        """A release's own base, or the installed one if the release is older than such files.

        The two are never mixed for one pattern, since a release was built from what it holds.
        """
        return self.base if _visible(self.base, pattern) else BASE

    def files(self, pattern: str) -> list[Path]:
        """The base's files that match, then the pack's own."""
        layers = self.base_for(pattern), self.folder
        return [path for layer in layers for path in _visible(layer, pattern)]

    def copy(self, out: Path, *, base: Path | None = None) -> None:
        """Copy the pack's sections to `out`, and the base's to `base`."""
        for layer, target in ((self.folder, out), (self.base, base)):
            for pattern in SECTIONS if target else ():
                for path in _visible(layer, pattern):
                    copy = (target or out) / path.relative_to(layer)
                    copy.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(path, copy)

    def digest(self, *patterns: str) -> str:
        """A hash of the names and contents of the matching files."""
        digest = hashlib.sha256()
        for pattern in patterns:
            for number, layer in enumerate((self.base_for(pattern), self.folder)):
                for path in _visible(layer, pattern):
                    digest.update(f"{number}/{path.relative_to(layer).as_posix()}\0".encode())
                    with path.open("rb") as file:
                        digest.update(hashlib.file_digest(file, "sha256").digest())
        return digest.hexdigest()

    def prompt(self, name: str) -> str:
        """`prompts/<name>.txt`: the pack's own if it has one, else the base's."""
        found = self.files(f"prompts/{name}.txt")
        if not found:
            raise PackError([Problem(str(self.folder), f"has no prompts/{name}.txt")])
        return read_text(found[-1])

    @cached_property
    def items(self) -> tuple[Item, ...]:
        items: list[Item] = []
        problems: list[Problem] = []
        for path in _visible(self.folder, "items/*.jsonl"):
            with collecting(problems):
                items += read_lines(path, Item)
        problems += [
            Problem(f"item {name}", f"this id is used {count} times")
            for name, count in Counter(item.id for item in items).items()
            if count > 1
        ]
        if problems:
            raise PackError(problems)
        return tuple(items)

    @cached_property
    def facets(self) -> tuple[Facet, ...]:
        path = self.folder / "facets.yaml"
        return read_yaml(path, FacetSchema).facets if path.is_file() else ()


def _visible(layer: Path, pattern: str) -> list[Path]:
    """Leaves out `.git`, `.DS_Store` and editors' lock files."""
    return sorted(
        path
        for path in layer.glob(pattern)
        if path.is_file()
        and not any(part.startswith((".", "~$")) for part in path.relative_to(layer).parts)
    )
