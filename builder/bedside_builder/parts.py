"""The services that put a part into a release, and what each part depends on."""

import hashlib
import importlib
import re
from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Protocol, cast

from bedside_encoder import Encoder
from bedside_packs.pack import Pack
from bedside_packs.problems import Problem

SERVICES = ("safety", "retriever", "reviewer", "reviewer.answers")
"""After a dot comes the name of a further part in that service's `build` module."""

_LIBRARIES = ("faiss-cpu", "numpy", "opencc", "scikit-learn")
_IMPORT = re.compile(
    r"^\s*(?:from|import) (bedside_[\w.]+)(?: import (\([^)]*\)|.*))?", flags=re.MULTILINE
)


class Part(Protocol):
    """A service's `build` module."""

    INPUTS: tuple[str, ...]

    def check(self, pack: Pack) -> list[Problem]: ...

    def texts(self, pack: Pack) -> Iterable[str]: ...

    def build(self, pack: Pack, encoder: Encoder, out: Path) -> None: ...


def part(service: str) -> Part:
    """Imported late: serving a release that is already built needs none of their libraries."""
    package, _, further = service.partition(".")
    module = importlib.import_module(f"bedside_{package}.build")
    return cast(Part, getattr(module, further) if further else module)


@cache
def code_digest(service: str) -> str:
    """A hash of the code that builds a part: its `build` module and all that this imports."""
    sources: dict[str, str] = {}
    pending = [f"bedside_{service.partition('.')[0]}.build"]
    while pending:
        module = pending.pop()
        if module in sources or not (path := _source(module)):
            continue
        sources[module] = path.read_text(encoding="utf-8")
        pending.append(module.rpartition(".")[0] or module)
        for imported, names in _IMPORT.findall(sources[module]):
            pending += [imported, *(f"{imported}.{name}" for name in re.findall(r"\w+", names))]
    versions = [version(library) for library in _LIBRARIES]
    return hashlib.sha256(repr((sorted(sources.items()), versions)).encode()).hexdigest()


def _source(module: str) -> Path | None:
    package, *inner = module.split(".")
    spec = find_spec(package)
    if not spec or not spec.origin:
        return None
    path = Path(spec.origin).parent.joinpath(*inner)
    options = (path / "__init__.py", path.with_name(f"{path.name}.py"))
    return next((option for option in options if option.is_file()), None)
