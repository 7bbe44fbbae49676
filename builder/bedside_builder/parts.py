"""The services that put a part into a release, and what each part depends on."""

import hashlib
import importlib
from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from pkgutil import iter_modules
from typing import Protocol, cast

import grimp

from bedside_encoder import Encoder
from bedside_packs.pack import Pack
from bedside_packs.problems import Problem

SERVICES = ("safety", "retriever", "reviewer", "reviewer.answers")
"""After a dot comes the name of a further part in that service's `build` module."""

_LIBRARIES = ("faiss-cpu", "numpy", "opencc", "scikit-learn")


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
    build = f"bedside_{service.partition('.')[0]}.build"
    modules = sorted({build, *_imports().find_upstream_modules(build)})
    specs = filter(None, map(find_spec, modules))
    sources = [(spec.name, Path(str(spec.origin)).read_bytes()) for spec in specs]
    return hashlib.sha256(repr((sources, list(map(version, _LIBRARIES)))).encode()).hexdigest()


@cache
def _imports() -> grimp.ImportGraph:
    own = {name for _, name, package in iter_modules() if package and name.startswith("bedside_")}
    return grimp.build_graph(*own, cache_dir=None)
